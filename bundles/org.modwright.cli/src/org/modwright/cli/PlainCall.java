package org.modwright.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The arguments of a call that needs no parser: paths, and options by their usual names, each once. Starting picocli
 * takes as long as converting a small file, so it gets only the other calls, and with them every mistake.
 */
final class PlainCall {
    private static final List<String> WITH_VALUES = List.of("-o", "--to");

    private final List<String> operands = new ArrayList<>();
    private final Map<String, String> options = new HashMap<>();
    private boolean isPlain = true;

    PlainCall(List<String> arguments) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.startsWith("-")) {
                isPlain &= options.put(word, WITH_VALUES.contains(word) && rest.hasNext() ? rest.next() : "") == null;
            } else {
                operands.add(word);
            }
        }
    }

    /** Whether everything that was asked for was there, and nothing else. */
    boolean isUnderstood() {
        return isPlain && options.isEmpty() && operands.isEmpty();
    }

    void refuse() {
        isPlain = false;
    }

    boolean flag(String name) {
        return options.remove(name) != null;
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

    /** There must be at least one. */
    List<Path> paths() {
        List<Path> paths = new ArrayList<>();
        for (String word : operands) {
            paths.add(pathOf(word));
        }
        isPlain &= !paths.isEmpty();
        operands.clear();
        return paths;
    }

    Path nextPath() {
        return pathOf(operands.isEmpty() ? "" : operands.remove(0));
    }

    private String value(String option) {
        return Objects.requireNonNullElse(options.remove(option), "");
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
