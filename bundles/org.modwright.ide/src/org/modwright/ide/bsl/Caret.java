package org.modwright.ide.bsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.ide.text.Span;

/**
 * A place in a script that may be half typed. It is told from the tokens alone.
 *
 * @param before the tokens of its function, up to the one that is being typed
 * @param typed what a completion replaces; in a string, its content
 */
public record Caret(String text, List<Token> before, Span typed, boolean isInString, boolean isInComment) {
    /** A call, and which of its arguments the caret is at. */
    public record OpenCall(Definition callee, int index, boolean isShell) {
        public Optional<Formal> parameter() {
            return callee.parameterAt(index);
        }
    }

    public static Caret in(String text, int offset) {
        List<Token> before = new ArrayList<>();
        for (Token token : Lexer.tokensAndComments(text)) {
            boolean isOpen = token.kind() == Token.Kind.COMMENT || token.isOpenString();
            if (token.start() >= offset) {
                break;
            }
            if ((isOpen || token.kind() == Token.Kind.STRING) && offset < token.end() + (isOpen ? 1 : 0)) {
                Span content = new Span(token.start() + 1, isOpen ? offset : token.end() - 1);
                return new Caret(
                        text, before, content, token.kind() == Token.Kind.STRING, token.kind() == Token.Kind.COMMENT);
            }
            if (offset <= token.end() && token.kind() != Token.Kind.SYMBOL) {
                return new Caret(text, before, BslLanguage.spanOf(token), false, false);
            }
            if (token.is("func")) {
                before.clear();
            }
            if (token.kind() != Token.Kind.COMMENT) {
                before.add(token);
            }
        }
        return new Caret(text, before, Span.wordAt(text, offset), false, false);
    }

    /** The text of the token before; empty if there is none. */
    String previous() {
        return before.isEmpty() ? "" : before.get(before.size() - 1).text();
    }

    boolean isInBody() {
        return before.stream()
                        .mapToInt(token -> token.is("{") ? 1 : token.is("}") ? -1 : 0)
                        .sum()
                > 0;
    }

    /** The innermost call whose arguments the caret is among. */
    public Optional<OpenCall> callIn(Namespace names) {
        return isInComment || !isInBody() ? Optional.empty() : shellCall(names).or(() -> callWithParentheses(names));
    }

    private Optional<OpenCall> shellCall(Namespace names) {
        int head = before.size();
        int lineStart = Math.max(text.lastIndexOf('\n', typed.start() - 1), text.lastIndexOf('\r', typed.start() - 1));
        while (head > 0
                && before.get(head - 1).isValue()
                && before.get(head - 1).start() > lineStart) {
            head--;
        }
        return head == before.size() ? Optional.empty() : open(names, before.get(head), before.size() - head - 1, true);
    }

    private Optional<OpenCall> callWithParentheses(Namespace names) {
        int depth = 0;
        int commas = 0;
        for (int i = before.size() - 1;
                i > 0 && !List.of("{", "}", ";").contains(before.get(i).text());
                i--) {
            Token token = before.get(i);
            commas += depth == 0 && token.is(",") ? 1 : 0;
            depth += token.is(")") ? 1 : token.is("(") ? -1 : 0;
            if (depth < 0 && before.get(i - 1).kind() == Token.Kind.WORD) {
                return open(names, before.get(i - 1), commas, false);
            }
            depth = Math.max(depth, 0);
        }
        return Optional.empty();
    }

    private static Optional<OpenCall> open(Namespace names, Token name, int index, boolean isShell) {
        return names.find(name.text())
                .filter(Definition::isCallable)
                .map(callee -> new OpenCall(callee, index, isShell));
    }
}
