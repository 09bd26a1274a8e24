package org.modwright.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.Ahead;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceSet;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Scene;
import org.modwright.level.assembly.Workshop;
import org.modwright.oni.Engine;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.convert.ModelImport;
import org.modwright.project.game.Game;
import org.modwright.project.level.Budget;
import org.modwright.project.level.Levels;
import org.modwright.project.picture.Surroundings;
import org.modwright.project.script.LevelScripts;
import org.modwright.project.script.ModScripts;

/** Reads and checks some files and folders as one mod, a file at a time, so that a large batch needs little memory. */
public final class Mod {
    /** Why the files are read, which decides what is looked for. */
    public enum Purpose {
        /** Every file, under every rule. */
        CHECK,
        /** The sources, under every rule; binaries in a folder only lend their names. */
        BUILD,
        /** Each file by itself, under the rules on its content. */
        CONVERT,
        /** Each file by itself, under no rule. */
        INSPECT
    }

    /** Is told of each file in turn. */
    public interface Listener {
        void read(Input input);

        void unreadable(Path file, IOException failure);

        void progress(Path file, int done, int total);

        /** How far one phase of the long work on a level has come. */
        default void phase(Path file, String phase, int done, int total) {}
    }

    /** A file to read. One that was found in a folder may turn out to be none of ours. */
    private record Entry(Path file, boolean named, ProjectSettings settings, Findings findings) {}

    private final Purpose purpose;
    private final Optional<Path> textureFolder;
    private final Listener listener;
    private final NameIndex names = new NameIndex();
    private final Game game;
    private final ModCheck modCheck;
    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final Set<Path> listed = new HashSet<>();
    private final Set<Path> onlyLinked = new HashSet<>();
    private final Map<Path, ProjectSettings> settingsByFolder = new HashMap<>();
    private final Map<Path, ProjectSettings> settingsByRoot = new HashMap<>();
    private final Map<Path, SourceSet.Parsed> parsed = new HashMap<>();
    private final List<Input> levelParts = new ArrayList<>();
    private final WaitingLevels waitingLevels = new WaitingLevels(names, this::workshopFor);
    private final List<Input> levelFiles = new ArrayList<>();
    private final Map<Entry, Script> scripts = new LinkedHashMap<>();
    private @Nullable SourceSet sources;
    private Optional<ModScripts> checkedScripts = Optional.empty();

    public Mod(Purpose purpose, Optional<Path> textureFolder, Listener listener) {
        this(purpose, textureFolder, Game.NONE, listener);
    }

    public Mod(Purpose purpose, Optional<Path> textureFolder, Game game, Listener listener) {
        this.game = game;
        modCheck = new ModCheck(names.given(), names, game, Mentions::in);
        this.purpose = purpose;
        this.textureFolder = textureFolder;
        this.listener = listener;
    }

    /** Adds a file, or the files in a folder. The output folder is passed over, if it lies in there. */
    public void add(Path path, Optional<Path> output) {
        add(path, output, file -> true);
    }

    /** The same, for only some of a folder's files. */
    public void add(Path path, Optional<Path> output, Predicate<Path> isWanted) {
        names.passOver(output);
        if (!Files.isDirectory(path)) {
            list(path, true);
            return;
        }
        settingsFor(path);
        names.addProject(path);
        for (Path file : Folders.filesIn(
                path, Integer.MAX_VALUE, output, isWanted.and(Folders::isOfMod), listener::unreadable)) {
            if (purpose == Purpose.BUILD && Form.of(file).filter(Form::isBinary).isPresent()) {
                names.addFile(file);
            } else if (looksAtWholeMod() || !Script.isOne(file)) {
                list(file, false);
            }
        }
    }

    /** Whether the file is one of the inputs, which no output may replace. */
    public boolean reads(Path file) {
        return listed.contains(Folders.key(file));
    }

    /** All that a file of the mod can name, the game's files included. */
    public ModNames namesFor(Path file) {
        return new NamesWithGame(names, game, game.levelOf(file, names.given()));
    }

    /** Lets names lead to the files of the mod that a file belongs to, which is no input itself. */
    public void lookBeside(Path file) {
        settingsFor(Folders.parentOf(file));
    }

    /** Where a picture of an input's assets finds the rest of the mod. */
    public Surroundings surroundings(Input input, Optional<Path> textures) {
        List<Path> folders = Surroundings.textureFolders(textures, input.file());
        return new Surroundings(input.assets(), namesFor(input.file()).library(), folders).withNames(names);
    }

    public void readAll() {
        // Sources refer to each other, so all are parsed before any is compiled.
        for (Entry entry : List.copyOf(waiting)) {
            if (isSource(entry)) {
                listener.progress(entry.file(), 0, waiting.size());
                parse(entry);
            }
        }
        List.copyOf(waiting).forEach(this::draftLevel);
        EarlyReading<LoneFile> ahead = new EarlyReading<>(
                waiting.stream().map(Entry::file).filter(this::standsAlone).toList(),
                file -> LoneFile.read(file, this::checkContent));
        for (int done = 0; !waiting.isEmpty(); done++) {
            listener.progress(waiting.element().file(), done, done + waiting.size());
            read(waiting.remove(), ahead);
        }
        finishLevels();
    }

    /** The levels of the files that were read, and of the rest of their mod. */
    public Levels levels() {
        return new Levels(names, game);
    }

    /** What the settings above a file or a folder say that it is made for. */
    public Optional<Engine> targetOf(Path path) {
        return settingsFor(Files.isDirectory(path) ? path : Folders.parentOf(path))
                .target();
    }

    /** The level that a script was checked against. */
    public Optional<WholeLevel> levelOf(Path script) {
        return checkedScripts.flatMap(all -> all.beside(script)).flatMap(LevelScripts::level);
    }

    /** The rules that the settings of a folder's project silence. */
    public Set<String> silencedIn(Path folder) {
        return settingsFor(folder).silenced();
    }

    /** Of each level that is among the assets which were read from a file or a folder. */
    public List<Budget> budgetsOf(Path path, List<Asset> assets) {
        if (assets.stream().noneMatch(Levels::isPart)) {
            return List.of();
        }
        boolean isFolder = Files.isDirectory(path);
        Levels levels = LevelFile.isOne(path) && !isFolder ? LevelFile.levelsOf(path, assets, game) : levels();
        Set<String> read = assets.stream().map(Asset::name).collect(Collectors.toSet());
        boolean takesAll = (isFolder || LevelFile.isOne(path))
                && levels.all().stream().noneMatch(level -> read.contains(level.name()));
        return levels.budgetsOf(
                levels.all().stream()
                        .filter(level -> takesAll || read.contains(level.name()))
                        .toList(),
                modCheck.check(allScripts(), levels, new ModScripts.Memory())::inFolderOf,
                targetOf(path));
    }

    /** The parts of a level and its scripts are held back until all are read, since a finding on the whole may lie in any of them. */
    private void finishLevels() {
        if (!levelParts.isEmpty() || !levelFiles.isEmpty() || !scripts.isEmpty()) {
            Levels levels = levels();
            levelParts.forEach(input -> levels.expect(input.file(), input.assets()));
            List<WholeLevel> packed = levelFiles.stream()
                    .flatMap(input -> LevelFile.levelsOf(input.file(), input.assets(), game).all().stream())
                    .toList();
            ModScripts checked = modCheck.check(allScripts(), levels, packed, new ModScripts.Memory());
            checkedScripts = Optional.of(checked);
            for (Input input : levelFiles) {
                checked.check(input.assets(), input.findings());
                listener.read(input);
            }
            levelFiles.clear();
            for (Input input : levelParts) {
                levels.check(input.file(), input.assets(), input.findings());
                checked.check(input.assets(), input.findings());
            }
            levelParts.forEach(listener::read);
            levelParts.clear();
            scripts.forEach((entry, script) -> {
                entry.findings().addAll(checked.findingsIn(script));
                modCheck.checkSilences(script.source(), entry.findings());
                entry.findings().silence(entry.settings().silenced());
                listener.read(new Input(entry.file(), List.of(), entry.findings()));
            });
            scripts.clear();
        }
    }

    /** Those that are no inputs still share their folder's names, and are called by their level. */
    private List<Script> allScripts() {
        Map<Path, Optional<Script>> byFile = new LinkedHashMap<>();
        scripts.values().forEach(script -> byFile.put(Folders.key(script.file()), Optional.of(script)));
        names.scripts().forEach(file -> byFile.computeIfAbsent(Folders.key(file), key -> ModScripts.read(file)));
        return byFile.values().stream().flatMap(Optional::stream).toList();
    }

    private boolean looksAtWholeMod() {
        return purpose == Purpose.CHECK || purpose == Purpose.BUILD;
    }

    private void readScript(Entry entry) {
        try {
            scripts.put(entry, Script.read(entry.file(), SafeFiles.read(entry.file())));
        } catch (IOException e) {
            listener.unreadable(entry.file(), e);
        }
    }

    /** A level that is compiled from models goes to the end of the queue, and the files that a master imports leave it. */
    private void draftLevel(Entry entry) {
        SourceSet.Parsed source = parsed.get(entry.file());
        try {
            if (source != null && source.hasWorld()) {
                waitingLevels.addSource(entry.file(), source.compile(namesFor(entry.file()), entry.findings()));
            } else if (LevelBuild.isMaster(entry.file())) {
                Set<Path> imports = waitingLevels.addMaster(entry.file(), entry.findings()).stream()
                        .map(Folders::key)
                        .collect(Collectors.toSet());
                waiting.removeIf(other -> imports.contains(Folders.key(other.file())));
                listed.addAll(imports);
            } else {
                return;
            }
            waiting.remove(entry);
            waiting.add(entry);
        } catch (IOException e) {
            waiting.remove(entry);
            listener.unreadable(entry.file(), e);
        }
    }

    private Workshop workshopFor(Path file) {
        return new ModWorkshop(
                namesFor(file).library(),
                name -> names.homesOf(name).stream()
                        .anyMatch(home -> reads(home)
                                || Form.of(home).filter(Form::isBinary).isEmpty()),
                unedited -> Optional.empty(),
                false,
                (phase, done, total) -> listener.phase(file, phase, done, total));
    }

    private void list(Path file, boolean named) {
        ProjectSettings settings = settingsFor(Folders.parentOf(file));
        if (listed.add(Folders.key(file)) && settings.usable()) {
            waiting.add(new Entry(file, named, settings, new Findings()));
            names.addFile(file);
        }
    }

    private ProjectSettings settingsFor(Path folder) {
        return settingsByFolder.computeIfAbsent(folder, unknown -> {
            Optional<Path> root = ProjectSettings.rootAbove(folder);
            ProjectSettings.misspeltIn(folder).ifPresent(listener::read);
            root.ifPresentOrElse(names::addProject, () -> names.addFolder(folder));
            return root.map(found -> settingsByRoot.computeIfAbsent(Folders.key(found), key -> readSettings(found)))
                    .orElse(ProjectSettings.DEFAULTS);
        });
    }

    private ProjectSettings readSettings(Path root) {
        Path file = root.resolve(ProjectSettings.FILE_NAME);
        try {
            Findings findings = new Findings();
            ProjectSettings settings =
                    ProjectSettings.read(TextDecoder.decode(file.toString(), SafeFiles.read(file), findings), findings);
            if (!findings.all().isEmpty()) {
                listener.read(new Input(file, List.of(), findings));
            }
            return settings;
        } catch (IOException e) {
            listener.unreadable(file, e);
            return new ProjectSettings(false, Set.of(), Optional.empty());
        }
    }

    private static boolean isSource(Entry entry) {
        return Form.of(entry.file()).equals(Optional.of(Form.MODW));
    }

    private void parse(Entry entry) {
        try {
            byte[] bytes = SafeFiles.read(entry.file());
            sources = sources == null ? new SourceSet() : sources;
            sources.add(
                            entry.file(),
                            TextDecoder.decode(entry.file().toString(), bytes, entry.findings()),
                            entry.findings())
                    .ifPresent(source -> {
                        parsed.put(entry.file(), source);
                        names.addSource(entry.file(), source.names());
                    });
        } catch (IOException e) {
            waiting.remove(entry);
            listener.unreadable(entry.file(), e);
        }
    }

    private boolean standsAlone(Path file) {
        return Form.of(file).filter(form -> form != Form.MODW).isPresent() && !waitingLevels.has(file);
    }

    private void read(Entry entry, EarlyReading<LoneFile> ahead) {
        List<Asset> assets = new ArrayList<>();
        Findings findings = entry.findings();
        SourceSet.Parsed source = parsed.remove(entry.file());
        if (Script.isOne(entry.file()) && looksAtWholeMod()) {
            readScript(entry);
            return;
        }
        if (LevelFile.isOne(entry.file())) {
            readLevelFile(entry);
            return;
        }
        if (Form.ofAny(entry.file()).filter(Form::isModel).isPresent() && !onlyLinked.contains(entry.file())) {
            readModel(entry);
            return;
        }
        if (waitingLevels.has(entry.file())) {
            assets.addAll(waitingLevels.finish(entry.file(), findings));
        } else if (source != null) {
            source.compile(namesFor(entry.file()), findings).forEach(unit -> assets.add(AssetReader.of(unit)));
        } else if (!isSource(entry)) {
            readLone(entry, ahead);
            return;
        }
        if (purpose != Purpose.INSPECT && !findings.hasFatal()) {
            checkOnAllCores(entry, assets);
        }
        finish(entry, findings.hasFatal() ? List.of() : List.copyOf(assets));
    }

    /** What a model becomes depends on the form that it is converted to, so then it is left as a scene. */
    private void readModel(Entry entry) {
        try {
            Findings findings = entry.findings();
            Optional<Scene> scene = ModelReader.read(entry.file(), SafeFiles.read(entry.file()), findings);
            List<Asset> assets = scene.filter(found -> purpose != Purpose.CONVERT)
                    .map(found -> ModelImport.of(
                            found, ModelImport.likelyGame(found), ModelImport.placeOf(entry.file()), findings))
                    .orElse(List.of());
            if (purpose != Purpose.INSPECT) {
                assets.forEach(asset -> check(entry, asset, findings));
            }
            findings.silence(entry.settings().silenced());
            listener.read(new Input(entry.file(), findings.hasFatal() ? List.of() : assets, findings, scene));
        } catch (IOException e) {
            listener.unreadable(entry.file(), e);
        }
    }

    private void readLevelFile(Entry entry) {
        try {
            Optional<DatFile> opened = DatFile.open(entry.file(), entry.findings());
            if (opened.isEmpty()) {
                finish(entry, List.of());
                return;
            }
            try (DatFile file = opened.get()) {
                if (purpose == Purpose.CHECK) {
                    file.checkTables(entry.findings());
                }

                List<Asset> assets = LevelFile.read(file, entry.findings(), this::checkContent);
                if (purpose == Purpose.CHECK && !entry.findings().hasFatal()) {
                    LevelFile.checkWhole(
                            entry.file(), assets, game, entry.settings().target(), entry.findings());
                }
                finish(entry, assets);
            }
        } catch (IOException e) {
            listener.unreadable(entry.file(), e);
        }
    }

    private void finish(Entry entry, List<Asset> assets) {
        Findings findings = entry.findings();
        findings.silence(entry.settings().silenced());
        if (purpose != Purpose.CHECK) {
            findings.all().stream()
                    .filter(finding -> finding.rule().equals(InputRules.UNSUPPORTED))
                    .forEach(finding -> finding.as(Severity.ERROR));
        }
        if (findings.hasFatal()) {
            names.lose(entry.file());
        }
        Input input = new Input(entry.file(), assets, findings);
        boolean isLevelPart = !LevelFile.isOne(entry.file()) && assets.stream().anyMatch(Levels::isPart);
        if (isLevelPart && purpose != Purpose.CONVERT) {
            names.keep(entry.file(), assets);
        }
        if (isLevelPart && looksAtWholeMod()) {
            levelParts.add(input);
        } else if (LevelFile.isOne(entry.file())
                && purpose == Purpose.CHECK
                && listed.stream().anyMatch(Script::isOne)) {
            // Only scripts are worth the memory of holding a level file back.
            levelFiles.add(input);
        } else {
            listener.read(input);
        }
    }

    private void readLone(Entry entry, EarlyReading<LoneFile> ahead) {
        try {
            LoneFile read = ahead.take(entry.file());
            // As OniSplit does, a file that is linked by its path is compiled too.
            for (Path linked : purpose == Purpose.INSPECT ? List.<Path>of() : read.linked()) {
                if (!reads(linked)) {
                    onlyLinked.add(linked);
                }
                list(linked, true);
            }
            if (read.isForeign() && !entry.named()) {
                return;
            }
            entry.findings().addAll(read.findings());
            List<Asset> assets = read.asset().isPresent() ? List.of(read.asset().get()) : List.of();
            assets.forEach(asset -> checkInMod(entry, asset, entry.findings()));
            finish(entry, entry.findings().hasFatal() ? List.of() : assets);
        } catch (IOException e) {
            listener.unreadable(entry.file(), e);
        }
    }

    private void check(Entry entry, Asset asset, Findings findings) {
        checkContent(asset, findings);
        checkInMod(entry, asset, findings);
    }

    private void checkOnAllCores(Entry entry, List<Asset> assets) {
        // Some rules look at what the reader has reported already, so as not to say it again.
        if (!entry.findings().all().isEmpty()) {
            assets.forEach(asset -> check(entry, asset, entry.findings()));
            return;
        }
        List<Integer> indices = IntStream.range(0, assets.size()).boxed().toList();
        Ahead<Integer, Findings> checks = new Ahead<>(indices, index -> {
            Findings found = new Findings();
            checkContent(assets.get(index), found);
            return found;
        });
        for (int index : indices) {
            entry.findings().addAll(checks.resultOf(index));
            checkInMod(entry, assets.get(index), entry.findings());
        }
    }

    /** Any thread may call this. */
    private void checkContent(Asset asset, Findings findings) {
        if (purpose != Purpose.INSPECT) {
            asset.check(textureFolder, findings);
        }
    }

    private void checkInMod(Entry entry, Asset asset, Findings findings) {
        if (purpose == Purpose.CHECK || purpose == Purpose.BUILD) {
            modCheck.check(entry.file(), asset, entry.settings().target(), findings);
        }
    }
}
