package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.Library;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.EarlyReading;
import org.modwright.project.Folders;
import org.modwright.project.LevelFile;
import org.modwright.schema.check.Sourced;

/** Reads the named instances of .oni and .dat files, and finds what they link to where OniSplit looks for it. */
final class Binaries implements AutoCloseable {
    /** Work on one named instance. */
    @FunctionalInterface
    interface InstanceWork {
        void on(Sourced<OniFile> file, Path home, Findings findings);
    }

    private static final String SHARED_LEVEL = "level0_Final.dat";

    private final Job job;
    private final List<Path> searchFolders = new ArrayList<>();
    private final Map<Path, Map<String, Path>> filesByFolder = new HashMap<>();
    private final Map<Path, Optional<DatFile>> levelFiles = new HashMap<>();

    Binaries(Job job) throws BadCallException {
        this.job = job;
        for (String written : job.call().searchFolders()) {
            Path folder = BatchPaths.path(written);
            if (Files.isDirectory(folder)) {
                searchFolders.add(folder);
            } else {
                job.log().warn("-search names " + Wording.quote(written) + ", which is no folder");
            }
        }
    }

    /** The .oni files in a folder at any depth, those of the folder itself first. */
    static List<Path> oniFilesIn(Path folder, boolean withNoImport) {
        List<Path> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
        while (!waiting.isEmpty()) {
            Path next = waiting.remove();
            for (String name : seen.add(Folders.key(next)) ? BatchPaths.namesIn(next) : List.<String>of()) {
                String lower = name.toLowerCase(Locale.ROOT);
                Path path = next.resolve(name);
                if (!Files.isDirectory(path)) {
                    // macOS leaves a ._NAME beside each file on a foreign disk.
                    if (lower.endsWith(".oni") && !name.startsWith("._")) {
                        files.add(path);
                    }
                } else if (withNoImport || !List.of("noimport", "_noimport").contains(lower)) {
                    waiting.add(path);
                }
            }
        }
        return files;
    }

    /** The name of a .oni file's instance, if it has its tag, as nearly all have. */
    static String nameOf(Path file) {
        return FileNames.unescape(FileNames.baseName(file));
    }

    /** Visits the instances whose names are wanted, one at a time, and as they are stored: no special form is opened. */
    void each(List<Path> files, Predicate<String> isWanted, InstanceWork work) {
        each(files, isWanted, UnaryOperator.identity(), work);
    }

    /** The same, after something is done to each, perhaps on another thread. */
    void each(List<Path> files, Predicate<String> isWanted, UnaryOperator<Sourced<OniFile>> first, InstanceWork work) {
        record Read(Optional<Sourced<OniFile>> file, Findings findings) {}
        EarlyReading<Read> early = new EarlyReading<>(
                files.stream().filter(file -> !LevelFile.isOne(file)).toList(), file -> {
                    Findings findings = new Findings();
                    return new Read(OniReader.read(file, findings).map(first), findings);
                });
        job.each(files, (file, findings) -> {
            if (!LevelFile.isOne(file)) {
                Read taken = early.take(file);
                findings.addAll(taken.findings);
                Optional<Sourced<OniFile>> read = taken.file;
                if (read.isPresent() && isWanted.test(read.get().model().getName())) {
                    work.on(read.get(), file, findings);
                }
                return;
            }
            Optional<DatFile> level = open(file, findings);
            for (DatFile.Entry entry : level.map(DatFile::entries).orElse(List.of())) {
                if (isWanted.test(entry.name())) {
                    level.orElseThrow()
                            .read(entry, findings)
                            .map(first)
                            .ifPresent(read -> work.on(read, file, findings));
                }
            }
        });
    }

    /** It stays open until this is closed. */
    Optional<DatFile> open(Path levelFile, Findings findings) throws IOException {
        Optional<DatFile> level = levelFiles.getOrDefault(levelFile, Optional.empty());
        if (level.isEmpty()) {
            level = DatFile.open(levelFile, findings);
            levelFiles.put(levelFile, level);
        }
        return level;
    }

    /** Whether an input holds the data of a name itself. */
    boolean holds(Path home, String name) {
        return levelFiles
                .getOrDefault(home, Optional.empty())
                .flatMap(level -> level.find(name))
                .isPresent();
    }

    /** A .oni file that an option names, whose tag must be one of these. */
    OniFile named(String option, String written, String... tags) throws BadCallException {
        Path file = BatchPaths.path(written);
        try {
            Findings findings = new Findings();
            Optional<Sourced<OniFile>> read = OniReader.read(file, findings);
            job.log().print(findings);
            return read.map(found -> SpecialForms.opened(found).model())
                    .filter(found -> Stream.of(tags).anyMatch(found.getName()::startsWith))
                    .orElseThrow(() -> new BadCallException(
                            option + " needs " + Wording.either(List.of(tags)) + ", but " + file + " holds none"));
        } catch (IOException e) {
            throw new BadCallException(option + " names " + file + ", which cannot be read: " + SafeFiles.reason(e));
        }
    }

    /** Looks in the file itself, under its folder, under the folders of -search, and in the level 0 beside it. */
    Library around(Path home) {
        return libraryOf(name -> find(name, home));
    }

    /** Looks under the folders of -search alone. */
    Library searched() {
        return libraryOf(name -> findUnder(searchFolders, name));
    }

    private static Library libraryOf(Function<String, Optional<Sourced<OniFile>>> finder) {
        Map<String, Optional<OniFile>> known = new HashMap<>();
        return name -> known.computeIfAbsent(
                name,
                first ->
                        finder.apply(name).map(file -> SpecialForms.opened(file).model()));
    }

    /** What cannot be read counts as missing. */
    Optional<Sourced<OniFile>> find(String name, Path home) {
        try {
            if (holds(home, name)) {
                return findIn(home, name);
            }
            List<Path> folders = new ArrayList<>(List.of(Folders.parentOf(home)));
            folders.addAll(searchFolders);
            Optional<Sourced<OniFile>> found = findUnder(folders, name);
            Path shared = home.resolveSibling(SHARED_LEVEL);
            return found.isEmpty() && Files.isRegularFile(shared) ? findIn(shared, name) : found;
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private Optional<Sourced<OniFile>> findUnder(List<Path> folders, String name) {
        try {
            for (Path folder : folders) {
                Map<String, Path> files = filesByFolder.computeIfAbsent(folder, Binaries::index);
                Path file = files.getOrDefault(name, files.get(name.substring(Templates.TAG_LENGTH)));
                Optional<Sourced<OniFile>> read =
                        file == null ? Optional.empty() : OniReader.read(file, new Findings());
                if (read.isPresent() && read.get().model().getName().equals(name)) {
                    return read;
                }
            }
            return Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private Optional<Sourced<OniFile>> findIn(Path levelFile, String name) throws IOException {
        Optional<DatFile> level = open(levelFile, new Findings());
        Optional<DatFile.Entry> entry = level.flatMap(file -> file.find(name));
        return entry.isEmpty() ? Optional.empty() : level.orElseThrow().read(entry.get(), new Findings());
    }

    private static Map<String, Path> index(Path folder) {
        Map<String, Path> files = new HashMap<>();
        oniFilesIn(folder, false).forEach(file -> files.putIfAbsent(nameOf(file), file));
        return files;
    }

    @Override
    public void close() {
        for (Optional<DatFile> level : levelFiles.values()) {
            try {
                if (level.isPresent()) {
                    level.get().close();
                }
            } catch (IOException e) {
                job.fail("cannot close " + level.orElseThrow().path() + ": " + SafeFiles.reason(e));
            }
        }
    }
}
