package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.Outputs;
import org.modwright.project.Progress;
import org.modwright.project.game.Game;
import org.modwright.project.patch.Patch;
import org.modwright.project.script.ScriptFolders;

/** Reads and checks a project or a package. A package's layout is one that a project may have, so the two are read alike. */
public final class ShipmentReader {
    static final String PLAIN = "plain";

    private final Path root;
    private final boolean isPackage;
    private final Game game;
    private final Shipment shipment;
    private final List<Input> inputs = new ArrayList<>();
    private final List<IOException> failures = new ArrayList<>();
    private final Map<Path, Boolean> foreignFolders = new HashMap<>();
    private List<Path> files = List.of();

    private ShipmentReader(OpenPackage source, boolean isPackage, Game game, Findings findings) throws IOException {
        root = source.root();
        this.isPackage = isPackage;
        this.game = game;
        shipment = new Shipment(ModInfo.in(root, findings), source);
        shipment.ofFiles.add(findings);
    }

    /** The output folder is passed over, if it lies in there. */
    public static Shipment read(Path path, Mod.Purpose purpose, Game game, Optional<Path> output, Progress progress)
            throws IOException {
        Findings findings = new Findings();
        try (OpenPackage source = OpenPackage.of(path, findings)) {
            ShipmentReader reader = new ShipmentReader(source, OpenPackage.isOne(path), game, findings);
            reader.files =
                    Folders.filesIn(source.root(), Integer.MAX_VALUE, output, file -> true, reader::fail).stream()
                            .filter(file -> !reader.isInOtherPackage(file))
                            .toList();
            Mod mod = reader.readAssets(purpose, output, progress);
            if (!reader.failures.isEmpty()) {
                throw reader.failures.get(0);
            }
            reader.gather(mod);
            reader.name(source);
            if (reader.isPackage) {
                PackageLayout.check(reader.shipment, reader.files, findings);
            }
            reader.shipment.ofFiles.forEach(found -> found.silence(mod.silencedIn(reader.root)));
            reader.shipment.ofWhole.silence(mod.silencedIn(reader.root));
            return reader.shipment;
        }
    }

    /** The findings on a patch, or on what only a package needs of a project: its patches and its Mod_Info.cfg. */
    public static List<Findings> checkExtras(Path path) throws IOException {
        List<Findings> all = new ArrayList<>();
        List<Path> patches = List.of(path);
        if (Files.isDirectory(path)) {
            patches = Folders.filesIn(
                    path,
                    Integer.MAX_VALUE,
                    Optional.empty(),
                    file -> FileNames.extension(file).equals(Patch.EXTENSION),
                    (file, failure) -> {});
            if (OpenPackage.hasInfo(path)) {
                all.add(new Findings());
                ModInfo.in(path, all.get(0));
            }
        }
        for (Path file : patches.stream().filter(Patch::isOne).toList()) {
            Findings findings = new Findings();
            Patch.read(file, SafeFiles.read(file), findings);
            all.add(findings);
        }
        return all;
    }

    private void fail(Path file, IOException failure) {
        failures.add(new IOException("in it, " + Trees.pathIn(root, file) + ": " + SafeFiles.reason(failure), failure));
    }

    /** As one that an earlier run has left in the project. */
    private boolean isInOtherPackage(Path file) {
        for (Path folder = file.getParent();
                folder != null && !Trees.pathIn(root, folder).isEmpty();
                folder = folder.getParent()) {
            if (foreignFolders.computeIfAbsent(folder, OpenPackage::isOne)) {
                return true;
            }
        }
        return false;
    }

    private boolean isPlain(Path file) {
        return Trees.pathIn(root, file).toLowerCase(Locale.ROOT).startsWith(PLAIN + "/");
    }

    private Mod readAssets(Mod.Purpose purpose, Optional<Path> output, Progress progress) {
        // A build takes only the names of a folder's binaries, but they are part of the mod.
        List<Path> named = new ArrayList<>(files.stream()
                .filter(file -> Form.of(file).equals(Optional.of(Form.ONI)) && !isPlain(file))
                .toList());
        Mod mod;
        do {
            inputs.clear();
            mod = newMod(purpose, progress);
            mod.add(root, output, file -> !isPlain(file) && !isInOtherPackage(file));
            for (Path file : named) {
                mod.add(file, output);
            }
            mod.readAll();
        } while (named.addAll(neededFiles(mod).values()));
        return mod;
    }

    private Mod newMod(Mod.Purpose purpose, Progress progress) {
        return new Mod(purpose, Optional.empty(), game, new Mod.Listener() {
            @Override
            public void read(Input input) {
                inputs.add(input);
            }

            @Override
            public void unreadable(Path file, IOException failure) {
                fail(file, failure);
            }

            @Override
            public void progress(Path file, int done, int total) {
                progress.reached(file, done, total);
            }
        });
    }

    /** The models and images that have the very name of what the mod links to and lacks. OniSplit's users build those one by one. */
    private Map<String, Path> neededFiles(Mod mod) {
        Map<String, Path> loose = new TreeMap<>();
        files.stream()
                .filter(file -> Form.ofAny(file)
                        .filter(form -> form.isModel() || form.isImage())
                        .isPresent())
                .filter(file -> !isPlain(file) && !mod.reads(file))
                .forEach(file -> loose.putIfAbsent(FileNames.unescape(FileNames.baseName(file)), file));
        assets().forEach(asset -> loose.remove(asset.name()));
        if (inputs.stream().anyMatch(input -> input.findings().hasFatal())) {
            loose.clear();
        } else if (!loose.isEmpty()) {
            loose.keySet()
                    .retainAll(assets().stream()
                            .flatMap(asset -> asset.needs().stream())
                            .collect(Collectors.toSet()));
        }
        return loose;
    }

    private List<OniAsset> assets() {
        return inputs.stream().flatMap(input -> input.oniAssets().stream()).toList();
    }

    private void gather(Mod mod) throws IOException {
        Destinations destinations = new Destinations(assets(), game);
        inputs.forEach(input -> shipment.ofFiles.add(input.findings()));
        shipment.fileCount = inputs.size() + (OpenPackage.hasInfo(root) ? 1 : 0);
        gatherAssets(destinations);
        gatherScripts(mod);
        gatherPlain();
        for (Path file : files) {
            if (!isPlain(file) && isPatch(file)) {
                gatherPatch(file, destinations);
            }
        }
    }

    /** A tool needs its folder called build too, which a search for a mod's files passes over. */
    private void gatherPlain() throws IOException {
        Map<String, Path> byPath = new TreeMap<>();
        Stream.concat(
                        files.stream(),
                        Trees.filesIn(Trees.child(root, PLAIN)).stream().filter(Files::isRegularFile))
                .filter(this::isPlain)
                .forEach(file -> byPath.put(Trees.pathIn(root, file).substring(PLAIN.length() + 1), file));
        byPath.keySet().removeIf(path -> path.startsWith(".") || path.contains("/."));
        for (Map.Entry<String, Path> file : byPath.entrySet()) {
            String path = file.getKey();
            Optional<Audience> audience = Audience.named(path.substring(0, Math.max(0, path.indexOf('/'))));
            shipment.plain.add(new Shipment.Copy(
                    audience.orElse(Audience.COMMON),
                    audience.isPresent() ? path.substring(path.indexOf('/') + 1) : path,
                    contentOf(file.getValue()),
                    Executables.isOne(file.getValue())));
        }
    }

    /** A .patch may as well be git's, so it counts only in a folder for patches. */
    private boolean isPatch(Path file) {
        return FileNames.extension(file).equals(Patch.EXTENSION)
                || (Patch.isOne(file)
                        && Trees.pathIn(root, file).toLowerCase(Locale.ROOT).startsWith("patches/"));
    }

    /** A source wins over the binary that was built from it. */
    private void gatherAssets(Destinations destinations) throws IOException {
        record Key(Audience audience, int level, String name) {}
        record Made(OniAsset asset, boolean isBinary) {}
        Map<Key, Made> makers = new HashMap<>();
        for (Input input : inputs.stream()
                .sorted(Comparator.comparing(ShipmentReader::isBinary))
                .toList()) {
            for (OniAsset asset : input.oniAssets()) {
                Audience audience = audienceOf(input.file()).orElse(Audience.of(asset));
                Supplier<byte[]> content = isBinary(input) ? contentOf(input.file()) : () -> asset.encode(Form.ONI);
                for (int level : destinations.levelsOf(asset.name(), input.file(), asset.place(), shipment.ofWhole)) {
                    Made earlier = makers.putIfAbsent(
                            new Key(audience, level, asset.name()), new Made(asset, isBinary(input)));
                    if (earlier == null) {
                        shipment.resources.add(new Shipment.Resource(audience, level, asset, content));
                    } else if (earlier.isBinary() == isBinary(input)
                            && !earlier.asset().differencesFrom(asset).isEmpty()) {
                        Outputs.reportClash(
                                asset.name(), asset.place(), earlier.asset().place(), shipment.ofWhole);
                    }
                }
            }
        }
    }

    private static boolean isBinary(Input input) {
        return Form.of(input.file()).equals(Optional.of(Form.ONI));
    }

    private void gatherScripts(Mod mod) throws IOException {
        Set<Path> folders = files.stream()
                .filter(file -> Script.isOne(file) && !isPlain(file))
                .map(Folders::parentOf)
                .collect(Collectors.toSet());
        Map<String, Place> taken = new HashMap<>();
        for (Path file : files) {
            String name = String.valueOf(file.getFileName());
            Path parent = Folders.parentOf(file);
            if (!folders.contains(parent)
                    || !(Script.isOne(file) || name.equalsIgnoreCase(ScriptFolders.IGNORE_OTHERS))) {
                continue;
            }
            Supplier<byte[]> content = contentOf(file);
            Place place = Place.startOf(Source.ofText(file.toString(), new String(content.get(), UTF_8)));
            Audience audience = audienceOf(file).orElse(Audience.COMMON);
            Optional<String> folder = Destinations.scriptFolderFor(Trees.pathIn(root, file), mod.levelOf(file));
            if (folder.isEmpty()) {
                shipment.ofWhole
                        .report(PackageRules.NO_LEVEL, place, "nothing tells which level this script is for")
                        .withFix(
                                "Put it into a folder that is named as the level's is under IGMD, such as scripts/EnvWarehouse");
                continue;
            }
            String path = folder.get().replace("/", "%2F").replace("\\", "%5C") + "/" + name;
            Place earlier = taken.putIfAbsent(audience + "/" + path, place);
            if (earlier != null) {
                Outputs.reportClash(path, place, earlier, shipment.ofWhole);
            }
            shipment.scripts.add(new Shipment.Copy(audience, path, content, false));
        }
    }

    private void gatherPatch(Path file, Destinations destinations) throws IOException {
        Findings findings = new Findings();
        shipment.ofFiles.add(findings);
        shipment.fileCount++;
        Supplier<byte[]> content = contentOf(file);
        Patch patch = Patch.read(file, content.get(), findings);
        if (!findings.hasFatal()) {
            for (int level : destinations.levelsOf(patch.name(), file, patch.place(), shipment.ofWhole)) {
                shipment.patches.add(
                        new Shipment.LevelPatch(audienceOf(file).orElse(Audience.COMMON), level, patch, content));
            }
        }
    }

    private Optional<Audience> audienceOf(Path file) {
        // A project's "common" may mean anything, and must not send a sound to the platform that cannot play it.
        return Audience.onPath(Trees.pathIn(root, file)).filter(audience -> isPackage || audience != Audience.COMMON);
    }

    private Supplier<byte[]> contentOf(Path file) throws IOException {
        try {
            byte[] content = SafeFiles.read(file);
            return () -> content;
        } catch (IOException e) {
            fail(file, e);
            throw failures.get(0);
        }
    }

    private void name(OpenPackage source) throws IOException {
        PackageSettings settings = PackageSettings.in(root);
        boolean hasNumber = source.number().isPresent();
        String own = source.nameWithoutNumber();
        shipment.number = settings.number().isPresent() ? settings.number() : source.number();
        PackageSettings.placeOfNumber(root).ifPresent(place -> shipment.numberPlace = place);
        if (!isPackage) {
            shipment.info.fillIn(ModInfo.NAME, settings.name().orElse(own));
        }
        // The folder's name is what the installer knows a package by, so it stays if it is one already.
        shipment.shortName = Stream.of(hasNumber ? own : "", shipment.info.get(ModInfo.NAME), own, "Mod")
                .map(name -> Stream.of(ModInfo.ascii(name).replace("'", "").split("[^A-Za-z0-9]+"))
                        .map(Wording::capitalized)
                        .collect(Collectors.joining()))
                .filter(name -> !name.isEmpty())
                .map(name -> Character.isDigit(name.charAt(0)) ? "Mod" + name : name)
                .findFirst()
                .orElseThrow();
    }
}
