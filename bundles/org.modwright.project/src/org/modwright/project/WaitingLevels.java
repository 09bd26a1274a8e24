package org.modwright.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.Unit;
import org.modwright.level.assembly.Workshop;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.level.Levels;
import org.modwright.schema.check.Sourced;

/** The levels among a mod's inputs. Each is drafted before the other files are read, and compiled after them. */
final class WaitingLevels {
    private final NameIndex names;
    private final Function<Path, Workshop> workshops;
    private final Set<Path> files = new HashSet<>();
    private final Map<Path, LevelBuild> builds = new HashMap<>();

    WaitingLevels(NameIndex names, Function<Path, Workshop> workshops) {
        this.names = names;
        this.workshops = workshops;
    }

    /** Gives the files that the master imports. */
    Set<Path> addMaster(Path file, Findings findings) throws IOException {
        LevelBuild build = new LevelBuild();
        build.draft(
                TextDecoder.decode(file.toString(), SafeFiles.read(file), findings), workshops.apply(file), findings);
        add(file, build);
        return build.imports();
    }

    void addSource(Path file, List<Unit> units) {
        LevelBuild build = new LevelBuild();
        build.draft(units, workshops.apply(file));
        add(file, build);
    }

    private void add(Path file, LevelBuild build) {
        builds.put(file, build);
        files.add(file);
        names.addMade(build.names());
    }

    boolean has(Path file) {
        return builds.containsKey(file);
    }

    List<Asset> finish(Path file, Findings findings) {
        LevelBuild build = Objects.requireNonNull(builds.remove(file));
        List<Asset> assets = build.finish(workshops.apply(file), placedFor(file), findings);
        names.addMade(build.names());
        return assets;
    }

    private Optional<Path> homeFor(Path level, String name) {
        Set<Path> levels = new HashSet<>(files);
        names.byName().forEach((known, homes) -> levels.addAll(known.startsWith("ONLV") ? homes : List.of()));
        return Levels.homeFor(level, name, names.homesOf(name), levels);
    }

    private LevelBuild.Placed placedFor(Path level) {
        return new LevelBuild.Placed() {
            @Override
            public boolean isDefined(String name) {
                return homeFor(level, name).isPresent();
            }

            @Override
            public Optional<Sourced<OniFile>> find(String name) {
                return homeFor(level, name).flatMap(home -> names.read(home, name));
            }
        };
    }
}
