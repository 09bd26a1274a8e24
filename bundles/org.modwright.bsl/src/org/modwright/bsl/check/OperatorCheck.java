package org.modwright.bsl.check;

import static org.modwright.bsl.check.ScriptRules.BOOL_CONDITION;
import static org.modwright.bsl.check.ScriptRules.MIXED_ARITHMETIC;
import static org.modwright.bsl.check.ScriptRules.STRING_OPERATOR;
import static org.modwright.bsl.check.ScriptRules.TYPE_MISMATCH;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.ast.Chain;
import org.modwright.bsl.ast.Expression;
import org.modwright.bsl.ast.Group;
import org.modwright.bsl.ast.Not;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;
import org.modwright.core.text.Wording;

/** The engine converts nothing for an operator, except for an assignment. */
record OperatorCheck(Site site) {
    /** The type of the result. */
    Type apply(Operand left, Token operator, Operand right) {
        Type first = left.value().type();
        Type second = right.value().type();
        boolean isSum = operator.is("+") || operator.is("-");
        if (operator.is("=")) {
            assign(left.value(), right.value());
            return first;
        }
        if (operator.is("and") || operator.is("or")) {
            return Type.BOOL;
        }
        if (first == Type.ANY || second == Type.ANY) {
            return isSum ? Type.ANY : Type.INT;
        }
        if (first == Type.STRING && (second == Type.STRING || isSum)) {
            checkStrings(left, operator, right);
        } else if (first != second && !(Type.BOOL.accepts(first) && Type.BOOL.accepts(second))) {
            mixed(left.value(), operator, right.value());
            return isSum ? Type.ANY : Type.INT;
        } else if (first == Type.BOOL) {
            checkBool(left.value(), left.syntax());
        } else if (second == Type.BOOL) {
            checkBool(right.value(), right.syntax());
        }
        return isSum ? first : Type.INT;
    }

    void assign(Value target, Value value) {
        target.variable()
                .filter(variable -> !value.text().equals(Optional.of("")))
                .ifPresent(site.analysis()::noteAssigned);
        if (target.type() == Type.ANY || value.type() == Type.ANY) {
            return;
        }
        if (target.variable().isEmpty()) {
            site.report(TYPE_MISMATCH, target.place(), "only a variable can be assigned to");
        } else if (value.type() == Type.VOID || (target.type() == Type.STRING) != (value.type() == Type.STRING)) {
            site.report(
                    TYPE_MISMATCH,
                    value.place(),
                    "this gives " + value.type().withArticle() + ", but " + target.written() + " is "
                            + target.type().withArticle());
        }
    }

    /** The result of 'and', 'or' and '!' is passed over, since no condition could do without them. */
    void checkBool(Value value, Expression syntax) {
        Expression bare = syntax;
        while (bare instanceof Group group) {
            bare = group.getInner();
        }
        if (bare instanceof Chain || bare instanceof Not) {
            return;
        }
        Finding finding = site.report(
                BOOL_CONDITION,
                value.place(),
                Wording.quote(value.written()) + " is a bool, so it may count as true when it is false");
        if (value.constant().isPresent()) {
            String number = value.constant().get().is("true") ? "1" : "0";
            finding.withFix("Write " + number).withRepair(Repair.Rewrite.of(value.place(), number));
        } else {
            finding.withFix(
                    value.variable().flatMap(Definition::place).isPresent()
                            ? "Declare it as an int"
                            : "Assign it to an int, and test that");
        }
    }

    private void checkStrings(Operand left, Token operator, Operand right) {
        if (!operator.is("eq") && !operator.is("ne")) {
            site.report(
                    STRING_OPERATOR,
                    operator,
                    "'" + operator.text() + "' works on the addresses of strings, not on their text");
            return;
        }
        Procedure function = EcoreUtil2.getContainerOfType(left.syntax(), Procedure.class);
        Stream.of(left.value(), right.value())
                .filter(value -> function != null && isFirstParameter(value, function))
                .findFirst()
                .ifPresent(value -> site.analysis().later(() -> checkPassedName(value, operator, function)));
    }

    private static boolean isFirstParameter(Value value, Procedure function) {
        return value.variable()
                .filter(variable -> variable.kind() == Definition.Kind.PARAMETER
                        && variable.name()
                                .equals(function.getParameters()
                                        .get(0)
                                        .getName()
                                        .getText()))
                .isPresent();
    }

    /** A function to which no script passes a text gets it from the engine. */
    private void checkPassedName(Value parameter, Token operator, Procedure function) {
        boolean getsText = site.analysis().invocations().stream()
                .anyMatch(call -> call.callee().name().equals(function.getName().getText())
                        && call.text(0).isPresent());
        if (!getsText) {
            site.report(
                            STRING_OPERATOR,
                            operator,
                            "a name that the engine passes as " + parameter.written() + " equals no string of a script")
                    .withFix("Give each character a function of its own");
        }
    }

    private void mixed(Value left, Token operator, Value right) {
        Finding finding = site.report(
                MIXED_ARITHMETIC,
                operator,
                "'" + operator.text() + "' has " + left.type().withArticle() + " on its left and "
                        + right.type().withArticle() + " on its right, and converts neither");
        Stream.of(left, right)
                .filter(value ->
                        value.number().isPresent() && (left.type() == Type.FLOAT || right.type() == Type.FLOAT))
                .findFirst()
                .ifPresent(whole -> finding.withFix("Write " + whole.number().getAsInt() + ".0")
                        .withRepair(
                                Repair.Rewrite.of(whole.place(), whole.number().getAsInt() + ".0")));
    }
}
