package org.modwright.dsl.syntax;

import java.util.ArrayList;
import java.util.List;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.modwright.dsl.parser.antlr.internal.InternalModwLexer;

/** A token that is neither blank nor a comment. */
record Lexeme(int type, String text, int start) {
    static List<Lexeme> of(String source) {
        QuickLexer lexer = new QuickLexer();
        lexer.setCharStream(new ANTLRStringStream(source));
        List<Lexeme> lexemes = new ArrayList<>();
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            int type = token.getType();
            if (type != InternalModwLexer.RULE_WS
                    && type != InternalModwLexer.RULE_SL_COMMENT
                    && type != InternalModwLexer.RULE_ML_COMMENT) {
                CommonToken common = (CommonToken) token;
                int end = Math.min(source.length(), Math.max(common.getStartIndex(), common.getStopIndex()) + 1);
                int start = Math.min(common.getStartIndex(), end - 1);
                lexemes.add(new Lexeme(type, source.substring(start, end), start));
            }
        }
        return lexemes;
    }

    int end() {
        return start + text.length();
    }

    boolean is(String keyword) {
        return text.equals(keyword);
    }

    boolean isWord() {
        return Literals.isPlainName(text);
    }

    /** Whether it is one token of a terminal rule, or of one of the two rules for names. */
    boolean matchesRule(String rule) {
        return switch (rule) {
            case "ID" -> type == InternalModwLexer.RULE_ID;
            case "NUMBER" -> type == InternalModwLexer.RULE_NUMBER;
            case "STRING" -> type == InternalModwLexer.RULE_STRING;
            case "Identifier" -> isWord();
            default -> isWord() || type == InternalModwLexer.RULE_STRING;
        };
    }
}
