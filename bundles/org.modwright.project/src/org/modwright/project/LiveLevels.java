package org.modwright.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.modwright.core.finding.Findings;
import org.modwright.level.assembly.Workshop;
import org.modwright.oni.Library;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.game.Game;
import org.modwright.project.level.Levels;
import org.modwright.schema.check.Sourced;

/** The levels of a mod that is being edited. While someone types, a world stays as it was until something is saved. */
final class LiveLevels {
    /** What a file's level has come to. */
    record Outcome(List<Asset> assets, Findings findings) {}

    private final Game game;
    private final Map<Path, LevelBuild> builds = new TreeMap<>();
    private boolean isSaved = true;

    LiveLevels(Game game) {
        this.game = game;
    }

    /** A file has changed on disk, or an editor has let go of it. */
    void saved(Path file) {
        isSaved = true;
        builds.values().forEach(build -> build.forget(file));
    }

    /** The files that levels are made from, sources aside. */
    Set<Path> files() {
        return builds.values().stream().flatMap(build -> build.files().stream()).collect(Collectors.toSet());
    }

    /** For each file that a master imports, that master. */
    Map<Path, Path> masters() {
        Map<Path, Path> masters = new HashMap<>();
        builds.forEach((master, build) -> build.imports().forEach(part -> masters.putIfAbsent(part, master)));
        return masters;
    }

    Set<String> namesMadeBy(Path file) {
        return Optional.ofNullable(builds.get(file)).map(LevelBuild::names).orElse(Set.of());
    }

    /** Compiles what has changed in each member that has a level with models. */
    Map<Path, Outcome> refresh(
            Collection<LiveMod.Member> members, Set<String> names, Map<Path, String> edited, Progress progress) {
        List<LiveMod.Member> levels =
                members.stream().filter(LiveMod.Member::hasWorld).toList();
        builds.keySet().retainAll(levels.stream().map(LiveMod.Member::file).toList());
        levels.forEach(level -> builds.computeIfAbsent(level.file(), first -> new LevelBuild()));
        Map<String, List<LiveMod.Member>> homes = new HashMap<>();
        for (LiveMod.Member member : levels.isEmpty() ? List.<LiveMod.Member>of() : members) {
            member.ownNames()
                    .forEach(name -> homes.computeIfAbsent(name, first -> new ArrayList<>())
                            .add(member));
        }
        Map<Path, Outcome> outcomes = new HashMap<>();
        for (LiveMod.Member level : levels) {
            LevelBuild.Placed own = filesFor(level.file(), homes);
            Library ofGame = game.library(game.levelOf(level.file(), names));
            Workshop workshop = new ModWorkshop(
                    name -> own.find(name).map(Sourced::model).or(() -> ofGame.find(name)),
                    name -> homes.getOrDefault(name, List.of()).stream()
                            .anyMatch(home ->
                                    Form.of(home.file()).filter(Form::isBinary).isEmpty()),
                    file -> Optional.ofNullable(edited.get(file)),
                    !isSaved && !edited.isEmpty(),
                    (phase, done, total) -> progress.phase(level.file(), phase, done, total));
            outcomes.put(level.file(), compile(level, workshop, own));
        }
        isSaved = false;
        return outcomes;
    }

    private Outcome compile(LiveMod.Member level, Workshop workshop, LevelBuild.Placed placed) {
        LevelBuild build = Objects.requireNonNull(builds.get(level.file()));
        Findings findings = new Findings();
        if (level.parsed().isPresent()) {
            build.draft(level.units(), workshop);
        } else {
            build.draft(level.source(), workshop, findings);
        }
        List<Asset> assets = build.finish(workshop, placed, findings);
        build.checkAgain(assets, findings);
        return new Outcome(assets, findings);
    }

    private LevelBuild.Placed filesFor(Path level, Map<String, List<LiveMod.Member>> homes) {
        Set<Path> levels = new HashSet<>(builds.keySet());
        homes.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith("ONLV"))
                .forEach(entry -> entry.getValue().forEach(member -> levels.add(member.file())));
        return new LevelBuild.Placed() {
            private Optional<LiveMod.Member> homeOf(String name) {
                List<LiveMod.Member> all = homes.getOrDefault(name, List.of());
                return Levels.homeFor(
                                level,
                                name,
                                all.stream().map(LiveMod.Member::file).toList(),
                                levels)
                        .flatMap(file -> all.stream()
                                .filter(home -> home.file().equals(file))
                                .findFirst());
            }

            @Override
            public boolean isDefined(String name) {
                return homeOf(name).isPresent();
            }

            @Override
            public Optional<Sourced<OniFile>> find(String name) {
                return homeOf(name).stream()
                        .flatMap(home -> home.ownAssets().stream())
                        .filter(asset ->
                                asset instanceof OniAsset && asset.name().equals(name))
                        .findFirst()
                        .map(asset -> ((OniAsset) asset).file());
            }
        };
    }
}
