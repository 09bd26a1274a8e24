package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.game.Game;

/**
 * Keeps a mod's {@code build} folder up to date with its saved sources. Only what a change can affect is compiled
 * again, and only files whose bytes differ are written. One thread at a time may use it.
 */
public final class IncrementalBuild {
    public static final String OUTPUT_FOLDER = "build";

    /** Names the files that were built, so that one whose declaration has gone is removed, and no other file is. */
    private static final String LEDGER = ".modwright-outputs";

    /** Is told what happens. It may end the build by throwing from {@link #progress}; start a new build after that. */
    public interface Listener {
        void progress(Path file, int done, int total);

        /** How far one phase of the long work on a level has come. */
        default void phase(Path file, String phase, int done, int total) {
            progress(file, done, total);
        }

        /** All that is to be said of a source, which is built unless some of it is an error. */
        default void checked(Path source, List<Finding> findings) {}

        void wrote(Path output);

        void removed(Path output);

        /** The outputs of the source stay as they were. */
        void refused(Path source, List<Finding> errors);

        void failed(Path file, IOException failure);
    }

    private final LiveMod mod;
    private final Path folder;
    private final Map<Path, Asset> upToDate = new HashMap<>();

    private final Predicate<Path> isWanted;
    private final boolean ownsFolder;

    public IncrementalBuild(Path root, Game game) {
        this(new LiveMod(root, true, game), root.resolve(OUTPUT_FOLDER), file -> true, true);
    }

    /** It builds only the sources that are wanted. Unless it owns the folder, it removes nothing from there. */
    IncrementalBuild(LiveMod mod, Path folder, Predicate<Path> isWanted, boolean ownsFolder) {
        this.mod = mod;
        this.folder = folder;
        this.isWanted = isWanted;
        this.ownsFolder = ownsFolder;
    }

    public void touch(Path changed) {
        mod.touch(changed);
    }

    public void run(Listener listener) {
        mod.refresh(new Progress() {
            @Override
            public void reached(Path file, int done, int total) {
                listener.progress(file, done, total);
            }

            @Override
            public void phase(Path file, String phase, int done, int total) {
                listener.phase(file, phase, done, total);
            }
        });
        Map<Path, List<Finding>> errors = errorsToStopAt(listener);
        errors.forEach(listener::refused);
        Map<String, Asset> wanted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (LiveMod.Member member : mod.isUsable() ? mod.members() : List.<LiveMod.Member>of()) {
            if (isSource(member.file()) && !errors.containsKey(member.file())) {
                member.assets().forEach(asset -> claim(asset, wanted, listener));
            }
        }

        Set<String> built = ownsFolder ? readLedger() : new TreeSet<>();
        Set<String> before = Set.copyOf(built);
        // A source with errors may not show all that it declares, so nothing is removed until all are sound.
        for (String name : errors.isEmpty() ? before : Set.<String>of()) {
            if (!wanted.containsKey(name) && remove(folder.resolve(name), listener)) {
                built.remove(name);
            }
        }
        built.addAll(wanted.keySet());
        if (ownsFolder && !built.equals(before)) {
            writeLedger(built, listener);
        }
        int done = 0;
        for (Map.Entry<String, Asset> output : wanted.entrySet()) {
            write(output.getKey(), output.getValue(), done++, wanted.size(), listener);
        }
    }

    /** Binaries only lend their names, so their own mistakes stop nothing. */
    private Map<Path, List<Finding>> errorsToStopAt(Listener listener) {
        Map<Path, List<Finding>> errors = new TreeMap<>();
        Map<Path, List<Finding>> all = mod.findingsBySource();
        all.keySet().removeIf(file -> !isSource(file));
        all.forEach(listener::checked);
        all.forEach((file, found) -> errors.put(
                file,
                found.stream()
                        .filter(finding -> finding.severity() == Severity.ERROR
                                || finding.rule().fatal()
                                || finding.rule().equals(InputRules.UNSUPPORTED))
                        .toList()));
        errors.values().removeIf(List::isEmpty);
        return errors;
    }

    private boolean isSource(Path file) {
        return Form.of(file).filter(Form::isBinary).isEmpty() && (isWanted.test(file) || LiveMod.isSettings(file));
    }

    private void claim(Asset asset, Map<String, Asset> wanted, Listener listener) {
        String name = FileNames.escape(asset.name()) + "." + asset.binaryForm();
        Asset earlier = wanted.putIfAbsent(name, asset);
        if (earlier != null) {
            Findings clash = new Findings();
            Outputs.reportClash(name, asset.place(), earlier.place(), clash);
            listener.refused(Path.of(asset.place().source().name()), clash.all());
        }
    }

    private void write(String name, Asset asset, int done, int total, Listener listener) {
        Path file = folder;
        try {
            file = SafeFiles.inside(folder, name);
            boolean exists = Files.isRegularFile(file);
            if (exists && asset.equals(upToDate.get(file))) {
                return;
            }
            listener.progress(file, done, total);
            byte[] content = asset.encode(asset.binaryForm());
            if (!exists || !Arrays.equals(SafeFiles.read(file), content)) {
                SafeFiles.write(file, content);
                listener.wrote(file);
            }
            upToDate.put(file, asset);
        } catch (IOException e) {
            listener.failed(file, e);
        }
    }

    private boolean remove(Path file, Listener listener) {
        upToDate.remove(file);
        try {
            if (Files.deleteIfExists(file)) {
                listener.removed(file);
            }
            return true;
        } catch (IOException e) {
            listener.failed(file, e);
            return false;
        }
    }

    /** The ledger may have come with someone else's mod, so a line that is no output's name is ignored. */
    private Set<String> readLedger() {
        try {
            return new String(SafeFiles.read(folder.resolve(LEDGER)), UTF_8)
                    .lines()
                    .filter(name -> FileNames.escape(FileNames.unescape(name)).equals(name))
                    .filter(name ->
                            Form.of(Path.of(name)).filter(Form::isBinary).isPresent())
                    .collect(Collectors.toCollection(TreeSet::new));
        } catch (IOException | InvalidPathException nothingKnown) {
            return new TreeSet<>();
        }
    }

    private void writeLedger(Set<String> names, Listener listener) {
        try {
            SafeFiles.write(folder.resolve(LEDGER), (String.join("\n", names) + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            listener.failed(folder.resolve(LEDGER), e);
        }
    }
}
