package org.modwright.core.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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

    @ParameterizedTest
    @CsvSource({"Art/Mur é.png", "art\\MUR É.PNG", "ART/mur e\u0301.png", "../art/../Art/mur é.png"})
    void aNamedFileIsFoundAsOnWindowsAndMacOs(String written, @TempDir Path folder) throws IOException {
        assumeTrue(Charset.forName(System.getProperty("native.encoding")).equals(UTF_8));
        Path file = folder.resolve("Art/Mur é.png");
        SafeFiles.write(file, new byte[] {7});
        Path source = folder.resolve(written.startsWith("..") ? "Art/a.modw" : "a.modw");
        assertThat(SafeFiles.besideSource(source, written)).hasBinaryContent(new byte[] {7});
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theExactSpellingWinsAndTwoOthersAreNamed(@TempDir Path folder) throws IOException {
        SafeFiles.write(folder.resolve("art/Wall.png"), new byte[0]);
        SafeFiles.write(folder.resolve("art/WALL.png"), new byte[0]);
        Path source = folder.resolve("a.modw");
        assertThat(SafeFiles.besideSource(source, "ART/Wall.png")).isEqualTo(folder.resolve("art/Wall.png"));
        assertThat(SafeFiles.besideSource(source, "ART/none/x.png")).isEqualTo(folder.resolve("art/none/x.png"));
        assertThatThrownBy(() -> SafeFiles.besideSource(source, "art/wall.png"))
                .hasMessage("it could mean 'WALL.png' or 'Wall.png'");
    }
}
