package org.modwright.level.master;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Wording;
import org.modwright.level.assembly.LevelCompiler;
import org.modwright.level.assembly.Memory;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.Library;
import org.modwright.oni.OniNames;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** The compiled files that a level project keeps for itself: those in its shared folder, and those that it names by path. */
final class SharedFolder implements Library {
    private final NamedFile folder;
    private final Memory memory;
    private final Findings findings;
    private final Map<String, Path> files;
    private final Map<String, Path> namedByPath = new HashMap<>();
    private final Map<String, Optional<OniFile>> contents = new HashMap<>();

    SharedFolder(NamedFile folder, Memory memory, Findings findings) {
        this.folder = folder;
        this.memory = memory;
        this.findings = findings;
        files = folder.resolve()
                .map(root -> memory.<Map<String, Path>>get(
                        List.of("shared folder", root), folder.place(), findings, making -> list(root, making)))
                .orElse(Map.of());
    }

    /** What cannot be listed is passed over, and reported where it is missed. The default folder is often not there. */
    private static Map<String, Path> list(Path root, Memory.Making making) {
        SortedSet<Path> files = new TreeSet<>();
        making.uses(root);
        SimpleFileVisitor<Path> visitor = new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                making.uses(directory);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                files.add(file);
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                return FileVisitResult.CONTINUE;
            }
        };
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException cutShort) {
            // What was listed until then is still of use.
        }
        return files.stream()
                .filter(file -> FileNames.extension(file).equals("oni"))
                .collect(Collectors.toMap(SharedFolder::nameOf, file -> file, (first, later) -> first));
    }

    private static String nameOf(Path file) {
        return FileNames.unescape(FileNames.baseName(file));
    }

    /** The full name that a text means: a name with or without its tag, or the path of a file from its source or from the folder. */
    String nameFor(String tag, NamedFile named) {
        return named.path().toLowerCase(Locale.ROOT).endsWith(".oni")
                ? add(named).orElse(named.path())
                : OniNames.withTag(tag, named.path());
    }

    /** Gives the file's name. If the file is not where the path says, that name may still be found. */
    Optional<String> add(NamedFile named) {
        Stream.of(named, new NamedFile(folder.source(), folder.path() + "/" + named.path(), named.place()))
                .flatMap(candidate -> candidate.resolve().stream())
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(file -> namedByPath.put(nameOf(file), file));
        return named.resolve().map(SharedFolder::nameOf);
    }

    @Override
    public Optional<OniFile> find(String name) {
        return contents.computeIfAbsent(
                name,
                unread -> Optional.ofNullable(namedByPath.getOrDefault(name, files.get(name)))
                        .flatMap(
                                file -> read(new NamedFile(file, String.valueOf(file.getFileName()), folder.place()))));
    }

    /** Nothing after a finding. What is wrong with a readable file is not the level's to report. */
    Optional<OniFile> read(NamedFile named) {
        return memory.get(
                List.of("compiled file", named.source(), named.path()),
                named.place(),
                findings,
                making -> making.bytes(named).flatMap(bytes -> {
                    Findings own = new Findings();
                    Optional<OniFile> file = OniReader.read(named.resolve().orElseThrow(), bytes, own)
                            .filter(read -> !own.hasFatal())
                            .map(Sourced::model);
                    own.all().stream()
                            .filter(finding -> finding.rule().fatal())
                            .findFirst()
                            .ifPresent(cause -> making.findings()
                                    .report(
                                            InputRules.MISSING_FILE,
                                            named.place(),
                                            "cannot read " + Wording.quote(named.path()) + ": " + cause.message())
                                    .withNote("in that file", cause.place()));
                    return file;
                }));
    }

    /** A file of the folder, as one of the level's own. */
    Sourced<OniFile> asOutput(OniFile file) {
        return LevelCompiler.placeAll(
                memory.get(
                        List.of("copy", file),
                        folder.place(),
                        findings,
                        making -> new Sourced<>(file, new Origins(folder.place().source()))),
                folder.place());
    }
}
