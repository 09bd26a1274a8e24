package org.modwright.project.script;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.oni.Templates;
import org.modwright.oni.rules.FileRules;
import org.modwright.oni.rules.ReferenceRules;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.ProjectRules;
import org.modwright.project.game.Game;

/** Whether the films, animations, sounds and classes that scripts name exist. Only a game that is given can rule one out. */
public final class FileNamesCheck {
    private final Supplier<Set<String>> ofMod;
    private final Game game;
    private final Function<String, Optional<String>> slips;
    private final Map<String, List<String>> nearest = new HashMap<>();

    /** The function gives the name of the mod that a missing one is surely a slip for. */
    public FileNamesCheck(Supplier<Set<String>> ofMod, Game game, Function<String, Optional<String>> slips) {
        this.ofMod = ofMod;
        this.game = game;
        this.slips = slips;
    }

    void check(LevelScripts scripts, Reference reference) {
        String name = reference.fullName().orElse("");
        if (name.isEmpty()
                || ofMod.get().contains(name)
                || scripts.level().filter(level -> isLoadedWith(level, name)).isPresent()) {
            return;
        }
        if (game.names().contains(name)) {
            reportOtherLevel(scripts, reference, name);
            return;
        }
        Optional<String> inSmallLetters = reference.call().isCommand("env_texswap")
                ? Stream.concat(ofMod.get().stream(), game.names().stream())
                        .filter(name::equalsIgnoreCase)
                        .sorted()
                        .findFirst()
                : Optional.empty();
        if (inSmallLetters.isPresent()) {
            scripts.report(
                            ReferenceRules.TEXTURE_CASE,
                            reference.call(),
                            reference.place(),
                            "the game looks for " + Wording.quote(name) + ", but the texture is called "
                                    + Wording.quote(inSmallLetters.get()))
                    .withFix("Rename the texture in capitals");
            return;
        }
        List<String> choices = nearest.computeIfAbsent(name, this::namesLike).stream()
                .flatMap(other -> Reference.shortName(reference.parameter(), other).stream())
                .toList();
        if (game.isPresent() || !choices.isEmpty()) {
            Finding finding = scripts.report(
                            FileRules.UNRESOLVED_LINK,
                            reference.call(),
                            reference.place(),
                            (game.isPresent() ? "neither the mod nor the game has " : "the mod has no ")
                                    + Wording.quote(name))
                    .as(Severity.WARNING);
            if (!choices.isEmpty()) {
                finding.withFix("Change it to " + Wording.either(choices))
                        .withRepair(new Repair.Respell(reference.name(), choices));
            }
        }
    }

    private void reportOtherLevel(LevelScripts scripts, Reference reference, String name) {
        if (scripts.level().flatMap(WholeLevel::level).isPresent()) {
            scripts.report(
                    ProjectRules.OTHER_LEVEL,
                    reference.call(),
                    reference.place(),
                    Wording.quote(name) + " is in "
                            + game.placesOf(name).get(0).shelf().label() + ", which is not loaded with this level");
        }
    }

    private static boolean isLoadedWith(WholeLevel level, String name) {
        return level.namesWith(name.substring(0, Templates.TAG_LENGTH)).contains(name);
    }

    private List<String> namesLike(String name) {
        String tag = name.substring(0, Templates.TAG_LENGTH);
        Optional<String> slip = ofMod.get().stream()
                .filter(known -> known.equalsIgnoreCase(name)
                        || known.equals(tag + name.substring(tag.length()).replaceFirst("^" + tag, "")))
                .sorted()
                .findFirst()
                .or(() -> slips.apply(name));
        return slip.map(List::of).orElseGet(() -> game.namesLike(name));
    }
}
