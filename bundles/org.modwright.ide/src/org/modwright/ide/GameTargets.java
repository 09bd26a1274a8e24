package org.modwright.ide;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.ide.text.Target;
import org.modwright.oni.Templates;
import org.modwright.project.game.Game;

/** The game's names that a link may lead to, as targets for completion. Any thread may ask. */
final class GameTargets {
    private final Game game;
    private final Map<OptionalInt, Map<String, List<Target>>> byLevel = new ConcurrentHashMap<>();

    GameTargets(Game game) {
        this.game = game;
    }

    Game game() {
        return game;
    }

    /** Of a template with more than the most, only so many of those that hold what has been typed. */
    Stream<Target> of(OptionalInt level, String typed, int most) {
        return byTag(level).values().stream()
                .flatMap(targets -> targets.size() <= most
                        ? targets.stream()
                        : targets.stream()
                                .filter(target -> holds(target.name(), typed))
                                .limit(most));
    }

    /** Whether an editor must ask again when more is typed. */
    boolean exceeds(OptionalInt level, int most) {
        return byTag(level).values().stream().anyMatch(targets -> targets.size() > most);
    }

    private Map<String, List<Target>> byTag(OptionalInt level) {
        return byLevel.computeIfAbsent(
                level,
                unlisted -> game.sortedNames().stream()
                        .flatMap(name -> game.resolve(name, level).stream())
                        .map(entry -> new Target(
                                entry.name(), "in the game's " + entry.shelf().label(), true))
                        .collect(Collectors.groupingBy(target -> target.name().substring(0, Templates.TAG_LENGTH))));
    }

    private static boolean holds(String name, String typed) {
        for (int at = 0; at + typed.length() <= name.length(); at++) {
            if (name.regionMatches(true, at, typed, 0, typed.length())) {
                return true;
            }
        }
        return false;
    }
}
