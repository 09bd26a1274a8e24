package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;

/** A folder in which a test makes mods, and a stand-in for the game. */
record Workshop(Path folder) {
    static final String HEADER = "@XML_TOOLS Version \"2.0\"\n";

    /** A collection of animations, each given as its name and its weight. */
    static String moves(String name, Object... entries) {
        List<String> items = new ArrayList<>();
        for (int i = 0; i < entries.length; i += 2) {
            items.add("{ Weight " + entries[i + 1] + " Animation @TRAM" + entries[i] + " }");
        }
        return "asset TRAC " + name + " { Animations [" + String.join(", ", items) + "] }\n";
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    /** Level 0 has the collections of a hero and a guard, level 3 that of a boss, and the lab two scripts. */
    Path game() throws IOException {
        Path zero = write("retail/0/a.modw", moves("hero", "walk", 100, "run", 50) + moves("guard", "walk", 100));
        succeeds("pack", zero, "-o", path("Oni/GameDataFolder/level0_Final.dat"));
        succeeds(
                "pack",
                write("retail/3/a.modw", moves("boss", "run", 10)),
                "-o",
                path("Oni/GameDataFolder/level3_Final.dat"));
        write("Oni/GameDataFolder/IGMD/lab/lab_main.bsl", "func void main(void) {}\n");
        write("Oni/GameDataFolder/IGMD/lab/lab_more.bsl", "# more\n");
        return path("Oni");
    }

    /** Fails the test if the command does. */
    static Run succeeds(Object... args) {
        Run run = Run.of(args);
        assertThat(run.status()).as(run.toString()).isZero();
        return run;
    }

    /** A file or a whole folder. */
    static void copy(Path from, Path to) throws IOException {
        for (Path file : Files.isDirectory(from) ? Trees.filesIn(from) : List.of(from)) {
            SafeFiles.write(to.resolve(from.relativize(file)), Files.readAllBytes(file));
        }
    }

    /** Every file by its path, with its bytes as letters; and every folder, with a slash after its path. */
    static Map<String, String> contentOf(Path root) throws IOException {
        Map<String, String> content = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.skip(1).toList()) {
                boolean isFolder = Files.isDirectory(path);
                content.put(
                        Trees.pathIn(root, path) + (isFolder ? "/" : ""),
                        isFolder ? "" : Files.readString(path, StandardCharsets.ISO_8859_1));
            }
        }
        return content;
    }

    static List<String> filesIn(Path root) throws IOException {
        return Trees.filesIn(root).stream()
                .map(file -> Trees.pathIn(root, file))
                .toList();
    }
}
