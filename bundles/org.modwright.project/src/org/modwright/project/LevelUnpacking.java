package org.modwright.project;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.level.Phases;
import org.modwright.level.assembly.Baking;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.PlacedCollections;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.master.MasterLevel;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.unpack.LevelParts;
import org.modwright.level.unpack.Unbaking;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.Level;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** Turns a compiled level, or a master file, into a project. */
public final class LevelUnpacking {
    private LevelUnpacking() {}

    public static boolean isMaster(Input input) {
        return !input.assets().isEmpty() && LevelBuild.isMaster(input.file());
    }

    /** The classes that it takes from its shared folder are copied as they are. */
    public static void ofMaster(Input input, Library library, Outputs outputs) throws IOException {
        Memory memory = new Memory();
        Workshop workshop = new ModWorkshop(library, name -> false, file -> Optional.empty(), false, Phases.NONE);
        // Its mistakes are among the input's findings already.
        Findings again = new Findings();
        LevelDraft draft = MasterLevel.read(
                        TextDecoder.decode(input.file().toString(), SafeFiles.read(input.file()), again),
                        memory,
                        workshop,
                        again)
                .draft();
        List<OniFile> others = othersAmong(
                input.assets(),
                Set.of(draft.level().model().getName(), draft.world().environmentName()));
        Place place = draft.world().place();
        Map<String, byte[]> files = LevelProject.of(LevelParts.of(draft, memory), others, place, input.findings());
        Set<String> made = input.assets().stream().map(Asset::name).collect(Collectors.toSet());
        new Baking(draft.collections(), draft.shared(), Map.of())
                .borrowed().stream()
                        .filter(file -> !made.contains(file.getName()))
                        .forEach(file -> files.put(
                                "shared/" + FileNames.escape(file.getName()) + ".oni", OniWriter.write(file)));
        outputs.writeModel(files, place, input.findings());
    }

    /**
     * Of two assets with one name, the later counts.
     *
     * @throws UnfitInputException unless they are one level
     */
    public static void ofCompiled(List<Asset> assets, Library game, Outputs outputs, Findings findings)
            throws UnfitInputException {
        Map<String, OniAsset> byName = new TreeMap<>();
        assets.stream().filter(OniAsset.class::isInstance).forEach(asset -> byName.put(asset.name(), (OniAsset) asset));
        List<OniAsset> levels = byName.values().stream()
                .filter(asset -> OniFiles.root(asset.file().model()) instanceof Level)
                .toList();
        if (levels.size() != 1) {
            throw new UnfitInputException(
                    levels.isEmpty()
                            ? "there is no level (ONLV) among these files"
                            : "a project holds one level, but these files have "
                                    + levels.stream()
                                            .map(Asset::name)
                                            .map(Wording::quote)
                                            .collect(Collectors.joining(", ")));
        }
        OniAsset level = levels.get(0);
        Library library = name -> Optional.ofNullable(byName.get(name))
                .map(asset -> asset.file().model())
                .or(() -> game.find(name));
        Link link = ((Level) OniFiles.root(level.file().model())).getEnvironment();
        Environment world = library.find(link, Environment.class)
                .orElseThrow(() -> new UnfitInputException(
                        link instanceof Link.Named named
                                ? "the level's world, " + Wording.quote(named.name()) + ", is not among these files"
                                : "the level has no world (AKEV)"));
        Set<String> replaced = new HashSet<>(Set.of(level.name()));
        Stream.concat(Stream.of(link), Slot.links(world).stream().map(Slot::link))
                .forEach(part -> {
                    if (part instanceof Link.Named named) {
                        replaced.add(named.name());
                    }
                });
        LevelParts parts = Unbaking.of(
                level.file(),
                world,
                byName.values().stream().map(OniAsset::file).toList(),
                library,
                findings);
        outputs.writeModel(
                LevelProject.of(parts, othersAmong(List.copyOf(byName.values()), replaced), level.place(), findings),
                level.place(),
                findings);
    }

    /** A level makes its empty collections by itself. */
    private static List<OniFile> othersAmong(List<Asset> assets, Set<String> replaced) {
        Set<String> usual = PlacedCollections.usualKinds().stream()
                .map(ObjectKind::collectionName)
                .collect(Collectors.toSet());
        return assets.stream()
                .filter(asset -> !replaced.contains(asset.name()))
                .filter(asset -> !usual.contains(asset.name())
                        || Neighbours.collectionIn(asset)
                                .filter(collection -> collection.getObjects().isEmpty())
                                .isEmpty())
                .map(asset -> ((OniAsset) asset).file().model())
                .toList();
    }

    /** The message says why the files make no project. */
    public static final class UnfitInputException extends Exception {
        UnfitInputException(String message) {
            super(message);
        }
    }
}
