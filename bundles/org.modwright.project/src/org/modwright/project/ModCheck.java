package org.modwright.project;

import static org.modwright.oni.model.game.GamePackage.Literals.LEVEL_DESCRIPTOR__LEVEL_NUMBER;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Repair;
import org.modwright.core.finding.Severity;
import org.modwright.core.finding.Silence;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.game.LevelDescriptor;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.rules.EngineRules;
import org.modwright.oni.rules.FileRules;
import org.modwright.oni.rules.LevelRules;
import org.modwright.oni.rules.ReferenceRules;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.project.game.Game;
import org.modwright.project.level.Levels;
import org.modwright.project.script.FileNamesCheck;
import org.modwright.project.script.ModScripts;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** The rules that look at more than one file. */
final class ModCheck {
    /** What tells the members of a series apart: crate_2 is no slip for crate_1, nor crate_b for crate_a, nor glow_p01 for glow_e01. */
    private static final Pattern SERIAL = Pattern.compile("_[A-Za-z]\\d+|\\d+|_?[A-Za-z]$");

    private static final int SHORTEST_TELLING_NAME = 5;

    /** A binary beside its own source is its output, so only files of one kind shadow each other. */
    private record Definition(String name, Form game, boolean fromBinary) {}

    private record FirstLevel(String name, Place place) {}

    private final Set<String> given;
    private final ModNames names;
    private final Game game;
    private final Function<OniFile, List<Slot>> mentions;
    private final Map<Definition, Place> definitions = new HashMap<>();
    private final Map<Path, FirstLevel> levels = new HashMap<>();
    private final Map<String, Optional<String>> slips = new HashMap<>();
    private final Map<Integer, FirstLevel> menuEntries = new HashMap<>();
    private @Nullable Source lastSource;

    /** Slips are looked for among the names given; the rest of the mod is asked only to rule one out. */
    ModCheck(Set<String> given, ModNames names, Game game, Function<OniFile, List<Slot>> mentions) {
        this.mentions = mentions;
        this.game = game;
        this.given = given;
        this.names = names;
    }

    void check(Path file, Asset asset, Optional<Engine> target, Findings findings) {
        Place place = asset.place();
        checkSilences(place.source(), findings);
        Place earlier = definitions.putIfAbsent(
                new Definition(
                        asset.name().toLowerCase(Locale.ROOT),
                        asset.binaryForm(),
                        Form.of(file).filter(Form::isBinary).isPresent()),
                place);
        if (earlier != null) {
            findings.report(
                            ProjectRules.SHADOWED,
                            place,
                            "the mod defines " + Wording.quote(asset.name()) + " twice, letter case aside")
                    .withNote("the other is here", earlier)
                    .withFix("Rename or remove one; they cannot be built into one folder");
        }
        if (!(asset instanceof OniAsset oni)) {
            return;
        }
        EngineRules.check(oni.file(), target, findings);
        if (OniFiles.root(oni.file().model()) instanceof LevelDescriptor entry) {
            checkNumber(entry, oni, findings);
        }
        if (OniFiles.root(oni.file().model()) instanceof Level) {
            FirstLevel first =
                    levels.putIfAbsent(Folders.key(Folders.parentOf(file)), new FirstLevel(asset.name(), place));
            if (first != null && !first.name().equals(asset.name())) {
                String message = "this folder has the level " + Wording.quote(first.name())
                        + " too; packed together, only one is played";
                findings.report(LevelRules.NOT_SINGLE, place, message).withNote("the other level", first.place());
            }
        }
        if (game.isPresent()) {
            new GameCheck(game, given, names).check(file, oni, findings);
            return;
        }
        // Without the game, a missing name is suspect only if it is very like one of the mod's.
        Reporter reporter = new Reporter(oni.file().origins(), findings);
        for (Slot slot : mentions.apply(oni.file().model())) {
            if (slot.item() instanceof Link.Named link) {
                checkForSlip(link.name(), slot, reporter, UnaryOperator.identity());
            } else {
                checkForSlip(
                        NameFields.fullName(slot), slot, reporter, full -> NameFields.shortName(slot.field(), full));
            }
        }
        GameCheck.checkSkin(oni, name -> given.contains(name) || names.all().contains(name), findings);
    }

    void checkSilences(Source source, Findings findings) {
        if (!source.equals(lastSource)) {
            lastSource = source;
            Silence.in(source)
                    .forEach(comment -> ProjectSettings.checkRuleId(comment.ruleId(), comment.place(), findings));
        }
    }

    ModScripts check(Collection<Script> scripts, Levels known, ModScripts.Memory memory) {
        return check(scripts, known, List.of(), memory);
    }

    ModScripts check(Collection<Script> scripts, Levels known, List<WholeLevel> packed, ModScripts.Memory memory) {
        return new ModScripts(
                scripts, known, packed, game, new FileNamesCheck(names::all, game, this::nameMeantBy), memory);
    }

    private void checkNumber(LevelDescriptor entry, OniAsset asset, Findings findings) {
        Reporter reporter = new Reporter(asset.file().origins(), findings);
        int number = entry.getLevelNumber();
        FirstLevel first = menuEntries.putIfAbsent(number, new FirstLevel(asset.name(), asset.place()));
        Optional<String> ofGame = game.sortedNames().stream()
                .filter(name -> name.startsWith("ONLD") && !given.contains(name))
                .filter(name -> game.library(OptionalInt.empty())
                        .find(name)
                        .filter(file -> OniFiles.root(file) instanceof LevelDescriptor other
                                && other.getLevelNumber() == number)
                        .isPresent())
                .findFirst();
        if (first != null && !first.name().equals(asset.name())) {
            reporter.report(
                            ProjectRules.LEVEL_NUMBER,
                            entry,
                            LEVEL_DESCRIPTOR__LEVEL_NUMBER,
                            Wording.quote(first.name()) + " is level " + number + " too")
                    .withNote("that entry", first.place());
        } else if (ofGame.isPresent()) {
            reporter.report(
                            ProjectRules.LEVEL_NUMBER,
                            entry,
                            LEVEL_DESCRIPTOR__LEVEL_NUMBER,
                            "the game's " + Wording.quote(ofGame.get()) + " is level " + number + " too")
                    .withFix("Choose a free number, or name this " + ofGame.get() + " to replace that level");
        } else if (number < 1 || number > LevelFileName.HIGHEST_LEVEL) {
            reporter.report(
                    ProjectRules.LEVEL_NUMBER,
                    entry,
                    LEVEL_DESCRIPTOR__LEVEL_NUMBER,
                    "the game offers only the levels 1 to " + LevelFileName.HIGHEST_LEVEL + ", but this is level "
                            + number);
        }
    }

    /** The spelling gives a full name as the field would hold it. */
    private void checkForSlip(String name, Slot slot, Reporter reporter, UnaryOperator<String> spelling) {
        slips.computeIfAbsent(name, this::nameMeantBy)
                // The game looks for some textures in capitals, which has a rule of its own.
                .filter(meant -> !(ReferenceRules.isUpperCased(slot) && meant.equalsIgnoreCase(name)))
                .filter(meant -> !reporter.hasReported(FileRules.UNRESOLVED_LINK, slot))
                .ifPresent(meant -> reporter.report(
                                FileRules.UNRESOLVED_LINK,
                                slot,
                                "the mod has no " + Wording.quote(name) + ", but it has " + Wording.quote(meant))
                        .as(Severity.WARNING)
                        .withFix("Change it to " + spelling.apply(meant) + ", unless the game supplies the other")
                        .withRepair(new Repair.Respell(spelling.apply(name), List.of(spelling.apply(meant)))));
    }

    private Optional<String> nameMeantBy(String name) {
        if (given.contains(name) || name.length() < Templates.TAG_LENGTH + SHORTEST_TELLING_NAME) {
            return Optional.empty();
        }
        String tag = name.substring(0, Templates.TAG_LENGTH);
        List<String> sameTemplate =
                given.stream().filter(known -> known.startsWith(tag)).toList();
        return Spelling.nearest(name, sameTemplate).stream()
                .filter(known ->
                        Spelling.distance(name, known) <= 1 && !seriesOf(known).equals(seriesOf(name)))
                .findFirst()
                .filter(known -> !names.all().contains(name));
    }

    private static String seriesOf(String name) {
        return SERIAL.matcher(name).replaceAll("");
    }
}
