package org.modwright.project.level;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.text.Source;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.game.Game;
import org.modwright.project.game.Shelf;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/**
 * What is loaded with one level: the files that were found to be its own, the rest of the mod, and then the game.
 *
 * @param own the homes of its ONLV and its collections
 * @param number the N of its levelN_Final, if that can be told
 * @param isComplete whether the game has no collections of this level to fall back on
 */
record LevelContents(
        Homes homes,
        Game game,
        Map<String, Path> own,
        OptionalInt number,
        boolean isComplete,
        Map<String, SortedSet<String>> namesByTag)
        implements WholeLevel.Contents {
    /** These collections are level 0's, and serve every level. */
    private static final Set<String> PROFILES =
            Set.of(ObjectKind.CMBT.collectionName(), ObjectKind.MELE.collectionName());

    @Override
    public Optional<Sourced<OniFile>> find(String name) {
        boolean isOfOneLevel = name.startsWith(ObjectKind.PREFIX) && !PROFILES.contains(name);
        Optional<Path> home =
                Optional.ofNullable(own.get(name)).or(() -> isOfOneLevel ? Optional.empty() : nearestHomeOf(name));
        if (home.isPresent()) {
            return homes.read(home.get(), name);
        }
        return isOfOneLevel && (isComplete || number.isEmpty() || homes.mayLackNames())
                ? Optional.empty()
                : game.library(PROFILES.contains(name) ? OptionalInt.of(number.orElse(0)) : number)
                        .find(name)
                        .map(file -> new Sourced<>(file, new Origins(Source.ofBinary(name))));
    }

    private Optional<Path> nearestHomeOf(String name) {
        Path anchor = own.values().stream().findFirst().orElse(Path.of(""));
        return homes.byName().getOrDefault(name, List.of()).stream()
                .filter(home -> Levels.mayLoad(number, Shelf.levelOf(home)))
                .min(Levels.nearestTo(anchor));
    }

    @Override
    public SortedSet<String> namesWith(String tag) {
        return namesByTag.computeIfAbsent(tag, unknown -> {
            OptionalInt loaded = OptionalInt.of(number.orElse(0));
            return Stream.concat(
                            homes.byName().keySet().stream()
                                    .filter(name -> name.startsWith(tag)
                                            && nearestHomeOf(name).isPresent()),
                            game.names().stream()
                                    .filter(name -> name.startsWith(tag)
                                            && game.resolve(name, loaded).isPresent()))
                    .collect(Collectors.toCollection(TreeSet::new));
        });
    }

    @Override
    public boolean lacks(String collection) {
        return isComplete && !homes.mayLackNames() && !own.containsKey(collection) && !PROFILES.contains(collection);
    }
}
