package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniReader;
import org.modwright.project.Folders;

/** -deps, -copy and -move: some .oni files, with all that they need from their own folders. */
final class Transfer {
    private final Job job;
    private final Map<Path, Map<String, Path>> filesByFolder = new HashMap<>();

    Transfer(Job job) {
        this.job = job;
    }

    void run() throws BadCallException {
        if (job.call().command() == Command.DEPS) {
            withAllNeeded(job.files(job.call().operands(1, Integer.MAX_VALUE)))
                    .forEach(file -> job.log().print(file.toString()));
            return;
        }
        Set<Path> files = withAllNeeded(job.outputAndFiles());
        // What a damaged file needs is not known, and moving only some would tear a set apart.
        if (job.hasFailed()) {
            return;
        }
        Map<String, Path> present = filesIn(job.output().toAbsolutePath().normalize());
        // A file that is there keeps its name, and no name that differs only in case may take that.
        present.keySet().forEach(job::fileNameOf);
        for (Path source : files) {
            String name = Binaries.nameOf(source);
            Path target = present.getOrDefault(name, job.output().resolve(job.fileNameOf(name) + ".oni"));
            try {
                transfer(source, target);
            } catch (IOException e) {
                job.fail("cannot bring " + source + " to " + target + ": " + SafeFiles.reason(e));
            }
        }
    }

    private Set<Path> withAllNeeded(List<Path> files) {
        Set<Path> found = new LinkedHashSet<>();
        Deque<Path> waiting = new ArrayDeque<>();
        files.forEach(file -> waiting.add(file.toAbsolutePath().normalize()));
        while (!waiting.isEmpty()) {
            Path next = waiting.remove();
            if (found.add(next)) {
                Map<String, Path> beside = filesIn(Folders.parentOf(next));
                job.run(
                        next,
                        (file, findings) -> OniReader.read(file, findings).stream()
                                .flatMap(read -> OniFiles.needs(read.model()).stream())
                                .flatMap(name -> Stream.ofNullable(beside.get(name)))
                                .forEach(waiting::add));
            }
        }
        return found;
    }

    private Map<String, Path> filesIn(Path folder) {
        return filesByFolder.computeIfAbsent(folder, unread -> {
            Map<String, Path> files = new TreeMap<>();
            BatchPaths.namesIn(folder).stream()
                    .map(folder::resolve)
                    .filter(file -> FileNames.extension(file).equals("oni"))
                    .forEach(file -> files.put(Binaries.nameOf(file), file));
            return files;
        });
    }

    /** A source is deleted only after its target is whole. */
    private void transfer(Path source, Path target) throws IOException {
        boolean isThere = Files.exists(target);
        if (isThere && Files.isSameFile(source, target)) {
            job.log().warn(source + " is in the output folder already");
            return;
        }
        String manner = job.call().variant();
        if (!isThere || manner.equals("overwrite")) {
            SafeFiles.stream(target, out -> Files.copy(source, out));
            job.wrote(List.of(target));
        } else if (!manner.equals("delete") && Files.mismatch(source, target) >= 0) {
            job.log().warn(target + " is there already and is different, so " + source + " stays where it is");
            return;
        }
        if (job.call().command() == Command.MOVE) {
            Files.delete(source);
        }
    }
}
