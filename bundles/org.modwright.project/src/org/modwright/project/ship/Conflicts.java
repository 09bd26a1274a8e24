package org.modwright.project.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.ProjectFolder;
import org.modwright.oni.binary.Platform;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.patch.Patch;
import org.modwright.project.patch.PatchStack;

/** What packages take from each other when they are installed together, and which wins. */
public final class Conflicts {
    /** The details are a line for each field or file. */
    public record Conflict(String subject, String outcome, List<String> details) {}

    private record Target(int level, String name) {
        @Override
        public String toString() {
            return "level " + level + ", " + name;
        }
    }

    private static final Comparator<Target> ORDER =
            Comparator.comparingInt(Target::level).thenComparing(Target::name);

    private final List<Shipment> packages;
    private final Game game;
    private final Platform platform;
    private final List<Conflict> found = new ArrayList<>();
    private final Map<Target, Map<Shipment, OniAsset>> files = new TreeMap<>(ORDER);

    private Conflicts(List<Shipment> packages, Game game, Platform platform) {
        this.packages = packages;
        this.game = game;
        this.platform = platform;
    }

    /** A project without a number counts as the highest. */
    public static List<Conflict> among(List<Shipment> packages, Game game) {
        List<Shipment> rising = packages.stream()
                .sorted(Comparator.comparingInt((Shipment each) -> each.number.orElse(Integer.MAX_VALUE))
                        .thenComparing(Conflicts::nameOf))
                .toList();
        List<Conflict> windows = new Conflicts(rising, game, Platform.WINDOWS).find();
        List<Conflict> mac = new Conflicts(rising, game, Platform.MAC).find();
        return Stream.concat(
                        windows.stream().map(conflict -> mac.contains(conflict) ? conflict : only(conflict, "Windows")),
                        mac.stream()
                                .filter(conflict -> !windows.contains(conflict))
                                .map(conflict -> only(conflict, "the Mac")))
                .toList();
    }

    /** The packages in a folder such as the installer's; or else the path itself. A zip beside its folder is left out. */
    public static List<Path> packagesAt(Path path) throws IOException {
        if (!Files.isDirectory(path)
                || OpenPackage.hasInfo(path)
                || Files.exists(path.resolve(ProjectFolder.SETTINGS))) {
            return List.of(path);
        }
        try (Stream<Path> entries = Files.list(path)) {
            List<Path> packages = entries.filter(entry -> Files.isDirectory(entry)
                            ? OpenPackage.hasInfo(entry)
                            : OpenPackage.isOne(entry)
                                    && !Files.isDirectory(entry.resolveSibling(FileNames.baseName(entry))))
                    .sorted()
                    .toList();
            return packages.isEmpty() ? List.of(path) : packages;
        }
    }

    /** Whether a patch could be judged only by its text, for want of its asset. */
    public static boolean needGame(List<Shipment> packages, Game game) {
        return !game.isPresent() && packages.stream().anyMatch(each -> !each.patches.isEmpty());
    }

    private static Conflict only(Conflict conflict, String platform) {
        return new Conflict(conflict.subject() + ", on " + platform, conflict.outcome(), conflict.details());
    }

    private List<Conflict> find() {
        for (Shipment each : packages) {
            each.assetsFor(platform)
                    .forEach((level, assets) -> assets.forEach((name, asset) -> files.computeIfAbsent(
                                    new Target(level, name), first -> new LinkedHashMap<>())
                            .put(each, asset)));
            packages.subList(0, packages.indexOf(each)).forEach(lower -> comparePair(lower, each));
        }
        files.forEach(this::compareFiles);
        comparePatches();
        return found;
    }

    private void comparePair(Shipment lower, Shipment higher) {
        String both = nameOf(lower) + " and " + nameOf(higher);
        if (lower.number.isPresent() && lower.number.equals(higher.number)) {
            found.add(new Conflict(
                    both, "they have the same number, so the installer takes them for one package", List.of()));
        }
        if (excludes(lower, higher) || excludes(higher, lower)) {
            found.add(new Conflict(both, "IncompatibleWith says that they cannot be installed together", List.of()));
        }
        Map<String, Set<String>> ofHigher = scriptsOf(higher);
        scriptsOf(lower).forEach((folder, own) -> {
            Set<String> others = ofHigher.get(folder);
            if (others != null) {
                compareScripts(
                        folder,
                        lower,
                        higher,
                        own.stream().filter(others::contains).toList());
            }
        });
    }

    private static boolean excludes(Shipment one, Shipment other) {
        return one.info.numbers(ModInfo.INCOMPATIBLE).contains(other.number.orElse(-1));
    }

    private Map<String, Set<String>> scriptsOf(Shipment shipment) {
        Map<String, Set<String>> folders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        shipment.scriptsFor(platform)
                .forEach(script -> folders.computeIfAbsent(
                                script.folder(), first -> new TreeSet<>(String.CASE_INSENSITIVE_ORDER))
                        .add(script.path().substring(script.folder().length() + 1)));
        return folders;
    }

    private void compareScripts(String folder, Shipment lower, Shipment higher, List<String> shared) {
        String subject = "scripts of " + folder;
        if (!lower.info.isAddOn() && !higher.info.isAddOn()) {
            found.add(new Conflict(
                    subject,
                    shared.isEmpty()
                            ? nameOf(lower) + " and " + nameOf(higher)
                                    + " are both scenarios, and the game would load the files of both"
                            : nameOf(higher) + " wins over " + nameOf(lower) + ", none of whose scripts there are used",
                    shared));
        } else if (!shared.isEmpty()) {
            boolean lowerWins = !higher.info.isAddOn();
            found.add(new Conflict(
                    subject,
                    "the add-on " + nameOf(lowerWins ? lower : higher) + " wins over "
                            + nameOf(lowerWins ? higher : lower),
                    shared));
        }
    }

    private void compareFiles(Target target, Map<Shipment, OniAsset> suppliers) {
        Map.Entry<Shipment, OniAsset> top = last(suppliers);
        Map<Shipment, OniAsset> ofLevelZero = files.getOrDefault(new Target(0, target.name()), Map.of());
        boolean isHidden = target.level() != 0 && !ofLevelZero.isEmpty();
        Map.Entry<Shipment, OniAsset> winner = isHidden ? last(ofLevelZero) : top;
        suppliers.forEach((loser, asset) -> {
            List<String> fields = loser.equals(winner.getKey())
                    ? List.of()
                    : asset.differencesFrom(winner.getValue()).stream()
                            .map(field -> field.path() + ": " + field.first() + " in " + nameOf(loser) + ", "
                                    + field.second() + " in " + nameOf(winner.getKey()))
                            .toList();
            if (!fields.isEmpty()) {
                String reason = isHidden ? ", since level 0 is searched first" : ", whose whole file is lost";
                found.add(new Conflict(
                        target.toString(), nameOf(winner.getKey()) + " wins over " + nameOf(loser) + reason, fields));
            }
        });
    }

    private void comparePatches() {
        Map<Integer, Set<String>> names = new HashMap<>();
        Map<Target, List<Map.Entry<Shipment, Patch>>> patches = new TreeMap<>(ORDER);
        for (Shipment each : packages) {
            for (Shipment.LevelPatch patch : each.patchesFor(platform)) {
                List<String> targets = patch.patch()
                        .targetsAmong(names.computeIfAbsent(
                                patch.level(),
                                level -> LevelFiles.namesIn(
                                        game,
                                        level,
                                        files.keySet().stream()
                                                .filter(target -> target.level() == level)
                                                .map(Target::name)
                                                .toList())));
                for (String name : targets.isEmpty() ? List.of(patch.patch().name()) : targets) {
                    patches.computeIfAbsent(new Target(patch.level(), name), first -> new ArrayList<>())
                            .add(Map.entry(each, patch.patch()));
                }
            }
        }
        patches.forEach((target, layers) -> {
            Optional<Map.Entry<Shipment, OniAsset>> file =
                    Optional.ofNullable(files.get(target)).map(Conflicts::last);
            List<String> owners = Stream.concat(
                            file.stream().map(Map.Entry::getKey),
                            layers.stream().map(Map.Entry::getKey))
                    .distinct()
                    .map(Conflicts::nameOf)
                    .toList();
            if (owners.size() > 1) {
                Optional<OniAsset> original = LevelFiles.ofGame(game, target.name(), target.level());
                PatchStack stack = file.map(
                                whole -> PatchStack.over(whole.getValue(), nameOf(whole.getKey()), original))
                        .orElseGet(() -> new PatchStack(original));
                layers.forEach(layer -> stack.add(layer.getValue(), nameOf(layer.getKey())));
                if (!stack.collisions().isEmpty()) {
                    found.add(new Conflict(
                            target.toString(),
                            "changed by " + String.join(", then patched by ", owners),
                            stack.collisions()));
                }
            }
        });
    }

    private static Map.Entry<Shipment, OniAsset> last(Map<Shipment, OniAsset> suppliers) {
        return suppliers.entrySet().stream().reduce((lower, higher) -> higher).orElseThrow();
    }

    private static String nameOf(Shipment shipment) {
        return shipment.source.folderName();
    }
}
