package org.modwright.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The checkout, and the reference data that lies outside it. */
public final class TestData {
    private TestData() {}

    public static Path home() {
        return Path.of(System.getProperty("modwright.home"));
    }

    /** Skips the test, saying so, if the data is not there. */
    public static Path shared(String path) {
        String folder = System.getenv("MODWRIGHT_SHARED");
        Path found = (folder == null ? home().resolveSibling("shared") : Path.of(folder)).resolve(path);
        skipUnless(Files.exists(found), "the reference data " + found + " is not there");
        return found;
    }

    /** Whether the tests on random or on much data are to take their time. */
    public static boolean isThorough() {
        return System.getenv("MODWRIGHT_THOROUGH") != null;
    }

    public static void skipUnless(boolean condition, String reason) {
        if (!condition) {
            System.out.println("Skipped: " + reason);
        }
        assumeTrue(condition, reason);
    }

    /** The files whose paths from the folder match a pattern, in order. Finding none fails the test. */
    public static List<Path> find(Path folder, String pattern) {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> found = files.filter(file -> folder.relativize(file)
                            .toString()
                            .replace('\\', '/')
                            .matches(pattern))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new AssertionError("nothing in " + folder + " matches " + pattern);
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a tab-separated table, by the names in its first line. */
    public static List<Map<String, String>> table(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        String[] header = lines.get(0).split("\t", -1);
        List<Map<String, String>> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Map<String, String> row = new HashMap<>();
            for (int i = 0; i < header.length; i++) {
                row.put(header[i], i < cells.length ? cells[i] : "");
            }
            rows.add(row);
        }
        return rows;
    }
}
