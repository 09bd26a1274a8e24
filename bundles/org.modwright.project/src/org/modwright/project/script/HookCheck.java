package org.modwright.project.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.modwright.bsl.Script;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.check.Invocation;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.check.Stubs;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.bsl.syntax.Tree;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.placed.TriggerVolumeData;
import org.modwright.oni.model.placed.VolumeFlag;

/** Whether the functions that the engine is told to call exist, and can take its call. */
record HookCheck(LevelScripts scripts) {
    private static final String PARAMETER = "string ai_name";

    void check() {
        for (Reference reference : scripts.references()) {
            if (Reference.namesFunction(reference.parameter())) {
                Invocation call = reference.call();
                check(
                        new Hook(
                                reference.name(),
                                reference.name(),
                                call.callee().name(),
                                call.call(),
                                reference.place()),
                        !call.isCommand("timer_start"),
                        (rule, message) -> scripts.report(rule, call, reference.place(), message));
            }
        }
        for (Hook hook : scripts.facts().map(LevelFacts::hooks).orElse(List.of())) {
            BiFunction<Rule, String, Finding> reporter =
                    (rule, message) -> scripts.report(rule, hook.holder(), hook.place(), message);
            check(hook, true, reporter);
            if (hook.holder().eContainer() instanceof TriggerVolumeData volume
                    && hook.function().equals(volume.getScripts().getInside())
                    && repeats(volume)) {
                reporter.apply(
                                LinkRules.INSIDE_REPEATS,
                                hook.function()
                                        + " is called at every tick while someone is inside, which after about 45 seconds stops all such scripts")
                        .withFix("Set the flag OneTimeInside, or have the function call trigvolume_enable "
                                + Lexer.argument(volume.getName()) + " 0");
            }
        }
    }

    private void check(Hook hook, boolean getsName, BiFunction<Rule, String, Finding> reporter) {
        String name = hook.function();
        Optional<Definition> function =
                scripts.names().function(name).or(() -> Builtins.find(name).filter(Definition::isCallable));
        if (name.length() > Hook.LONGEST_NAME) {
            reporter.apply(
                            LinkRules.UNKNOWN_FUNCTION,
                            "the name has " + name.length() + " characters, but the game keeps " + Hook.LONGEST_NAME)
                    .withFix("Rename the function");
        } else if (function.isEmpty()) {
            offer(
                    reporter.apply(
                            LinkRules.UNKNOWN_FUNCTION,
                            hook.owner() + " calls " + Wording.quote(name) + ", which no script of the level defines"),
                    hook,
                    getsName);
        } else if (getsName
                && function.get()
                        .parameterAt(0)
                        .filter(first -> !first.accepts(Type.STRING))
                        .isPresent()) {
            Finding finding = reporter.apply(
                    LinkRules.HOOK_SIGNATURE,
                    hook.owner() + " passes a character's name, which "
                            + function.get().signature() + " cannot take");
            scripts.names().bodyOf(name).ifPresent(body -> {
                Tree tree = body.script().tree();
                Place type =
                        tree.placeOf(tree.first(body.function().getParameters().get(0)));
                finding.withNote("the parameter", type)
                        .withFix("Make the first parameter a string")
                        .withRepair(Repair.Rewrite.of(type, "string"));
            });
        }
    }

    private void offer(Finding finding, Hook hook, boolean getsName) {
        String name = hook.function();
        List<String> nearest = name.equals(hook.written())
                ? Spelling.nearest(name, scripts.names().functionNames())
                : List.of();
        if (!nearest.isEmpty()) {
            finding.withChoices(name, nearest);
        } else if (Lexer.isWord(name)) {
            Script home = scripts.names()
                    .bodyOf(LevelScripts.MAIN)
                    .map(Namespace.Body::script)
                    .filter(scripts.scripts()::contains)
                    .orElse(scripts.scripts().get(0));
            finding.withFix("Create " + name + " in " + home.file().getFileName())
                    .withRepair(Stubs.appendTo(home, name, getsName ? PARAMETER : "void"));
        }
    }

    private boolean repeats(TriggerVolumeData volume) {
        String function = volume.getScripts().getInside();
        boolean startsOff = (volume.getFlags() & (VolumeFlag.DISABLED_VALUE | VolumeFlag.INSIDE_DISABLED_VALUE)) != 0;
        boolean canFire = !startsOff
                || scripts.callsOf("trigvolume_enable").stream()
                        .anyMatch(
                                call -> isAbout(call, volume) && call.number(1).orElse(1) != 0);
        return (volume.getFlags() & VolumeFlag.ONE_TIME_INSIDE_VALUE) == 0
                && canFire
                && scripts.names().bodyOf(function).isPresent()
                && !switchesOff(function, volume);
    }

    private boolean switchesOff(String function, TriggerVolumeData volume) {
        Set<String> seen = new HashSet<>(Set.of(function));
        Deque<String> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            for (Invocation call : scripts.analysis().invocationsIn(waiting.remove())) {
                boolean disables =
                        call.isCommand("trigvolume_enable") && call.number(1).orElse(0) == 0;
                if ((disables || call.isCommand("trigvolume_setscript")) && isAbout(call, volume)) {
                    return true;
                }
                if (seen.add(call.callee().name())) {
                    waiting.add(call.callee().name());
                }
            }
        }
        return false;
    }

    private static boolean isAbout(Invocation call, TriggerVolumeData volume) {
        return call.text(0).map(volume.getName()::equals).orElse(true)
                && call.text(2).map(List.of("all", "inside")::contains).orElse(true);
    }
}
