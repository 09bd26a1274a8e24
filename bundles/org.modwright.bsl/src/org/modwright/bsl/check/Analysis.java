package org.modwright.bsl.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.bsl.Script;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.syntax.Token;
import org.modwright.core.finding.Findings;

/** What the scripts of a folder do, as far as their text shows; and the findings on them, without their level. */
public final class Analysis {
    /** A word that means a function or a variable, built in or not. */
    public record Use(Token word, Definition definition) {}

    private final Namespace names;
    private final Map<Script, Findings> findings = new LinkedHashMap<>();
    private final Map<Script, List<Use>> uses = new HashMap<>();
    private final List<Invocation> invocations = new ArrayList<>();
    private final Map<String, List<Invocation>> byCaller = new HashMap<>();
    private final Set<Definition> used = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Definition> assigned = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Runnable> deferred = new ArrayList<>();

    public Analysis(Namespace names) {
        this.names = names;
        for (Script script : names.scripts()) {
            findings.put(script, script.findings());
            new StatementCheck(new Site(this, script)).check();
        }
        invocations.forEach(invocation -> new ArgumentCheck(new Site(this, invocation.script()), invocation).check());
        deferred.forEach(Runnable::run);
        new ThreadCheck(this).check();
        ScriptBudget.check(this);
    }

    public Namespace names() {
        return names;
    }

    /** A new copy. */
    public Findings findingsOf(Script script) {
        return collectorOf(script).copy();
    }

    public List<Use> usesIn(Script script) {
        return uses.getOrDefault(script, List.of());
    }

    /** In the order of the text, but an argument's before its call's. */
    public List<Invocation> invocations() {
        return invocations;
    }

    public List<Invocation> invocationsIn(String function) {
        return byCaller.getOrDefault(function, List.of());
    }

    /** What is lent is not reported on. */
    Findings collectorOf(Script script) {
        return findings.getOrDefault(script, new Findings());
    }

    void add(Invocation invocation) {
        invocations.add(invocation);
        invocation
                .caller()
                .ifPresent(caller -> byCaller.computeIfAbsent(caller.getName().getText(), first -> new ArrayList<>())
                        .add(invocation));
    }

    void addUse(Script script, Token word, Definition definition) {
        uses.computeIfAbsent(script, first -> new ArrayList<>()).add(new Use(word, definition));
        if (!definition.place().equals(Optional.of(script.tree().placeOf(word)))) {
            used.add(definition);
        }
    }

    boolean isUsed(Definition definition) {
        return used.contains(definition);
    }

    void noteAssigned(Definition variable) {
        assigned.add(variable);
    }

    /** Whether it is ever given a value other than the empty string. */
    boolean isAssigned(Definition variable) {
        return assigned.contains(variable);
    }

    /** For a check that needs every call of the folder. */
    void later(Runnable check) {
        deferred.add(check);
    }
}
