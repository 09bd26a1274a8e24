package org.modwright.ide.bsl;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Formal;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Token;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Proposal.Kind;
import org.modwright.ide.text.Target;
import org.modwright.project.script.LevelFacts;
import org.modwright.project.script.LevelScripts;
import org.modwright.project.script.Reference;
import org.modwright.project.script.Subject;
import org.modwright.project.script.Thing;

/** Content assist for scripts, from the text and what the last check knew of the folder and its level. */
public final class BslCompletion {
    private static final List<String> STATEMENTS = List.of("if", "else", "sleep", "fork", "schedule", "var", "return");
    private static final Set<String> BEFORE_A_CALL = Set.of("fork", "schedule");
    private static final Set<String> BEFORE_A_VALUE = Set.of(
            "=", "(", ",", "+", "-", "!", "<", ">", "<=", ">=", "eq", "ne", "and", "or", "sleep", "at", "repeat",
            "every", "return");

    private final Caret caret;
    private final Namespace names;
    private final Map<String, Proposal> proposals = new LinkedHashMap<>();

    private BslCompletion(Caret caret, Namespace names) {
        this.caret = caret;
        this.names = names;
    }

    public static Namespace namesOf(Optional<LevelScripts> folder) {
        return folder.map(LevelScripts::names).orElse(Namespace.EMPTY);
    }

    public static List<Proposal> complete(String text, int offset, Optional<LevelScripts> folder, List<Target> files) {
        Caret caret = Caret.in(text, offset);
        BslCompletion completion = new BslCompletion(caret, namesOf(folder));
        Optional<Caret.OpenCall> call = caret.callIn(completion.names);
        call.flatMap(Caret.OpenCall::parameter)
                .ifPresent(parameter -> completion.addArguments(
                        parameter, call.get().isShell(), folder.flatMap(LevelScripts::facts), files));
        if (!caret.isInComment()
                && !caret.isInString()
                && call.filter(Caret.OpenCall::isShell).isEmpty()) {
            completion.addCode(call.flatMap(Caret.OpenCall::parameter), folder.flatMap(LevelScripts::facts));
        }
        return List.copyOf(completion.proposals.values());
    }

    private void addArguments(Formal parameter, boolean isShell, Optional<LevelFacts> facts, List<Target> files) {
        for (String value : parameter.values()) {
            addArgument(Kind.VALUE, value, parameter.name(), !parameter.accepts(Type.STRING), isShell);
        }
        for (Subject subject : Subject.of(parameter)) {
            Comparator<Thing> order = subject.isNumber()
                    ? Comparator.comparingInt(thing -> Integer.parseInt(thing.name()))
                    : Comparator.comparing(Thing::name);
            facts.stream()
                    .flatMap(known -> known.all(subject).stream())
                    .sorted(order)
                    .forEach(thing ->
                            addArgument(Kind.TARGET, thing.name(), thing.detail(), subject.isNumber(), isShell));
        }
        if (Subject.of(parameter).contains(Subject.CHARACTER) && parameter.accepts(Type.INT)) {
            addArgument(Kind.TARGET, "0", "the player", true, isShell);
        }
        if (Reference.namesFunction(parameter)) {
            names.functionNames().forEach(name -> addArgument(Kind.TARGET, name, "function", false, isShell));
        }
        for (Target file : Reference.patternOf(parameter).isPresent() ? files : List.<Target>of()) {
            Reference.shortName(parameter, file.name())
                    .ifPresent(name -> addArgument(Kind.TARGET, name, file.detail(), false, isShell));
        }
    }

    private void addArgument(Kind kind, String value, String detail, boolean isNumber, boolean isShell) {
        if (!value.contains("\"") && !(isNumber && caret.isInString())) {
            add(
                    kind,
                    value,
                    detail,
                    isNumber || caret.isInString() ? value : isShell ? Lexer.argument(value) : '"' + value + '"');
        }
    }

    private void addCode(Optional<Formal> parameter, Optional<LevelFacts> facts) {
        String previous = caret.previous();
        boolean isInHeader = !caret.isInBody() && (previous.equals("(") || previous.equals(","));
        if (previous.equals("var") || previous.equals("func") || isInHeader) {
            Lexer.TYPES.stream()
                    .filter(type -> !type.equals("void") || !previous.equals("var"))
                    .forEach(type -> add(Kind.KEYWORD, type, "", type));
        } else if (Lexer.TYPES.contains(previous)) {
            addMissingHooks(facts);
        } else if (BEFORE_A_CALL.contains(previous)) {
            addDefinitions(Definition::isCallable);
        } else if (BEFORE_A_VALUE.contains(previous)) {
            addLocals();
            // A call among arguments does not work.
            addDefinitions(known -> known.type() != Type.VOID
                    && parameter
                            .map(wanted ->
                                    known.isVariable() && known.place().isPresent() && wanted.accepts(known.type()))
                            .orElse(true));
        } else if (caret.isInBody()) {
            addLocals();
            addDefinitions(known -> true);
            STATEMENTS.forEach(word -> add(Kind.KEYWORD, word, "", word));
        } else {
            add(Kind.SKELETON, "func", "a function", "func void name(void)\n{\n}");
            add(Kind.SKELETON, "var", "a global", "var int name = 0;");
        }
    }

    private void addMissingHooks(Optional<LevelFacts> facts) {
        if (caret.before().size() == 2 && caret.before().get(0).is("func")) {
            facts.stream()
                    .flatMap(known -> known.hooks().stream())
                    .filter(hook -> names.function(hook.function()).isEmpty())
                    .forEach(hook -> add(Kind.TARGET, hook.function(), "called by " + hook.owner(), hook.function()));
        }
    }

    private void addLocals() {
        List<Token> before = caret.before();
        for (int i = 2; i < before.size(); i++) {
            String name = before.get(i).text();
            if (before.get(i).kind() == Token.Kind.WORD
                    && Lexer.TYPES.contains(before.get(i - 1).text())
                    && !before.get(i - 2).is("func")) {
                add(Kind.VALUE, name, before.get(i - 1).text(), name);
            }
        }
    }

    /** What only some builds have comes last. */
    private void addDefinitions(Predicate<Definition> fits) {
        Stream.concat(names.definitions().stream(), Builtins.all().stream())
                .filter(fits)
                .sorted(Comparator.comparing(known -> known.has(Definition.Trait.DEVELOPER)))
                .forEach(known ->
                        add(known.isVariable() ? Kind.VALUE : Kind.FIELD, known.name(), detailOf(known), known.name()));
    }

    private static String detailOf(Definition known) {
        String shape = known.isCallable()
                ? known.signature().substring(known.signature().indexOf('('))
                : known.type().toString();
        return (shape + "  " + Help.text(known)).strip();
    }

    private void add(Kind kind, String label, String detail, String insertion) {
        proposals.putIfAbsent(label, new Proposal(kind, label, detail, new Edit(caret.typed(), insertion)));
    }
}
