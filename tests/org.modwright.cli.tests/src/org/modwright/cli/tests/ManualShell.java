package org.modwright.cli.tests;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Runs lines of the manual in this process, as a shell would in the folder. A file that a line reads and the folder
 * lacks is first taken from the stock.
 */
record ManualShell(Path folder, Path stock) {
    /** A process cannot change its folder, so every argument is made absolute but those that follow these words. */
    private static final Set<String> BEFORE_NO_PATH =
            Set.of("new", "patch", "explain", "--to", "--format", "--number", "--show", "--from", "--pitch", "--yaw");

    Run run(String line) throws IOException {
        String[] sides = line.split(" > ");
        Run run = run(ManualPage.matches("(\"[^\"]*\"|\\S+)", sides[0]));
        if (sides.length > 1) {
            Files.writeString(folder.resolve(sides[1]), run.out());
        }
        return new Run(run.status(), relative(run.out()), relative(run.err()));
    }

    private Run run(List<String> words) throws IOException {
        String program = words.get(0).replaceFirst("^\\./", "");
        List<String> arguments = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i);
            String before = words.get(i - 1);
            boolean isSubcommand = i == 1 && program.equals("modwright");
            if (isSubcommand || word.startsWith("-") || BEFORE_NO_PATH.contains(before)) {
                arguments.add(word);
            } else {
                if (!before.equals("-o") && !program.equals("mkdir")) {
                    supply(word);
                }
                arguments.addAll(paths(word));
            }
        }
        switch (program) {
            case "modwright" -> {
                return Run.of(arguments.toArray());
            }
            case "onisplit" -> {
                arguments.add(0, program);
                return Run.of(arguments.toArray());
            }
            case "mkdir" -> Files.createDirectories(Path.of(arguments.get(arguments.size() - 1)));
            case "cp" -> {
                Path target = Path.of(arguments.remove(arguments.size() - 1));
                for (String source : arguments) {
                    Workshop.copy(
                            Path.of(source), target.resolve(Path.of(source).getFileName()));
                }
            }
            default -> throw new AssertionError("no test can run " + words + "; give the reason in ManualTest");
        }
        return new Run(0, "", "");
    }

    private List<String> paths(String word) throws IOException {
        if (word.startsWith("\"") || !word.contains("*")) {
            return List.of(folder + File.separator + word.replace("\"", ""));
        }
        int slash = word.lastIndexOf('/');
        List<String> paths = new ArrayList<>();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(folder.resolve(word.substring(0, slash + 1)), word.substring(slash + 1))) {
            files.forEach(file -> paths.add(file.toString()));
        }
        return paths.stream().sorted().toList();
    }

    /** Brings the folder that the path starts with, or the files of its name with any extension, as a .dat's .raw. */
    void supply(String path) throws IOException {
        String first = path.replace("\"", "").split("/")[0];
        if (first.equals(".")) {
            Workshop.copy(stock.resolve("mymod"), folder);
        } else if (!Files.exists(folder.resolve(first))) {
            String pattern = first.replaceFirst("\\..*", "") + "{,.*}";
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(stock, pattern)) {
                for (Path entry : entries) {
                    Workshop.copy(entry, folder.resolve(entry.getFileName()));
                }
            }
        }
    }

    private String relative(String output) {
        return output.replace(folder + File.separator, "").replace(File.separatorChar, '/');
    }
}
