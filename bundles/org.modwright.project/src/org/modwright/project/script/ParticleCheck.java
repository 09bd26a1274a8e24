package org.modwright.project.script;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.bsl.ast.Procedure;
import org.modwright.bsl.check.Invocation;
import org.modwright.bsl.check.Statements;
import org.modwright.core.finding.Finding;
import org.modwright.core.text.Wording;
import org.modwright.oni.rules.ParticleRules;

/** Whether placed particles are created once. */
record ParticleCheck(LevelScripts scripts) {
    private static final Set<String> ENDINGS = Set.of("kill", "die");

    void check() {
        List<Invocation> calls = scripts.callsOf("particle");
        if (calls.stream()
                .anyMatch(call -> call.text(0).isEmpty() || call.text(1).isEmpty())) {
            return;
        }
        Map<String, List<Invocation>> byTag = calls.stream()
                .collect(Collectors.groupingBy(
                        call -> call.text(0).orElseThrow(), LinkedHashMap::new, Collectors.toList()));
        byTag.values().forEach(this::checkRepeats);
        scripts.facts().filter(facts -> scripts.hasMain()).ifPresent(facts -> {
            for (LevelFacts.Tagged particle : facts.particles()) {
                checkPlaced(particle, byTag.getOrDefault(particle.thing().name(), List.of()));
            }
        });
    }

    private void checkRepeats(List<Invocation> calls) {
        Map<Optional<Procedure>, Invocation> creations = new HashMap<>();
        for (Invocation call : calls) {
            if (ends(call)) {
                creations.remove(call.caller());
            } else if (creates(call) && !Statements.isConditional(call.call())) {
                Invocation first = creations.putIfAbsent(call.caller(), call);
                if (first != null) {
                    reportTwice(call).withNote("it is created here", first.place());
                }
            }
        }
    }

    private void checkPlaced(LevelFacts.Tagged particle, List<Invocation> calls) {
        Optional<Invocation> creation =
                calls.stream().filter(ParticleCheck::creates).findFirst();
        String tag = particle.thing().name();
        if (particle.waitsForScript() && creation.isEmpty()) {
            scripts.report(
                            ParticleRules.NEVER_CREATED,
                            particle.holder(),
                            particle.thing().place(),
                            "the particle waits for 'particle " + tag + " create', which no script calls")
                    .withFix("Call that, or clear the flag NotInitiallyCreated");
        } else if (!particle.waitsForScript() && calls.stream().noneMatch(ParticleCheck::ends)) {
            creation.ifPresent(call -> reportTwice(call)
                    .withNote(
                            "the level creates it at the start",
                            particle.thing().place()));
        }
    }

    private Finding reportTwice(Invocation call) {
        return scripts.report(
                        LinkRules.PARTICLE_TWICE,
                        call,
                        call.arguments().get(1).place(),
                        "the particle " + Wording.quote(call.text(0).orElseThrow())
                                + " is there already, and a kill would remove only one of the two")
                .withFix("Kill it first, or send it start");
    }

    private static boolean creates(Invocation call) {
        return call.text(1).orElseThrow().equalsIgnoreCase("create");
    }

    private static boolean ends(Invocation call) {
        return ENDINGS.contains(
                call.text(2).or(() -> call.text(1)).orElseThrow().toLowerCase(Locale.ROOT));
    }
}
