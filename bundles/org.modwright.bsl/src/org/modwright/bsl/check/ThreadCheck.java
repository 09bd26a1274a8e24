package org.modwright.bsl.check;

import static org.modwright.bsl.check.ScriptRules.ASSIGNMENT_AFTER_LOCAL;
import static org.modwright.bsl.check.ScriptRules.CALL_TOO_DEEP;
import static org.modwright.bsl.check.ScriptRules.REPEAT_NEVER_ENDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.bsl.Script;
import org.modwright.bsl.ast.If;
import org.modwright.bsl.ast.Local;
import org.modwright.bsl.ast.Name;
import org.modwright.bsl.ast.Schedule;
import org.modwright.bsl.ast.Sleep;
import org.modwright.bsl.ast.Statement;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.check.Namespace.Body;

/** The traps that follow a thread from one function into another. */
final class ThreadCheck {
    private static final int MOST_FRAMES = 6;

    /** A local variable that a thread has passed since it last waited. */
    private record Passed(Script script, Local local) {}

    private record Visit(String function, int frame) {}

    private record Entry(String function, boolean hasPassed) {}

    private final Analysis analysis;
    private final Set<Visit> visited = new HashSet<>();
    private final Set<EObject> reported = new HashSet<>();
    private final Map<Entry, Optional<Passed>> outcomes = new HashMap<>();
    private final Map<Statement, List<Invocation>> callsByStatement = new HashMap<>();

    ThreadCheck(Analysis analysis) {
        this.analysis = analysis;
    }

    void check() {
        for (Invocation call : analysis.invocations()) {
            if (call.call().eContainer() instanceof Schedule schedule && call.isDetached()) {
                checkRepeat(call, schedule);
            } else if (!call.isDetached() && call.caller().isPresent()) {
                callsByStatement
                        .computeIfAbsent(
                                EcoreUtil2.getContainerOfType(call.call(), Statement.class), first -> new ArrayList<>())
                        .add(call);
            }
        }
        for (Body body : analysis.names().bodies()) {
            checkDepth(List.of(body.name()));
            follow(body, Optional.empty(), 1);
        }
    }

    private void checkRepeat(Invocation call, Schedule schedule) {
        boolean isCounted = schedule.getCount() != null
                && !call.script().tree().first(schedule.getCount()).is("0");
        if (isCounted && waits(call.callee().name(), new HashSet<>(), 1)) {
            new Site(analysis, call.script())
                    .report(
                            REPEAT_NEVER_ENDS,
                            call.place(),
                            call.callee().name() + " waits, so it is never counted down and repeats for ever")
                    .withFix("Move the part that waits to another function, and fork that");
        }
    }

    private boolean waits(String function, Set<String> seen, int frame) {
        Optional<Body> body = analysis.names().bodyOf(function);
        return body.isPresent()
                && frame <= MOST_FRAMES
                && seen.add(function)
                && (Statements.within(body.get().function().getBody()).anyMatch(Sleep.class::isInstance)
                        || analysis.invocationsIn(function).stream()
                                .filter(call -> !call.isDetached())
                                .anyMatch(call -> call.callee().has(Definition.Trait.WAITS)
                                        || waits(call.callee().name(), seen, frame + 1)));
    }

    private void checkDepth(List<String> running) {
        String function = running.get(running.size() - 1);
        if (!visited.add(new Visit(function, running.size()))) {
            return;
        }
        for (Invocation call : analysis.invocationsIn(function)) {
            // A recursion under a condition may well end in time.
            if (call.isDetached()
                    || (running.contains(call.callee().name()) && Statements.isConditional(call.call()))) {
                continue;
            }
            if (running.size() == MOST_FRAMES) {
                new Site(analysis, call.script())
                        .report(
                                CALL_TOO_DEEP,
                                call.place(),
                                "no frame is left for this call when it is reached by " + String.join(", ", running))
                        .withFix("Fork one of those calls");
                return;
            }
            if (call.callee().kind() == Definition.Kind.FUNCTION) {
                checkDepth(
                        Stream.concat(running.stream(), Stream.of(call.callee().name()))
                                .toList());
            }
        }
    }

    /** What may have been passed when the function returns. */
    private Optional<Passed> follow(Body body, Optional<Passed> passed, int frame) {
        Entry entry = new Entry(body.name(), passed.isPresent());
        Optional<Passed> known = outcomes.get(entry);
        if (known != null) {
            return known.flatMap(own -> passed.or(() -> known));
        }
        if (frame > MOST_FRAMES) {
            return passed;
        }
        outcomes.put(entry, passed);
        Optional<Passed> outcome = run(body.script(), body.function().getBody(), passed, frame);
        outcomes.put(entry, outcome);
        return outcome;
    }

    private Optional<Passed> run(Script script, Statement statement, Optional<Passed> before, int frame) {
        Optional<Passed> passed = before;
        for (Invocation call : callsByStatement.getOrDefault(statement, List.of())) {
            Optional<Body> callee = analysis.names().bodyOf(call.callee().name());
            if (callee.isPresent()) {
                passed = follow(callee.get(), passed, frame + 1);
            } else if (call.callee().has(Definition.Trait.WAITS)) {
                passed = Optional.empty();
            }
        }
        if (statement instanceof Sleep) {
            return Optional.empty();
        }
        if (statement instanceof Local local) {
            return Optional.of(new Passed(script, local));
        }
        Optional<Passed> atBranch = passed;
        for (Statement inner : Statements.in(statement)) {
            if (statement instanceof If) {
                Optional<Passed> skipped = skip(script, inner, passed);
                passed = run(script, inner, atBranch, frame).or(() -> skipped);
            } else {
                passed = run(script, inner, passed, frame);
            }
        }
        return passed;
    }

    /** In a branch that is not taken nothing is called and nothing waits, but variables are declared. */
    private Optional<Passed> skip(Script script, Statement statement, Optional<Passed> before) {
        if (statement instanceof Local local) {
            return Optional.of(new Passed(script, local));
        }
        if (before.isPresent() && Statements.assigns(statement) && reported.add(statement)) {
            Site home = new Site(analysis, before.get().script());
            Name name = before.get().local().getVariable().getName();
            home.offerGlobal(
                    new Site(analysis, script)
                            .report(
                                    ASSIGNMENT_AFTER_LOCAL,
                                    script.tree().placeOf(statement),
                                    "after the local variable " + name.getText()
                                            + ", this is carried out even when its branch is not taken")
                            .withNote("the local variable", home.tree().placeOf(name)),
                    before.get().local());
        }
        Optional<Passed> passed = before;
        for (Statement inner : Statements.in(statement)) {
            passed = skip(script, inner, passed);
        }
        return passed;
    }
}
