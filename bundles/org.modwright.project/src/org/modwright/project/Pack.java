package org.modwright.project;

import static org.modwright.oni.model.game.GamePackage.Literals.LEVEL_DESCRIPTOR__LEVEL_NUMBER;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__ENVIRONMENT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.GameFolder;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.game.LevelDescriptor;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.rules.EngineRules;
import org.modwright.oni.rules.FileRules;
import org.modwright.oni.rules.LevelRules;
import org.modwright.project.game.Game;
import org.modwright.project.ship.PackageRules;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;

/** Gathers what was read from some files and folders, and makes one level file of it. */
public final class Pack {
    /** Of two with one name, the later argument wins; within one argument, a source wins over a binary. */
    private record Candidate(OniAsset asset, Input input, int argument) {
        int rank() {
            return 2 * argument + (isText() ? 1 : 0);
        }

        boolean isText() {
            return asset.place().source().isText();
        }
    }

    private final List<Path> arguments;
    private final Path output;
    private final LevelFileName name;
    private final Platform platform;
    private final List<Input> inputs = new ArrayList<>();
    private final Map<String, Candidate> chosen = new TreeMap<>();
    private final Findings own = new Findings();

    /** The exception says why the game would not find a file of the output's name. */
    public Pack(List<Path> arguments, Path output, boolean forMac) throws BadValueException {
        this.arguments = arguments.stream()
                .map(path -> path.toAbsolutePath().normalize())
                .toList();
        this.output = output;
        name = LevelFileName.of(output);
        platform = forMac ? Platform.MAC : Platform.WINDOWS;
    }

    /** The files that it makes. */
    public List<Path> files() {
        return (platform == Platform.MAC ? Stream.of("dat", "raw", "sep") : Stream.of("dat", "raw"))
                .map(extension -> LevelFileName.beside(output, extension))
                .toList();
    }

    public void add(Input input) {
        inputs.add(input);
        Path file = input.file().toAbsolutePath().normalize();
        int argument = IntStream.range(0, arguments.size())
                .filter(index -> file.startsWith(arguments.get(index)))
                .max()
                .orElse(arguments.size());
        for (Asset asset : input.assets()) {
            if (asset instanceof OniAsset oni) {
                chosen.merge(asset.name(), new Candidate(oni, input, argument), this::better);
            }
        }
    }

    /** The arguments that gave no file, so that the level would come out as if they had not been named. */
    public List<Path> idleFolders() {
        return arguments.stream()
                .filter(Files::isDirectory)
                .filter(folder -> inputs.stream()
                        .noneMatch(input ->
                                input.file().toAbsolutePath().normalize().startsWith(folder)))
                .toList();
    }

    private Candidate better(Candidate earlier, Candidate later) {
        if (earlier.rank() == later.rank()) {
            Outputs.reportClash(
                    later.asset().name(),
                    later.asset().place(),
                    earlier.asset().place(),
                    later.input().findings());
        }
        if (later.rank() < earlier.rank()) {
            leaveOut(later, earlier);
            return earlier;
        }
        leaveOut(earlier, later);
        return later;
    }

    private void leaveOut(Candidate replaced, Candidate winner) {
        if (LevelFile.isOne(replaced.input().file())) {
            // The findings on a level file are those on all its assets together.
            Findings stale = new Findings();
            replaced.asset().check(Optional.empty(), stale);
            replaced.input().findings().withdraw(stale);
        } else if (LevelFile.isOne(winner.input().file())
                || (replaced.argument() < winner.argument() && replaced.isText() && !winner.isText())) {
            own.report(
                            ProjectRules.SHADOWED,
                            replaced.asset().place(),
                            Wording.quote(replaced.asset().name()) + " is not packed, as "
                                    + winner.input().file() + " comes later and has one too")
                    .withFix("Name the original first, to lay this over it");
        }
    }

    /**
     * Runs the rules across files on what the level file will hold. What comes from another level file is not blamed,
     * since the game plays it as it is.
     */
    public void checkAsLoaded(Game game, Optional<Engine> target) {
        if (!isComplete()) {
            return;
        }
        EngineRules.checkLevelFile(output, target, own);
        if (name.isPlugIn()) {
            checkOverrides(game);
        }
        boolean lacksWorld = false;
        for (Candidate candidate : chosen.values()) {
            lacksWorld |= !name.isPlugIn() && !checkHasWorld(candidate, game);
        }
        List<Asset> assets =
                chosen.values().stream().<Asset>map(Candidate::asset).toList();
        Function<Asset, Findings> findingsOf = asset -> {
            Input input = Objects.requireNonNull(chosen.get(asset.name())).input();
            return LevelFile.isOne(input.file()) ? new Findings() : input.findings();
        };
        if (lacksWorld) {
            Map<String, Findings> found = new HashMap<>();
            Function<Asset, Findings> apart = asset -> found.computeIfAbsent(asset.name(), first -> new Findings());
            LevelFile.checkAcross(output, assets, game, target, apart);
            assets.forEach(asset -> findingsOf.apply(asset).addAll(errorsOf(apart.apply(asset))));
        } else {
            LevelFile.checkAcross(output, assets, game, target, findingsOf);
        }
    }

    /** The level's own file may be an input, as well as in the game. */
    private void checkOverrides(Game game) {
        Set<String> ofOwnFile = inputs.stream()
                .filter(input -> LevelFile.isOwnFileOf(name.level(), input.file()))
                .flatMap(input -> input.assets().stream())
                .map(Asset::name)
                .collect(Collectors.toSet());
        chosen.values().stream()
                .filter(candidate -> !LevelFile.isOne(candidate.input().file()))
                .filter(candidate -> ofOwnFile.contains(candidate.asset().name())
                        || LevelFile.isInOwnFileOf(name.level(), candidate.asset(), game))
                .forEach(candidate -> PackageRules.reportOverride(
                        candidate.asset(), name.level(), candidate.input().findings()));
    }

    /** Without the rest of its level file a level lacks much, and the advice on each lack would mislead. */
    private static Findings errorsOf(Findings findings) {
        Set<String> others = new HashSet<>();
        findings.all().forEach(finding -> others.add(finding.rule().id()));
        findings.all().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .forEach(finding -> others.remove(finding.rule().id()));
        Findings errors = findings.copy();
        errors.silence(others);
        return errors;
    }

    private boolean checkHasWorld(Candidate candidate, Game game) {
        if (OniFiles.root(candidate.asset().file().model()) instanceof Level level
                && level.getEnvironment() instanceof Link.Named world
                && !chosen.containsKey(world.name())
                && game.placesOf(world.name()).stream().noneMatch(this::isLoadedBeside)) {
            new Reporter(candidate.asset().file().origins(), candidate.input().findings())
                    .report(
                            FileRules.UNRESOLVED_LINK,
                            level,
                            LEVEL__ENVIRONMENT,
                            "the level's world, " + Wording.quote(world.name())
                                    + ", is not among what is packed, so the game cannot load it")
                    .as(Severity.WARNING)
                    .withFix("To change a level, name its level file first, and your files after it");
            return false;
        }
        return true;
    }

    /** The game's file of this level is not, since this one takes its place. */
    private boolean isLoadedBeside(Game.Entry entry) {
        return entry.shelf().serves(OptionalInt.of(name.level()))
                && LevelFileName.find(entry.shelf().path())
                        .filter(other -> other.isPlugIn() || other.level() != name.level())
                        .isPresent();
    }

    /** Checks the whole, once all is added. Gives the findings of each input, unless all of it is replaced by others. */
    public List<Findings> check() {
        Set<Path> used = new HashSet<>();
        Candidate level = null;
        for (Candidate candidate : chosen.values()) {
            Findings findings = candidate.input().findings();
            used.add(candidate.input().file());
            DatWriter.checkPlatform(candidate.asset().file(), platform, findings);
            if (candidate.asset().name().startsWith("ONLV")) {
                if (level != null) {
                    findings.report(
                                    LevelRules.NOT_SINGLE,
                                    candidate.asset().place(),
                                    "the game plays only the first level of a file, which is "
                                            + Wording.quote(level.asset().name()))
                            .withNote("that level", level.asset().place());
                }
                level = level == null ? candidate : level;
            }
        }
        if (level != null && name.level() != 0 && !name.isPlugIn()) {
            checkMenuEntry();
        }
        if (level != null && chosen.keySet().stream().anyMatch(asset -> asset.startsWith("AKEV"))) {
            GameFolder.checkHomeOfLevel(name, Place.startOf(Source.ofBinary(output.toString())), own);
        }
        GameFolder.check(output, Place.startOf(Source.ofBinary(output.toString())), own);
        return Stream.concat(
                        inputs.stream()
                                .filter(input -> used.contains(input.file())
                                        || input.assets().isEmpty()
                                        || input.findings().hasFatal())
                                .map(Input::findings),
                        Stream.of(own))
                .toList();
    }

    /** A level's only entry in the menu is meant for it; several may be for a whole campaign. */
    private void checkMenuEntry() {
        List<Candidate> entries = chosen.values().stream()
                .filter(candidate -> candidate.asset().name().startsWith("ONLD"))
                .toList();
        if (entries.size() != 1 || LevelFile.isOne(entries.get(0).input().file())) {
            return;
        }
        Candidate only = entries.get(0);
        if (OniFiles.root(only.asset().file().model()) instanceof LevelDescriptor entry
                && entry.getLevelNumber() != name.level()) {
            new Reporter(only.asset().file().origins(), only.input().findings())
                    .report(
                            ProjectRules.LEVEL_NUMBER,
                            entry,
                            LEVEL_DESCRIPTOR__LEVEL_NUMBER,
                            "this entry is for level " + entry.getLevelNumber() + ", but the level is packed as "
                                    + name)
                    .withFix(
                            "Make it " + name.level()
                                    + ", or pack the level under that number; the menu reads the entry from a plug-in for level 0");
        }
    }

    /** The number of named instances. */
    public int size() {
        return chosen.size();
    }

    /** Whether every input was read in full; if not, a level file would lack something without saying so. */
    public boolean isComplete() {
        return inputs.stream().noneMatch(input -> input.findings().hasFatal() || input.isLost());
    }

    public void write() throws IOException {
        List<OniFile> models = chosen.values().stream()
                .map(candidate ->
                        SpecialForms.plainUnchanged(candidate.asset().file().model()))
                .toList();
        DatWriter.write(models, output, name, platform);
    }
}
