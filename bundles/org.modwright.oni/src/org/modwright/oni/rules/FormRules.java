package org.modwright.oni.rules;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.forms.UnreadablePartException;
import org.modwright.oni.model.action.ParticleAction;
import org.modwright.oni.model.audio.AmbientSound;
import org.modwright.oni.model.audio.ImpulseSound;
import org.modwright.oni.model.audio.SoundGroup;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.effect.ParticleClass;
import org.modwright.oni.model.effect.ParticleVariable;
import org.modwright.oni.model.form.BinaryForm;
import org.modwright.oni.model.parameter.Variable;
import org.modwright.oni.model.parameter.WholeNumber;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.surface.ImpactEffects;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** What holds for every special form, and for particles and sounds. */
final class FormRules {
    static final RuleBook BOOK = new RuleBook("Oni: special forms");

    static final Rule UNREADABLE = BOOK.error(
            "unreadable-part",
            "A part does not fit the special form that it starts like. It is a warning if the part is sound but of a version or a shape that Modwright has no model for.",
            "The text forms keep it as bytes. A damaged one can crash the game as it loads.",
            "Export it from the game again.");

    static final Rule IGNORED = BOOK.warning(
            "value-ignored",
            "A melee move or an impact's particle has a value that its kind has no place for.",
            "The value is not stored.",
            "Remove it, or change the kind.");

    static final Rule WRONG_NAME = BOOK.warning(
            "form-misnamed",
            "A collection is not named after the type of its objects, or a sound's name lacks .amb, .grp or .imp.",
            "The game fails to load such a collection, and does not find such a sound.",
            "Rename it. An object file of one of OniSplit's level projects may have any name, but is not to be packed.");

    static final Rule UNKNOWN_VARIABLE = BOOK.warning(
            "particle-unknown-variable",
            "A particle uses a variable that it does not declare, or an emitter that it does not have.",
            "The parameter or the action does not do what was meant. In XML, any text that is no number is taken for a variable.",
            "Correct the name or the number, or declare it.");

    private static final int MOST_OF_A_KIND = 0xFFFF;

    private FormRules() {}

    static void check(OniFile file, Reporter reporter) {
        Instance root = OniFiles.root(file);
        SpecialForms.heldBy(root).ifPresent(form -> checkReadable(form, root, reporter));
        if (!(root instanceof BinaryForm)) {
            return;
        }
        Slot.eachField(root, (owner, field) -> checkStorable(owner, field, reporter));
        if (root instanceof ObjectCollection collection) {
            PlacedRules.check(file.getName(), collection, reporter);
        } else if (root instanceof ParticleClass particle) {
            checkParticle(particle, reporter);
        } else if (root instanceof ImpactEffects table) {
            long mentions = table.getImpacts().stream()
                    .flatMap(impact -> impact.getMaterials().stream())
                    .count();
            long effects = table.getImpacts().stream()
                    .flatMap(impact -> impact.getMaterials().stream())
                    .mapToLong(material -> material.getEffects().size())
                    .sum();
            checkCount(
                    Math.max(table.getImpacts().size(), Math.max(mentions, effects)),
                    "impacts, materials or effects",
                    table,
                    reporter);
        } else if (root instanceof AmbientSound || root instanceof SoundGroup || root instanceof ImpulseSound) {
            String ending = root instanceof AmbientSound ? ".amb" : root instanceof SoundGroup ? ".grp" : ".imp";
            if (!file.getName().endsWith(ending)) {
                reporter.report(
                                WRONG_NAME,
                                root,
                                "the game finds this kind of sound only if its name ends in " + ending)
                        .withFix("Name it "
                                + Wording.quote(file.getName().replaceFirst("\\.(amb|grp|imp)$", "") + ending));
            }
        }
    }

    private static void checkReadable(SpecialForm form, Instance plain, Reporter reporter) {
        Origins origins = reporter.origins();
        try {
            form.decode(plain, new Origins(origins.source()));
        } catch (UnreadablePartException e) {
            Place place = origins.placeOf(plain);
            List<FieldLayout> parts = StructLayout.of(plain).fields().stream()
                    .filter(field -> field.type().isPart())
                    .toList();
            if (parts.size() == 1 && parts.get(0).item(plain, 0) instanceof byte[] part) {
                place = origins.placeOf(plain, parts.get(0).feature(), 0);
                if (!place.source().isText() && place.end() - place.start() == part.length) {
                    place = new Place(place.source(), place.start() + e.offset(), place.start() + e.offset() + 1);
                }
            }
            reporter.findings()
                    .report(
                            UNREADABLE,
                            place,
                            "this " + form.heading().name() + " is kept as bytes, because " + e.getMessage())
                    .as(e.isDamaged() ? Severity.ERROR : Severity.WARNING);
        }
    }

    private static void checkStorable(EObject owner, FieldLayout field, Reporter reporter) {
        Vocabulary vocabulary = field.vocabulary();
        if (field.isConditional()) {
            if (!field.isCalledFor(owner) && !field.isBlank(owner)) {
                reporter.report(
                        IGNORED, owner, field.feature(), "this kind has no " + field.name() + ", so it is not stored");
            }
        } else if (!field.isPlaced()
                && vocabulary != null
                && vocabulary.termsOf((Integer) field.item(owner, 0)).isEmpty()) {
            // The file holds a bit or a text for these, and no number.
            reporter.report(
                            InputRules.BAD_VALUE,
                            owner,
                            field.feature(),
                            field.name() + " has no value " + field.item(owner, 0))
                    .withFix("Use one of " + Wording.either(vocabulary.words()));
        }
    }

    private static void checkCount(long count, String things, EObject owner, Reporter reporter) {
        if (count > MOST_OF_A_KIND) {
            reporter.report(
                    InputRules.WRONG_ITEM_COUNT,
                    owner,
                    "this has " + count + " " + things + ", but the file has room for " + MOST_OF_A_KIND);
        }
    }

    private static void checkParticle(ParticleClass particle, Reporter reporter) {
        checkCount(particle.getEvents().eContents().size(), "actions", particle, reporter);
        List<String> declared =
                particle.getVariables().stream().map(ParticleVariable::getName).toList();
        Slot.eachField(particle, (owner, field) -> {
            if (field.count().isList()) {
                return;
            }
            Object item = field.item(owner, 0);
            if ((owner instanceof Variable || owner instanceof ParticleAction)
                    && item instanceof String name
                    && !name.isEmpty()
                    && !declared.contains(name)) {
                Finding finding = reporter.report(
                        UNKNOWN_VARIABLE,
                        owner,
                        field.feature(),
                        "this particle has no variable " + Wording.quote(name));
                if (!declared.isEmpty()) {
                    finding.withChoices(name, declared);
                }
            } else if (field.name().equals("Emitter")
                    && item instanceof WholeNumber index
                    && (index.getValue() < 0
                            || index.getValue() >= particle.getEmitters().size())) {
                reporter.report(
                        UNKNOWN_VARIABLE,
                        owner,
                        field.feature(),
                        "there is no emitter " + index.getValue() + ": this particle has "
                                + particle.getEmitters().size() + ", counted from 0");
            }
        });
    }
}
