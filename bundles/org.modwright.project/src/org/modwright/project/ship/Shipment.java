package org.modwright.project.ship;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.binary.Platform;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.patch.Patch;

/** All that a project or a package gives to the game, each thing with the place where it belongs. */
public final class Shipment {
    /** An asset for one level. */
    record Resource(Audience audience, int level, OniAsset asset, Supplier<byte[]> content) {}

    /** A patch for one level. */
    record LevelPatch(Audience audience, int level, Patch patch, Supplier<byte[]> content) {}

    /** A file that is copied as it is. A script's path counts from IGMD, and any other's from the AE's folder. */
    record Copy(Audience audience, String path, Supplier<byte[]> content, boolean isExecutable) {
        String folder() {
            return path.substring(0, Math.max(0, path.indexOf('/')));
        }
    }

    private static final Set<Integer> BUNGIES_LEVELS = Set.of(0, 1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19);

    final List<Resource> resources = new ArrayList<>();
    final List<LevelPatch> patches = new ArrayList<>();
    final List<Copy> scripts = new ArrayList<>();
    final List<Copy> plain = new ArrayList<>();
    final List<Findings> ofFiles = new ArrayList<>();

    /** What matters only to something that is made of it. */
    final Findings ofWhole = new Findings();

    final ModInfo info;
    final OpenPackage source;
    OptionalInt number = OptionalInt.empty();

    /** Where the number is given, or belongs; the mod itself if it has no settings. */
    Place numberPlace;

    String shortName = "";
    int fileCount;

    Shipment(ModInfo info, OpenPackage source) {
        this.info = info;
        this.source = source;
        numberPlace = Place.startOf(Source.ofBinary(source.path().toString()));
    }

    /** The findings on what was read, and on what has been made of it so far. */
    public List<Findings> findings() {
        return Stream.concat(ofFiles.stream(), Stream.of(ofWhole))
                .map(source::shown)
                .toList();
    }

    /** All findings, once its patches have been tried. */
    public List<Findings> check(Game game) {
        LevelFiles.tryPatches(this, game, ofWhole);
        return findings();
    }

    /** With force, only a fatal finding stops it. */
    public boolean isFit(boolean force) {
        return findings().stream().noneMatch(found -> found.hasFatal() || (found.hasErrors() && !force));
    }

    public boolean isEmpty() {
        return resources.isEmpty() && patches.isEmpty() && scripts.isEmpty() && plain.isEmpty();
    }

    public int fileCount() {
        return fileCount;
    }

    /** Such as {@code 12 assets, 1 patch and 2 scripts}. */
    public String summary() {
        List<String> parts = Stream.of(
                        Wording.count(resources.size(), "asset"),
                        Wording.count(patches.size(), "patch", "patches"),
                        Wording.count(scripts.size(), "script"),
                        Wording.count(plain.size(), "other file"))
                .filter(part -> !part.startsWith("0 "))
                .toList();
        return Wording.either(parts).replace(" or ", " and ");
    }

    /** The levels that it adds to the game: those with a free number, of which it has both the ONLV and the entry in the menu. */
    SortedSet<Integer> newLevels() {
        return resources.stream()
                .filter(resource -> resource.asset().name().startsWith("ONLV"))
                .map(Resource::level)
                .filter(level -> !BUNGIES_LEVELS.contains(level))
                .filter(level -> resources.stream()
                        .anyMatch(other ->
                                Destinations.levelListedBy(other.asset()).equals(OptionalInt.of(level))))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** By level and name. A platform's own asset is taken before a common one. */
    SortedMap<Integer, SortedMap<String, OniAsset>> assetsFor(Platform platform) {
        SortedMap<Integer, SortedMap<String, OniAsset>> levels = new TreeMap<>();
        resources.stream()
                .filter(resource -> resource.audience().includes(platform))
                .sorted(Comparator.comparing(Resource::audience))
                .forEach(resource -> levels.computeIfAbsent(resource.level(), first -> new TreeMap<>())
                        .put(resource.asset().name(), resource.asset()));
        return levels;
    }

    List<LevelPatch> patchesFor(Platform platform) {
        return patches.stream()
                .filter(patch -> patch.audience().includes(platform))
                .toList();
    }

    /** One for each path, letter case aside. */
    Collection<Copy> scriptsFor(Platform platform) {
        Map<String, Copy> byPath = new TreeMap<>();
        scripts.stream()
                .filter(script -> script.audience().includes(platform))
                .sorted(Comparator.comparing(Copy::audience))
                .forEach(script -> byPath.put(script.path(), script));
        return byPath.values();
    }

    /** Warns of the sounds that a platform's players would not get. */
    void checkSounds(Platform platform) {
        Map<Integer, SortedMap<String, OniAsset>> theirs = assetsFor(platform);
        for (Resource resource : resources) {
            OniAsset got = theirs.getOrDefault(resource.level(), new TreeMap<>())
                    .get(resource.asset().name());
            if (Audience.of(resource.asset()) != Audience.COMMON
                    && (got == null || !Audience.of(got).includes(platform))) {
                boolean isMac = platform == Platform.MAC;
                ofWhole.report(
                                PackageRules.ONE_PLATFORM,
                                resource.asset().place(),
                                "there is no " + Wording.quote(resource.asset().name()) + " for "
                                        + (isMac ? "the Mac" : "Windows"))
                        .withFix("Make one with 'modwright convert --to " + (isMac ? "aif" : "wav")
                                + "', and keep it beside this");
            }
        }
    }
}
