package org.modwright.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceSet;
import org.modwright.oni.Library;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.scene.OniImport;
import org.modwright.project.convert.Media;
import org.modwright.project.level.Homes;
import org.modwright.schema.check.Sourced;

/**
 * The names that a mod defines for Oni. Those of the files being read are known at once. The rest of their project, or
 * of their folders if there is none, is read only when a name is missed.
 */
final class NameIndex implements ModNames, Homes {
    private final Set<String> given = new TreeSet<>();
    private final Set<Path> givenFiles = new HashSet<>();
    private final Set<Path> projects = new LinkedHashSet<>();
    private final Set<Path> folders = new LinkedHashSet<>();
    private final Map<String, List<Path>> homes = new HashMap<>();
    private final Map<List<Object>, Optional<Sourced<OniFile>>> contents = new HashMap<>();
    private final Map<Path, List<Asset>> kept = new HashMap<>();
    private final Map<Path, Optional<SourceSet.Parsed>> sources = new HashMap<>();
    private final Set<Path> scripts = new LinkedHashSet<>();
    private boolean mayLackNames;
    private Optional<Path> output = Optional.empty();
    private @Nullable Set<String> all;

    void addSource(Path file, Collection<String> names) {
        given.addAll(names);
        addHome(file, names);
        givenFiles.add(Folders.key(file));
    }

    /** A file whose name starts with a tag gives its name away without being read. */
    void addFile(Path file) {
        taggedName(file).ifPresent(given::add);
        if (all != null) {
            taggedName(file).ifPresent(all::add);
        }
        addHome(file, taggedName(file).stream().toList());
    }

    /** Names that the compiler of a level makes. No file can be read for them. */
    void addMade(Collection<String> made) {
        given.addAll(made);
        if (all != null) {
            all.addAll(made);
        }
    }

    /** The files that define a name. */
    List<Path> homesOf(String name) {
        return byName().getOrDefault(name, List.of());
    }

    /** What an earlier build left there must not stand in for a source that is gone. */
    void passOver(Optional<Path> folder) {
        output = folder;
    }

    void addProject(Path root) {
        all = projects.add(root) ? null : all;
    }

    void addFolder(Path folder) {
        all = folders.add(folder) ? null : all;
    }

    Set<String> given() {
        return given;
    }

    @Override
    public Set<String> all() {
        if (all == null) {
            Set<Path> files = new LinkedHashSet<>();
            projects.forEach(root -> files.addAll(filesIn(root, Integer.MAX_VALUE)));
            folders.forEach(folder -> files.addAll(filesIn(folder, 1)));
            files.stream().filter(Script::isOne).forEach(scripts::add);
            files.removeAll(scripts);
            Set<String> names = new HashSet<>(given);
            files.stream()
                    .filter(file -> !givenFiles.contains(Folders.key(file)))
                    .forEach(file -> addHome(file, namesIn(file)));
            names.addAll(homes.keySet());
            all = names;
        }
        return all;
    }

    /** Those of the whole mod, whether they are inputs or not. */
    Set<Path> scripts() {
        all();
        return scripts;
    }

    @Override
    public Library library() {
        return name -> homesOf(name).stream()
                .min(ModFiles.sourcesFirst())
                .flatMap(file -> readOnce(file, name))
                .map(Sourced::model);
    }

    /** The assets of an input that is part of a level, so that findings on the level can be placed in them. */
    void keep(Path file, List<Asset> assets) {
        kept.put(file, assets);
        addHome(
                file,
                assets.stream()
                        .filter(OniAsset.class::isInstance)
                        .map(Asset::name)
                        .toList());
    }

    /** An input could not be read in full. */
    void lose(Path file) {
        mayLackNames |= taggedName(file).isEmpty();
    }

    @Override
    public boolean mayLackNames() {
        all();
        return mayLackNames;
    }

    @Override
    public Map<String, List<Path>> byName() {
        all();
        return homes;
    }

    @Override
    public Optional<Sourced<OniFile>> read(Path file, String name) {
        return kept.containsKey(file) ? Homes.among(kept.get(file), name) : readOnce(file, name);
    }

    private Optional<Sourced<OniFile>> readOnce(Path file, String name) {
        return contents.computeIfAbsent(
                List.of(file, name),
                unread -> Form.of(file).equals(Optional.of(Form.MODW))
                        ? sources.computeIfAbsent(file, ModFiles::parse)
                                .flatMap(source -> ModFiles.declared(source, name, this))
                        : ModFiles.read(file));
    }

    private void addHome(Path file, Collection<String> names) {
        for (String name : names) {
            List<Path> known = homes.computeIfAbsent(name, first -> new ArrayList<>());
            // One file may be reached by two spellings of its path, of which that of the input comes first.
            if (known.stream()
                    .noneMatch(home -> home.toAbsolutePath()
                            .normalize()
                            .equals(file.toAbsolutePath().normalize()))) {
                known.add(file);
            }
        }
    }

    /** What cannot be read defines no names; it is reported when it is checked itself. */
    private List<Path> filesIn(Path folder, int depth) {
        return Folders.filesIn(folder, depth, output, (file, failure) -> {});
    }

    private List<String> namesIn(Path file) {
        Form form = Form.ofAny(file).orElseThrow();
        if (form == Form.GMOD || taggedName(file).isPresent()) {
            return taggedName(file).stream().toList();
        }
        if (form == Form.MODW) {
            Optional<SourceSet.Parsed> source = ModFiles.parse(file);
            mayLackNames |= source.filter(SourceSet.Parsed::isWellFormed).isEmpty();
            return source.map(SourceSet.Parsed::names).orElse(List.of());
        }
        try {
            return AssetReader.read(file, SafeFiles.read(file), new Findings(), linked -> {})
                    .filter(OniAsset.class::isInstance)
                    .map(Asset::name)
                    .stream()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    static Optional<String> taggedName(Path file) {
        if (Form.ofAny(file).filter(Form::isModel).isPresent()) {
            return Optional.of(OniNames.ofFile(file, OniImport.tagOfLinked(file.toString())));
        }
        Optional<String> medium =
                Form.ofAny(file).filter(Form::isMedium).map(form -> OniNames.ofFile(file, Media.tagOf(form)));
        if (medium.isPresent()) {
            return medium;
        }
        String name = FileNames.unescape(FileNames.baseName(file));
        boolean namesItself = Form.of(file)
                .filter(form -> form == Form.ONI || form == Form.XML)
                .isPresent();
        return OniNames.leadingTag(name).filter(tag -> namesItself).map(tag -> name);
    }
}
