package org.modwright.project.game;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Spelling;
import org.modwright.oni.Library;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.Form;
import org.modwright.project.OniAsset;

/** The names in some folders of .dat and .oni files. No model is loaded until one is asked for. Any thread may use it. */
public final class Game {
    public static final Game NONE = new Game(List.of(), Path.of(""));

    /** Beyond this, an asset is of no use as text, and takes long to write. */
    private static final int LARGEST_SHOWN_AS_TEXT = 1 << 20;

    /**
     * A name, and a place that has it.
     *
     * @param name with its tag
     */
    public record Entry(String name, Shelf shelf) {}

    private final List<Path> folders;
    private final ShelfCache cache;
    private final List<Shelf> shelves = new ArrayList<>();
    private final Map<String, List<Shelf>> shelvesByName = new HashMap<>();
    private final Map<String, List<String>> lookalikes = new ConcurrentHashMap<>();
    private final Map<Entry, SoftReference<Optional<OniFile>>> models = new ConcurrentHashMap<>();
    private volatile @Nullable List<String> sortedNames;
    private final List<String> complaints = new ArrayList<>();
    private @Nullable Map<String, List<Entry>> users;

    private Game(List<Path> folders, Path cache) {
        this.folders = folders;
        this.cache = new ShelfCache(cache);
    }

    /** A level file that cannot be read is left out, and named among the {@link #complaints}. */
    public static Game open(List<Path> folders, Path cache) throws IOException {
        Game game = new Game(List.copyOf(folders), cache);
        List<Shelf> found = new ArrayList<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw new IOException("there is no folder " + folder);
            }
            List<Shelf> own = Shelf.findIn(folder.toRealPath());
            if (own.isEmpty()) {
                throw new IOException(folder + " holds no levelN_Final.dat and no .oni file");
            }
            found.addAll(own);
        }
        found.stream()
                .distinct()
                .sorted(Comparator.comparingInt(shelf -> shelf.level().orElse(Integer.MAX_VALUE)))
                .forEach(game::add);
        return game;
    }

    private void add(Shelf shelf) {
        try {
            List<Shelf> alone = List.of(shelf);
            for (String name : cache.get(shelf, "names", ShelfReader::namesIn)) {
                shelvesByName.merge(
                        name,
                        alone,
                        (earlier, later) ->
                                Stream.concat(earlier.stream(), later.stream()).toList());
            }
            shelves.add(shelf);
        } catch (IOException failure) {
            complaints.add(shelf.path() + " is left out of the game: " + SafeFiles.reason(failure));
        }
    }

    public boolean isPresent() {
        return !folders.isEmpty();
    }

    public boolean hasLevelZero() {
        return shelves.stream().anyMatch(shelf -> shelf.level().equals(OptionalInt.of(0)));
    }

    public List<Path> folders() {
        return folders;
    }

    public List<String> complaints() {
        return List.copyOf(complaints);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(shelvesByName.keySet());
    }

    public List<String> sortedNames() {
        List<String> sorted = sortedNames;
        if (sorted == null) {
            sorted = shelvesByName.keySet().stream().sorted().toList();
            sortedNames = sorted;
        }
        return sorted;
    }

    /** The names of the same template that a misspelt one was probably meant to be. */
    public List<String> namesLike(String name) {
        String tag = name.substring(0, Templates.TAG_LENGTH);
        return lookalikes.computeIfAbsent(
                name,
                unknown -> Spelling.nearest(
                        name,
                        sortedNames().stream()
                                .filter(known -> known.startsWith(tag))
                                .toList()));
    }

    /** Every place whose name and file hold all the words, whatever their letter case. */
    public List<Entry> search(String query) {
        List<String> words = List.of(query.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        return sortedNames().stream()
                .flatMap(name -> placesOf(name).stream())
                .filter(entry -> words.stream()
                        .allMatch((entry.name() + " " + entry.shelf().label()).toLowerCase(Locale.ROOT)::contains))
                .toList();
    }

    /** Whether both have the same files, none of which has changed. */
    public boolean isSameAs(Game other) {
        return folders.equals(other.folders) && shelves.equals(other.shelves);
    }

    /** The level that a mod's file is for: as a name on its path says, or else the one whose ONLV the mod replaces. */
    public OptionalInt levelOf(Path file, Collection<String> modNames) {
        OptionalInt byPath = Shelf.levelOf(file);
        if (byPath.isPresent() || !isPresent()) {
            return byPath;
        }
        int[] levels = modNames.stream()
                .filter(name -> name.startsWith("ONLV"))
                .flatMap(name -> placesOf(name).stream())
                .flatMapToInt(entry -> entry.shelf().level().stream())
                .distinct()
                .toArray();
        return levels.length == 1 ? OptionalInt.of(levels[0]) : OptionalInt.empty();
    }

    /** It gives the same model each time, while memory lasts. Each level has its own placed objects, under the same names. */
    public Library library(OptionalInt level) {
        return name -> resolve(name, level)
                .filter(entry ->
                        level.isPresent() || entry.shelf().level().isEmpty() || !name.startsWith(ObjectKind.PREFIX))
                .flatMap(this::modelOf);
    }

    private Optional<OniFile> modelOf(Entry entry) {
        return Optional.ofNullable(models.get(entry)).map(SoftReference::get).orElseGet(() -> {
            Optional<OniFile> model = soundModelOf(entry);
            models.put(entry, new SoftReference<>(model));
            return model;
        });
    }

    private Optional<OniFile> soundModelOf(Entry entry) {
        try {
            return Optional.of(read(entry).file().model());
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Every place that has a name, level 0 first. */
    public List<Entry> placesOf(String name) {
        return shelvesByName.getOrDefault(name, List.of()).stream()
                .map(shelf -> new Entry(name, shelf))
                .toList();
    }

    /** What a link in a level leads to: level 0's instance, or else the level's own. */
    public Optional<Entry> resolve(String name, OptionalInt level) {
        return placesOf(name).stream()
                .filter(entry -> entry.shelf().serves(level))
                .findFirst();
    }

    public OniAsset read(Entry entry) throws IOException {
        return ShelfReader.read(entry.shelf(), entry.name());
    }

    /** What links to a name. The first call reads every link of the game, unless the cache has them. */
    public synchronized List<Entry> usersOf(String name) throws IOException {
        if (users == null) {
            Map<String, List<Entry>> found = new HashMap<>();
            for (Shelf shelf : shelves) {
                Iterator<String> texts =
                        cache.get(shelf, "links", ShelfReader::linksIn).iterator();
                while (texts.hasNext()) {
                    Entry user = new Entry(texts.next(), shelf);
                    for (String used = texts.next(); !used.isEmpty(); used = texts.next()) {
                        found.computeIfAbsent(used, none -> new ArrayList<>(1)).add(user);
                    }
                }
            }
            users = found;
        }
        return List.copyOf(users.getOrDefault(name, List.of()));
    }

    /** A read-only copy in the cache for an editor to show: a source, or a .oni file if it is very large. */
    public Path copyToShow(Entry entry) throws IOException {
        OniAsset asset = read(entry);
        byte[] binary = asset.encode(Form.ONI);
        Form form = binary.length > LARGEST_SHOWN_AS_TEXT ? Form.ONI : Form.MODW;
        byte[] content = form == Form.ONI ? binary : asset.encode(form);
        // A folder for each keeps the copies from being taken for one mod; the shelf's name tells the level.
        String name = FileNames.escape(entry.name());
        Path copy = cache.folderOf(entry.shelf())
                .resolve(FileNames.baseName(entry.shelf().path()))
                .resolve(Integer.toHexString(name.hashCode()))
                .resolve(name + "." + form);
        if (!Files.exists(copy) || !Arrays.equals(SafeFiles.read(copy), content)) {
            setWritable(copy, true);
            SafeFiles.write(copy, content);
            setWritable(copy, false);
        }
        return copy;
    }

    private static void setWritable(Path file, boolean writable) throws IOException {
        if (Files.exists(file) && !file.toFile().setWritable(writable)) {
            throw new IOException("cannot change the permissions of " + file);
        }
    }
}
