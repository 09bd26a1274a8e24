package org.modwright.ide;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.modwright.bsl.builtin.Type;
import org.modwright.core.finding.Finding;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.ide.text.Mention;
import org.modwright.ide.text.Target;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.Asset;
import org.modwright.project.LiveMod;
import org.modwright.project.game.Game;
import org.modwright.project.level.Budget;
import org.modwright.project.level.Levels;
import org.modwright.project.script.LevelScripts;
import org.modwright.project.script.ModScripts;

/** A mod as an editor sees it: its documents, and the diagnostics that the editor has been sent. */
final class OpenMod {
    private final LiveMod live;
    private final Game game;
    private final Map<Path, List<Diagnostic>> published = new HashMap<>();
    private Map<Path, Document> documents = Map.of();
    private Map<Path, List<Finding>> findings = Map.of();
    private final LastBinary outsider = new LastBinary();
    private boolean changed = true;
    private Optional<Crossings> crossings = Optional.empty();

    /** For completion too. */
    private volatile Optional<ModScripts> scripts = Optional.empty();

    /** For completion, which does not wait for a check; an embedded target is listed under its own file. */
    private volatile Targets targets = new Targets(List.of(), Map.of());

    private record Targets(List<Target> shared, Map<Path, List<Target>> embedded) {}

    OpenMod(LiveMod live, Game game) {
        this.live = live;
        this.game = game;
    }

    /** Call this to change the mod. */
    LiveMod change() {
        changed = true;
        return live;
    }

    /** Checks what has changed. A file that has just been edited is sent even if its diagnostics are the same. */
    void refresh(LanguageClient client, Map<Path, Integer> editedVersions) {
        if (!changed) {
            return;
        }
        changed = false;
        Map<Path, Document> current = new LinkedHashMap<>();
        for (LiveMod.Member member : live.members()) {
            current.put(
                    member.file(),
                    document(member.file()).filter(known -> known.isOf(member)).orElseGet(() -> new Document(member)));
        }
        documents = current;
        Map<Path, List<Target>> embedded = new HashMap<>();
        current.forEach((file, document) -> embedded.put(file, document.embeddedTargets()));
        targets = new Targets(
                current.values().stream()
                        .flatMap(document -> document.targets().stream())
                        .toList(),
                embedded);
        ModScripts checked = live.scripts();
        scripts = Optional.of(checked);
        current.values().forEach(document -> document.lookUpIn(checked));
        crossings = Optional.of(new Crossings(checked, current.values()));
        findings = live.findings();
        Map<Path, List<Finding>> all = new LinkedHashMap<>(findings);
        published.keySet().forEach(file -> all.putIfAbsent(file, List.of()));
        all.forEach((file, found) -> {
            List<Diagnostic> diagnostics = Diagnostics.of(found);
            if (editedVersions.containsKey(file) || !diagnostics.equals(published.getOrDefault(file, List.of()))) {
                published.put(file, diagnostics);
                client.publishDiagnostics(
                        new PublishDiagnosticsParams(Positions.uriOf(file), diagnostics, editedVersions.get(file)));
            }
        });
    }

    void withdrawDiagnostics(LanguageClient client) {
        published
                .keySet()
                .forEach(file ->
                        client.publishDiagnostics(new PublishDiagnosticsParams(Positions.uriOf(file), List.of())));
    }

    Optional<Document> document(Path file) {
        return Optional.ofNullable(documents.get(file));
    }

    Collection<Document> documents() {
        return documents.values();
    }

    List<Mention> mentionsIn(Document document) {
        return crossings.map(known -> known.mentionsIn(document)).orElseGet(document::mentions).stream()
                .map(mention -> mention.where(this::defines))
                .toList();
    }

    private boolean defines(String name) {
        return targets.shared().stream().anyMatch(target -> target.name().equals(name));
    }

    Optional<String> idKeyOf(String key) {
        return crossings.flatMap(known -> known.idKeyOf(key));
    }

    Optional<Crossings.Outside> outside(String key) {
        return crossings.flatMap(known -> known.outside(key));
    }

    /** Any thread may ask. */
    Optional<LevelScripts> scriptsBeside(Path script) {
        return scripts.flatMap(known -> known.beside(script));
    }

    /** What a level may call. A level that is being typed cannot be read, so those of every folder. Any thread may ask. */
    List<Target> functions() {
        return scripts.stream()
                .flatMap(known -> known.all().stream())
                .flatMap(folder -> folder.names().definitions().stream())
                .filter(definition -> definition.isCallable()
                        && definition
                                .parameterAt(0)
                                .filter(first -> !first.accepts(Type.STRING))
                                .isEmpty())
                .map(function -> new Target(Target.FUNCTION + function.name(), function.signature()))
                .distinct()
                .toList();
    }

    List<Finding> findingsIn(Path file) {
        return findings.getOrDefault(file, List.of());
    }

    /** Any thread may ask. A name that two files define is given once. */
    List<Target> targetsFrom(Path file) {
        Targets known = targets;
        Map<String, Target> byName = new LinkedHashMap<>();
        known.embedded().getOrDefault(file, List.of()).forEach(target -> byName.put(target.name(), target));
        known.shared().forEach(target -> byName.putIfAbsent(target.name(), target));
        return new ArrayList<>(byName.values());
    }

    /** Of any file, such as a built one that is no part of the mod. */
    List<Asset> assetsOf(Path file) {
        return document(live.masterOf(file).orElse(file))
                .map(Document::assets)
                .orElseGet(() -> outsider.assetsOf(file));
    }

    /** The text of the project's settings, if it has any. */
    Optional<Source> settings() {
        return live.settingsText();
    }

    /** Of the level that a file belongs to; or, if that cannot be told, of every level of the mod. */
    List<Budget> budgetsAround(Path file) {
        Levels levels = live.levels();
        WholeLevel own = levels.around(file);
        return levels.budgetsOf(
                own.name().isEmpty() ? levels.all() : List.of(own), live.scripts()::inFolderOf, live.target());
    }

    Game game() {
        return game;
    }

    /** The level that a file is for, if that can be told. Any thread may ask. */
    OptionalInt levelOf(Path file) {
        return game.levelOf(file, targets.shared().stream().map(Target::name).toList());
    }

    Optional<Game.Entry> inGame(Path from, String name) {
        return game.resolve(name, levelOf(from)).or(() -> game.resolve(name, OptionalInt.empty()));
    }

    /** A copy to read, since the game's own files hold many assets and no text. */
    Optional<Location> definitionInGame(Path from, String name) {
        try {
            Optional<Game.Entry> entry = inGame(from, name);
            return entry.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Location(
                            Positions.uriOf(game.copyToShow(entry.get())),
                            new Range(new Position(0, 0), new Position(0, 0))));
        } catch (IOException failure) {
            throw new ResponseErrorException(new ResponseError(
                    ResponseErrorCode.RequestFailed,
                    "Cannot read the game's " + name + ": " + SafeFiles.reason(failure),
                    null));
        }
    }
}
