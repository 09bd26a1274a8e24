package org.modwright.project.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.bsl.check.Namespace;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.Asset;
import org.modwright.project.Folders;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.level.Levels;

/** Sorts the scripts of a mod by their folders, finds the level of each, and holds what is found in them. */
public final class ModScripts {
    /** Windows retail loads this folder with every level. */
    private static final String GLOBAL = "global";

    /** Folders in these are installed under their own names. */
    private static final Set<String> INSTALLED_AS_THEY_ARE = Set.of("igmd", "bsl");

    /** What lasts from one check to the next. */
    public static final class Memory {
        private final Map<WholeLevel, LevelFacts> facts = new HashMap<>();
        private final Map<ObjectKind, Map.Entry<ObjectCollection, LevelFacts.Share>> shares =
                new EnumMap<>(ObjectKind.class);
        private final Map<Path, LevelScripts> checked = new HashMap<>();
        private final Map<Path, List<Script>> inputs = new HashMap<>();
        private final Map<String, List<Script>> ofGame = new HashMap<>();
        private @Nullable Levels levels;

        private LevelFacts factsOf(WholeLevel level) {
            return facts.computeIfAbsent(level, unseen -> new LevelFacts(level, shares));
        }

        private void keepOnlyIfFor(Levels current) {
            if (!current.equals(levels)) {
                levels = current;
                facts.clear();
                checked.clear();
            }
        }
    }

    private final Levels levels;
    private final Game game;
    private final Memory memory;
    private final Map<Path, List<Script>> byFolder = new TreeMap<>();
    private final Map<Path, LevelScripts> folders = new LinkedHashMap<>();
    private final Map<EObject, Findings> inLevels = new HashMap<>();

    /** @param packed those of level files that were named beside the scripts */
    public ModScripts(
            Collection<Script> scripts,
            Levels levels,
            List<WholeLevel> packed,
            Game game,
            FileNamesCheck files,
            Memory memory) {
        this.levels = levels;
        this.game = game;
        this.memory = memory;
        memory.keepOnlyIfFor(levels);
        scripts.stream()
                .sorted(Comparator.comparing(
                        script -> String.valueOf(script.file().getFileName()), String.CASE_INSENSITIVE_ORDER))
                .forEach(script -> byFolder.computeIfAbsent(folderOf(script.file()), first -> new ArrayList<>())
                        .add(script));
        Map<Path, WholeLevel> owners = owners(packed);
        for (Path folder : byFolder.keySet()) {
            folders.put(folder, checked(folder, Optional.ofNullable(owners.get(folder)), files));
        }
        levels.all().forEach(this::checkHasScripts);
    }

    public Collection<LevelScripts> all() {
        return folders.values();
    }

    /** Those of a script's folder. */
    public Optional<LevelScripts> beside(Path script) {
        return Optional.ofNullable(folders.get(folderOf(script)));
    }

    public Optional<LevelScripts> of(WholeLevel level) {
        return all().stream()
                .filter(scripts -> scripts.level().equals(Optional.of(level)))
                .findFirst();
    }

    public List<Script> inFolderOf(WholeLevel level) {
        return of(level).map(LevelScripts::scripts).orElse(List.of());
    }

    /** A new copy of all that is found in a script. */
    public Findings findingsIn(Script script) {
        return beside(script.file())
                .map(scripts -> scripts.findingsIn(script).copy())
                .orElseGet(script::findings);
    }

    /** Adds what the scripts show to be wrong in a file of a level. */
    public void check(List<Asset> assets, Findings findings) {
        for (Asset asset : assets) {
            if (asset instanceof OniAsset oni) {
                all().forEach(scripts ->
                        findings.addAll(scripts.findingsIn(oni.file().model())));
                findings.addAll(inLevels.getOrDefault(oni.file().model(), new Findings()));
            }
        }
    }

    static String nameOf(Path folder) {
        return String.valueOf(folder.getFileName());
    }

    private static Path folderOf(Path script) {
        return Folders.parentOf(script.toAbsolutePath().normalize());
    }

    /** A folder belongs to the level that it is named after; or else to the nearest, if no other folder does. */
    private Map<Path, WholeLevel> owners(List<WholeLevel> packed) {
        Map<Path, WholeLevel> owners = new HashMap<>();
        Map<WholeLevel, List<Path>> nearby = new HashMap<>();
        for (Path folder : byFolder.keySet()) {
            WholeLevel nearest = packed.size() == 1 && levels.all().isEmpty()
                    ? packed.get(0)
                    : levels.around(folder.resolve("main.bsl"));
            Optional<WholeLevel> namesake = Stream.of(List.of(nearest), levels.all(), packed)
                    .flatMap(List::stream)
                    .filter(level -> isNamedAfter(folder, level))
                    .findFirst()
                    .or(() -> levels.ofGame(folder, nameOf(folder)));
            if (namesake.isPresent()) {
                owners.put(folder, namesake.get());
            } else if (!nameOf(folder).equalsIgnoreCase(GLOBAL)) {
                nearby.computeIfAbsent(nearest, first -> new ArrayList<>()).add(folder);
            }
        }
        nearby.keySet().removeAll(owners.values());
        nearby.forEach((level, candidates) -> {
            if (candidates.size() == 1) {
                owners.put(candidates.get(0), level);
            }
        });
        return owners;
    }

    private static boolean isNamedAfter(Path folder, WholeLevel level) {
        return level.level()
                .filter(main -> main.getName().equalsIgnoreCase(nameOf(folder)))
                .isPresent();
    }

    private LevelScripts checked(Path folder, Optional<WholeLevel> level, FileNamesCheck files) {
        List<Script> own = byFolder.getOrDefault(folder, List.of());
        List<Script> borrowed = borrowedBy(
                folder,
                own,
                level.flatMap(WholeLevel::level).map(Level::getName).orElse(nameOf(folder)));
        List<Script> lent =
                Stream.concat(globalBeside(folder).stream(), borrowed.stream()).toList();
        List<Script> inputs = Stream.concat(own.stream(), lent.stream()).toList();
        LevelScripts known = memory.checked.get(folder);
        if (known == null
                || !inputs.equals(memory.inputs.get(folder))
                || !known.level().equals(level)) {
            Optional<LevelFacts> facts = level.map(memory::factsOf);
            known = new LevelScripts(folder, new Namespace(own, lent), borrowed, facts, files);
            memory.checked.put(folder, known);
            memory.inputs.put(folder, inputs);
        }
        return known;
    }

    private List<Script> globalBeside(Path folder) {
        List<Script> lent = new ArrayList<>();
        byFolder.forEach((other, scripts) -> {
            if (!other.equals(folder)
                    && nameOf(other).equalsIgnoreCase(GLOBAL)
                    && Objects.equals(other.getParent(), folder.getParent())) {
                lent.addAll(scripts);
            }
        });
        return lent;
    }

    /** Those of the game that stay beside a folder's own when it is installed. */
    private List<Script> borrowedBy(Path folder, List<Script> own, String levelName) {
        List<Script> others = ofGame(levelName).stream()
                .filter(script ->
                        own.stream().noneMatch(other -> nameOf(other.file()).equalsIgnoreCase(nameOf(script.file()))))
                .toList();
        return others.isEmpty() || ScriptFolders.standsAlone(folder) ? List.of() : others;
    }

    /** What cannot be read there lends nothing. */
    private List<Script> ofGame(String levelName) {
        return memory.ofGame.computeIfAbsent(
                levelName,
                unread -> ScriptFolders.ofGame(game, levelName).stream()
                        .flatMap(file -> read(file).stream())
                        .toList());
    }

    /** For a script that is no input itself. */
    public static Optional<Script> read(Path file) {
        try {
            return Optional.of(Script.read(file, SafeFiles.read(file)));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private void checkHasScripts(WholeLevel level) {
        Optional<LevelScripts> scripts = of(level);
        level.level()
                .ifPresent(main -> complaintAbout(level, main.getName(), scripts)
                        .ifPresent(message -> report(
                                        LinkRules.NO_SCRIPT_FOLDER,
                                        main,
                                        level.placeOf(main, LevelPackage.Literals.LEVEL__NAME),
                                        message)
                                .withFix("Write 'func main' in a .bsl file, in a folder called " + main.getName())));
        DoorCheck doors = new DoorCheck(level, this::report);
        // A level that calls functions has scripts somewhere, if not here. Finding that out is slow, so it comes last.
        if (scripts.isEmpty()
                && level.isNew()
                && !doors.stayingLocked(List.of()).isEmpty()
                && memory.factsOf(level).hooks().isEmpty()) {
            doors.check(List.of());
        }
    }

    private Optional<String> complaintAbout(WholeLevel level, String name, Optional<LevelScripts> scripts) {
        if (scripts.isEmpty()) {
            boolean canTell = ScriptFolders.areIn(game) ? ofGame(name).isEmpty() : !byFolder.isEmpty() && level.isNew();
            return Optional.of("no folder of scripts is called " + Wording.quote(name) + ", so the level has no logic")
                    .filter(message -> canTell);
        }
        Path folder = scripts.get().folder();
        if (!isNamedAfter(folder, level)
                && INSTALLED_AS_THEY_ARE.contains(
                        nameOf(Folders.parentOf(folder)).toLowerCase(Locale.ROOT))) {
            return Optional.of("the game looks for this level's scripts in a folder called " + Wording.quote(name)
                    + ", not " + Wording.quote(nameOf(folder)));
        }
        return Optional.of("the scripts in " + Wording.quote(nameOf(folder))
                        + " define no main, so nothing runs when the level starts")
                .filter(message ->
                        scripts.get().names().function(LevelScripts.MAIN).isEmpty());
    }

    private Finding report(Rule rule, EObject part, Place place, String message) {
        return inLevels.computeIfAbsent(EcoreUtil.getRootContainer(part), first -> new Findings())
                .report(rule, place, message);
    }
}
