package org.modwright.project;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__GEOMETRY;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__ENVIRONMENT;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.body.BodyTextures;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.rules.FileRules;
import org.modwright.oni.rules.ParticleRules;
import org.modwright.oni.rules.ReferenceRules;
import org.modwright.project.game.Game;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** The rules that need the installed game. They warn, since another mod may supply what the game lacks, unless the game would crash. */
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
            for (Slot slot : NameFields.slotsIn(instance)) {
                String name = NameFields.fullName(slot);
                if (!ReferenceRules.isUpperCased(slot) || !isKnown(name.toUpperCase(Locale.ROOT), level)) {
                    checkName(name, level, slot, reporter, full -> NameFields.shortName(slot.field(), full));
                }
            }
        }
    }

    /** Without the game, a body's texture is missed only if the mod has more than a third of them, as a new character's does. */
    static void checkSkin(OniAsset asset, Predicate<String> isInMod, Findings findings) {
        if (!(OniFiles.root(asset.file().model()) instanceof BodyTextures skin)) {
            return;
        }
        Map<String, Slot> textures = new LinkedHashMap<>();
        for (Slot slot : Slot.links(skin)) {
            if (slot.link() instanceof Link.Named link) {
                textures.putIfAbsent(link.name(), slot);
            }
        }
        int all = textures.size();
        textures.keySet().removeIf(isInMod);
        int supplied = all - textures.size();
        Reporter reporter = new Reporter(asset.file().origins(), findings);
        textures.forEach((name, slot) -> {
            if (3 * supplied > all && !reporter.hasReported(FileRules.UNRESOLVED_LINK, slot)) {
                reporter.report(
                                FileRules.UNRESOLVED_LINK,
                                slot,
                                "the mod has " + supplied + " of this body's " + all + " textures, but not "
                                        + Wording.quote(name))
                        .as(Severity.WARNING)
                        .withFix("Add it, unless the game supplies it; --game can tell");
            }
        });
    }

    private boolean isKnown(String name, OptionalInt level) {
        return given.contains(name)
                || game.resolve(name, level).isPresent()
                || names.all().contains(name);
    }

    private static Optional<String> crashesWithout(Slot slot) {
        EStructuralFeature feature = slot.field().feature();
        boolean isOfWall = slot.owner() instanceof TextureArray
                && OniFiles.root((OniFile) slot.owner().eContainer()) instanceof Environment;
        if (isOfWall
                || (slot.owner() instanceof Level
                        && (feature.equals(LEVEL__ENVIRONMENT) || feature.equals(LEVEL__CORPSES)))) {
            return Optional.of(", so the game crashes as it loads the level");
        }
        boolean isOfObject = slot.owner() instanceof MeshArray
                || (slot.owner() instanceof LevelObject && feature.equals(LEVEL_OBJECT__GEOMETRY));
        return isOfObject
                ? Optional.of(", so the game crashes when the object appears or the door opens")
                : Optional.empty();
    }

    /** The spelling gives a full name as the field would hold it. */
    private void checkName(
            String name, OptionalInt level, Slot slot, Reporter reporter, UnaryOperator<String> spelling) {
        boolean isTaggedTwice =
                name.startsWith(ParticleRules.CLASS_PREFIX.repeat(2)) && slot.owner() instanceof Particle;
        if (isTaggedTwice || isKnown(name, level) || reporter.hasReported(FileRules.UNRESOLVED_LINK, slot)) {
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
                    Wording.quote(name) + " is in " + String.join(", ", elsewhere) + ", but not in " + loaded
                            + crashesWithout(slot).orElse(""));
            return;
        }
        String tag = name.substring(0, Templates.TAG_LENGTH);
        List<String> candidates = Stream.concat(
                        given.stream().filter(known -> known.startsWith(tag)), game.namesLike(name).stream())
                .toList();
        List<String> nearest =
                Spelling.nearest(name, candidates).stream().map(spelling).toList();
        Finding finding = reporter.report(
                        FileRules.UNRESOLVED_LINK,
                        slot,
                        "neither the mod nor the game has " + Wording.quote(name)
                                + crashesWithout(slot).orElse(""))
                // Some folders of .oni files are only a part of the game, and prove nothing.
                .as(game.hasLevelZero() && crashesWithout(slot).isPresent() ? Severity.ERROR : Severity.WARNING);
        if (!nearest.isEmpty()) {
            finding.withFix("Change it to " + Wording.either(nearest))
                    .withRepair(new Repair.Respell(spelling.apply(name), nearest));
        }
    }
}
