package org.modwright.bsl.check;

import static org.modwright.bsl.check.ScriptRules.CANNOT_RUN;
import static org.modwright.bsl.check.ScriptRules.CONDITIONAL_RETURN;
import static org.modwright.bsl.check.ScriptRules.CONDITIONAL_VAR;
import static org.modwright.bsl.check.ScriptRules.CONDITION_TYPE;
import static org.modwright.bsl.check.ScriptRules.DUPLICATE_FUNCTION;
import static org.modwright.bsl.check.ScriptRules.DUPLICATE_VARIABLE;
import static org.modwright.bsl.check.ScriptRules.ELSE_AFTER_NESTED_IF;
import static org.modwright.bsl.check.ScriptRules.HIDES_BUILTIN;
import static org.modwright.bsl.check.ScriptRules.NO_EFFECT;
import static org.modwright.bsl.check.ScriptRules.TYPE_MISMATCH;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.ast.Atom;
import org.modwright.bsl.ast.Call;
import org.modwright.bsl.ast.Declaration;
import org.modwright.bsl.ast.Evaluation;
import org.modwright.bsl.ast.Expression;
import org.modwright.bsl.ast.Fork;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Iterate;
import org.modwright.bsl.ast.Local;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.ast.Return;
import org.modwright.bsl.ast.Schedule;
import org.modwright.bsl.ast.Sleep;
import org.modwright.bsl.ast.Statement;
import org.modwright.bsl.ast.Variable;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;

/** Walks the declarations and statements of a script. */
record StatementCheck(Site site) {
    void check() {
        for (Declaration declaration : site.tree().declarations()) {
            checkName(declaration);
            if (declaration instanceof Procedure function) {
                function.getParameters()
                        .forEach(parameter -> site.use(site.tree().first(parameter.getName())));
                check(function.getBody());
            } else if (declaration instanceof Variable global) {
                checkValue(global);
                checkGlobalValue(global);
            }
        }
    }

    private void checkName(Declaration declaration) {
        Token name = site.tree().first(declaration.getName());
        Definition first = site.use(name).orElseThrow();
        Place firstPlace = first.place().orElseThrow();
        if (!firstPlace.equals(site.tree().placeOf(name)) && first.kind() != Definition.Kind.UNREAD) {
            boolean areFunctions = declaration instanceof Procedure && first.isCallable();
            site.report(
                            areFunctions ? DUPLICATE_FUNCTION : DUPLICATE_VARIABLE,
                            name,
                            "this folder has a " + (first.isCallable() ? "function " : "global ") + name.text()
                                    + " already")
                    .withNote("the other is here", firstPlace);
        }
        Builtins.find(name.text())
                .filter(builtin -> !builtin.has(Definition.Trait.DEVELOPER))
                .ifPresent(builtin -> site.report(
                        HIDES_BUILTIN,
                        name,
                        "this hides the engine's " + builtin.signature() + " from every script of the level"));
    }

    private void checkValue(Variable variable) {
        if (variable.getValue() != null) {
            Token name = site.tree().first(variable.getName());
            Value target = new Value(
                    Type.named(variable.getType()),
                    site.tree().placeOf(name),
                    Optional.empty(),
                    site.names().find(site.script(), name));
            new OperatorCheck(site).assign(target, valueOf(variable.getValue()));
        }
    }

    /** It is worked out while the file loads. */
    private void checkGlobalValue(Variable global) {
        for (Expression part : EcoreUtil2.getAllContentsOfType(global, Expression.class)) {
            Token word = site.tree().first(part);
            Optional<Definition> found = Optional.of(word.text())
                    .filter(text -> part instanceof Call || part instanceof Atom)
                    .flatMap(site.names()::find);
            if (found.filter(Definition::isCallable).isPresent() && part instanceof Call) {
                site.report(NO_EFFECT, word, "a call in the value of a global is not run")
                        .withFix("Assign the value in main");
            }
            found.filter(Definition::isVariable)
                    .flatMap(Definition::place)
                    .filter(place -> !place.source().equals(site.script().source()) || place.start() > word.start())
                    .ifPresent(place -> site.report(
                                    NO_EFFECT,
                                    word,
                                    word.text() + " may not be loaded yet when this value is worked out")
                            .withNote("it is declared here", place)
                            .withFix("Declare it above, in this file"));
        }
    }

    private void check(Statement statement) {
        Token first = site.tree().first(statement);
        if (statement instanceof Evaluation evaluation) {
            new ExpressionCheck(site).run(evaluation.getExpression());
        } else if (statement instanceof Local local) {
            checkLocal(local);
        } else if (statement instanceof If choice) {
            checkIf(choice);
        } else if (statement instanceof Return exit) {
            checkReturn(exit);
        } else if (statement instanceof Sleep sleep) {
            checkTicks(sleep.getTicks());
        } else if (statement instanceof Fork fork) {
            new ExpressionCheck(site).run(fork.getCall());
        } else if (statement instanceof Schedule schedule) {
            checkSchedule(schedule);
        } else if (statement instanceof Iterate) {
            site.report(CANNOT_RUN, first, "the engine has nothing to iterate over, so the script stops here")
                    .withFix("Write the statement out for each character");
        }
        Statements.in(statement).forEach(this::check);
    }

    private void checkLocal(Local local) {
        Token name = site.tree().first(local.getVariable().getName());
        site.use(name);
        checkValue(local.getVariable());
        if (Statements.isConditional(local)) {
            site.offerGlobal(
                    site.report(CONDITIONAL_VAR, name, name.text() + " is declared even when this branch is not taken"),
                    local);
        }
    }

    private void checkIf(If choice) {
        Value condition = valueOf(choice.getCondition());
        if (condition.type() == Type.BOOL) {
            new OperatorCheck(site).checkBool(condition, choice.getCondition());
        } else if (!Type.INT.accepts(condition.type())) {
            site.report(
                            CONDITION_TYPE,
                            condition.place(),
                            "the condition is " + condition.type().withArticle() + ", so the script stops here")
                    .withFix("Compare it with something");
        }
        if (choice.getOtherwise() != null) {
            Statements.within(choice.getThen())
                    .filter(If.class::isInstance)
                    .findFirst()
                    .ifPresent(inner -> reportElse(choice, inner));
        }
    }

    private void reportElse(If choice, Statement inner) {
        Token word = site.tree().after(choice.getThen()).orElseThrow();
        site.report(
                        ELSE_AFTER_NESTED_IF,
                        word,
                        "this else runs after the first branch too, because that holds another if")
                .withNote("the inner if", site.tree().placeOf(site.tree().first(inner)))
                .withFix("Use a second if with the opposite condition, or move the inner if to a function");
    }

    private void checkReturn(Return exit) {
        Token word = site.tree().first(exit);
        if (Statements.isConditional(exit)) {
            site.report(CONDITIONAL_RETURN, word, "this returns even when its branch is not taken")
                    .withFix(
                            exit.getValue() == null
                                    ? "Remove it, and put the rest of the function in an else"
                                    : "Keep the result in a global, and return that at the end");
        }
        if (exit.getValue() != null) {
            Value result = valueOf(exit.getValue());
            Type declared = Type.named(
                    EcoreUtil2.getContainerOfType(exit, Procedure.class).getType());
            if (!declared.accepts(result.type()) && word.ending() == Token.Ending.NONE) {
                site.report(
                        TYPE_MISMATCH,
                        result.place(),
                        "this is " + result.type().withArticle() + ", but the function returns "
                                + declared.withArticle());
            }
        }
    }

    private void checkSchedule(Schedule schedule) {
        Token name = site.tree().first(schedule.getCall());
        new ExpressionCheck(site).run(schedule.getCall());
        Stream.of(schedule.getCount(), schedule.getDelay())
                .filter(Objects::nonNull)
                .forEach(this::checkTicks);
        if (name.role() == Token.Role.COMMAND) {
            site.report(CANNOT_RUN, name, "schedule needs a call with parentheses");
        } else if (schedule.getDelay() == null) {
            site.report(NO_EFFECT, site.tree().first(schedule), "a schedule without a time does nothing")
                    .withFix("Add 'at TICKS' or 'repeat COUNT every TICKS', or use fork");
        } else {
            site.names()
                    .function(name.text())
                    .filter(function -> function.isCallable() && function.type() != Type.VOID)
                    .ifPresent(function -> site.report(
                            CANNOT_RUN,
                            name,
                            "only a void function can be scheduled, but this is " + function.signature()));
        }
    }

    private void checkTicks(Expression expression) {
        Value ticks = valueOf(expression);
        if (ticks.type() != Type.INT && ticks.type() != Type.ANY) {
            Finding finding = site.report(
                    CONDITION_TYPE,
                    ticks.place(),
                    "this must be an int; " + ticks.type().withArticle() + " is read as a wild number");
            ArgumentCheck.offerInt(finding, ticks);
        }
    }

    private Value valueOf(Expression expression) {
        return new ExpressionCheck(site).valueOf(expression);
    }
}
