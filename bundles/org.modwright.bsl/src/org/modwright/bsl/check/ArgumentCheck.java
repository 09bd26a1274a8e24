package org.modwright.bsl.check;

import static org.modwright.bsl.check.ScriptRules.ARGUMENT_COUNT;
import static org.modwright.bsl.check.ScriptRules.ARGUMENT_TYPE;
import static org.modwright.bsl.check.ScriptRules.ARGUMENT_VALUE;
import static org.modwright.bsl.check.ScriptRules.FORK_WAITING_COMMAND;
import static org.modwright.bsl.check.ScriptRules.NULL_STRING;
import static org.modwright.bsl.check.ScriptRules.VARIABLE_IN_SHELL_CALL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.syntax.LoadRules;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;

/** Matches the arguments of one call against its parameters. */
record ArgumentCheck(Site site, Invocation call) {
    private static final int LONGEST_SPLASH_SCREEN = 31;
    private static final int LONGEST_MOVIE = 27;

    /** Left out on purpose all over the game's own scripts: for a message that stays, no fade, and a wait for silence. */
    private static final Set<String> FINE_AS_ZERO =
            Set.of("message timer", "fade_in ticks", "sound_dialog_play_block name");

    void check() {
        Definition callee = call.callee();
        if (call.isDetached() && callee.has(Definition.Trait.WAITS)) {
            site.report(
                            FORK_WAITING_COMMAND,
                            call.place(),
                            callee.name() + " can wait, so the game crashes if it is forked or scheduled itself")
                    .withFix("Call it in a function, and fork that");
        }
        if (site.tree().isGarbled(call.call())) {
            return;
        }
        checkCount();
        for (int i = 0; i < call.arguments().size(); i++) {
            Value argument = call.arguments().get(i);
            callee.parameterAt(i).ifPresent(parameter -> check(argument, parameter));
        }
        checkSpecialCases();
    }

    private void checkCount() {
        List<Formal> parameters = call.callee().parameters();
        int given = call.arguments().size();
        if (given > 0 && call.callee().parameterAt(given - 1).isEmpty()) {
            Place extra = new Place(
                    site.script().source(),
                    call.arguments().get(parameters.size()).place().start(),
                    call.arguments().get(given - 1).place().end());
            Finding finding = site.report(
                    ARGUMENT_COUNT,
                    extra,
                    "this is dropped: " + call.callee().signature() + " takes "
                            + Wording.count(parameters.size(), "argument"));
            offerQuotes(finding, parameters);
        } else if (given < parameters.size() && !parameters.get(given).isOptional() && usesParameterFrom(given)) {
            site.report(
                    ARGUMENT_COUNT,
                    call.place(),
                    "the call lacks " + parameters.get(given).name() + ", which will be "
                            + (parameters.get(given).types().get(0) == Type.STRING ? "empty" : "zero") + ": "
                            + call.callee().signature());
        }
    }

    /** Several bare words for one text were meant as a sentence. */
    private void offerQuotes(Finding finding, List<Formal> parameters) {
        List<Value> arguments = call.arguments();
        if (isShell()
                && call.isCommand("dmsg", "dprint")
                && arguments.stream().noneMatch(value -> value.written().startsWith("\""))) {
            Place all = new Place(
                    site.script().source(),
                    arguments.get(0).place().start(),
                    finding.place().end());
            finding.withFix("Put the text in quotes")
                    .withRepair(Repair.Rewrite.of(
                            all, '"' + Value.of(Type.STRING, all).written() + '"'));
        } else if (isShell() || !parameters.isEmpty()) {
            int from = parameters.isEmpty()
                    ? call.place().end()
                    : arguments.get(parameters.size() - 1).place().end();
            finding.withFix("Remove it")
                    .withRepair(Repair.Rewrite.of(
                            new Place(
                                    site.script().source(),
                                    from,
                                    finding.place().end()),
                            ""));
        }
    }

    /** A function that also serves as a hook has a parameter that it may well ignore. */
    private boolean usesParameterFrom(int index) {
        Definition callee = call.callee();
        if (callee.kind() == Definition.Kind.COMMAND) {
            return !FINE_AS_ZERO.contains(
                    callee.name() + " " + callee.parameters().get(index).name());
        }
        return site.names().bodyOf(call.callee().name()).stream()
                .flatMap(body -> body.function().getParameters().stream()
                        .skip(index)
                        .flatMap(parameter ->
                                site
                                        .names()
                                        .find(
                                                body.script(),
                                                body.script().tree().first(parameter.getName()))
                                        .stream()))
                .anyMatch(site.analysis()::isUsed);
    }

    private void check(Value argument, Formal parameter) {
        Optional<Token> word = argument.constant().filter(token -> token.kind() == Token.Kind.WORD);
        if (word.isPresent() && isShell() && isMeantAsVariable(word.get(), parameter)) {
            site.report(
                            VARIABLE_IN_SHELL_CALL,
                            argument.place(),
                            "this passes the text " + Wording.quote(word.get().text())
                                    + ", not the value of the variable")
                    .withFix("Call with parentheses")
                    .withRepair(Repair.Rewrite.of(site.tree().placeOf(call.call()), withParentheses()));
        } else if (word.isPresent() && !isShell() && !parameter.accepts(Type.STRING)) {
            site.undeclared(word.get(), parameter.types().get(0), "a string is passed for " + parameter.label());
        } else if (!parameter.accepts(argument.type()) && !call.callee().has(Definition.Trait.LAX)) {
            wrongType(argument, parameter);
        } else if (call.callee().kind() == Definition.Kind.COMMAND) {
            checkNull(argument);
            checkValue(argument, parameter);
        }
    }

    /** A word that the command knows is meant as itself, and so is the name of a setting where a text will do. */
    private boolean isMeantAsVariable(Token word, Formal parameter) {
        return !parameter.values().contains(word.text())
                && site.names()
                        .find(site.script(), word)
                        .filter(Definition::isVariable)
                        .filter(variable -> !parameter.accepts(Type.STRING)
                                || (variable.place().isPresent() && parameter.accepts(variable.type())))
                        .isPresent();
    }

    private String withParentheses() {
        List<String> arguments = new ArrayList<>();
        for (Value argument : call.arguments()) {
            Token token = argument.constant().orElseThrow();
            boolean isText = token.kind() == Token.Kind.WORD
                    && call.callee()
                            .parameterAt(arguments.size())
                            .filter(parameter -> isMeantAsVariable(token, parameter))
                            .isEmpty();
            arguments.add(isText ? '"' + token.text() + '"' : token.text());
        }
        return call.callee().name() + "(" + String.join(", ", arguments) + ")";
    }

    private void wrongType(Value argument, Formal parameter) {
        String written = argument.written();
        boolean isName = parameter.accepts(Type.STRING) && argument.constant().isPresent();
        String wanted =
                Wording.either(parameter.types().stream().map(Type::withArticle).toList());
        Finding finding = site.report(
                        isName && !written.matches("[-.\\d]+") ? LoadRules.NAME_NEEDS_QUOTES : ARGUMENT_TYPE,
                        argument.place(),
                        Wording.quote(written) + " is " + argument.type().withArticle() + ", but "
                                + call.callee().name() + " needs " + wanted + " for " + parameter.name()
                                + effectOn(parameter))
                .as(Severity.WARNING);
        if (parameter.accepts(Type.INT)) {
            offerInt(finding, argument);
        } else if (isName) {
            finding.withFix("Put it in quotes").withRepair(Repair.Rewrite.of(argument.place(), '"' + written + '"'));
        }
    }

    /** For a literal that is a whole number in another guise. */
    static void offerInt(Finding finding, Value value) {
        value.constant()
                .map(Token::value)
                .filter(text -> text.matches("-?\\d+(\\.0*)?"))
                .map(text -> text.replaceFirst("\\..*", ""))
                .ifPresent(
                        whole -> finding.withFix("Write " + whole).withRepair(Repair.Rewrite.of(value.place(), whole)));
    }

    private static String effectOn(Formal parameter) {
        return parameter.isOptional() ? ", so it is dropped" : ", so the script stops here";
    }

    private void checkNull(Value argument) {
        if (argument.text().equals(Optional.of(""))) {
            // Shipping builds do not read what dprint is given.
            site.report(
                            NULL_STRING,
                            argument.place(),
                            "\"\" is a null pointer, on which " + call.callee().name() + " crashes")
                    .as(call.isCommand("dprint") ? Severity.WARNING : Severity.ERROR)
                    .withFix("Write \" \"")
                    .withRepair(Repair.Rewrite.of(argument.place(), "\" \""));
        }
        argument.variable()
                .filter(variable ->
                        variable.type() == Type.STRING && !site.analysis().isAssigned(variable))
                .filter(variable ->
                        variable.kind() == Definition.Kind.GLOBAL || variable.kind() == Definition.Kind.LOCAL)
                .ifPresent(variable -> site.report(
                                NULL_STRING,
                                argument.place(),
                                variable.name() + " is never given a text, so "
                                        + call.callee().name() + " gets a null pointer")
                        .as(Severity.WARNING)
                        .withFix("Give it a value where it is declared"));
    }

    private void checkValue(Value argument, Formal parameter) {
        Optional<String> value = argument.number().isPresent()
                ? Optional.of(Integer.toString(argument.number().getAsInt()))
                : argument.text();
        value.filter(text -> !text.isEmpty() && !parameter.values().isEmpty())
                .filter(text -> parameter.values().stream()
                        .noneMatch(parameter.isStrict() ? text::equals : text::equalsIgnoreCase))
                .ifPresent(text -> site.report(
                                ARGUMENT_VALUE,
                                argument.place(),
                                call.callee().name() + " knows no " + Wording.quote(text) + " for " + parameter.name()
                                        + (parameter.isStrict() ? effectOn(parameter) : ""))
                        .withChoices(text, parameter.values()));
    }

    private void checkSpecialCases() {
        int length = call.text(0).orElse("").length();
        if (call.isCommand("splash_screen") && length > LONGEST_SPLASH_SCREEN) {
            tooLong(length, LONGEST_SPLASH_SCREEN).as(Severity.ERROR);
        } else if (call.isCommand("movie_play") && length > LONGEST_MOVIE) {
            tooLong(length, LONGEST_MOVIE);
        } else if (call.isCommand("particle") && call.text(1).isPresent()) {
            boolean sends = call.text(1).get().equals("do");
            if (sends && call.arguments().size() == 2) {
                site.report(
                        ARGUMENT_COUNT, call.arguments().get(1).place(), "'do' needs the event to send, such as start");
            } else if (!sends && call.arguments().size() == 3) {
                site.report(
                        ARGUMENT_COUNT, call.arguments().get(2).place(), "this is dropped: an event follows only 'do'");
            }
        }
    }

    private Finding tooLong(int length, int most) {
        return site.report(
                ARGUMENT_VALUE,
                call.arguments().get(0).place(),
                "the name has " + length + " characters, but " + call.callee().name() + " has room for " + most);
    }

    private boolean isShell() {
        return site.tree().first(call.call()).role() == Token.Role.COMMAND;
    }
}
