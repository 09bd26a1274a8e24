package org.modwright.project;

import java.util.List;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/** TomlJ, which throws on some damaged inline tables. Such a text is read only up to there, and has a syntax error. */
public final class TomlText {
    private static final String MISTAKE = "unreadable = ?";

    private TomlText() {}

    public static TomlParseResult parse(String text) {
        return attempt(text).orElseGet(() -> upToTheFault(text.lines().toList()));
    }

    private static TomlParseResult upToTheFault(List<String> lines) {
        String start = "";
        int sound = 0;
        int faulty = lines.size();
        while (faulty - sound > 1) {
            int middle = (sound + faulty) >>> 1;
            String longer = String.join("\n", lines.subList(0, middle)) + "\n";
            if (attempt(longer).isPresent()) {
                sound = middle;
                start = longer;
            } else {
                faulty = middle;
            }
        }
        TomlParseResult read = Toml.parse(start);
        return read.hasErrors() ? read : Toml.parse(start + MISTAKE);
    }

    private static Optional<TomlParseResult> attempt(String text) {
        try {
            return Optional.of(Toml.parse(text));
        } catch (NullPointerException whileRecovering) {
            return Optional.empty();
        }
    }
}
