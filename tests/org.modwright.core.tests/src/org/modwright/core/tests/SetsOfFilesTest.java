package org.modwright.core.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.io.FolderLock;
import org.modwright.core.io.SafeFiles;

/** Files that belong together, such as a level's .raw, .sep and .dat. */
class SetsOfFilesTest {
    private static final int FILES = 20;

    @TempDir
    Path folder;

    /** Writes a set again and again, each time with other content, and prints a byte after each. */
    static final class Writer {
        private Writer() {}

        public static void main(String[] args) throws IOException {
            for (int round = 0; !System.out.checkError(); round++) {
                SafeFiles.writeAll(setOf(Path.of(args[0]), args[1] + round));
                System.out.write('.');
            }
        }

        static Map<Path, byte[]> setOf(Path folder, String content) {
            Map<Path, byte[]> files = new LinkedHashMap<>();
            for (int i = 0; i < FILES; i++) {
                files.put(folder.resolve("part" + i), content.getBytes(UTF_8));
            }
            return files;
        }
    }

    @RepeatedTest(3)
    void twoWritersAndTheirKillingNeverMixTheirFiles(RepetitionInfo trial) throws Exception {
        List<Process> writers = List.of(startWriter("a"), startWriter("b"));
        try {
            for (int look = 0; look < 5 * trial.getCurrentRepetition(); look++) {
                assertThat(writers.get(look % 2).getInputStream().read()).isEqualTo('.');
                FolderLock.during(
                        folder,
                        () -> assertThat(contents())
                                .hasSize(FILES)
                                .containsOnly(contents().get(0)));
            }
        } finally {
            writers.forEach(Process::destroyForcibly);
            for (Process writer : writers) {
                writer.waitFor();
            }
        }
        assertThat(contents().stream().distinct()).hasSizeLessThan(2);
        SafeFiles.writeAll(Writer.setOf(folder, "next"));
        assertThat(contents()).hasSize(FILES).containsOnly("next");
    }

    @Test
    void aFullDiskLeavesTheOldSet() throws IOException {
        SafeFiles.writeAll(Writer.setOf(folder, "old"));
        Map<Path, SafeFiles.Content> files = new LinkedHashMap<>();
        files.put(folder.resolve("part0"), out -> out.write('n'));
        files.put(folder.resolve("part1"), out -> {
            out.write('n');
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> SafeFiles.streamAll(files)).hasMessageContaining("No space");
        assertThat(contents()).containsOnly("old");
        assertThat(folder.toFile().list()).hasSize(FILES);
    }

    @Test
    void aRenamingThatFailsBringsTheOldSetBack() throws IOException {
        SafeFiles.writeAll(Writer.setOf(folder, "old"));
        Map<Path, Path> filesByDraft = new LinkedHashMap<>();
        filesByDraft.put(Files.writeString(folder.resolve("draft"), "new"), folder.resolve("part0"));
        filesByDraft.put(folder.resolve("lost draft"), folder.resolve("part1"));
        assertThatThrownBy(() -> SafeFiles.exchange(filesByDraft)).isInstanceOf(IOException.class);
        assertThat(contents()).hasSize(FILES).containsOnly("old");
    }

    private List<String> contents() throws IOException {
        List<String> contents = new ArrayList<>();
        for (Path file : Writer.setOf(folder, "").keySet()) {
            if (Files.exists(file)) {
                contents.add(Files.readString(file));
            }
        }
        return contents;
    }

    private Process startWriter(String name) throws IOException, URISyntaxException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        homeOf(Writer.class) + File.pathSeparator + homeOf(SafeFiles.class),
                        Writer.class.getName(),
                        folder.toString(),
                        name)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
