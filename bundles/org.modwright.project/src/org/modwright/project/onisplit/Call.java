package org.modwright.project.onisplit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** The arguments of one run, taken apart. Options may stand anywhere after the command. */
final class Call {
    private static final String SEARCH = "-search";

    /** The options whose value is the next argument. */
    private static final List<String> DETACHED = List.of(SEARCH, "-out");

    private final List<String> operands = new ArrayList<>();
    private final Map<String, List<String>> options = new LinkedHashMap<>();
    private final String word;
    private final Command command;

    /** The arguments are without -silent and -noexcept. */
    Call(List<String> arguments) throws BadCallException {
        String first = "";
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (DETACHED.contains(argument)) {
                if (!rest.hasNext()) {
                    throw new BadCallException(argument + " needs a path after it");
                }
                add(argument, rest.next());
            } else if (first.isEmpty()) {
                first = argument;
            } else if (argument.startsWith("-")) {
                addOption(argument);
            } else {
                operands.add(argument);
            }
        }
        word = first;
        Optional<Command> called = Command.calledBy(word);
        if (called.isEmpty()) {
            throw unknown(word);
        }
        command = called.get();
        if (word.startsWith("-export:")) {
            addOption(word);
        }
    }

    private static BadCallException unknown(String word) {
        if (word.equals("-cdump")) {
            return new BadCallException("-cdump is not supported; 'modwright schema --to md' describes every template");
        }
        List<String> nearest = Spelling.nearest(
                word,
                Stream.of(Command.values())
                        .flatMap(known -> known.words().stream())
                        .toList());
        return new BadCallException("there is no command " + Wording.quote(word) + "; "
                + (nearest.isEmpty() ? "-help lists them" : "use " + Wording.either(nearest)));
    }

    private void addOption(String argument) {
        int colon = argument.indexOf(':');
        add(colon < 0 ? argument : argument.substring(0, colon + 1), colon < 0 ? "" : argument.substring(colon + 1));
    }

    private void add(String option, String value) {
        options.putIfAbsent(option, new ArrayList<>());
        values(option).add(value);
    }

    Command command() {
        return command;
    }

    /** The command as it was written. */
    String word() {
        return word;
    }

    /** What follows the colon of the command, or nothing. */
    String variant() {
        return word.indexOf(':') < 0 ? "" : word.substring(word.indexOf(':') + 1);
    }

    /** Names each option that means nothing to the command. OniSplit passes over those in silence, so batch files have some. */
    List<String> idleOptions() {
        List<String> complaints = new ArrayList<>();
        for (String option : options.keySet()) {
            if (!option.equals(SEARCH) && !command.options().contains(option)) {
                List<String> nearest = Spelling.nearest(option, command.options());
                complaints.add(word + " has no option " + Wording.quote(option) + ", so that has no effect"
                        + (nearest.isEmpty() ? "" : "; it has " + Wording.either(nearest)));
            }
        }
        return complaints;
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    List<String> values(String option) {
        return options.getOrDefault(option, List.of());
    }

    /** Of several, the last. */
    Optional<String> value(String option) {
        List<String> values = values(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    double number(String option, double fallback) throws BadCallException {
        try {
            return has(option) ? Numbers.parseFloat(value(option).orElseThrow()) : fallback;
        } catch (BadValueException e) {
            throw new BadCallException(option + " " + e.getMessage());
        }
    }

    /** An option that the command cannot do without. */
    String required(String option) throws BadCallException {
        return value(option).filter(value -> !value.isEmpty()).orElseThrow(this::wrongOperands);
    }

    List<String> searchFolders() {
        return values(SEARCH);
    }

    List<String> operands(int fewest, int most) throws BadCallException {
        if (operands.size() < fewest || operands.size() > most) {
            throw wrongOperands();
        }
        return operands;
    }

    private BadCallException wrongOperands() {
        return new BadCallException("the call must be: " + word + " " + command.operands());
    }
}
