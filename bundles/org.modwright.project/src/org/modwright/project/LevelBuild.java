package org.modwright.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.dsl.Unit;
import org.modwright.level.assembly.Baking;
import org.modwright.level.assembly.LevelCompiler;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.PlacedCollections;
import org.modwright.level.assembly.Scenery;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.master.MasterLevel;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/**
 * Compiles a master file, or a source that has a level with models; and again after a change, as far as that reaches.
 * First the file is drafted, which tells what it makes and what it takes; then, with the rest of the mod, it is finished.
 */
final class LevelBuild {
    /** Enough for the comments that may come before the first elements. */
    private static final int START_OF_FILE = 1 << 15;

    /** A mod's collections of placed objects, for a level in the language. */
    interface Placed {
        boolean isDefined(String name);

        /** Nothing if it is not defined, or has mistakes. */
        Optional<Sourced<OniFile>> find(String name);
    }

    private final Memory memory = new Memory();
    private final Map<String, LevelCompiler> compilers = new HashMap<>();
    private final Set<String> made = new TreeSet<>();
    private Optional<MasterLevel> master = Optional.empty();
    private List<Unit> units = List.of();

    static boolean isMaster(Path file) {
        if (!Form.of(file).equals(Optional.of(Form.XML)) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return isMaster(TextDecoder.decode(file.toString(), in.readNBytes(START_OF_FILE), new Findings()));
        } catch (IOException reportedWhenRead) {
            return false;
        }
    }

    static boolean isMaster(Source xml) {
        return xml.text()
                        .substring(0, Math.min(START_OF_FILE, xml.text().length()))
                        .contains("<Level")
                && MasterLevel.isOne(xml);
    }

    void draft(Source xml, Workshop workshop, Findings findings) {
        MasterLevel read = MasterLevel.read(xml, memory, workshop, findings);
        master = Optional.of(read);
        units = List.of();
        made.clear();
        made.addAll(List.of(
                read.draft().level().model().getName(), read.draft().world().environmentName()));
        read.files().forEach(file -> made.add(file.model().getName()));
        addTextures(read.draft().world(), workshop);
    }

    void draft(List<Unit> lowered, Workshop workshop) {
        master = Optional.empty();
        units = lowered;
        // A source that is broken for a moment goes on lending the names that it had.
        if (!lowered.isEmpty()) {
            made.clear();
        }
        lowered.forEach(unit -> unit.world().ifPresent(plan -> addTextures(plan, workshop)));
    }

    /** What is wrong with the models is reported when the level is finished. */
    private void addTextures(WorldPlan plan, Workshop workshop) {
        memory.use(workshop);
        workshop.phases().reached("reading the models", 0, 1);
        Scenery.of(plan, memory, new Findings()).textures().forEach((name, use) -> {
            if (use.material().image() != null) {
                made.add("TXMP" + name);
            }
        });
    }

    /** The full names that it makes besides those that a source declares. */
    Set<String> names() {
        return Set.copyOf(made);
    }

    /** Every other file that it is made from, or has looked for. */
    Set<Path> files() {
        return memory.files();
    }

    /** The XML files that are parts of a master, and so no sources by themselves. */
    Set<Path> imports() {
        return files().stream()
                .filter(file -> Form.of(file).equals(Optional.of(Form.XML)))
                .collect(Collectors.toSet());
    }

    void forget(Path changed) {
        memory.forget(changed);
    }

    /** All the assets of the file. None after a fatal finding. */
    List<Asset> finish(Workshop workshop, Placed placed, Findings findings) {
        List<Asset> assets = new ArrayList<>();
        master.ifPresent(level -> {
            compile(level.draft(), workshop, findings).forEach(file -> assets.add(new OniAsset(file)));
            level.files().forEach(file -> assets.add(new OniAsset(file)));
        });
        for (Unit unit : units) {
            if (unit.world().isEmpty()) {
                assets.add(AssetReader.of(unit));
                continue;
            }
            WorldPlan plan = unit.world().get();
            LevelDraft draft = new LevelDraft(
                    plan,
                    new Sourced<>((OniFile) unit.model(), unit.origins()),
                    bakedCollections(placed, plan.place(), findings),
                    name -> Optional.empty());
            compile(draft, workshop, findings).forEach(file -> assets.add(new OniAsset(file)));
            emptyCollections(placed, plan.place(), findings).forEach(assets::add);
        }
        if (findings.hasFatal() || assets.isEmpty()) {
            return List.of();
        }
        assets.stream().filter(asset -> asset.name().startsWith("TXMP")).forEach(asset -> made.add(asset.name()));
        return assets;
    }

    private List<Sourced<OniFile>> compile(LevelDraft draft, Workshop workshop, Findings findings) {
        return compilers
                .computeIfAbsent(draft.world().name(), first -> new LevelCompiler(memory))
                .compile(draft, workshop, findings);
    }

    private List<Sourced<OniFile>> bakedCollections(Placed placed, Place place, Findings findings) {
        List<Sourced<OniFile>> collections = new ArrayList<>();
        for (String name : Baking.collectionNames()) {
            Optional<Sourced<OniFile>> found = units.stream()
                    .filter(unit -> unit.name().equals(name))
                    .findFirst()
                    .map(unit -> new Sourced<>((OniFile) unit.model(), unit.origins()))
                    .or(() -> placed.find(name));
            found.ifPresent(collections::add);
            if (found.isEmpty() && placed.isDefined(name)) {
                findings.report(
                                InputRules.MISSING_FILE,
                                place,
                                "the world is not compiled, since the source of " + Wording.quote(name)
                                        + ", which is baked into it, has mistakes")
                        .withFix("Mend that source");
                break;
            }
        }
        return collections;
    }

    private Stream<Asset> emptyCollections(Placed placed, Place place, Findings findings) {
        return PlacedCollections.usualKinds().stream()
                .filter(kind -> !placed.isDefined(kind.collectionName()))
                .map(kind -> memory.get(
                        List.of("no objects", kind),
                        place,
                        findings,
                        making -> PlacedCollections.of(kind, List.of(), new Origins(place.source()), place)))
                .map(file -> new OniAsset(LevelCompiler.placeAll(file, place)));
    }

    /** Runs the rules on each asset that is not as it was the time before. Then lets go of what is no longer needed. */
    void checkAgain(List<Asset> assets, Findings findings) {
        for (Asset asset : assets) {
            memory.get(List.of("findings", asset), asset.place(), findings, making -> {
                asset.check(Optional.empty(), making.findings());
                return asset;
            });
        }
        if (!assets.isEmpty()) {
            memory.sweep();
        }
    }
}
