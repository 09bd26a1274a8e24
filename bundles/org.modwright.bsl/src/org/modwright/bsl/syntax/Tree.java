package org.modwright.bsl.syntax;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.IParseResult;
import org.modwright.bsl.BslStandaloneSetup;
import org.modwright.bsl.ast.Call;
import org.modwright.bsl.ast.Declaration;
import org.modwright.bsl.ast.ScriptFile;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;

/**
 * The declarations of a script, and the tokens that each part of them covers. Every function is parsed by itself, so
 * a syntax error costs only that function, and the tree has no missing parts.
 */
public final class Tree {
    /** Far beyond what the engine bears, and well within the stack. */
    private static final int DEEPEST = 100;

    /** A longer script is far from loading, so it is refused without being parsed. */
    private static final int MOST_PARSED = 20_000;

    private static final TokenParser PARSER =
            new BslStandaloneSetup().createInjectorAndDoEMFRegistration().getInstance(TokenParser.class);

    private record Extent(Token first, Token last) {}

    private final Charset charset;
    private final Slips slips;
    private final List<Token> tokens;
    private final int[] starts;
    private final Set<Integer> garbled;
    private final List<Declaration> declarations = new ArrayList<>();
    private final List<Token> unread = new ArrayList<>();
    private final IdentityHashMap<EObject, Extent> extents = new IdentityHashMap<>();
    private boolean isWhole = true;

    /** Reports all that the text shows by itself. */
    public Tree(Source source, Charset charset, Findings findings) {
        this.charset = charset;
        slips = new Slips(source, findings);
        List<Token> written = Lexer.firstTokens(source.text(), MOST_PARSED + 1);
        boolean isTooLong = written.size() > MOST_PARSED;
        Calls calls = new Calls(written, isTooLong ? new Slips(source, new Findings()) : slips);
        tokens = calls.tokens();
        garbled = calls.garbled();
        starts = tokens.stream().mapToInt(Token::start).toArray();
        LoadCheck check = new LoadCheck(this, slips);
        if (isTooLong) {
            giveUp(tokens);
            check.checkLength(written, "more than " + MOST_PARSED);
        } else {
            parseAll();
            check.checkLength(written, Integer.toString(written.size()));
            check.checkParts();
        }
    }

    /** How much of the engine's memory a text takes, as the file is saved. */
    public int bytesOf(String text) {
        return text.getBytes(charset).length;
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    /** The names that are declared in the parts with syntax errors. */
    public List<Token> unreadNames() {
        return unread;
    }

    public boolean isWhole() {
        return isWhole;
    }

    public List<Token> tokens() {
        return tokens;
    }

    public Token first(EObject part) {
        return extentOf(part).first();
    }

    public Token last(EObject part) {
        return extentOf(part).last();
    }

    public Place placeOf(EObject part) {
        Extent extent = extentOf(part);
        return slips.placeOf(extent.first(), extent.last());
    }

    public Place placeOf(Token token) {
        return slips.placeOf(token, token);
    }

    /** Whether its arguments are not the ones that were meant, which has been reported. */
    public boolean isGarbled(Call call) {
        return !garbled.isEmpty() && garbled.contains(first(call).start());
    }

    public Optional<Token> after(EObject part) {
        int next = indexFrom(last(part).end());
        return next < tokens.size() ? Optional.of(tokens.get(next)) : Optional.empty();
    }

    private Extent extentOf(EObject part) {
        return Objects.requireNonNull(extents.get(part));
    }

    private void parseAll() {
        NavigableSet<Integer> errors = slips.findings().all().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(finding -> finding.place().start())
                .collect(Collectors.toCollection(TreeSet::new));
        int from = 0;
        for (int to = 1; to <= tokens.size(); to++) {
            if (to == tokens.size() || tokens.get(to).is("func")) {
                parse(tokens.subList(from, to), errors);
                from = to;
            }
        }
    }

    private void parse(List<Token> part, NavigableSet<Integer> errors) {
        if (!isShallow(part)) {
            giveUp(part);
            return;
        }
        int base = part.get(0).start();
        IParseResult result = PARSER.parse(slips.source().text(), part);
        if (result.hasSyntaxErrors()) {
            new ParseErrors(slips, part, errors).report(result);
            giveUp(part);
            return;
        }
        ScriptFile file = (ScriptFile) result.getRootASTElement();
        declarations.addAll(file.getDeclarations());
        file.eAllContents().forEachRemaining(object -> {
            INode node = NodeModelUtils.getNode(object);
            extents.put(
                    object,
                    new Extent(
                            tokens.get(indexFrom(base + node.getTotalOffset())),
                            tokens.get(indexFrom(base + node.getTotalEndOffset()) - 1)));
            // The nodes take many times the memory of the tree, and are not needed again.
            object.eAdapters().clear();
        });
        file.eAdapters().clear();
    }

    private int indexFrom(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 1;
    }

    private void giveUp(List<Token> part) {
        isWhole = false;
        for (int i = 1; i < part.size(); i++) {
            Token before = part.get(i - 1);
            boolean isDeclared = before.is("func")
                    || (i > 1
                            && Lexer.TYPES.contains(before.text())
                            && List.of("func", "var").contains(part.get(i - 2).text()));
            if (isDeclared && part.get(i).kind() == Token.Kind.WORD) {
                unread.add(part.get(i));
            }
        }
    }

    /** The parser calls itself for each bracket, and for each statement that is the body of another. */
    private boolean isShallow(List<Token> part) {
        Deque<Integer> outer = new ArrayDeque<>(List.of(0));
        int depth = 0;
        for (int i = 1; i < part.size(); i++) {
            Token token = part.get(i);
            Token before = part.get(i - 1);
            if (token.is("(") || token.is("{")) {
                outer.push(++depth);
            } else if ((token.is(")") || token.is("}")) && outer.size() > 1) {
                depth = outer.pop() - 1;
            } else if (token.is("if") || token.is("iterate")) {
                depth = (isBodyAt(part, i) || before.is("else") ? depth : outer.element()) + 1;
            }
            if (depth > DEEPEST) {
                slips.report(
                        LoadRules.NESTED_TOO_DEEP, token, "more than " + DEEPEST + " things lie in one another here");
                return false;
            }
        }
        return true;
    }

    /** Whether the head of an if or an iterate ends just before a token. */
    private static boolean isBodyAt(List<Token> part, int index) {
        int at = index - 1;
        int open = part.get(at).is(")") ? 1 : 0;
        while (open > 0 && at > 0) {
            at--;
            open += part.get(at).is(")") ? 1 : part.get(at).is("(") ? -1 : 0;
        }
        return at > 0 && (part.get(at - 1).is("if") || part.get(at - 1).is("using"));
    }
}
