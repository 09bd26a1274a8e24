package org.modwright.bsl.syntax;

/** One token, as the engine cuts it. */
public record Token(Kind kind, String text, int start, Ending ending, Role role) {
    /** What a token is by its spelling. */
    public enum Kind {
        WORD,
        KEYWORD,
        INT,
        FLOAT,
        STRING,
        BOOL,
        SYMBOL,
        /** Characters that the engine has no token for. */
        STRAY,
        COMMENT
    }

    /** A line end is no token, but a mark on the one before it. */
    public enum Ending {
        NONE,
        MARKED,
        /** The line ends here, but a comment or an open string has swallowed that. */
        HIDDEN
    }

    /** What a word or a literal is by its neighbours. */
    public enum Role {
        PLAIN,
        /** The name in a call with parentheses. */
        CALLEE,
        /** The name in a call in shell style. */
        COMMAND,
        ARGUMENT
    }

    public int end() {
        return start + text.length();
    }

    public boolean is(String spelling) {
        return text.equals(spelling);
    }

    public boolean endsLine() {
        return ending == Ending.MARKED;
    }

    public boolean isNumber() {
        return kind == Kind.INT || kind == Kind.FLOAT;
    }

    public boolean isNegative() {
        return isNumber() && text.startsWith("-");
    }

    /** Whether it can be an argument in shell style. */
    public boolean isValue() {
        return kind == Kind.WORD || kind == Kind.STRING || kind == Kind.BOOL || isNumber();
    }

    public boolean isOpenString() {
        return kind == Kind.STRING && (text.length() == 1 || !text.endsWith("\""));
    }

    public boolean touches(Token next) {
        return end() == next.start;
    }

    /** A string without its quotes; a number as far as the engine reads it. */
    public String value() {
        if (kind == Kind.STRING) {
            return text.substring(1, text.length() - (isOpenString() ? 0 : 1));
        }
        if (!isNumber()) {
            return text;
        }
        int from = text.startsWith("f") ? 1 : 0;
        int point = text.indexOf('.');
        int to = from + 1;
        while (to < text.length() && (to == point || Character.isDigit(text.charAt(to)))) {
            to++;
        }
        return text.substring(from, to);
    }

    Token as(Role actual) {
        return new Token(kind, text, start, ending, actual);
    }

    Token with(Ending actual) {
        return new Token(kind, text, start, actual, role);
    }
}
