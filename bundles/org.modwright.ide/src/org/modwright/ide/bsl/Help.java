package org.modwright.ide.bsl;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.core.text.Wording;
import org.modwright.ide.text.Markdown;
import org.modwright.project.script.Reference;
import org.modwright.project.script.Subject;

/** What hovers and signature help say. */
public final class Help {
    private static final Map<String, String> KEYWORDS = Map.ofEntries(
            Map.entry("func", "Defines a function, which every script of the folder can call."),
            Map.entry(
                    "var",
                    "Declares a variable; the `;` is required. Prefer globals: after a local, assignments in branches that are not taken are carried out."),
            Map.entry("if", "Runs a statement if an int is not 0. Compare with `eq` and `ne`."),
            Map.entry("else", "Runs if the condition is 0; and also after a first branch that holds another `if`."),
            Map.entry("return", "Ends the function, even from a branch that is not taken."),
            Map.entry("sleep", "Suspends the thread for a number of ticks, of which a second has 60."),
            Map.entry("fork", "Runs a call at once as a new thread. The caller goes on when that ends or first waits."),
            Map.entry(
                    "schedule",
                    "Runs a call later: `schedule f() at 60`, or `schedule f() repeat 3 every 60`. A count of 0 means for ever."),
            Map.entry("iterate", "The engine has nothing to iterate over, so this stops the script."),
            Map.entry("eq", "Whether two values of one type are equal. Strings are compared by address."),
            Map.entry("ne", "Whether two values of one type differ. Strings are compared by address."),
            Map.entry("and", "Whether both hold. Both sides are always worked out, and `or` has the same rank."),
            Map.entry("or", "Whether either holds. Both sides are always worked out, and `and` has the same rank."));

    private Help() {}

    static Optional<String> onKeyword(String word) {
        return Optional.ofNullable(KEYWORDS.get(word));
    }

    /** Plain text. */
    public static String text(Definition definition) {
        return (definition.help()
                        + (definition.has(Definition.Trait.WAITS) ? " It can make the script wait." : "")
                        + (definition.has(Definition.Trait.DEVELOPER) ? " The Mac and demo builds lack it." : ""))
                .strip();
    }

    /** Plain text; empty if the parameter's type says all. */
    public static String text(Formal parameter) {
        if (!parameter.values().isEmpty()) {
            return "One of: " + String.join(", ", parameter.values()) + ".";
        }
        if (Reference.namesFunction(parameter)) {
            return "The name of a function.";
        }
        List<String> subjects = Subject.of(parameter).stream()
                .map(subject -> (subject.isNumber() ? "id of the " : "name of the ")
                        + subject.noun().replaceFirst(" with.*", ""))
                .toList();
        return Reference.patternOf(parameter)
                .map(pattern -> "The name of a file " + pattern + ", without the tag.")
                .orElse(subjects.isEmpty() ? "" : "The " + Wording.either(subjects) + ".");
    }

    static String markdown(Definition definition) {
        return ("`" + definition.signature() + "`\n\n" + Markdown.plain(text(definition))).strip();
    }

    static String onArgument(Definition callee, Formal parameter) {
        return ("`" + parameter.label() + "` of `" + callee.name() + "`. " + Markdown.plain(text(parameter))).strip();
    }
}
