package org.modwright.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.Ahead;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.DatRules;
import org.modwright.oni.rules.EngineRules;
import org.modwright.project.game.Game;
import org.modwright.project.level.Homes;
import org.modwright.project.level.Levels;
import org.modwright.project.ship.PackageRules;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.inspect.StructNode;
import org.modwright.schema.layout.Link;

/** Reads a .dat as the assets that it holds. One that cannot be read is reported, and the rest are kept. */
public final class LevelFile {
    private LevelFile() {}

    /** By the extension, in any letter case. */
    public static boolean isOne(Path file) {
        return FileNames.extension(file).equals("dat");
    }

    /** The rules, if any are given, see each asset by itself and on any thread, and an asset with a fatal finding is left out. */
    static List<Asset> read(DatFile file, Findings findings, BiConsumer<Asset, Findings> rules) throws IOException {
        List<Asset> assets = new ArrayList<>();
        List<DatFile.Entry> entries = file.entries();
        Ahead<DatFile.Entry, Taken> ahead = EarlyReading.ahead(entries, entry -> take(file, entry, rules));
        try {
            for (DatFile.Entry entry : entries) {
                Taken taken = ahead.resultOf(entry);
                findings.addAll(taken.findings);
                taken.asset.filter(read -> !taken.findings.hasFatal()).ifPresent(assets::add);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        // What hangs on a damaged instance is out of reach too, and would only repeat that finding.
        if (!findings.hasFatal()) {
            file.reportLeftBehind(findings);
        }
        checkPartsAreOwn(assets, file.platform(), findings);
        return assets;
    }

    /** Nothing ties a .raw to its .dat, but a collection starts with a tag. One damaged collection proves nothing. */
    private static void checkPartsAreOwn(List<Asset> assets, Platform platform, Findings findings) {
        List<Asset> unknown = assets.stream()
                .filter(asset -> asset.name().startsWith(ObjectKind.PREFIX))
                .filter(asset -> {
                    Instance root = OniFiles.root(((OniAsset) asset).file().model());
                    return SpecialForms.of(root)
                            .or(() -> SpecialForms.heldBy(root))
                            .isEmpty();
                })
                .toList();
        if (unknown.size() > 1) {
            findings.report(
                            DatRules.FOREIGN_PARTS,
                            Place.startOf(unknown.get(0).place().source()),
                            "the " + (platform == Platform.MAC ? ".sep" : ".raw")
                                    + " beside this file was not packed with it: " + unknown.size()
                                    + " of its object collections are not where it says")
                    .withFix("Copy all the files that were packed together; the other errors follow from this one");
        }
    }

    /** The rules across the assets of a level file. Slips are not looked for, since the game's own names may well be one apart. */
    static void checkWhole(Path file, List<Asset> assets, Game game, Optional<Engine> target, Findings findings) {
        EngineRules.checkLevelFile(file, target, findings);
        checkAcross(file, assets, game, target, asset -> findings);
        LevelFileName.find(file)
                .filter(LevelFileName::isPlugIn)
                .ifPresent(name -> assets.stream()
                        .filter(asset -> isInOwnFileOf(name.level(), asset, game))
                        .forEach(asset -> PackageRules.reportOverride(asset, name.level(), findings)));
    }

    static boolean isInOwnFileOf(int level, Asset asset, Game game) {
        return game.placesOf(asset.name()).stream()
                .anyMatch(entry -> isOwnFileOf(level, entry.shelf().path()));
    }

    /** Whether a file is the level's own, and none of its plug-ins. */
    static boolean isOwnFileOf(int level, Path file) {
        return LevelFileName.find(file)
                .filter(name -> name.level() == level && !name.isPlugIn())
                .isPresent();
    }

    /** The same, for assets that come from several inputs and have their findings there. */
    static void checkAcross(
            Path file, List<Asset> assets, Game game, Optional<Engine> target, Function<Asset, Findings> findingsOf) {
        Set<String> names = assets.stream().map(Asset::name).collect(Collectors.toCollection(TreeSet::new));
        Levels levels = levelsOf(file, assets, game);
        for (Asset asset : assets) {
            Findings findings = findingsOf.apply(asset);
            EngineRules.check(((OniAsset) asset).file(), target, findings);
            if (game.isPresent()) {
                new GameCheck(game, names, () -> names).check(file, (OniAsset) asset, findings);
            } else {
                GameCheck.checkSkin((OniAsset) asset, names::contains, findings);
            }
            levels.check(file, List.of(asset), findings);
        }
    }

    static Levels levelsOf(Path file, List<Asset> assets, Game game) {
        return new Levels(Homes.of(Map.of(file, assets)), game);
    }

    private record Taken(Optional<OniAsset> asset, Findings findings) {}

    private static Taken take(DatFile file, DatFile.Entry entry, BiConsumer<Asset, Findings> rules) {
        try {
            Findings findings = new Findings();
            Optional<OniAsset> asset = file.read(entry, findings).map(OniAsset::new);
            asset.ifPresent(read -> rules.accept(read, findings));
            return new Taken(asset, findings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For the inspector, which has the bytes already, and shows the findings on the tables too. */
    static List<Asset> inspect(Path path, byte[] bytes, Findings findings) {
        Optional<DatFile> opened = DatFile.open(path, bytes, findings);
        if (opened.isEmpty()) {
            return List.of();
        }
        try (DatFile file = opened.get()) {
            file.checkTables(findings);
            return read(file, findings, (asset, found) -> {});
        } catch (IOException e) {
            findings.report(
                    InputRules.MISSING_FILE,
                    Place.startOf(Source.ofBinary(path.toString())),
                    "cannot read the parts beside this file: " + SafeFiles.reason(e));
            return List.of();
        }
    }

    /** Every instance once, in the order of the file; a named one under its name. */
    static List<StructNode> structure(List<Asset> assets) {
        Map<String, StructNode> nodes = new LinkedHashMap<>();
        for (Asset asset : assets) {
            Sourced<OniFile> file = ((OniAsset) asset).file();
            for (Instance instance : file.model().getInstances()) {
                String name = instance.equals(OniFiles.root(file.model()))
                        ? ByteText.printable(asset.name())
                        : OniNames.tagOf(instance);
                nodes.computeIfAbsent(
                        instance.getLabel(),
                        label -> new StructNode(null, name + " " + label, file.origins(), instance));
            }
        }
        return nodes.values().stream()
                .sorted(Comparator.comparingInt(node -> node.place().start()))
                .toList();
    }

    /** The bytes with one link changed. It can lead only to what the file has a descriptor for. */
    static byte[] relinked(Path path, byte[] bytes, int at, Object value) throws BadValueException {
        String advice = "; convert the asset to text, change that and pack again";
        if (!(value instanceof Link link)) {
            throw new BadValueException("cannot be changed inside a level file" + advice);
        }
        String target = link instanceof Link.Named named
                ? named.name()
                : link.target(Instance.class).map(Instance::getLabel).orElse("");
        int id = link.isNone()
                ? 0
                : DatFile.open(path, bytes, new Findings()).orElseThrow().idOf(target);
        if (id == 0 && !link.isNone()) {
            throw new BadValueException(
                    "links to " + Wording.quote(target) + ", which this level file does not mention" + advice);
        }
        return ByteBuffer.wrap(bytes.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(at, id)
                .array();
    }

    /**
     * The file as a whole. The keys are a contract. Nothing if its tables cannot be read.
     *
     * @param assets those of the file. The tables lack what they name in text, as placed objects do their classes
     */
    public static Optional<Map<String, Object>> summary(Path path, List<Asset> assets) throws IOException {
        Optional<DatFile> opened = DatFile.open(path, new Findings());
        if (opened.isEmpty()) {
            return Optional.empty();
        }
        try (DatFile file = opened.get()) {
            Map<String, Object> summary = new LinkedHashMap<>();
            summary.put("platform", file.platform().toString());
            LevelFileName.find(path).ifPresent(name -> {
                summary.put("level", name.level());
                summary.put("plugIn", name.isPlugIn());
            });
            summary.put("instances", file.instanceCounts());
            summary.put(
                    "names",
                    file.entries().stream().map(DatFile.Entry::name).sorted().toList());
            Set<String> needs = new TreeSet<>(file.needs());
            assets.forEach(asset -> needs.addAll(asset.needs()));
            file.entries().forEach(entry -> needs.remove(entry.name()));
            summary.put("needs", List.copyOf(needs));
            return Optional.of(summary);
        }
    }
}
