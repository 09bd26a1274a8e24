package org.modwright.oni.binary;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.PathSpelling;
import org.modwright.core.text.Source;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.DatRules;
import org.modwright.schema.check.Sourced;

/**
 * A level file, with the .raw and the .sep beside it. Opening it reads only its tables; each named instance can then be
 * taken out as the .oni file that it would be. Any number of threads may read from it.
 */
public final class DatFile implements Closeable {
    /**
     * A named instance that has data.
     *
     * @param name with its tag
     * @param index its place among the file's descriptors
     */
    public record Entry(String tag, String name, int index) {}

    private final Path path;
    private final DatTables tables;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<String, FileStore> stores = new HashMap<>();
    private @Nullable Entry quadSources;

    private DatFile(Path path, DatTables tables) {
        this.path = path;
        this.tables = tables;
        for (int index = 0; index < tables.count(); index++) {
            String name = nameOf(index);
            if (name != null && tables.descriptor(index).hasData()) {
                entries.putIfAbsent(name, new Entry(tables.descriptor(index).tag(), name, index));
            }
        }
        nameQuadSources();
    }

    /** Nothing, and a finding, if the tables are damaged. */
    public static Optional<DatFile> open(Path path, Findings findings) throws IOException {
        FileStore store = new FileStore(path);
        Optional<DatFile> opened = Optional.empty();
        try {
            opened = open(path, store, findings);
            opened.ifPresent(file -> file.stores.put("dat", store));
            return opened;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } finally {
            if (opened.isEmpty()) {
                store.close();
            }
        }
    }

    /** For a .dat that is in memory. Its parts are still read from beside the path. */
    public static Optional<DatFile> open(Path path, byte[] content, Findings findings) {
        return open(path, Store.of(content), findings);
    }

    private static Optional<DatFile> open(Path path, Store store, Findings findings) {
        try {
            return Optional.of(new DatFile(path, new DatTables(store, Source.ofBinary(path.toString()), findings)));
        } catch (Refusal reported) {
            return Optional.empty();
        }
    }

    /** As in OniSplit, the AGDB of a file's only environment is a file of its own, so that it can be left out. */
    private void nameQuadSources() {
        List<Entry> environments = entries.values().stream()
                .filter(entry -> entry.tag().equals("AKEV"))
                .toList();
        if (environments.size() == 1) {
            String name = "AGDB" + environments.get(0).name().substring(Templates.TAG_LENGTH);
            tables.eachTarget(environments.get(0).index(), index -> {
                if (tables.descriptor(index).tag().equals("AGDB")
                        && nameOf(index) == null
                        && !entries.containsKey(name)) {
                    quadSources = new Entry("AGDB", name, index);
                    entries.put(name, quadSources);
                }
            });
        }
    }

    public Path path() {
        return path;
    }

    public Platform platform() {
        return tables.platform;
    }

    /** In the order of the file. Of several with one name there is only the first. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Optional<Entry> find(String name) {
        return Optional.ofNullable(entries.get(name));
    }

    /** The names that it has no data for, which other level files must supply. */
    public SortedSet<String> needs() {
        SortedSet<String> needs = new TreeSet<>();
        for (int index = 0; index < tables.count(); index++) {
            String name = nameOf(index);
            if (name != null && !entries.containsKey(name)) {
                needs.add(name);
            }
        }
        return needs;
    }

    /** How many instances it has data for, named or not, by tag. */
    public Map<String, Integer> instanceCounts() {
        Map<String, Integer> counts = new TreeMap<>();
        IntStream.range(0, tables.count())
                .mapToObj(tables::descriptor)
                .filter(Descriptor::hasData)
                .forEach(descriptor -> counts.merge(descriptor.tag(), 1, Integer::sum));
        return counts;
    }

    /**
     * The other names that an instance links to, itself or through its unnamed ones. No model is made and no part is
     * read, so names that stand as text in a part are not among them; nor are the links of what is damaged.
     */
    public SortedSet<String> linksOf(Entry entry) throws IOException {
        SortedSet<String> names = new TreeSet<>();
        Set<Integer> seen = new HashSet<>(Set.of(entry.index()));
        Deque<Integer> waiting = new ArrayDeque<>(seen);
        try {
            while (!waiting.isEmpty()) {
                tables.eachTarget(waiting.remove(), index -> {
                    String name = nameOf(index);
                    if (seen.add(index)) {
                        if (name == null) {
                            waiting.add(index);
                        } else {
                            names.add(name);
                        }
                    }
                });
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return names;
    }

    /** Nothing, and a finding, if the instance or anything that belongs to it is damaged or of an unknown template. */
    public Optional<Sourced<OniFile>> read(Entry entry, Findings findings) throws IOException {
        try {
            return Optional.of(new DatReader(this, tables, findings).read(entry));
        } catch (Refusal reported) {
            return Optional.empty();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Reports what would keep the game from loading the file, or from finding what is in it. */
    public void checkTables(Findings findings) throws IOException {
        try {
            new DatCheck(path, tables, findings).check();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Reports the instances that no entry leads to, and which reading all the entries therefore leaves behind. */
    public void reportLeftBehind(Findings findings) throws IOException {
        BitSet reached = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>();
        entries.values().forEach(entry -> waiting.add(entry.index()));
        try {
            while (!waiting.isEmpty()) {
                int index = waiting.remove();
                if (!reached.get(index)) {
                    reached.set(index);
                    tables.eachTarget(index, target -> waiting.add(nameOf(target) == null ? target : index));
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        for (int index = reached.nextClearBit(0); index < tables.count(); index = reached.nextClearBit(index + 1)) {
            if (tables.descriptor(index).hasData()) {
                String reason =
                        nameOf(index) == null ? "no named instance leads to " : "an earlier instance has the name of ";
                int at = DatTables.descriptorAt(index);
                findings.report(
                        DatRules.LEFT_BEHIND,
                        new Place(tables.source, at, at + Container.DESCRIPTOR_SIZE),
                        reason + tables.describe(index) + ", so it is not read");
            }
        }
    }

    /** The number that a field holds to link to a name, or to an unnamed instance by its label; 0 if there is none. */
    public int idOf(String nameOrLabel) {
        return IntStream.range(0, tables.count())
                .filter(index -> nameOrLabel.equals(nameOf(index)) || nameOrLabel.equals("#" + index))
                .map(Container::idOf)
                .findFirst()
                .orElse(0);
    }

    /** With its tag; null if the instance has none. */
    @Nullable
    String nameOf(int index) {
        Entry renamed = quadSources;
        if (renamed != null && renamed.index() == index) {
            return renamed.name();
        }
        String stored = tables.storedName(index);
        return stored == null ? null : OniNames.withTag(tables.descriptor(index).tag(), stored);
    }

    /** The .raw or the .sep, which is opened when a part of it is first needed. */
    synchronized Store store(String extension) throws IOException {
        FileStore store = stores.get(extension);
        if (store == null) {
            store = new FileStore(PathSpelling.onDisk(LevelFileName.beside(path, extension)));
            stores.put(extension, store);
        }
        return store;
    }

    @Override
    public synchronized void close() throws IOException {
        for (FileStore store : stores.values()) {
            store.close();
        }
    }
}
