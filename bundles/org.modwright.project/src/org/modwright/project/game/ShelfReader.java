package org.modwright.project.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.binary.OniReader;
import org.modwright.project.OniAsset;

/** Reads the names, the links or one asset of a shelf. */
final class ShelfReader {
    /** In these, names stand as text in a part, so the whole asset must be read to find them. */
    private static final Set<String> NAMES_IN_PARTS = Set.of("BINA", "OSBD", "TRAM");

    private ShelfReader() {}

    static List<String> namesIn(Shelf shelf) throws IOException {
        if (shelf.isLoose()) {
            return List.copyOf(filesByName(shelf).keySet());
        }
        try (DatFile file = open(shelf)) {
            return file.entries().stream().map(DatFile.Entry::name).toList();
        }
    }

    /** Each name, followed by those that it links to and then an empty text. What is damaged links to nothing. */
    static List<String> linksIn(Shelf shelf) throws IOException {
        List<String> rows = new ArrayList<>();
        BiConsumer<String, Collection<String>> row = (name, needs) -> {
            rows.add(name);
            rows.addAll(needs);
            rows.add("");
        };
        if (shelf.isLoose()) {
            for (Map.Entry<String, Path> file : filesByName(shelf).entrySet()) {
                row.accept(
                        file.getKey(),
                        readLoose(file.getValue(), new Findings())
                                .map(OniAsset::needs)
                                .orElse(List.of()));
            }
            return rows;
        }
        try (DatFile file = open(shelf)) {
            for (DatFile.Entry entry : file.entries()) {
                row.accept(
                        entry.name(),
                        NAMES_IN_PARTS.contains(entry.tag())
                                ? file.read(entry, new Findings())
                                        .map(OniAsset::new)
                                        .map(OniAsset::needs)
                                        .orElse(List.of())
                                : file.linksOf(entry));
            }
        }
        return rows;
    }

    static OniAsset read(Shelf shelf, String name) throws IOException {
        Findings findings = new Findings();
        Optional<OniAsset> asset;
        if (shelf.isLoose()) {
            Path usual = shelf.path().resolve(FileNames.escape(name) + ".oni");
            asset = readLoose(Files.exists(usual) ? usual : filesByName(shelf).getOrDefault(name, usual), findings);
        } else {
            try (DatFile file = open(shelf)) {
                DatFile.Entry entry =
                        file.find(name).orElseThrow(() -> new IOException("it is no longer in " + shelf.label()));
                asset = file.read(entry, findings).map(OniAsset::new);
            }
        }
        asset.filter(read -> !findings.hasFatal()).ifPresent(read -> read.check(Optional.empty(), findings));
        return asset.filter(read -> !findings.hasFatal()).orElseThrow(() -> refusal(findings));
    }

    /** A file whose name starts with a tag gives its name away without being read. */
    private static Map<String, Path> filesByName(Shelf shelf) throws IOException {
        Map<String, Path> files = new LinkedHashMap<>();
        for (Path file : shelf.looseFiles()) {
            String name = FileNames.unescape(FileNames.baseName(file));
            if (name.length() >= Templates.TAG_LENGTH && Templates.isTag(name.substring(0, Templates.TAG_LENGTH))) {
                files.putIfAbsent(name, file);
            } else {
                readLoose(file, new Findings()).ifPresent(asset -> files.putIfAbsent(asset.name(), file));
            }
        }
        return files;
    }

    private static Optional<OniAsset> readLoose(Path file, Findings findings) throws IOException {
        return OniReader.read(file, SafeFiles.read(file), findings).map(OniAsset::new);
    }

    private static DatFile open(Shelf shelf) throws IOException {
        Findings findings = new Findings();
        return DatFile.open(shelf.path(), findings).orElseThrow(() -> refusal(findings));
    }

    private static IOException refusal(Findings findings) {
        return new IOException(findings.all().stream()
                .min(Comparator.comparing(Finding::severity))
                .map(Finding::message)
                .orElse("it is damaged"));
    }
}
