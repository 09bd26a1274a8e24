package org.modwright.project.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.check.Invocation;
import org.modwright.bsl.check.Value;
import org.modwright.core.finding.Place;
import org.modwright.oni.Templates;

/** An argument that is known before the script runs, and names something. */
public record Reference(Invocation call, int index, Formal parameter, Value value, String name) {
    private static final String FUNCTION = "function";
    private static final Map<String, String> PATTERNS =
            Map.of("ambient-sound", "OSBD*.amb", "impulse-sound", "OSBD*.imp", "particle-class", "BINA3RAP*");

    static List<Reference> in(Invocation call) {
        List<Reference> found = new ArrayList<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            int index = i;
            Value value = call.arguments().get(i);
            Optional<String> name = value.number().isPresent()
                    ? Optional.of(Integer.toString(value.number().getAsInt()))
                    : value.text();
            call.callee()
                    .parameterAt(i)
                    .filter(parameter -> !parameter.target().isEmpty() && parameter.accepts(value.type()))
                    .ifPresent(parameter -> name.filter(text -> !text.isBlank() && !isWordOf(call, index, text))
                            .ifPresent(text -> found.add(new Reference(call, index, parameter, value, text))));
        }
        return found;
    }

    /** Some commands take a word of their own where a name stands. */
    private static boolean isWordOf(Invocation call, int index, String text) {
        return (call.isCommand("ai2_kill") && index == 0 && text.equals("except"))
                || (call.isCommand("ai2_neutralbehavior", "chr_giveweapon") && index == 1 && text.equals("none"));
    }

    public static boolean namesFunction(Formal parameter) {
        return parameter.target().equals(FUNCTION);
    }

    /** The full names that a parameter takes, with a star for the argument; nothing if it names no file. */
    public static Optional<String> patternOf(Formal parameter) {
        String target = parameter.target();
        return Optional.ofNullable(target.length() == Templates.TAG_LENGTH ? target + "*" : PATTERNS.get(target));
    }

    /** The argument by which a parameter would name a file, if it can. */
    public static Optional<String> shortName(Formal parameter, String fullName) {
        return patternOf(parameter)
                .map(pattern -> pattern.split("\\*", -1))
                .filter(ends -> fullName.startsWith(ends[0])
                        && fullName.endsWith(ends[1])
                        && fullName.length() > ends[0].length() + ends[1].length())
                .map(ends -> fullName.substring(ends[0].length(), fullName.length() - ends[1].length()));
    }

    public Place place() {
        return value.place();
    }

    /** The engine reads a character's name that starts with a digit as a script id. */
    public Optional<Subject> subject() {
        boolean isNumber = value.type() == Type.INT || (parameter.accepts(Type.INT) && name.matches("\\d{1,9}"));
        return Subject.of(parameter).stream()
                .filter(subject -> subject.isNumber() == isNumber)
                .findFirst();
    }

    /** With its tag, if it names a file. */
    public Optional<String> fullName() {
        String looked = call.isCommand("env_texswap") ? name.toUpperCase(Locale.ROOT) : name;
        return patternOf(parameter)
                .filter(pattern -> value.type() == Type.STRING)
                .map(pattern -> pattern.replace("*", looked));
    }
}
