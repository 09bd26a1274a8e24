package org.modwright.geometry.format.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.text.Wording;

/** Says in a modder's words what the JSON parser has stumbled on. Only its message tells one fault from another. */
final class JsonFaults {
    static final int MOST_DEPTH = 200;

    private static final Pattern WORD = Pattern.compile("^(?:Unrecognized|Non-standard) token '([^']*)'");

    private JsonFaults() {}

    /** The offset is where in the text the parser stopped. */
    static String explain(JsonProcessingException fault, String text, int offset) {
        String message = fault.getOriginalMessage();
        if (fault instanceof StreamConstraintsException) {
            return message.contains("nesting")
                    ? "the JSON has brackets more than " + MOST_DEPTH + " deep"
                    : "the JSON has a number or a name of thousands of characters";
        }
        return "the JSON is not well-formed: " + causeOf(message, text, offset);
    }

    private static String causeOf(String message, String text, int offset) {
        Matcher word = WORD.matcher(message);
        if (word.find()) {
            return Wording.quote(word.group(1))
                    + (message.startsWith("Non-standard")
                            ? " is no number that glTF allows; mend the value and export again"
                            : " is no value; a text needs double quotes");
        }
        if (message.contains("end-of-input") || offset >= text.length()) {
            return "it ends before its brackets are closed; the file may be cut short";
        }
        if (message.contains("character escape")) {
            return "a backslash in a text must be doubled; in a path, use /";
        }
        if (message.contains("Illegal unquoted character")) {
            return "a text lacks its closing quote, or holds a tab or a line break";
        }
        if (message.contains("numeric value")) {
            return "a number is written like 0.5, -2 or 1e-3";
        }
        return misplaced(message, text, offset);
    }

    private static String misplaced(String message, String text, int offset) {
        String found = Character.toString(text.codePointAt(offset));
        String quoted = Wording.quote(found);
        if (found.equals("/")) {
            return "glTF allows no comments";
        }
        if (found.equals("'")) {
            return "names and texts take double quotes";
        }
        if ("]}".contains(found) && text.substring(0, offset).stripTrailing().endsWith(",")) {
            return "no comma may stand before " + quoted;
        }
        if (message.contains("close marker")) {
            return quoted + " does not match the bracket that is open";
        }
        if (message.contains("colon")) {
            return "a colon is missing before " + quoted;
        }
        if (message.contains("comma")) {
            return "a comma or a closing bracket is missing before " + quoted;
        }
        return (message.contains("double-quote") ? "a name in double quotes" : "a value") + " must come here, not "
                + quoted;
    }
}
