package org.modwright.project.script;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.bsl.Script;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.check.Analysis;
import org.modwright.bsl.check.Invocation;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.check.ScriptRules;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Severity;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.WholeLevel;

/** One folder of scripts with its level, if that is known; and what is found in both. */
public final class LevelScripts {
    static final String MAIN = "main";

    private final Path folder;
    private final Analysis analysis;
    private final boolean borrows;
    private final Optional<LevelFacts> facts;
    private final List<Reference> references = new ArrayList<>();
    private final List<IdRange> ranges = new ArrayList<>();
    private final Map<Script, Findings> inScripts = new HashMap<>();
    private final Map<EObject, Findings> inLevel = new HashMap<>();

    /** @param borrowed the game's scripts that are among those lent to the names */
    LevelScripts(
            Path folder, Namespace names, List<Script> borrowed, Optional<LevelFacts> facts, FileNamesCheck files) {
        borrows = !borrowed.isEmpty();
        this.folder = folder;
        this.facts = facts;
        analysis = new Analysis(names);
        names.scripts().forEach(script -> inScripts.put(script, analysis.findingsOf(script)));
        for (Invocation call : analysis.invocations()) {
            references.addAll(Reference.in(call));
            IdRange.of(call).ifPresent(ranges::add);
        }
        references.forEach(reference -> files.check(this, reference));
        checkAgainst(new Namespace(borrowed, List.of()));
        new ReferenceCheck(this).check();
        new ObjectCheck(this).check();
        new HookCheck(this).check();
        new ParticleCheck(this).check();
        facts.filter(known -> hasMain())
                .ifPresent(known -> new DoorCheck(known.level(), this::report).check(analysis.invocations()));
    }

    /** Only a warning, since it is not known whether the Anniversary Edition's installer leaves the game's scripts there. */
    private void checkAgainst(Namespace ofGame) {
        for (String name : ofGame.functionNames()) {
            Namespace.Body first = names().bodyOf(name).orElse(null);
            if (first != null && inScripts.containsKey(first.script())) {
                Path other = ofGame.bodyOf(name).orElseThrow().script().file();
                findingsIn(first.script())
                        .report(
                                ScriptRules.DUPLICATE_FUNCTION,
                                names().function(name)
                                        .flatMap(Definition::place)
                                        .orElseThrow(),
                                "the game's " + other.getFileName() + " has a function " + name
                                        + " too, and is loaded with this script")
                        .as(Severity.WARNING)
                        .withFix("Rename the function; or replace that file with one of its name; or put an "
                                + ScriptFolders.IGNORE_OTHERS + " here, to leave out all the game's scripts");
            }
        }
    }

    public Path folder() {
        return folder;
    }

    public List<Script> scripts() {
        return names().scripts();
    }

    public Optional<WholeLevel> level() {
        return facts.map(LevelFacts::level);
    }

    public Analysis analysis() {
        return analysis;
    }

    public Namespace names() {
        return analysis.names();
    }

    public Optional<LevelFacts> facts() {
        return facts;
    }

    public List<Reference> references() {
        return references;
    }

    public List<IdRange> ranges() {
        return ranges;
    }

    Findings findingsIn(Script script) {
        return inScripts.getOrDefault(script, new Findings());
    }

    Findings findingsIn(OniFile file) {
        return inLevel.getOrDefault(file, new Findings());
    }

    /** Whether all that the level runs is in sight. Without main, or beside some of the game's, these are only a part. */
    boolean hasMain() {
        return !borrows && names().isWhole() && names().function(MAIN).isPresent();
    }

    List<Invocation> callsOf(String... commands) {
        return analysis.invocations().stream()
                .filter(call -> call.isCommand(commands))
                .toList();
    }

    Finding report(Rule rule, Invocation call, Place place, String message) {
        return findingsIn(call.script()).report(rule, place, message);
    }

    /** On a part of the level. */
    Finding report(Rule rule, EObject part, Place place, String message) {
        return inLevel.computeIfAbsent(EcoreUtil.getRootContainer(part), first -> new Findings())
                .report(rule, place, message);
    }
}
