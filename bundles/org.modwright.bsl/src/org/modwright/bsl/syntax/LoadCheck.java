package org.modwright.bsl.syntax;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.ast.Block;
import org.modwright.bsl.ast.Call;
import org.modwright.bsl.ast.Declaration;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Iterate;
import org.modwright.bsl.ast.Local;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.ast.Return;
import org.modwright.bsl.ast.Sleep;
import org.modwright.bsl.ast.Statement;
import org.modwright.bsl.ast.Variable;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;

/** What the grammar leaves open: the ends of statements, the spelling of literals, and the limits of one file. */
record LoadCheck(Tree tree, Slips slips) {
    void checkLength(List<Token> written, String count) {
        if (written.size() > LoadRules.MOST_TOKENS) {
            slips.report(
                    LoadRules.TOO_MANY_TOKENS,
                    written.get(LoadRules.MOST_TOKENS),
                    "the file has " + count + " tokens, but the game reads at most " + LoadRules.MOST_TOKENS
                            + "; this is the first too many");
        }
    }

    void checkParts() {
        for (Declaration declaration : tree.declarations()) {
            checkPart(declaration);
            declaration.eAllContents().forEachRemaining(this::checkPart);
        }
        Set<Integer> reported = slips.findings().all().stream()
                .map(finding -> finding.place().start())
                .collect(Collectors.toSet());
        tree.tokens().stream()
                .filter(token -> !reported.contains(token.start()))
                .forEach(this::checkToken);
    }

    private void checkToken(Token token) {
        int length = tree.bytesOf(token.value());
        if (token.isOpenString()) {
            slips.openString(token, "").as(Severity.WARNING);
        } else if (length > LoadRules.LONGEST_TOKEN) {
            slips.report(
                    LoadRules.TOKEN_TOO_LONG,
                    token,
                    "this has " + length + " characters, but at most " + LoadRules.LONGEST_TOKEN + " fit");
        } else if (token.isNumber() && token.text().indexOf('-', 1) > 0) {
            slips.minus(token).as(Severity.WARNING);
        } else if (token.isNumber() && !token.text().endsWith(token.value())) {
            slips.report(LoadRules.NUMBER_CUT, token, Wording.quote(token.text()) + " is read as " + token.value());
        } else if (token.kind() == Token.Kind.INT
                && length > 9
                && new BigInteger(token.value()).bitLength() >= Integer.SIZE) {
            slips.report(LoadRules.NUMBER_CUT, token, Wording.quote(token.text()) + " does not fit in an int");
        }
    }

    private void checkPart(EObject part) {
        if (part instanceof Variable && !tree.last(part).is(";")) {
            checkVariableEnd(part);
        } else if (part instanceof Procedure function) {
            checkCount(function.getParameters(), "parameters");
        } else if (part instanceof Call call && !tree.isGarbled(call)) {
            checkCount(call.getArguments(), "arguments");
        } else if (part instanceof Block) {
            // The body of the function is not counted.
            checkDepth(part, Block.class, LoadRules.MOST_BLOCKS + 1, LoadRules.MOST_BLOCKS + " blocks");
        } else if (part instanceof If) {
            checkDepth(part, If.class, LoadRules.MOST_IFS, LoadRules.MOST_IFS + " ifs");
        } else if (part instanceof Statement && !(part instanceof Local) && !(part instanceof Iterate)) {
            checkSimple(part);
        }
    }

    private void checkVariableEnd(EObject variable) {
        Token last = tree.last(variable);
        Optional<Token> next = tree.after(variable).filter(token -> last.ending() == Token.Ending.NONE);
        if (next.isPresent()) {
            slips.unexpected(
                    last,
                    next.get(),
                    "expected ';', but found " + Wording.quote(next.get().text()));
        } else {
            slips.report(LoadRules.SYNTAX, last, "a variable's declaration must end in ';'")
                    .withFix("Add the ';'")
                    .withRepair(Repair.Rewrite.of(tree.placeOf(last), last.text() + ";"));
        }
    }

    private void checkSimple(EObject statement) {
        Token first = tree.first(statement);
        Token last = tree.last(statement);
        if (!last.is(";") && !last.endsLine()) {
            tree.after(statement)
                    .ifPresent(next -> slips.unexpected(
                            last,
                            next,
                            "expected ';' or the end of the line, but found " + Wording.quote(next.text())));
        }
        if (statement instanceof Return exit && exit.getValue() != null && first.ending() != Token.Ending.NONE) {
            slips.report(
                            LoadRules.RETURN_JOINS_NEXT_LINE,
                            first,
                            "this return takes the next line as its value, and runs it")
                    .withFix("Add a ';'")
                    .withRepair(Repair.Rewrite.of(tree.placeOf(first), "return;"));
        }
        Procedure function = EcoreUtil2.getContainerOfType(statement, Procedure.class);
        if (statement instanceof Sleep
                && function.getType() != null
                && !function.getType().equals("void")) {
            slips.report(
                    LoadRules.SLEEP_WITH_RESULT,
                    first,
                    function.getName().getText() + " returns " + function.getType() + ", so it may not sleep");
        }
    }

    private void checkCount(List<? extends EObject> items, String noun) {
        if (items.size() > LoadRules.MOST_ARGUMENTS) {
            slips.report(
                    LoadRules.TOO_MANY_ARGUMENTS,
                    tree.first(items.get(LoadRules.MOST_ARGUMENTS)),
                    "there are " + items.size() + " " + noun + ", but at most " + LoadRules.MOST_ARGUMENTS + " fit");
        }
    }

    private void checkDepth(EObject part, Class<?> kind, int most, String limit) {
        int depth = 0;
        for (EObject at = part; at != null; at = at.eContainer()) {
            depth += kind.isInstance(at) ? 1 : 0;
        }
        if (depth == most + 1) {
            slips.report(
                    LoadRules.NESTED_TOO_DEEP, tree.first(part), "more than " + limit + " lie in one another here");
        }
    }
}
