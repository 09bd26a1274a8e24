package org.modwright.bsl.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.modwright.bsl.Script;
import org.modwright.bsl.syntax.Token;

/** How near the scripts of a level are to the engine's limits. */
public final class ScriptBudget {
    /** Bytes for the distinct words, numbers, strings and file names. */
    public static final int MOST_TEXT = 32 * 1024;

    private final Set<String> texts = new HashSet<>();
    private int bytes;

    private ScriptBudget() {}

    public static int textBytes(List<Script> scripts) {
        ScriptBudget budget = new ScriptBudget();
        scripts.forEach(budget::add);
        return budget.bytes;
    }

    public static int mostTokens(List<Script> scripts) {
        return scripts.stream()
                .mapToInt(script -> script.tree().tokens().size())
                .max()
                .orElse(0);
    }

    static void check(Analysis analysis) {
        ScriptBudget budget = new ScriptBudget();
        List<Script> scripts = analysis.names().scripts();
        for (Script script : scripts) {
            Optional<Token> tooMuch = budget.add(script);
            if (tooMuch.isPresent()) {
                new Site(analysis, script)
                        .report(
                                ScriptRules.TOO_MUCH_TEXT,
                                tooMuch.get(),
                                "the distinct words, numbers and strings of this folder take " + textBytes(scripts)
                                        + " bytes, but the game has " + MOST_TEXT + "; they run out about here");
                return;
            }
        }
    }

    /** Gives the first new text that does not fit. */
    private Optional<Token> add(Script script) {
        add(script, String.valueOf(script.file().getFileName()));
        Optional<Token> tooMuch = Optional.empty();
        for (Token token : script.tree().tokens()) {
            if (token.isValue() && add(script, token.value()) && bytes > MOST_TEXT && tooMuch.isEmpty()) {
                tooMuch = Optional.of(token);
            }
        }
        return tooMuch;
    }

    private boolean add(Script script, String text) {
        boolean isNew = texts.add(text);
        bytes += isNew ? script.tree().bytesOf(text) + 1 : 0;
        return isNew;
    }
}
