package org.modwright.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.io.Stamp;
import org.modwright.project.game.Game;

/**
 * Builds some files and folders, and again whenever they change. It looks at the files' times, since what the JDK offers
 * instead takes seconds on macOS, and a level's models may lie anywhere.
 */
public final class Watch {
    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(20);

    /** Of its time, it spends at most one part in so many on looking. */
    private static final int PAUSE_PER_LOOK = 10;

    private record Watched(Path root, int depth, LiveMod mod, IncrementalBuild build) {}

    private final Path output;
    private final List<Watched> mods = new ArrayList<>();
    private Map<Path, Stamp> stamps = Map.of();
    private List<Path> used = List.of();

    /** Each path is built as a part of its project; or, if it is in none, of the folder that it is or lies in. */
    public Watch(List<Path> given, Path folder, Game game) {
        output = folder.toAbsolutePath().normalize();
        List<Path> paths =
                given.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        Map<Path, Boolean> roots = new TreeMap<>();
        for (Path path : paths) {
            boolean isFolder = Files.isDirectory(path);
            List<Path> files = isFolder
                    ? Folders.filesIn(path, Integer.MAX_VALUE, Optional.of(output), (file, failure) -> {})
                    : List.of(path);
            for (Path file : files.isEmpty() ? List.of(path.resolve(ProjectSettings.FILE_NAME)) : files) {
                Optional<Path> project = LiveMod.projectOf(file);
                roots.merge(
                        project.orElse(isFolder ? path : Folders.parentOf(path)),
                        isFolder || project.isPresent(),
                        Boolean::logicalOr);
            }
        }
        roots.forEach((root, inDepth) -> {
            LiveMod mod = new LiveMod(root, inDepth, game, Optional.of(output));
            boolean ownsFolder = roots.size() == 1 && paths.equals(List.of(root));
            mods.add(new Watched(
                    root,
                    inDepth ? Integer.MAX_VALUE : 1,
                    mod,
                    new IncrementalBuild(mod, output, file -> paths.stream().anyMatch(file::startsWith), ownsFolder)));
        });
        stamps = look();
    }

    /** Builds what has changed since the last time. */
    public void build(IncrementalBuild.Listener listener) {
        mods.forEach(watched -> watched.build.run(listener));
        // Files that the build has come upon outside the mods are watched from now on.
        used = mods.stream().flatMap(watched -> watched.mod.files().stream()).toList();
        used.forEach(file -> stamps.computeIfAbsent(file, Stamp::of));
    }

    /** Returns when some files have changed and then stayed as they are for a moment, as a long export does at its end. */
    public void awaitChange() throws InterruptedException {
        Map<Path, Stamp> previous = stamps;
        while (true) {
            long started = System.nanoTime();
            Map<Path, Stamp> current = look();
            boolean hasChanged = !changedBetween(stamps, current).isEmpty();
            if (hasChanged && current.equals(previous)) {
                changedBetween(stamps, current).forEach(file -> mods.forEach(watched -> touch(watched, file)));
                stamps = current;
                return;
            }
            previous = current;
            long pause = hasChanged ? 0 : PAUSE_PER_LOOK * (System.nanoTime() - started);
            Thread.sleep(
                    Math.max(SHORTEST_PAUSE.toMillis(), Duration.ofNanos(pause).toMillis()));
        }
    }

    private static void touch(Watched watched, Path file) {
        boolean isInside = file.startsWith(watched.root)
                && !Files.isDirectory(file)
                && LiveMod.projectOf(file).orElse(watched.root).equals(watched.root)
                && watched.root.relativize(file).getNameCount() <= watched.depth
                && !Folders.passesOver(watched.root, file);
        if (isInside) {
            watched.mod.touch(file);
        } else {
            watched.mod.touchOutside(file);
        }
    }

    private static List<Path> changedBetween(Map<Path, Stamp> before, Map<Path, Stamp> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(file -> !before.getOrDefault(file, Stamp.ABSENT).equals(after.getOrDefault(file, Stamp.ABSENT)))
                .toList();
    }

    private Map<Path, Stamp> look() {
        Map<Path, Stamp> found = new HashMap<>();
        for (Watched watched : mods) {
            Folders.filesIn(watched.root, watched.depth, Optional.of(output), file -> true, (file, failure) -> {})
                    .forEach(file -> found.put(file, Stamp.of(file)));
        }
        used.forEach(file -> found.computeIfAbsent(file, Stamp::of));
        return found;
    }
}
