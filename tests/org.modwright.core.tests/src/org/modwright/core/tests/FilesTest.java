package org.modwright.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;

class FilesTest {
    @ParameterizedTest
    @CsvSource({
        "ONLDx/y, ONLDx%2Fy",
        "../up, %2E.%2Fup",
        "a\\b:c, a%5Cb%3Ac",
        "100%, 100%25",
        "nul, %6Eul",
        "a b.c, a b.c"
    })
    void anyNameMakesASafeFileName(String name, String fileName) {
        assertThat(FileNames.escape(name)).isEqualTo(fileName);
        assertThat(FileNames.unescape(fileName)).isEqualTo(name);
    }

    @Test
    void aLonePercentSignStandsForItself() {
        assertThat(FileNames.unescape("50%_%4")).isEqualTo("50%_%4");
    }

    @Test
    void aWriteReplacesTheFileAndLeavesNoOther(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("new/a.oni");
        SafeFiles.write(file, new byte[] {1, 2});
        SafeFiles.write(file, new byte[] {3});
        assertThat(file).hasBinaryContent(new byte[] {3});
        assertThat(file.getParent().toFile().list()).containsExactly("a.oni");
    }

    @Test
    void aFailedWriteLeavesNothing(@TempDir Path folder) throws IOException {
        Path taken = Files.createDirectory(folder.resolve("a.oni"));
        assertThatThrownBy(() -> SafeFiles.write(taken, new byte[1])).hasMessage("a folder has that name");
        assertThatThrownBy(() -> SafeFiles.write(folder.resolve("n".repeat(300)), new byte[1]))
                .isInstanceOf(IOException.class);
        assertThat(folder.toFile().list()).containsExactly("a.oni");
    }
}
