package org.modwright.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.PathSpelling;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.Unit;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelPath;
import org.modwright.oni.Engine;
import org.modwright.oni.Library;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.game.Game;
import org.modwright.project.level.Homes;
import org.modwright.project.level.Levels;
import org.modwright.project.script.ModScripts;
import org.modwright.schema.check.Sourced;

/**
 * A mod that is being edited. It keeps what it has read, takes an editor's text over the disk's, and after a change
 * reads again only what that can affect. One thread at a time may use it.
 */
public final class LiveMod {
    /** What is known of one file. The source of a binary has no text. */
    public static final class Member {
        private final Path file;
        private final Source source;
        private final Findings findings;
        private Optional<SourceSet.Parsed> parsed = Optional.empty();
        private Optional<Script> script = Optional.empty();
        private List<Asset> assets = List.of();
        private boolean needsOtherNames;
        private boolean isMaster;
        private List<Unit> units = List.of();

        /** For a master, or a source whose level has models: all its assets, and what else is to be said of them. */
        private Optional<LiveLevels.Outcome> compiled = Optional.empty();
        /** The other files whose content it has asked for. */
        private final Map<String, Optional<OniFile>> borrowed = new HashMap<>();

        /** The files that it links by their paths, which are built with it. */
        private final Set<Path> linked = new HashSet<>();

        private Member(Path file, Source source, Findings findings) {
            this.file = file;
            this.source = source;
            this.findings = findings;
        }

        public Path file() {
            return file;
        }

        public Source source() {
            return source;
        }

        public Optional<SourceSet.Parsed> parsed() {
            return parsed;
        }

        public Optional<Script> script() {
            return script;
        }

        /** Whether it is the master XML of a level, which makes many files and is named after none. */
        public boolean isMaster() {
            return isMaster;
        }

        /** Whether a fatal finding has left it without assets. */
        public boolean isUnreadable() {
            return findings.hasFatal();
        }

        public List<Asset> assets() {
            return compiled.map(LiveLevels.Outcome::assets).orElse(assets);
        }

        /** As they are before any world is compiled. */
        public List<Asset> ownAssets() {
            return assets;
        }

        List<Unit> units() {
            return units;
        }

        boolean hasWorld() {
            return isMaster || parsed.filter(SourceSet.Parsed::hasWorld).isPresent();
        }

        private Findings allFindings() {
            Findings all = findings.copy();
            compiled.ifPresent(level -> all.addAll(level.findings(), UnaryOperator.identity()));
            return all;
        }

        /** The full names that it defines for Oni, as far as they can be made out. */
        public List<String> names() {
            return isMaster ? assets().stream().map(Asset::name).toList() : ownNames();
        }

        List<String> ownNames() {
            return parsed.map(SourceSet.Parsed::names)
                    .orElseGet(() -> Stream.concat(
                                    NameIndex.taggedName(file).stream(),
                                    assets.stream()
                                            .filter(OniAsset.class::isInstance)
                                            .map(Asset::name))
                            .limit(1)
                            .toList());
        }
    }

    private final Path root;
    private final Game game;
    private final Mentions mentions = new Mentions();

    private final Map<Path, Member> members = new TreeMap<>();
    private final Map<Path, String> edited = new TreeMap<>();
    private final Set<Path> stale = new HashSet<>();
    private final LiveLevels worlds;
    private final Optional<Path> output;
    private Map<Path, Path> masters = Map.of();
    private boolean isTouched;
    private Set<String> names = Set.of();
    private ProjectSettings settings = ProjectSettings.DEFAULTS;
    private Findings settingsFindings = new Findings();
    private Optional<Source> settingsText = Optional.empty();
    private Homes levelHomes = Homes.of(Map.of());
    private final ModScripts.Memory checkedScripts = new ModScripts.Memory();
    private @Nullable Levels levels;

    public LiveMod(Path root, boolean inDepth) {
        this(root, inDepth, Game.NONE);
    }

    /** A loose file's mod is only the files beside it, so it is not searched in depth. */
    public LiveMod(Path root, boolean inDepth, Game game) {
        this(root, inDepth, game, Optional.empty());
    }

    /** The output folder is passed over, if it lies in the mod. */
    LiveMod(Path root, boolean inDepth, Game game, Optional<Path> output) {
        this.output = output;
        worlds = new LiveLevels(game);
        this.game = game;
        this.root = root;
        int depth = inDepth ? Integer.MAX_VALUE : 1;
        stale.add(root.resolve(ProjectSettings.FILE_NAME));
        stale.addAll(Folders.filesIn(root, depth, output, (file, failure) -> {}).stream()
                .filter(this::owns)
                .toList());
    }

    /** The folder of the project that a file belongs to, if it has settings. */
    public static Optional<Path> projectOf(Path file) {
        return ProjectSettings.rootAbove(Folders.parentOf(file));
    }

    public static boolean isSettings(Path file) {
        return file.endsWith(ProjectSettings.FILE_NAME);
    }

    public static boolean takesEditsOf(Path file) {
        return Folders.isText(file) || isSettings(file);
    }

    /** A project inside the folder is a mod of its own. */
    private boolean owns(Path file) {
        return projectOf(file).orElse(root).equals(root);
    }

    public void edit(Path file, String text) {
        edited.put(file, text);
        stale.add(file);
    }

    public void close(Path file) {
        worlds.saved(file);
        edited.remove(file);
        if (Folders.passesOver(root, file)) {
            members.remove(file);
            stale.remove(file);
        } else {
            stale.add(file);
        }
    }

    /** A file or a folder has been made, changed or removed on disk. */
    public void touch(Path path) {
        touchOutside(path);
        if (Files.isDirectory(path)) {
            Folders.filesIn(path, Integer.MAX_VALUE, output, (file, failure) -> {}).stream()
                    .filter(file -> owns(file) && !members.containsKey(file))
                    .forEach(stale::add);
        } else if (!edited.containsKey(path) || Script.isOne(path)) {
            // An open script is judged by its saved encoding too.
            stale.add(path);
        }
        boolean mayBeNamed = Form.of(path).isEmpty() && !Script.isOne(path);
        for (Member member : members.values()) {
            boolean isGone = member.file.startsWith(path) && !Files.exists(member.file);
            if (isGone || (mayBeNamed && mayRead(member, path) && !member.isMaster)) {
                stale.add(member.file);
            }
        }
    }

    /** The same for what is no file of the mod, although a level may be made from it. */
    void touchOutside(Path path) {
        worlds.saved(path);
        isTouched = true;
    }

    /** Whether its text names the file; or it is or names a model, of which the file may be the buffer or the materials. */
    private static boolean mayRead(Member member, Path file) {
        return PathSpelling.fold(member.source.text()).contains(PathSpelling.fold(String.valueOf(file.getFileName())))
                || (ModelPath.mayBeCompanion(file)
                        && (ModelFormat.of(member.file).isPresent() || ModelPath.isMentionedIn(member.source.text())));
    }

    /** False while the settings have a mistake that makes it unsafe to read the sources. */
    boolean isUsable() {
        return settings.usable();
    }

    public Collection<Member> members() {
        refresh(Progress.NONE);
        return members.values();
    }

    /** For every file, and for the settings, what {@code check} would report if the edits were saved. */
    public Map<Path, List<Finding>> findings() {
        Map<Path, List<Finding>> found = findingsBySource();
        Map<Path, List<Finding>> byFile = new TreeMap<>();
        found.keySet().forEach(file -> byFile.put(file, new ArrayList<>()));
        found.forEach((source, findings) -> findings.forEach(finding -> byFile.computeIfAbsent(
                        finding.place().source().isText()
                                        && Optional.ofNullable(members.get(source))
                                                .filter(Member::hasWorld)
                                                .isPresent()
                                ? Path.of(finding.place().source().name())
                                : source,
                        other -> new ArrayList<>())
                .add(finding)));
        return byFile;
    }

    /** The same, by the file that they keep from being built. Those of a level may lie in the files that it is made from. */
    Map<Path, List<Finding>> findingsBySource() {
        refresh(Progress.NONE);
        Map<Path, List<Finding>> all =
                new TreeMap<>(Map.of(root.resolve(ProjectSettings.FILE_NAME), settingsFindings.all()));
        mentions.sweep();
        ModCheck modCheck = modCheck();
        Levels current = levels();
        ModScripts scripts = scripts(current);
        for (Member member : settings.usable() ? members.values() : List.<Member>of()) {
            Findings findings = member.allFindings();
            member.assets().forEach(asset -> modCheck.check(member.file, asset, settings.target(), findings));
            current.check(member.file, member.assets(), findings);
            scripts.check(member.assets(), findings);
            member.script.ifPresent(script -> {
                findings.addAll(scripts.findingsIn(script));
                modCheck.checkSilences(script.source(), findings);
            });
            findings.silence(settings.silenced());
            all.put(member.file, findings.all());
        }
        return all;
    }

    /** A folder of them is checked again only when one of its scripts, or an asset, has changed. */
    public ModScripts scripts() {
        return scripts(levels());
    }

    private ModScripts scripts(Levels current) {
        List<Script> all = members.values().stream()
                .flatMap(member -> member.script.stream())
                .toList();
        return modCheck().check(all, current, checkedScripts);
    }

    private ModCheck modCheck() {
        return new ModCheck(names, () -> names, game, mentions::of);
    }

    /** The same, with what has been found in them, for as long as no asset changes. */
    public Levels levels() {
        Map<String, List<Path>> byName = new HashMap<>();
        Map<Path, List<Asset>> assets = new HashMap<>();
        for (Member member : members()) {
            Set<String> own = new HashSet<>(member.names());
            member.assets().stream().filter(OniAsset.class::isInstance).forEach(asset -> own.add(asset.name()));
            own.forEach(name ->
                    byName.computeIfAbsent(name, first -> new ArrayList<>()).add(member.file));
            if (!own.isEmpty()) {
                assets.put(member.file, member.assets());
            }
        }
        Homes homes = Homes.of(
                byName,
                assets,
                members.values().stream()
                        .anyMatch(member -> member.findings.hasFatal()
                                && NameIndex.taggedName(member.file).isEmpty()));
        if (levels == null || !homes.equals(levelHomes)) {
            levelHomes = homes;
            levels = levels == null ? new Levels(homes, game) : levels.changedTo(homes);
        }
        return levels;
    }

    public Optional<Source> settingsText() {
        return settingsText;
    }

    public Optional<Engine> target() {
        return settings.target();
    }

    /** The master file that imports a file, if one does. */
    public Optional<Path> masterOf(Path file) {
        return Optional.ofNullable(masters.get(file));
    }

    /** Every file that it is known to be made from, which may lie anywhere. */
    Set<Path> files() {
        Set<Path> files = new HashSet<>(worlds.files());
        files.addAll(members.keySet());
        return files;
    }

    void refresh(Progress progress) {
        if (stale.isEmpty() && !isTouched) {
            return;
        }
        boolean onlyScripts = !isTouched && stale.stream().allMatch(Script::isOne);
        isTouched = false;
        readStale(progress);
        if (onlyScripts) {
            return;
        }
        compileWorlds(progress);
        // A level tells what it imports and makes only when it is compiled, and the others may depend on that.
        Map<Path, Path> former = masters;
        masters = worlds.masters();
        Stream.concat(former.keySet().stream(), masters.keySet().stream())
                .filter(file -> former.containsKey(file) != masters.containsKey(file) && members.containsKey(file))
                .forEach(stale::add);
        if (!stale.isEmpty() || !currentNames().equals(names)) {
            readStale(progress);
            compileWorlds(progress);
        }
    }

    private void compileWorlds(Progress progress) {
        Map<Path, LiveLevels.Outcome> outcomes = worlds.refresh(members.values(), names, edited, progress);
        members.forEach((file, member) -> member.compiled = Optional.ofNullable(outcomes.get(file)));
    }

    private Set<String> currentNames() {
        Set<String> current = new TreeSet<>();
        members.forEach((file, member) -> {
            current.addAll(member.ownNames());
            current.addAll(worlds.namesMadeBy(file));
        });
        return current;
    }

    private void readStale(Progress progress) {
        if (stale.remove(root.resolve(ProjectSettings.FILE_NAME))) {
            readSettings();
        }
        List<Member> unchecked = new ArrayList<>();
        int steps = 2 * stale.size();
        Set<String> changed = namesOfStale();
        for (Path file : stale) {
            progress.reached(file, unchecked.size(), steps);
            Optional.of(file).filter(Folders::isOfMod).flatMap(this::read).ifPresent(unchecked::add);
        }
        readLinked(unchecked);
        Set<String> current = currentNames();
        if (!current.equals(names)) {
            names = current;
            List<Member> affected = members.values().stream()
                    .filter(member -> member.needsOtherNames)
                    .toList();
            affected.forEach(member -> read(member.file).ifPresent(unchecked::add));
        }
        changed.addAll(namesOfStale());
        List<Member> borrowers = members.values().stream()
                .filter(member -> !Collections.disjoint(member.borrowed.keySet(), changed))
                .toList();
        borrowers.forEach(member -> read(member.file).ifPresent(unchecked::add));
        stale.clear();
        for (int done = 0; done < unchecked.size(); done++) {
            progress.reached(unchecked.get(done).file, unchecked.size() + done, 2 * unchecked.size());
            check(unchecked.get(done));
        }
    }

    /** A file that is no source by itself is a member for as long as one links it. */
    private void readLinked(List<Member> unchecked) {
        Set<Path> linked = new TreeSet<>();
        members.values()
                .forEach(member -> member.linked.stream()
                        .filter(file -> !Folders.isOfMod(file))
                        .forEach(linked::add));
        members.keySet().removeIf(file -> !Folders.isOfMod(file) && !linked.contains(file));
        linked.stream()
                .filter(file -> stale.contains(file) || !members.containsKey(file))
                .forEach(file -> read(file).ifPresent(unchecked::add));
    }

    private Set<String> namesOfStale() {
        return stale.stream()
                .map(members::get)
                .filter(Objects::nonNull)
                .flatMap(member -> member.names().stream())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private void readSettings() {
        Path file = root.resolve(ProjectSettings.FILE_NAME);
        settingsFindings = new Findings();
        try {
            settingsText = Files.exists(file) ? Optional.of(sourceOf(file, settingsFindings)) : Optional.empty();
        } catch (IOException unreadable) {
            settingsText = Optional.empty();
        }
        settings = settingsText
                .map(text -> ProjectSettings.read(text, settingsFindings))
                .orElse(ProjectSettings.DEFAULTS);
    }

    /** A file that is gone, cannot be read or is some other program's is no longer a member. */
    private Optional<Member> read(Path file) {
        members.remove(file);
        if (Script.isOne(file)) {
            return readScript(file);
        }
        Findings findings = new Findings();
        Form form = Form.ofAny(file).orElseThrow();
        boolean isEditable = form == Form.XML || form == Form.MODW;
        try {
            Member member = new Member(
                    file, isEditable ? sourceOf(file, findings) : Source.ofBinary(file.toString()), findings);
            if (form == Form.MODW) {
                member.parsed = new SourceSet().add(file, member.source, findings);
            } else if (!isEditable) {
                member.assets = AssetReader.read(file, SafeFiles.read(file), findings, linked -> {}).stream()
                        .toList();
            } else if (LevelBuild.isMaster(member.source) || masters.containsKey(file)) {
                member.isMaster = !masters.containsKey(file);
            } else if (AssetReader.isForeignXml(member.source)) {
                return Optional.empty();
            } else {
                member.assets = AssetReader.readXml(file, member.source, findings, member.linked::add).stream()
                        .toList();
            }
            members.put(file, member);
            return Optional.of(member);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private Optional<Member> readScript(Path file) {
        Optional<Script> current = edited.containsKey(file)
                ? Optional.of(Script.edited(file, edited.get(file), savedBytesOf(file)))
                : ModScripts.read(file);
        return current.map(script -> {
            Member member = new Member(file, script.source(), new Findings());
            member.script = current;
            members.put(file, member);
            return member;
        });
    }

    private static byte[] savedBytesOf(Path file) {
        try {
            return SafeFiles.read(file);
        } catch (IOException neverSaved) {
            return new byte[0];
        }
    }

    private Source sourceOf(Path file, Findings findings) throws IOException {
        String text = edited.get(file);
        return text == null
                ? TextDecoder.decode(file.toString(), SafeFiles.read(file), findings)
                : Source.ofText(file.toString(), text);
    }

    private void check(Member member) {
        member.parsed.ifPresent(source -> {
            List<Unit> units = source.compile(
                    new NamesWithGame(namesFor(member), game, game.levelOf(member.file, names)), member.findings);
            member.units = source.hasWorld() ? units : List.of();
            member.assets = units.stream().map(AssetReader::of).toList();
        });
        if (member.findings.hasFatal()) {
            member.assets = List.of();
        }
        if (!member.hasWorld()) {
            member.assets.forEach(asset -> asset.check(Optional.empty(), member.findings));
        }
    }

    /** Notes what the member asks for, so that it is read again when that changes. */
    private ModNames namesFor(Member member) {
        return new ModNames() {
            @Override
            public Set<String> all() {
                member.needsOtherNames = true;
                return names;
            }

            @Override
            public Library library() {
                return name -> member.borrowed.computeIfAbsent(name, unread -> contentOf(name, this));
            }
        };
    }

    private Optional<OniFile> contentOf(String name, ModNames asker) {
        return members.values().stream()
                .filter(member -> member.names().contains(name))
                .min(Comparator.comparing(Member::file, ModFiles.sourcesFirst()))
                .flatMap(home -> home.parsed.isPresent()
                        ? ModFiles.declared(home.parsed.get(), name, asker)
                        : home.assets().stream()
                                .filter(asset -> !home.isMaster || asset.name().equals(name))
                                .findFirst()
                                .flatMap(asset -> ModFiles.ifSound(asset, home.findings.copy())))
                .map(Sourced::model);
    }
}
