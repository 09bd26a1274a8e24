package org.modwright.project;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.rules.FileRules;
import org.modwright.project.game.Game;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** The rules that need the installed game. They only warn, since another mod may supply what the game lacks. */
final class GameCheck {
    private static final int MOST_NAMED = 3;

    private final Game game;
    private final Set<String> given;
    private final ModNames names;

    GameCheck(Game game, Set<String> given, ModNames names) {
        this.game = game;
        this.given = given;
        this.names = names;
    }

    void check(Path file, OniAsset asset, Findings findings) {
        OptionalInt level = game.levelOf(file, given);
        boolean isInLevelZero = game.placesOf(asset.name()).stream()
                .anyMatch(entry -> entry.shelf().level().equals(OptionalInt.of(0)));
        if (isInLevelZero && level.orElse(0) != 0) {
            findings.report(
                    ProjectRules.OVERRIDDEN,
                    asset.place(),
                    "level 0 has " + Wording.quote(asset.name()) + " too, and the game will use that one in level "
                            + level.getAsInt());
        }
        Reporter reporter = new Reporter(asset.file().origins(), findings);
        for (Instance instance : asset.file().model().getInstances()) {
            for (Slot slot : Slot.links(instance)) {
                if (slot.link() instanceof Link.Named link) {
                    checkName(link.name(), level, slot, reporter, UnaryOperator.identity());
                }
            }
            NameFields.slotsIn(instance)
                    .forEach(slot -> checkName(
                            NameFields.fullName(slot),
                            level,
                            slot,
                            reporter,
                            name -> NameFields.shortName(slot.field(), name)));
        }
    }

    /** The spelling gives a full name as the field would hold it. */
    private void checkName(
            String name, OptionalInt level, Slot slot, Reporter reporter, UnaryOperator<String> spelling) {
        if (given.contains(name)
                || game.resolve(name, level).isPresent()
                || names.all().contains(name)
                || reporter.hasReported(FileRules.UNRESOLVED_LINK, slot)) {
            return;
        }
        List<String> elsewhere = game.placesOf(name).stream()
                .map(entry -> entry.shelf().label())
                .limit(MOST_NAMED)
                .toList();
        if (!elsewhere.isEmpty()) {
            String loaded = level.orElse(0) == 0 ? "level 0" : "level 0 or level " + level.getAsInt();
            reporter.report(
                    ProjectRules.OTHER_LEVEL,
                    slot,
                    Wording.quote(name) + " is in " + String.join(", ", elsewhere) + ", but not in " + loaded);
            return;
        }
        String tag = name.substring(0, Templates.TAG_LENGTH);
        List<String> candidates = Stream.concat(
                        given.stream().filter(known -> known.startsWith(tag)), game.namesLike(name).stream())
                .toList();
        List<String> nearest =
                Spelling.nearest(name, candidates).stream().map(spelling).toList();
        Finding finding = reporter.report(
                        FileRules.UNRESOLVED_LINK, slot, "neither the mod nor the game has " + Wording.quote(name))
                .as(Severity.WARNING);
        if (!nearest.isEmpty()) {
            finding.withFix("Change it to " + Wording.either(nearest))
                    .withRepair(new Repair.Respell(spelling.apply(name), nearest));
        }
    }
}
