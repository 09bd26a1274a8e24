package org.modwright.bsl.check;

import static org.modwright.bsl.check.ScriptRules.CALL_AS_ARGUMENT;
import static org.modwright.bsl.check.ScriptRules.EXPRESSION_TOO_DEEP;
import static org.modwright.bsl.check.ScriptRules.MIXED_PRECEDENCE;
import static org.modwright.bsl.check.ScriptRules.NO_EFFECT;
import static org.modwright.bsl.check.ScriptRules.UNKNOWN_FUNCTION;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.ast.Call;
import org.modwright.bsl.ast.Chain;
import org.modwright.bsl.ast.Evaluation;
import org.modwright.bsl.ast.Expression;
import org.modwright.bsl.ast.Group;
import org.modwright.bsl.ast.Not;
import org.modwright.bsl.ast.Variable;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;

/** Works out the type of one whole expression, looks its names up and notes its calls. */
final class ExpressionCheck {
    private static final int MOST_OPEN = 4;
    private static final int MOST_PENDING = 4;

    private final Site site;
    private final Tree tree;
    private int open = 1;
    private @Nullable Call outerCall;

    ExpressionCheck(Site site) {
        this.site = site;
        tree = site.tree();
    }

    /** An expression that is a statement. */
    void run(Expression expression) {
        Token first = tree.first(expression);
        boolean isUnknownWord = first.kind() == Token.Kind.WORD
                && first.equals(tree.last(expression))
                && site.names().find(site.script(), first).isEmpty();
        if (isUnknownWord) {
            unknownFunction(
                    first,
                    expression.eContainer() instanceof Evaluation ? "this line is skipped" : "nothing is started");
            return;
        }
        Value value = valueOf(expression);
        boolean acts = expression instanceof Chain chain
                ? chain.getOperators().stream()
                        .anyMatch(operator -> operator.getSymbol().equals("="))
                : value.variable().isEmpty() && value.constant().isEmpty();
        // A statement that is cut short has been reported, and so has what it ran into.
        if (!acts && site.script().isLoadable()) {
            site.report(NO_EFFECT, value.place(), "this value is not used");
        }
    }

    Value valueOf(Expression expression) {
        if (expression instanceof Chain chain) {
            return valueOfChain(chain);
        }
        if (expression instanceof Not not) {
            valueOf(not.getOperand());
            return Value.of(Type.BOOL, tree.placeOf(not));
        }
        if (expression instanceof Group group) {
            enter(group);
            Value inner = valueOf(group.getInner());
            open--;
            return new Value(inner.type(), tree.placeOf(group), inner.constant(), inner.variable());
        }
        Token first = tree.first(expression);
        if (expression instanceof Call call) {
            // A word at the end of a line is a call only if there is such a function.
            boolean isName = first.equals(tree.last(call))
                    && site.names()
                            .find(site.script(), first)
                            .filter(Definition::isCallable)
                            .isEmpty();
            return isName ? valueOfName(first, call) : valueOfCall(first, call);
        }
        return first.kind() == Token.Kind.WORD && first.role() != Token.Role.ARGUMENT
                ? valueOfName(first, expression)
                : constant(first);
    }

    private Value constant(Token token) {
        Type type = switch (token.kind()) {
            case INT -> Type.INT;
            case FLOAT -> Type.FLOAT;
            case BOOL -> Type.BOOL;
            default -> Type.STRING;
        };
        return new Value(type, tree.placeOf(token), Optional.of(token), Optional.empty());
    }

    private Value valueOfName(Token word, Expression expression) {
        Optional<Definition> found = site.names().find(site.script(), word);
        if (expression.eContainer() instanceof Call
                && found.filter(known -> !known.isCallable()).isEmpty()) {
            return constant(word);
        }
        site.use(word);
        if (found.isEmpty()) {
            undeclared(word, expression);
        } else if (found.get().isCallable()) {
            site.report(NO_EFFECT, word, word.text() + " is named here, but not called")
                    .withFix("Write " + word.text() + "()")
                    .withRepair(Repair.Rewrite.of(tree.placeOf(word), word.text() + "()"));
        }
        Optional<Definition> variable = found.filter(Definition::isVariable);
        return new Value(
                variable.map(Definition::type).orElse(Type.ANY), tree.placeOf(word), Optional.empty(), variable);
    }

    private void undeclared(Token word, Expression expression) {
        if (expression.eContainer() instanceof Chain chain
                && chain.getOperands().get(0).equals(expression)
                && chain.getOperators().get(0).getSymbol().equals("=")) {
            Token value = tree.first(chain.getOperands().get(1));
            site.undeclared(
                    word,
                    value.kind() == Token.Kind.WORD || !value.isValue()
                            ? Type.INT
                            : constant(value).type(),
                    "assigning to it does nothing");
        } else if (isGivenToString(expression)) {
            site.report(
                            ScriptRules.UNDECLARED_VARIABLE,
                            word,
                            "there is no variable " + Wording.quote(word.text()) + ", so it is taken as a string")
                    .withFix("Put it in quotes")
                    .withRepair(Repair.Rewrite.of(tree.placeOf(word), '"' + word.text() + '"'));
        } else {
            site.undeclared(word, Type.INT, "it is taken as a string");
        }
    }

    private boolean isGivenToString(Expression expression) {
        if (expression.eContainer() instanceof Chain chain) {
            return site.names()
                    .find(site.script(), tree.first(chain))
                    .filter(target -> target.type() == Type.STRING)
                    .isPresent();
        }
        return expression.eContainer() instanceof Variable variable
                && variable.getType().equals("string");
    }

    private Value valueOfCall(Token name, Call call) {
        boolean isShell = name.role() == Token.Role.COMMAND;
        Call outer = outerCall;
        if (outer != null) {
            site.report(
                            CALL_AS_ARGUMENT,
                            name,
                            name.text() + " is called twice here, and " + outer.getName() + " never")
                    .withFix("Store the result of " + name.text() + " in a global first");
        }
        outerCall = call;
        enter(call);
        List<Value> arguments = call.getArguments().stream().map(this::valueOf).toList();
        open--;
        outerCall = outer;
        Optional<Definition> callee = site.use(name);
        if (callee.filter(Definition::isCallable).isPresent()) {
            site.analysis()
                    .add(new Invocation(
                            site.script(), call, callee.get(), tree.isGarbled(call) ? List.of() : arguments));
            return Value.of(callee.get().type(), tree.placeOf(call));
        }
        if (callee.isEmpty()) {
            unknownFunction(
                    name,
                    "the script stops here"
                            + (isShell && Statements.isConditional(call) ? ", even if the branch is not taken" : ""));
        } else if (callee.get().isVariable() && !tree.isGarbled(call)) {
            variableCalled(name, call);
        }
        return Value.of(Type.ANY, tree.placeOf(call));
    }

    private void variableCalled(Token name, Call call) {
        Finding finding = site.report(
                UNKNOWN_FUNCTION, name, name.text() + " is a variable, not a function, so the script stops here");
        if (name.role() == Token.Role.COMMAND && call.getArguments().size() == 1) {
            finding.withFix("Assign with '='").withRepair(Repair.Rewrite.of(tree.placeOf(name), name.text() + " ="));
        }
    }

    private void unknownFunction(Token name, String effect) {
        String text = name.text();
        Finding finding = site.report(
                UNKNOWN_FUNCTION, name, "there is no command or function " + Wording.quote(text) + ", so " + effect);
        List<String> known = site.names().namesLike(site.script(), name.start(), Definition::isCallable);
        List<String> nearest = Spelling.nearest(text, known);
        Optional<String> parted = Stream.of("sleep", "dprint", "fork")
                .filter(word ->
                        text.startsWith(word) && text.length() > word.length() + (text.startsWith(word + "_") ? 1 : 0))
                .map(word -> word + " " + text.substring(word.length()).replaceFirst("^_", ""))
                .filter(line -> name.endsLine() && line.matches("sleep f?\\d+|dprint .*"))
                .findFirst();
        String small = text.toLowerCase(Locale.ROOT);
        if (Lexer.KEYWORDS.contains(small)) {
            finding.withFix("Write " + small + "; letter case counts")
                    .withRepair(Repair.Rewrite.of(tree.placeOf(name), small));
        } else if (parted.isPresent()) {
            finding.withFix("Write " + parted.get()).withRepair(Repair.Rewrite.of(tree.placeOf(name), parted.get()));
        } else if (!nearest.isEmpty()) {
            finding.withChoices(text, nearest);
        } else if (name.endsLine()) {
            finding.withFix("Create the function " + text).withRepair(Stubs.appendTo(site.script(), text, "void"));
        }
    }

    private void enter(Expression part) {
        if (++open == MOST_OPEN + 1) {
            site.report(
                    EXPRESSION_TOO_DEEP,
                    tree.first(part),
                    "more than " + (MOST_OPEN - 1) + " parentheses are open here, so the script stops");
        }
    }

    /** Types follow the grouping that was meant. In the engine, a new operator resolves at most one that is pending. */
    private Value valueOfChain(Chain chain) {
        Deque<Operand> values =
                new ArrayDeque<>(List.of(operandOf(chain.getOperands().get(0))));
        Deque<Token> pending = new ArrayDeque<>();
        Deque<Integer> enginePending = new ArrayDeque<>();
        boolean isMisread = false;
        for (int i = 0; i < chain.getOperators().size(); i++) {
            Token operator = tree.first(chain.getOperators().get(i));
            int resolved = 0;
            for (; !pending.isEmpty() && rankOf(pending.element()) >= rankOf(operator); resolved++) {
                resolve(chain, values, pending);
            }
            if (resolved > 1 && !isMisread) {
                isMisread = true;
                misread(operator, values.element().value());
            }
            if (!enginePending.isEmpty() && enginePending.element() >= rankOf(operator)) {
                enginePending.pop();
            } else if (enginePending.size() == MOST_PENDING) {
                site.report(
                        EXPRESSION_TOO_DEEP,
                        operator,
                        "more than " + MOST_PENDING + " operators are pending here, so the script stops");
            }
            enginePending.push(rankOf(operator));
            pending.push(operator);
            values.push(operandOf(chain.getOperands().get(i + 1)));
        }
        while (!pending.isEmpty()) {
            resolve(chain, values, pending);
        }
        return values.element().value();
    }

    private void misread(Token operator, Value left) {
        site.report(
                        MIXED_PRECEDENCE,
                        operator,
                        "the engine does not finish " + Wording.quote(left.written()) + " before this '"
                                + operator.text() + "'")
                .withFix("Put it in parentheses")
                .withRepair(Repair.Rewrite.of(left.place(), "(" + left.written() + ")"));
    }

    private Operand operandOf(Expression expression) {
        return new Operand(valueOf(expression), expression);
    }

    private void resolve(Chain chain, Deque<Operand> values, Deque<Token> pending) {
        Operand right = values.pop();
        Operand left = values.pop();
        Type type = new OperatorCheck(site).apply(left, pending.pop(), right);
        Place whole = new Place(
                site.script().source(),
                left.value().place().start(),
                right.value().place().end());
        values.push(new Operand(Value.of(type, whole), chain));
    }

    private static int rankOf(Token operator) {
        return switch (operator.text()) {
            case "=" -> 0;
            case "and", "or" -> 1;
            case "+", "-" -> 3;
            default -> 2;
        };
    }
}
