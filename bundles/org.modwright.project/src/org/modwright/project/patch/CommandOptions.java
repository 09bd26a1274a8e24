package org.modwright.project.patch;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Arguments;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** The {@code Options} of a {@code @COMMAND}: XmlTools' own command line, with apostrophes for quotes. */
final class CommandOptions {
    static final String FILES = "--files";
    static final List<String> SELECTOR = List.of(
            "--xpath-expression", "--element-name", "--parent-element-name", "--attribute-name", "--attribute-value");

    private static final List<String> WITH_VALUE = Stream.concat(
                    SELECTOR.stream(),
                    Stream.of(
                            FILES, ValueChange.NEW, ValueChange.CURRENT, ValueChange.DIFFERENCE, ValueChange.POSITIONS))
            .toList();
    private static final List<String> SWITCHES = Stream.concat(
                    Stream.of(ValueChange.Operation.values()).map(ValueChange.Operation::option),
                    Stream.of("--no-backups", "--no-verbose"))
            .toList();
    private static final Map<String, String> LONG_NAMES = Map.of(
            "-a", "--add-values",
            "-u", "--update-elements",
            "-i", "--invert-elements",
            "-e", "--element-name",
            "-x", "--xpath-expression",
            "-f", FILES,
            "-n", ValueChange.NEW,
            "-c", ValueChange.CURRENT,
            "-d", ValueChange.DIFFERENCE);

    private CommandOptions() {}

    /** By their long names. */
    static Map<String, String> parse(String text) throws BadValueException {
        String quoted = Stream.of(text.split("''", -1))
                .map(part -> part.replace('\'', '"'))
                .collect(Collectors.joining("'"));
        Map<String, String> options = new HashMap<>();
        Iterator<String> words = Arguments.split(quoted).iterator();
        while (words.hasNext()) {
            String[] word = words.next().split("=", 2);
            String name = LONG_NAMES.getOrDefault(word[0], word[0]);
            if (SWITCHES.contains(name)) {
                options.put(name, "");
            } else if (!WITH_VALUE.contains(name)) {
                List<String> nearest = Spelling.nearest(
                        name,
                        Stream.concat(WITH_VALUE.stream(), SWITCHES.stream()).toList());
                throw new BadValueException("cannot have the option " + Wording.quote(name)
                        + (nearest.isEmpty() ? "" : "; write " + Wording.either(nearest)));
            } else if (word.length == 1 && !words.hasNext()) {
                throw new BadValueException("needs a value after " + name);
            } else {
                options.put(name, word.length > 1 ? word[1] : words.next());
            }
        }
        return options;
    }

    /** The value must not be empty, which would read as an apostrophe. */
    static String quote(String value) {
        return "'" + value.replace("'", "''") + "'";
    }
}
