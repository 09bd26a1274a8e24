package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Lexer;
import org.antlr.runtime.Token;
import org.eclipse.xtext.GrammarUtil;
import org.junit.jupiter.api.Test;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.parser.antlr.internal.InternalModwLexer;
import org.modwright.dsl.syntax.QuickLexer;

class QuickLexerTest {
    private static final String[] PIECES =
            ("0~1~42~-~+~.~e~E~x~0x~f~inf~nan~_~at~flag~s~Name~ ~\n~\r~\t~\"~\"~\\~/~//~/*~*/"
                            + "~(~)~{~}~[~]~,~:~=~@~;~'~\0~\u00e9~\uffff~\u007f")
                    .split("~");

    @Test
    void everyKeywordHasTheTypeThatTheGeneratedLexerGivesIt() {
        assertSameTokens(String.join(" ", GrammarUtil.getAllKeywords(SourceSet.grammar())));
    }

    @Test
    void anyTextIsCutAsTheGeneratedLexerCutsIt() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            assertSameTokens(random.ints(round % 10, 0, PIECES.length)
                    .mapToObj(index -> PIECES[index])
                    .collect(Collectors.joining()));
        }
    }

    private static void assertSameTokens(String text) {
        assertThat(tokensOf(new QuickLexer(), text)).as(text).isEqualTo(tokensOf(new InternalModwLexer(), text));
    }

    private static List<List<Integer>> tokensOf(Lexer lexer, String text) {
        lexer.setCharStream(new ANTLRStringStream(text));
        List<List<Integer>> tokens = new ArrayList<>();
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            CommonToken cut = (CommonToken) token;
            tokens.add(List.of(cut.getType(), cut.getChannel(), cut.getStartIndex(), cut.getStopIndex()));
        }
        return tokens;
    }
}
