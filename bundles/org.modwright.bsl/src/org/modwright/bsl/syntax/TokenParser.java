package org.modwright.bsl.syntax;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.TokenSource;
import org.eclipse.xtext.parser.IParseResult;
import org.modwright.bsl.parser.antlr.BslParser;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;

/** The generated parser, fed with our tokens in place of those of the generated lexer. */
public class TokenParser extends BslParser {
    /** A text with its tokens, whose offsets count from the start of the whole file. */
    private static final class CutText extends ANTLRStringStream {
        private final List<Token> tokens;
        private final int base;

        CutText(String text, List<Token> tokens, int base) {
            super(text);
            this.tokens = tokens;
            this.base = base;
        }
    }

    private volatile Map<String, Integer> types = Map.of();

    /** Parses a stretch of a text. The offsets in the result count from its first token. */
    IParseResult parse(String text, List<Token> tokens) {
        int base = tokens.get(0).start();
        CutText part =
                new CutText(text.substring(base, tokens.get(tokens.size() - 1).end()), tokens, base);
        return doParse(getDefaultRuleName(), part, createNodeModelBuilder(), 0);
    }

    @Override
    protected TokenSource createLexer(CharStream stream) {
        CutText text = stream instanceof CutText cut ? cut : cut(stream.substring(0, stream.size() - 1));
        Deque<CommonToken> queue = new ArrayDeque<>();
        int reached = 0;
        for (Token token : text.tokens) {
            int start = token.start() - text.base;
            if (start > reached) {
                queue.add(new CommonToken(text, typeOf("RULE_GAP"), 0, reached, start - 1));
            }
            reached = token.end() - text.base;
            queue.add(new CommonToken(text, typeOf(terminalOf(token)), 0, start, reached - 1));
        }
        return new TokenSource() {
            @Override
            public org.antlr.runtime.Token nextToken() {
                return queue.isEmpty() ? org.antlr.runtime.Token.EOF_TOKEN : queue.remove();
            }

            @Override
            public String getSourceName() {
                return "script";
            }
        };
    }

    @Override
    protected boolean isReparseSupported() {
        return false;
    }

    private static CutText cut(String text) {
        Slips unheard = new Slips(Source.ofText("", text), new Findings());
        return new CutText(text, new Calls(Lexer.tokens(text), unheard).tokens(), 0);
    }

    private static String terminalOf(Token token) {
        if (token.role() != Token.Role.PLAIN) {
            return "RULE_" + token.role();
        }
        if (token.isValue()) {
            return token.kind() == Token.Kind.WORD ? "RULE_WORD" : "RULE_LITERAL";
        }
        return "'" + token.text() + "'";
    }

    /** What the grammar lacks is passed as an argument of no call, which fits nowhere. */
    private int typeOf(String terminal) {
        if (types.isEmpty()) {
            types = getTokenDefProvider().getTokenDefMap().entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
        }
        Integer type = types.get(terminal);
        return type == null ? typeOf("RULE_ARGUMENT") : type;
    }
}
