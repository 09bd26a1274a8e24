package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.ProjectFolder;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Folders;
import org.modwright.project.game.Game;
import org.modwright.project.patch.Patch;
import org.modwright.project.patch.PatchMaker;

/** Lays a shipment out as a package of format 2.0. */
final class PackageWriter {
    /** The customary ranges of numbers, by the asset that tells most of what a mod is. */
    private static final List<Map.Entry<String, Integer>> RANGES = List.of(
            Map.entry("ONLV", 80_000),
            Map.entry("ONCC", 20_000),
            Map.entry("TRBS", 20_000),
            Map.entry("ONWC", 10_000),
            Map.entry("TRA", 50_000),
            Map.entry("BINA3RAP", 30_000),
            Map.entry("SNDD", 60_000),
            Map.entry("WM", 70_000),
            Map.entry("TXMP", 80_000));

    private static final int SCENARIOS = 90_000;

    private final Shipment shipment;
    private final String name;
    private final PortablePaths paths = new PortablePaths();
    private final SortedMap<String, Supplier<byte[]>> files = new TreeMap<>();
    private final Set<String> executables = new HashSet<>();

    /** What it finds wrong is added to the shipment's findings. With {@code asPatches}, a changed asset of the game becomes a patch. */
    PackageWriter(Shipment shipment, OptionalInt number, Game game, boolean asPatches) {
        this.shipment = shipment;
        name = String.format(
                Locale.ROOT, "%05d%s", numberFrom(number.isPresent() ? number : shipment.number), shipment.shortName);
        Stream.of(Platform.values()).forEach(shipment::checkSounds);
        LevelFiles.tryPatches(shipment, game, shipment.ofWhole);
        for (Shipment.Resource resource : List.copyOf(shipment.resources)) {
            if (asPatches) {
                turnIntoPatch(resource, game);
            }
        }
        shipment.resources.forEach(resource -> put(
                "oni/" + folderOf(resource.audience(), resource.level())
                        + FileNames.escape(resource.asset().name()) + ".oni",
                resource.content()));
        shipment.patches.forEach(patch -> put(
                "patches/" + folderOf(patch.audience(), patch.level())
                        + FileNames.escape(patch.patch().name()) + "." + Patch.EXTENSION,
                patch.content()));
        shipment.scripts.forEach(script -> put("bsl/" + script.audience() + "/" + script.path(), script.content()));
        for (Shipment.Copy copy : shipment.plain) {
            String path = paths.claim(ShipmentReader.PLAIN + "/" + copy.audience() + "/" + copy.path());
            files.put(path, copy.content());
            if (copy.isExecutable()) {
                executables.add(path);
            }
        }
        ModInfo info = shipment.info;
        info.set(ModInfo.FORMAT, "2.0");
        info.fillIn(ModInfo.NAME, shipment.shortName);
        info.fillIn(ModInfo.VERSION, "1.0");
        info.fillIn(ModInfo.SCRIPTS, shipment.scripts.isEmpty() ? "" : "Yes");
        info.set(
                ModInfo.UNLOCK,
                Stream.concat(info.numbers(ModInfo.UNLOCK).stream(), shipment.newLevels().stream())
                        .distinct()
                        .map(String::valueOf)
                        .collect(Collectors.joining(",")));
        put(ModInfo.FILE_NAME, info::toBytes);
    }

    private int numberFrom(OptionalInt given) {
        if (given.isPresent()) {
            if (given.getAsInt() < PackageLayout.FIRST_FREE_NUMBER) {
                shipment.ofWhole.report(
                        PackageRules.NUMBER,
                        shipment.numberPlace,
                        "numbers below 10000 are the Anniversary Edition's own");
            }
            return given.getAsInt();
        }
        int range = RANGES.stream()
                .filter(kind -> Stream.concat(
                                shipment.resources.stream()
                                        .map(resource -> resource.asset().name()),
                                shipment.patches.stream()
                                        .map(patch -> patch.patch().name()))
                        .anyMatch(asset -> asset.startsWith(kind.getKey())))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(SCENARIOS);
        int number = range + Math.floorMod(shipment.shortName.hashCode(), 1000) * 10;
        shipment.ofWhole
                .report(
                        PackageRules.NUMBER,
                        shipment.numberPlace,
                        "the package has no number, so it gets " + number + ", which another may have")
                .withFix("Before you publish it, take one that is free on the Mod Depot, and write into "
                        + ProjectFolder.SETTINGS + ": number = " + number);
        return number;
    }

    private void turnIntoPatch(Shipment.Resource resource, Game game) {
        Optional<String> text = LevelFiles.ofGame(game, resource.asset().name(), resource.level())
                .filter(original -> shipment.patches.stream()
                        .noneMatch(own -> own.patch().name().equals(original.name())))
                .flatMap(original -> PatchMaker.between(original, resource.asset(), new Findings()));
        if (text.isPresent()) {
            shipment.resources.remove(resource);
        }
        text.filter(patch -> !PatchMaker.isEmpty(patch))
                .map(patch -> patch.getBytes(UTF_8))
                .ifPresent(content -> {
                    Path file = Path.of(FileNames.escape(resource.asset().name()) + "." + Patch.EXTENSION);
                    shipment.patches.add(new Shipment.LevelPatch(
                            resource.audience(),
                            resource.level(),
                            Patch.read(file, content, shipment.ofWhole),
                            () -> content));
                });
    }

    private static String folderOf(Audience audience, int level) {
        return audience + "/level" + level + "_Final/";
    }

    private void put(String path, Supplier<byte[]> content) {
        files.put(paths.claim(path), content);
    }

    /** Gives the folder and the zip. Neither may take the place of the input. */
    List<Path> writeTo(Path output, boolean force) throws IOException {
        Path folder = output.resolve(name);
        Path zip = output.resolve(name + ".zip");
        if (Files.exists(folder)
                && Files.exists(shipment.source.root())
                && shipment.source.root().toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException(name + " is the input; choose another folder with -o");
        }
        if (Folders.key(zip).equals(Folders.key(shipment.source.path()))) {
            throw new IOException(name + ".zip is the input; choose another folder with -o");
        }
        if (Files.exists(folder.resolve(ProjectFolder.SETTINGS))) {
            throw new IOException("the folder " + name + " there is a project; choose another folder with -o");
        }
        SortedMap<String, byte[]> contents = new TreeMap<>();
        files.forEach((path, content) -> contents.put(path, content.get()));
        return new PackageFiles(name, contents, executables).writeTo(output, force);
    }
}
