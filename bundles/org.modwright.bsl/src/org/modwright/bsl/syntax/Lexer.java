package org.modwright.bsl.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.modwright.bsl.syntax.Token.Ending;
import org.modwright.bsl.syntax.Token.Kind;

/** Cuts a text into tokens and comments where the engine does. It takes any text. */
public final class Lexer {
    public static final List<String> TYPES = List.of("int", "float", "bool", "string", "void");
    public static final Set<String> KEYWORDS = Set.of(
            ("and at bool else eq every float for fork func if int iterate ne or over repeat return schedule sleep"
                            + " string using var void")
                    .split(" "));

    private static final String SYMBOLS = "(){},;=+-!<>[]:|";

    private final String text;
    private final boolean keepsComments;
    private final List<Token> all = new ArrayList<>();
    private int at;
    private int lastToken = -1;

    private Lexer(String text, boolean keepsComments, int most) {
        this.text = text;
        this.keepsComments = keepsComments;
        while (at < text.length() && all.size() < most) {
            step();
        }
        mark(Ending.MARKED);
    }

    public static List<Token> tokensAndComments(String text) {
        return new Lexer(text, true, Integer.MAX_VALUE).all;
    }

    public static List<Token> tokens(String text) {
        return firstTokens(text, Integer.MAX_VALUE);
    }

    static List<Token> firstTokens(String text, int most) {
        return new Lexer(text, false, most).all;
    }

    /** Whether the engine reads a text as one name. */
    public static boolean isWord(String name) {
        List<Token> tokens = tokens(name);
        return tokens.size() == 1
                && tokens.get(0).kind() == Kind.WORD
                && tokens.get(0).is(name);
    }

    /** A name as an argument in shell style: in quotes only if it needs them. */
    public static String argument(String name) {
        return isWord(name) ? name : '"' + name + '"';
    }

    /** The length of the line end at an offset; CRLF and LFCR are one each. */
    static int lineEndAt(String text, int offset) {
        if (text.startsWith("\r\n", offset) || text.startsWith("\n\r", offset)) {
            return 2;
        }
        return offset < text.length() && isLineEnd(text.charAt(offset)) ? 1 : 0;
    }

    private void step() {
        int start = at;
        char first = text.charAt(at++);
        if (isLineEnd(first)) {
            mark(Ending.MARKED);
        } else if (first == '#') {
            skipWhile(letter -> !isLineEnd(letter));
            if (keepsComments) {
                all.add(new Token(Kind.COMMENT, text.substring(start, at), start, Ending.NONE, Token.Role.PLAIN));
            }
            swallowLineEnd();
        } else if (first == '"') {
            skipWhile(letter -> letter != '"' && !isLineEnd(letter));
            boolean isClosed = peek() == '"';
            at += isClosed ? 1 : 0;
            add(Kind.STRING, start);
            if (!isClosed) {
                swallowLineEnd();
            }
        } else if (first != ' ' && first != '\t') {
            add(readRest(first, start), start);
        }
    }

    private Kind readRest(char first, int start) {
        if (isDigit(first) || first == '.' || ("f-".indexOf(first) >= 0 && isDigit(peek()))) {
            skipWhile(letter -> isDigit(letter) || letter == '.' || (letter == '-' && first != 'f'));
            return text.substring(start, at).contains(".") ? Kind.FLOAT : Kind.INT;
        }
        if (isLetter(first)) {
            skipWhile(letter -> isLetter(letter) || isDigit(letter));
            String word = text.substring(start, at);
            if (word.equals("true") || word.equals("false")) {
                return Kind.BOOL;
            }
            return KEYWORDS.contains(word) ? Kind.KEYWORD : Kind.WORD;
        }
        if (SYMBOLS.indexOf(first) >= 0) {
            at += (first == '<' || first == '>') && peek() == '=' ? 1 : 0;
            return Kind.SYMBOL;
        }
        skipWhile(letter -> letter == first || letter > '~');
        return Kind.STRAY;
    }

    private void swallowLineEnd() {
        at += lineEndAt(text, at);
        mark(Ending.HIDDEN);
    }

    private void mark(Ending ending) {
        if (lastToken >= 0 && !all.get(lastToken).endsLine()) {
            all.set(lastToken, all.get(lastToken).with(ending));
        }
    }

    private void add(Kind kind, int start) {
        lastToken = all.size();
        all.add(new Token(kind, text.substring(start, at), start, Ending.NONE, Token.Role.PLAIN));
    }

    private void skipWhile(IntPredicate belongs) {
        while (at < text.length() && belongs.test(text.charAt(at))) {
            at++;
        }
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    private static boolean isLineEnd(int letter) {
        return letter == '\n' || letter == '\r';
    }

    private static boolean isDigit(int letter) {
        return letter >= '0' && letter <= '9';
    }

    private static boolean isLetter(int letter) {
        return letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    }
}
