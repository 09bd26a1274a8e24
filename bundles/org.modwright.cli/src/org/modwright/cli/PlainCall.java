package org.modwright.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The arguments of a call that needs no parser: paths, and options by their usual names, each once. Starting picocli
 * takes as long as converting a small file, so it gets only the other calls, and with them every mistake.
 */
final class PlainCall {
    private final List<String> rest;
    private boolean isPlain = true;

    PlainCall(List<String> arguments) {
        rest = new ArrayList<>(arguments);
    }

    /** Whether everything that was asked for was there, and nothing else. */
    boolean isUnderstood() {
        return isPlain && rest.isEmpty();
    }

    void refuse() {
        isPlain = false;
    }

    /** To be asked after the options that have a value, lest that seem to follow its option. */
    boolean flag(String name) {
        return rest.remove(name);
    }

    Path path(String option) {
        return pathOf(value(option));
    }

    <T extends Enum<T>> T choice(String option, T[] choices) {
        String value = value(option);
        for (T choice : choices) {
            if (choice.toString().equals(value)) {
                return choice;
            }
        }
        isPlain = false;
        return choices[0];
    }

    /** All that is left, which must be at least one path. */
    List<Path> paths() {
        List<Path> paths = new ArrayList<>();
        for (String word : rest) {
            paths.add(pathOf(word));
        }
        isPlain &= !rest.isEmpty();
        rest.clear();
        return paths;
    }

    Path onlyPath() {
        return pathOf(rest.isEmpty() ? "" : rest.remove(0));
    }

    private String value(String option) {
        int at = rest.indexOf(option);
        if (at < 0 || at == rest.size() - 1) {
            return "";
        }
        // What is taken out must not bring an earlier option and a later word together.
        isPlain &= at == 0 || !rest.get(at - 1).startsWith("-");
        rest.remove(at);
        return rest.remove(at);
    }

    private Path pathOf(String word) {
        isPlain &= !word.isEmpty() && !word.startsWith("-");
        try {
            return Path.of(word);
        } catch (InvalidPathException e) {
            isPlain = false;
            return Path.of("");
        }
    }
}
