package org.modwright.dsl.syntax;

import java.util.HashMap;
import java.util.Map;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.modwright.dsl.parser.antlr.internal.InternalModwLexer;
import org.modwright.dsl.parser.antlr.internal.InternalModwParser;

/**
 * Cuts the usual tokens directly, and leaves all others to the generated lexer, which takes half the time of a parse.
 * Its tokens have offsets, but no lines.
 */
public class QuickLexer extends InternalModwLexer {
    private static final int UNUSUAL = Token.INVALID_TOKEN_TYPE;
    private static final Map<String, Integer> KEYWORDS = new HashMap<>();
    private static final int[] MARKS = new int[128];

    static {
        for (int type = 0; type < InternalModwParser.tokenNames.length; type++) {
            String name = InternalModwParser.tokenNames[type];
            if (name.startsWith("'") && isLetter(name.charAt(1))) {
                KEYWORDS.put(name.substring(1, name.length() - 1), type);
            } else if (name.startsWith("'")) {
                MARKS[name.charAt(1)] = type;
            }
        }
    }

    private String text = "";
    private int at;

    @Override
    public void setCharStream(CharStream stream) {
        super.setCharStream(stream);
        text = stream.substring(0, stream.size() - 1);
        at = 0;
    }

    @Override
    public Token nextToken() {
        if (at >= text.length()) {
            return Token.EOF_TOKEN;
        }
        int start = at;
        int type = cut();
        if (type != UNUSUAL) {
            return new CommonToken(input, type, Token.DEFAULT_CHANNEL, start, at - 1);
        }
        input.seek(start);
        Token token = super.nextToken();
        at = input.index();
        return token;
    }

    private int cut() {
        int start = at;
        char first = text.charAt(at++);
        if (isSpace(first)) {
            while (isSpace(peek())) {
                at++;
            }
            return RULE_WS;
        }
        if (isLetter(first)) {
            for (char next = peek(); isLetter(next) || isDigit(next); next = peek()) {
                at++;
            }
            return KEYWORDS.getOrDefault(text.substring(start, at), RULE_ID);
        }
        if (isDigit(first) || (first == '-' && isDigit(peek()))) {
            return restOfNumber();
        }
        if (first == '"') {
            return restOfText();
        }
        return first < MARKS.length ? MARKS[first] : UNUSUAL;
    }

    private int restOfNumber() {
        skipDigits();
        if (peek() == '.') {
            at++;
            skipDigits();
        }
        return isLetter(peek()) ? UNUSUAL : RULE_NUMBER;
    }

    private int restOfText() {
        for (char next = peek(); next >= ' ' && next <= '~' && next != '\\'; next = peek()) {
            at++;
            if (next == '"') {
                return RULE_STRING;
            }
        }
        return UNUSUAL;
    }

    private void skipDigits() {
        while (isDigit(peek())) {
            at++;
        }
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : 0;
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private static boolean isLetter(char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
    }
}
