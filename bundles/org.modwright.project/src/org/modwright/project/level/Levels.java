package org.modwright.project.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.level.rules.WorldCheck;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.rules.OniCheck;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.Asset;
import org.modwright.project.Folders;
import org.modwright.project.Form;
import org.modwright.project.LevelFile;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.game.Shelf;
import org.modwright.schema.layout.Link;

/** Sorts the files of a mod into its levels, and checks each level once. A file belongs to the ONLV that is nearest to it. */
public final class Levels {
    private static final String LEVEL = "ONLV";
    private static final String WORLD = "AKEV";
    private static final List<String> PARTS = List.of(LEVEL, WORLD, ObjectKind.PREFIX, "AISA", "OBOA", "ONOA", "ENVP");

    private record Home(String name, Path file) {}

    private record Key(String mainName, Map<String, Path> own, OptionalInt number) {}

    private final Homes homes;
    private final Game game;
    private final List<Home> mains = new ArrayList<>();
    private final Map<Path, List<Home>> owners = new HashMap<>();
    private final Map<Key, WholeLevel> levels = new HashMap<>();
    private final Set<WholeLevel> checked = new HashSet<>();
    private final Map<Environment, Terrain> terrains = new HashMap<>();
    private final Map<Environment, Terrain> earlierTerrains;

    public Levels(Homes homes, Game game) {
        this(homes, game, Map.of());
    }

    private Levels(Homes homes, Game game, Map<Environment, Terrain> earlierTerrains) {
        this.earlierTerrains = earlierTerrains;
        this.homes = homes;
        this.game = game;
        mains.addAll(homesWith(LEVEL));
        if (mains.isEmpty()) {
            mains.addAll(homesWith(WORLD));
        }
    }

    /** After an edit. What was worked out from an environment that has not changed is kept. */
    public Levels changedTo(Homes current) {
        return new Levels(current, game, terrains.isEmpty() ? earlierTerrains : terrains);
    }

    /** Without a target, the limits are those of the original game, which are the lowest. */
    public List<Budget> budgetsOf(
            List<WholeLevel> some, Function<WholeLevel, List<Script>> scripts, Optional<Engine> target) {
        Engine engine = target.orElse(Engine.ORIGINAL);
        return some.stream()
                .map(level -> new Budget(
                        level.name(), engine, Survey.of(level, terrainOf(level), scripts.apply(level), engine)))
                .filter(budget -> !budget.lines().isEmpty())
                .toList();
    }

    private Optional<Terrain> terrainOf(WholeLevel level) {
        return level.environment()
                .map(world -> terrains.computeIfAbsent(
                        world,
                        unseen -> Optional.ofNullable(earlierTerrains.get(world))
                                .orElseGet(() -> new Terrain(world, level))));
    }

    /** Whether the rules on a whole level may have something to say of it. */
    public static boolean isPart(Asset asset) {
        return asset instanceof OniAsset && PARTS.stream().anyMatch(asset.name()::startsWith);
    }

    /** Starts what takes long, for a file that is about to be checked. */
    public void expect(Path file, List<Asset> assets) {
        assets.stream()
                .filter(Levels::isPart)
                .map(asset -> of(file, asset))
                .distinct()
                .forEach(level -> terrainOf(level).ifPresent(Terrain::workAhead));
    }

    /** Adds what the rules on its whole level find in a file. */
    public void check(Path file, List<Asset> assets, Findings findings) {
        for (Asset asset : assets) {
            if (isPart(asset)) {
                WholeLevel level = of(file, asset);
                if (checked.add(level)) {
                    OniCheck.check(level);
                    terrainOf(level).ifPresent(terrain -> PlayRules.check(level, terrain));
                    WorldCheck.check(level);
                }
                findings.addAll(level.findingsIn(((OniAsset) asset).file().model()));
            }
        }
    }

    /** The level that an asset is, or is part of. */
    public WholeLevel of(Path file, Asset asset) {
        Home home = new Home(asset.name(), file);
        return mains.contains(home) ? levelOf(file, Optional.of(home)) : around(file);
    }

    /** The level that any file belongs to. It lacks an ONLV if there is none, or several are equally near. */
    public WholeLevel around(Path file) {
        List<Home> nearest = ownersOf(file);
        return levelOf(file, nearest.stream().findFirst().filter(first -> nearest.size() == 1));
    }

    /** Every level that has an ONLV in the mod; or else an AKEV; or else only some of its collections. */
    public List<WholeLevel> all() {
        if (mains.isEmpty()) {
            Map<OptionalInt, WholeLevel> byNumber = new LinkedHashMap<>();
            homesWith(ObjectKind.PREFIX)
                    .forEach(home -> byNumber.putIfAbsent(Shelf.levelOf(home.file()), around(home.file())));
            return List.copyOf(byNumber.values());
        }
        return distinct(mains).stream()
                .map(home -> levelOf(home.file(), Optional.of(home)))
                .toList();
    }

    /** The game's level of a name, in any letter case, with the mod's collections that are for it. */
    public Optional<WholeLevel> ofGame(Path near, String shortName) {
        return game.sortedNames().stream()
                .filter((LEVEL + shortName)::equalsIgnoreCase)
                .findFirst()
                .map(name -> {
                    OptionalInt number = game.placesOf(name).get(0).shelf().level();
                    Map<String, Path> own = collectionsNear(
                            near,
                            home -> Shelf.levelOf(home).isPresent()
                                    ? Shelf.levelOf(home).equals(number)
                                    : ownersOf(home).isEmpty());
                    return levelOf(new Key(name, own, number), Optional.empty());
                });
    }

    private Map<String, Path> collectionsNear(Path file, Predicate<Path> belongs) {
        Map<String, Path> found = new LinkedHashMap<>();
        for (ObjectKind kind : ObjectKind.values()) {
            homes.byName().getOrDefault(kind.collectionName(), List.of()).stream()
                    .filter(belongs)
                    .min(nearestTo(file))
                    .ifPresent(home -> found.put(kind.collectionName(), home));
        }
        return found;
    }

    private WholeLevel levelOf(Path file, Optional<Home> main) {
        Map<String, Path> own = new LinkedHashMap<>();
        main.ifPresent(home -> own.put(home.name(), home.file()));
        List<Home> owner = main.map(List::of).orElseGet(() -> ownersOf(file));
        OptionalInt byPath = Shelf.levelOf(file);
        own.putAll(collectionsNear(
                file,
                home -> home.equals(file)
                        || (mayShare(byPath, Shelf.levelOf(home)) && areSame(ownersOf(home), owner))));
        OptionalInt number = byPath.isPresent()
                ? byPath
                : game.levelOf(
                        main.map(Home::file).orElse(file),
                        main.map(Home::name).stream().toList());
        String mainName = main.map(Home::name)
                .filter(name -> name.startsWith(LEVEL))
                .or(() -> owner.size() > 1 ? Optional.empty() : levelOfGame(number))
                .or(() -> main.map(Home::name))
                .orElse("");
        return levelOf(new Key(mainName, own, number), main);
    }

    private WholeLevel levelOf(Key key, Optional<Home> main) {
        return levels.computeIfAbsent(
                key,
                unseen -> new WholeLevel(
                        new LevelContents(
                                homes,
                                game,
                                key.own(),
                                key.number(),
                                main.filter(this::isComplete).isPresent(),
                                new HashMap<>()),
                        key.mainName()));
    }

    private Optional<String> levelOfGame(OptionalInt number) {
        return number.isEmpty() || !game.isPresent()
                ? Optional.empty()
                : game.sortedNames().stream()
                        .filter(name -> name.startsWith(LEVEL))
                        .filter(name -> game.placesOf(name).stream()
                                .anyMatch(entry -> entry.shelf().level().equals(number)))
                        .findFirst();
    }

    /** A level that brings its own environment is a new one, unless the game has it; a level file stands for itself. */
    private boolean isComplete(Home main) {
        if (!main.name().startsWith(LEVEL)) {
            return false;
        }
        if (LevelFile.isOne(main.file())) {
            return LevelFileName.find(main.file())
                    .filter(LevelFileName::isPlugIn)
                    .isEmpty();
        }
        boolean sharesFolder = ownersOf(main.file().resolveSibling(".")).size() > 1;
        return !sharesFolder
                && !game.names().contains(main.name())
                && homes.read(main.file(), main.name())
                        .filter(file -> OniFiles.root(file.model()) instanceof Level level
                                && level.getEnvironment() instanceof Link.Named world
                                && homes.byName().getOrDefault(world.name(), List.of()).stream()
                                        .anyMatch(home -> !isOfNamesake(home, main)))
                        .isPresent();
    }

    /** A level may be a changed copy of one in another folder, where all the rest of it is. */
    private boolean isOfNamesake(Path file, Home main) {
        List<Home> nearest = ownersOf(file);
        return nearest.stream().noneMatch(owner -> identityOf(owner).equals(identityOf(main)))
                && nearest.stream().anyMatch(owner -> owner.name().equals(main.name()));
    }

    private List<Home> ownersOf(Path file) {
        return owners.computeIfAbsent(file, unknown -> {
            OptionalInt number = Shelf.levelOf(file);
            List<Home> possible = mains.stream()
                    .filter(home -> mayShare(number, Shelf.levelOf(home.file())))
                    .toList();
            int nearest = possible.stream()
                    .mapToInt(home -> stepsInCommon(file, home.file()))
                    .max()
                    .orElse(0);
            return distinct(possible.stream()
                    .filter(home -> stepsInCommon(file, home.file()) == nearest)
                    .toList());
        });
    }

    /** A binary in the folder of its source is the same level. */
    private static List<Home> distinct(List<Home> all) {
        Map<List<Object>, Home> firsts = new LinkedHashMap<>();
        all.forEach(home -> firsts.putIfAbsent(identityOf(home), home));
        return List.copyOf(firsts.values());
    }

    private static boolean areSame(List<Home> some, List<Home> others) {
        return some.stream()
                .map(Levels::identityOf)
                .toList()
                .equals(others.stream().map(Levels::identityOf).toList());
    }

    private static List<Object> identityOf(Home home) {
        return List.of(
                home.name(), Folders.parentOf(home.file()).toAbsolutePath().normalize());
    }

    private List<Home> homesWith(String tag) {
        return homes.byName().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(tag))
                .flatMap(entry -> entry.getValue().stream().map(file -> new Home(entry.getKey(), file)))
                .sorted(Comparator.comparing(Home::name).thenComparing(Home::file, nearestTo(Path.of("/"))))
                .toList();
    }

    /**
     * Of the files that define a name, the one that a level takes. It takes none that is for another level by its number,
     * and no collection that is nearer to another.
     */
    public static Optional<Path> homeFor(Path level, String name, List<Path> homes, Collection<Path> allLevels) {
        return homes.stream()
                .filter(home -> mayLoad(Shelf.levelOf(level), Shelf.levelOf(home)))
                .filter(home -> !name.startsWith(ObjectKind.PREFIX)
                        || allLevels.stream()
                                .filter(other -> mayShare(Shelf.levelOf(other), Shelf.levelOf(home)))
                                .allMatch(other -> stepsInCommon(home, other) <= stepsInCommon(home, level)))
                .min(nearestTo(level));
    }

    /** Whether two files may be for one level, by the numbers on their paths. */
    private static boolean mayShare(OptionalInt one, OptionalInt other) {
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }

    /** Whether what is for one level may be loaded while another is played. */
    static boolean mayLoad(OptionalInt played, OptionalInt home) {
        return mayShare(played, home) || home.equals(OptionalInt.of(0));
    }

    /** Of two that are equally near, a source comes before a binary. */
    static Comparator<Path> nearestTo(Path file) {
        return Comparator.<Path>comparingInt(other -> -stepsInCommon(file, other))
                .thenComparing(other -> Form.of(other).filter(Form::isBinary).isPresent())
                .thenComparing(Comparator.naturalOrder());
    }

    private static int stepsInCommon(Path one, Path other) {
        Path first = one.toAbsolutePath().normalize();
        Path second = other.toAbsolutePath().normalize();
        int steps = 0;
        while (steps < Math.min(first.getNameCount(), second.getNameCount())
                && first.getName(steps).equals(second.getName(steps))) {
            steps++;
        }
        return steps;
    }
}
