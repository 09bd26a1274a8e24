package org.modwright.project.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.patch.Patch;
import org.modwright.project.patch.PatchRules;
import org.modwright.project.patch.PatchTarget;

/** A shipment as the files of a GameDataFolder, for which no installer is needed: level files, and scripts under IGMD. */
public final class LevelFiles {
    static final String SCRIPTS = "IGMD/";

    /** Room for {@code level126_}, {@code Mod} and {@code .dat} in the 31 characters of a name. */
    private static final int LONGEST_SUFFIX = 18;

    private final Shipment shipment;
    private final Game game;
    private final Platform platform;
    private final SortedMap<Integer, SortedMap<String, OniAsset>> levels;
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    /** Patches are applied here. What it finds wrong is added to the shipment's findings. */
    public LevelFiles(Shipment shipment, Game game, Platform platform) {
        this.shipment = shipment;
        this.game = game;
        this.platform = platform;
        levels = patched(shipment, game, platform, true, shipment.ofWhole);
        shipment.checkSounds(platform);
        levels.values()
                .forEach(assets -> assets.values()
                        .forEach(asset -> DatWriter.checkPlatform(asset.file(), platform, shipment.ofWhole)));
        shipment.plain.stream()
                .filter(copy -> copy.audience().includes(platform))
                .findFirst()
                .ifPresent(copy -> shipment.ofWhole.report(
                        PackageRules.LAYOUT,
                        Place.startOf(Source.ofBinary(shipment.source
                                .root()
                                .resolve(ShipmentReader.PLAIN)
                                .toString())),
                        "only a package can install what is under plain, such as " + Wording.quote(copy.path())));
    }

    /** Reports what would go wrong with the patches, where their assets are at hand. */
    static void tryPatches(Shipment shipment, Game game, Findings findings) {
        boolean differ = Stream.concat(
                        shipment.patches.stream().map(Shipment.LevelPatch::audience),
                        shipment.resources.stream().map(Shipment.Resource::audience))
                .anyMatch(Audience.MAC_ONLY::equals);
        for (Platform platform : differ ? List.of(Platform.values()) : List.of(Platform.WINDOWS)) {
            patched(shipment, game, platform, false, findings);
        }
    }

    private static SortedMap<Integer, SortedMap<String, OniAsset>> patched(
            Shipment shipment, Game game, Platform platform, boolean isNeeded, Findings findings) {
        SortedMap<Integer, SortedMap<String, OniAsset>> levels = shipment.assetsFor(platform);
        for (Shipment.LevelPatch each : shipment.patchesFor(platform)) {
            Map<String, OniAsset> assets = levels.computeIfAbsent(each.level(), first -> new TreeMap<>());
            Patch patch = each.patch();
            List<OniAsset> targets = patch.targetsAmong(namesIn(game, each.level(), assets.keySet())).stream()
                    .flatMap(name ->
                            Optional.ofNullable(assets.get(name)).or(() -> ofGame(game, name, each.level())).stream())
                    .toList();
            if (targets.isEmpty() && (isNeeded || game.isPresent())) {
                // A package may patch what another package supplies.
                findings.report(
                                PatchRules.NO_MATCH,
                                patch.place(),
                                game.isPresent()
                                        ? "neither the mod nor the game has " + Wording.quote(patch.name())
                                                + " in level " + each.level()
                                        : "the game's " + Wording.quote(patch.name())
                                                + " is needed to apply this patch")
                        .as(isNeeded ? Severity.ERROR : Severity.WARNING)
                        .withFix(
                                game.isPresent()
                                        ? "Name the patch after its asset, in the folder of that asset's level"
                                        : "Name the game's folder with --game");
            }
            targets.forEach(asset -> PatchTarget.patched(asset, List.of(patch), findings)
                    .ifPresent(result -> assets.put(asset.name(), result)));
        }
        levels.values().removeIf(Map::isEmpty);
        return levels;
    }

    /** The names that the game has in this very level, and some more. */
    static Set<String> namesIn(Game game, int level, Collection<String> more) {
        Set<String> names = new HashSet<>(more);
        game.names().stream()
                .filter(name -> placeIn(game, name, level).isPresent())
                .forEach(names::add);
        return names;
    }

    static Optional<OniAsset> ofGame(Game game, String name, int level) {
        try {
            Optional<Game.Entry> place = placeIn(game, name, level);
            return place.isPresent() ? Optional.of(game.read(place.get())) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private static Optional<Game.Entry> placeIn(Game game, String name, int level) {
        return game.placesOf(name).stream()
                .filter(entry -> entry.shelf().level().orElse(level) == level)
                .findFirst();
    }

    /** By their paths. A new level gets a file of its own, and everything else goes into plug-ins. */
    Map<String, byte[]> asPlugIns() throws IOException {
        for (Map.Entry<Integer, SortedMap<String, OniAsset>> level : levels.entrySet()) {
            int number = level.getKey();
            boolean isNew = shipment.newLevels().contains(number);
            level.getValue().values().stream()
                    .filter(asset ->
                            !isNew && placeIn(game, asset.name(), number).isPresent())
                    .forEach(asset -> PackageRules.reportOverride(asset, number, shipment.ofWhole));
            pack(isNew ? new LevelFileName(number, "").ofLevelItself() : plugInFor(number), modelsOf(level.getValue()));
        }
        return withScripts();
    }

    /**
     * By their paths. What replaces an asset of the game is packed into its level's own file, where it is sure to win.
     *
     * @param original finds the game's own file of a name, if there is one
     */
    public Map<String, byte[]> laidOver(Function<String, Optional<Path>> original) throws IOException {
        for (Map.Entry<Integer, SortedMap<String, OniAsset>> level : levels.entrySet()) {
            LevelFileName own = new LevelFileName(level.getKey(), "").ofLevelItself();
            Map<String, OniFile> models = modelsOf(level.getValue());
            Optional<Path> existing = original.apply(own.toString());
            boolean hasLevel = models.keySet().stream().anyMatch(name -> name.startsWith("ONLV"));
            boolean isWhole = existing.isEmpty()
                    ? hasLevel
                    : shipment.newLevels().contains(own.level()) || merge(existing.get(), models);
            if (existing.isEmpty() && !hasLevel) {
                throw new IOException("the mod has assets for level " + own.level() + ", but the game has no " + own);
            }
            pack(isWhole ? own : plugInFor(own.level()), models);
        }
        return withScripts();
    }

    /** Adds the rest of a level file, if the models replace any of it. */
    private static boolean merge(Path dat, Map<String, OniFile> models) throws IOException {
        Findings findings = new Findings();
        Optional<DatFile> opened = DatFile.open(dat, findings);
        if (opened.isEmpty()) {
            return false;
        }
        try (DatFile file = opened.get()) {
            boolean hasLevel = models.keySet().stream().anyMatch(name -> name.startsWith("ONLV"));
            Predicate<DatFile.Entry> isReplaced = entry ->
                    models.containsKey(entry.name()) || (hasLevel && entry.tag().equals("ONLV"));
            if (file.entries().stream().noneMatch(isReplaced)) {
                return false;
            }
            for (DatFile.Entry entry :
                    file.entries().stream().filter(isReplaced.negate()).toList()) {
                models.put(
                        entry.name(),
                        file.read(entry, findings)
                                .filter(read -> !findings.hasFatal())
                                .orElseThrow(() -> new IOException(
                                        "the game's " + dat.getFileName() + " cannot be packed anew, for "
                                                + Wording.quote(entry.name()) + " in it is damaged"))
                                .model());
            }
            return true;
        }
    }

    private static Map<String, OniFile> modelsOf(Map<String, OniAsset> assets) {
        Map<String, OniFile> models = new TreeMap<>();
        assets.forEach((name, asset) -> models.put(name, asset.file().model()));
        return models;
    }

    private LevelFileName plugInFor(int level) {
        String suffix = shipment.shortName.substring(0, Math.min(shipment.shortName.length(), LONGEST_SUFFIX));
        LevelFileName name = new LevelFileName(level, suffix);
        boolean isTaken = List.of("final", "tools").contains(suffix.toLowerCase(Locale.ROOT))
                || name.fileId() == name.ofLevelItself().fileId();
        return isTaken
                ? new LevelFileName(level, "Mod" + suffix.substring(0, Math.min(suffix.length(), LONGEST_SUFFIX - 3)))
                : name;
    }

    private void pack(LevelFileName name, Map<String, OniFile> models) throws IOException {
        try {
            Path dat = Path.of(name.toString());
            DatWriter.write(models.values(), LevelFileName.of(dat), platform)
                    .forEach((extension, bytes) ->
                            files.put(LevelFileName.beside(dat, extension).toString(), bytes));
        } catch (BadValueException e) {
            throw new IOException("the game would not load " + name + ": its name " + e.getMessage(), e);
        }
    }

    private Map<String, byte[]> withScripts() {
        PortablePaths paths = new PortablePaths();
        shipment.scriptsFor(platform)
                .forEach(script -> files.put(
                        paths.claim(SCRIPTS + script.path()), script.content().get()));
        return files;
    }
}
