package org.modwright.bsl.syntax;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.bsl.ast.Block;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Iterate;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.ast.Statement;
import org.modwright.bsl.syntax.Token.Kind;

/** Indents a script and spaces its tokens. Line ends carry meaning, so no token ever moves to another line. */
public final class Layout {
    private final String text;
    private final Tree tree;
    private final Map<Integer, Integer> depths = new HashMap<>();
    private final StringBuilder out = new StringBuilder();

    private Layout(String text, Tree tree) {
        this.text = text;
        this.tree = tree;
    }

    /** The tree must be whole. Lines end as the first one does. */
    public static String of(String text, Tree tree) {
        Layout layout = new Layout(text, tree);
        tree.declarations().forEach(declaration -> layout.measure(declaration, 0));
        layout.write(Lexer.tokensAndComments(text));
        return layout.out.toString();
    }

    /** Notes the depth of each token that starts a statement or closes a block. */
    private void measure(EObject part, int depth) {
        depths.put(tree.first(part).start(), depth);
        if (part instanceof Procedure function) {
            measure(function.getBody(), depth);
        } else if (part instanceof Block block) {
            block.getStatements().forEach(statement -> measure(statement, depth + 1));
            depths.put(tree.last(block).start(), depth);
        } else if (part instanceof Iterate loop) {
            measureBody(loop.getBody(), depth);
        } else if (part instanceof If choice) {
            measureBody(choice.getThen(), depth);
            Statement otherwise = choice.getOtherwise();
            if (otherwise != null) {
                tree.after(choice.getThen()).ifPresent(word -> depths.put(word.start(), depth));
                measureBody(otherwise, otherwise instanceof If ? depth - 1 : depth);
            }
        }
    }

    private void measureBody(Statement body, int depth) {
        measure(body, body instanceof Block ? depth : depth + 1);
    }

    private void write(List<Token> all) {
        int firstEnd = IntStream.range(0, text.length())
                .filter(at -> Lexer.lineEndAt(text, at) > 0)
                .findFirst()
                .orElse(-1);
        String lineEnd = firstEnd < 0
                ? "\n"
                : Lexer.lineEndAt(text, firstEnd) == 2 ? "\r\n" : text.substring(firstEnd, firstEnd + 1);
        int[] indents = indentsOf(all);
        for (int i = 0; i < all.size(); i++) {
            Token token = all.get(i);
            int lineEnds = i == 0 ? 0 : lineEndsBetween(all.get(i - 1), token);
            if (lineEnds > 0) {
                // One blank line must stay: after a comment, it is what ends the statement.
                out.append(lineEnd.repeat(Math.min(lineEnds, 2))).append("\t".repeat(indents[i]));
            } else if (i > 0 && isSpaced(all.get(i - 1), token)) {
                out.append(' ');
            }
            out.append(token.kind() == Kind.COMMENT ? token.text().stripTrailing() : token.text());
        }
        out.append(all.isEmpty() ? "" : lineEnd);
    }

    /** A line that goes on with a statement is one deeper. A comment stands as the code after it does. */
    private int[] indentsOf(List<Token> all) {
        int[] indents = new int[all.size()];
        int depth = 0;
        for (int i = 0; i < all.size(); i++) {
            Integer own = depths.get(all.get(i).start());
            depth = own == null ? depth : own;
            boolean namesFunction = i > 1 && depth == 0 && all.get(i - 2).is("func");
            indents[i] = own != null || namesFunction ? depth : depth + 1;
        }
        int next = 0;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).kind() == Kind.COMMENT) {
                indents[i] = next;
            } else {
                next = indents[i] + (all.get(i).is("}") ? 1 : 0);
            }
        }
        return indents;
    }

    private int lineEndsBetween(Token before, Token token) {
        int count = 0;
        for (int at = before.end(); at < token.start(); at += Math.max(1, Lexer.lineEndAt(text, at))) {
            count += Lexer.lineEndAt(text, at) > 0 ? 1 : 0;
        }
        return count;
    }

    private static boolean isSpaced(Token before, Token token) {
        if (before.isValue() && token.isValue()) {
            // What touches was meant as one name, and is left for its finding to show.
            return !before.touches(token);
        }
        boolean clings = token.is(",")
                || token.is(";")
                || token.is(")")
                || (token.is("(") && before.kind() == Kind.WORD)
                || (token.is("}") && before.is("{"));
        return token.kind() == Kind.COMMENT || !(clings || before.is("(") || before.is("!"));
    }
}
