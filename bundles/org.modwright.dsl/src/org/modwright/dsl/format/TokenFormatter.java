package org.modwright.dsl.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.jspecify.annotations.Nullable;
import org.modwright.dsl.ast.QuadsDecl;
import org.modwright.dsl.ast.SourceFile;

/**
 * Sets the indentation and the spaces. Nothing but white space changes, so comments stay where they are. The author's
 * line breaks are kept too, since they group vertices and keys, except that a long block's braces get the usual ones.
 */
public final class TokenFormatter {
    private static final String INDENT = "  ";

    /** How many more levels the later lines of one statement get. */
    private static final int CONTINUATION = 2;

    /** A token or a comment, with the number of the line that it starts on and of the line breaks before it. */
    private record Token(ILeafNode node, String text, int line, int breaks) {
        boolean isComment() {
            return node.isHidden();
        }

        boolean isAny(String marks) {
            return text.length() == 1 && marks.contains(text);
        }
    }

    /** An open bracket, and the level of the statement that it belongs to. */
    private record Bracket(Token token, int level) {}

    private final SourceFile root;
    private final String original;
    private final List<Token> tokens;
    private final Set<Token> bracesOfLongBlocks = new HashSet<>();
    private final Deque<Bracket> open = new ArrayDeque<>();
    private final StringBuilder out = new StringBuilder();
    private boolean afterComma;

    private TokenFormatter(SourceFile root, String original) {
        this.original = original;
        this.root = root;
        tokens = tokensOf(root);
        Deque<Token> braces = new ArrayDeque<>();
        for (Token token : tokens) {
            if (token.isAny("{")) {
                braces.push(token);
            } else if (token.isAny("}")) {
                Token opener = braces.pop();
                if (opener.line() != token.line()) {
                    bracesOfLongBlocks.addAll(List.of(opener, token));
                }
            }
        }
    }

    /** Lines end as the first line of the original does. */
    public static String format(SourceFile root, String original) {
        String text = new TokenFormatter(root, original).layOut();
        int firstEnd = original.indexOf('\n');
        return firstEnd > 0 && original.charAt(firstEnd - 1) == '\r' ? text.replace("\n", "\r\n") : text;
    }

    private static List<Token> tokensOf(SourceFile root) {
        List<Token> tokens = new ArrayList<>();
        int line = 0;
        int breaks = 0;
        for (ILeafNode leaf : NodeModelUtils.getNode(root).getRootNode().getLeafNodes()) {
            String text = leaf.getText().replace("\r\n", "\n").replace('\r', '\n');
            int inside = (int) text.chars().filter(letter -> letter == '\n').count();
            if (text.isBlank()) {
                breaks += inside;
            } else {
                tokens.add(new Token(leaf, text.stripTrailing(), line, breaks));
                breaks = 0;
            }
            line += inside;
        }
        return tokens;
    }

    private String layOut() {
        Token previous = null;
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            int level = token.isAny("}])") ? open.pop().level() : innerLevel();
            int breaks = previous == null ? 0 : breaksBetween(previous, token);
            if (breaks > 0) {
                int extra = continuesStatement(firstCodeFrom(at)) ? CONTINUATION : 0;
                out.append("\n".repeat(breaks)).append(INDENT.repeat(level + extra));
            } else if (previous != null && needsSpace(previous, token)) {
                out.append(' ');
            }
            out.append(token.text().contains("\n") ? shifted(token) : token.text());
            if (token.isAny("{[(")) {
                open.push(new Bracket(token, level));
            }
            afterComma = token.isComment() ? afterComma : token.isAny(",");
            previous = token;
        }
        return out.isEmpty() ? "" : out.append('\n').toString();
    }

    /** The later lines of a block comment move as its first line does. */
    private String shifted(Token comment) {
        String before = indentAt(original, comment.node().getTotalOffset());
        String now = indentAt(out, out.length());
        if (before.equals(now)) {
            return comment.text();
        }
        return Pattern.compile("\n[ \t]{0," + before.length() + "}+(?!\n)")
                .matcher(comment.text())
                .replaceAll("\n" + now);
    }

    /** The white space that the line at an offset starts with. */
    private static String indentAt(CharSequence text, int offset) {
        int start = offset;
        while (start > 0 && "\r\n".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        String line = text.subSequence(start, offset).toString();
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** A comment is indented like the line that it stands above. */
    private Token firstCodeFrom(int at) {
        int next = at;
        while (next + 1 < tokens.size() && tokens.get(next).isComment()) {
            next++;
        }
        return tokens.get(next);
    }

    private int innerLevel() {
        return open.isEmpty() ? 0 : open.element().level() + 1;
    }

    private int breaksBetween(Token previous, Token token) {
        boolean opensLongBlock = previous.isAny("{") && bracesOfLongBlocks.contains(previous);
        if (token.isAny("{") && !previous.isComment() && !previous.isAny(",[")) {
            return 0;
        }
        if (token.isComment() && token.breaks() == 0) {
            return 0;
        }
        if (opensLongBlock || (token.isAny("}") && bracesOfLongBlocks.contains(token))) {
            return 1;
        }
        return Math.min(token.breaks(), 2);
    }

    private static boolean needsSpace(Token previous, Token token) {
        boolean emptyBlock = previous.isAny("{") && token.isAny("}");
        return token.isComment() || !(previous.isAny("([@") || token.isAny(")],") || emptyBlock);
    }

    private boolean continuesStatement(Token token) {
        if (token.isComment()
                || token.isAny("{}])")
                || (!open.isEmpty() && !open.element().token().isAny("{"))) {
            return false;
        }
        EObject block = open.isEmpty() ? root : ownerOf(open.element().token());
        EObject owner = ownerOf(token);
        if (block instanceof QuadsDecl) {
            return false;
        }
        if (afterComma || owner.equals(block)) {
            return afterComma || !isStatementKeyword(token);
        }
        EObject statement = childContaining(block, owner);
        return statement == null
                || NodeModelUtils.getNode(statement).getOffset() != token.node().getOffset();
    }

    private static boolean isStatementKeyword(Token token) {
        return token.node().getGrammarElement() instanceof Keyword keyword
                && !GrammarUtil.isDatatypeRule(GrammarUtil.containingRule(keyword));
    }

    private static @Nullable EObject childContaining(EObject block, EObject descendant) {
        EObject child = descendant;
        while (child != null && !block.equals(child.eContainer())) {
            child = child.eContainer();
        }
        return child;
    }

    private static EObject ownerOf(Token token) {
        return NodeModelUtils.findActualSemanticObjectFor(token.node());
    }
}
