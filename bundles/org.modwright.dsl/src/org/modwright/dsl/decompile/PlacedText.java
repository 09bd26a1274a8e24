package org.modwright.dsl.decompile;

import static org.modwright.oni.model.ai.AiPackage.Literals.AI_JOB__KIND;
import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_PATH_DATA__POINTS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.DOOR_DATA__SQUARED_ACTIVATION_RADIUS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.FLAG_DATA__PREFIX;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION__OBJECTS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__FLAGS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__ROTATION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.SOUND_DATA__SHAPE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.forms.FlagPrefixes;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.AiInventory;
import org.modwright.oni.model.ai.AiJob;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.ai.ItemCounts;
import org.modwright.oni.model.ai.JobKind;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.FlagData;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.ObjectHeader;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.SoundBox;
import org.modwright.oni.model.placed.SoundData;
import org.modwright.oni.model.placed.SoundSphere;
import org.modwright.oni.model.placed.TriggerVolumeData;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Items;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** A collection. Ids are always written, since scripts rely on them. */
final class PlacedText {
    private final Lines out;
    private final FieldText fields;
    private final ObjectNames names;
    private final StepText steps;

    /** Of the object being written: the fields that a statement has given, and those that must be set even if blank. */
    private final Set<Slot> said = new HashSet<>();

    private final List<EStructuralFeature> overridden = new ArrayList<>();

    PlacedText(Lines out, FieldText fields, ObjectNames names) {
        this.out = out;
        this.fields = fields;
        this.names = names;
        steps = new StepText(out, fields, names);
    }

    void write(String fullName, ObjectCollection collection) {
        out.block("placed " + Literals.name(PlacedSource.heading().shortName(fullName)), () -> {
            int previousId = 0;
            for (PlacedObject object : collection.getObjects()) {
                write(object, object.getObjectId() != previousId + 1);
                previousId = object.getObjectId();
            }
            out.gap();
            fields.residue(collection, List.of(OBJECT_COLLECTION__OBJECTS));
        });
    }

    private void write(PlacedObject object, boolean statesObjectId) {
        ObjectKind kind = ObjectKind.of(object);
        ObjectData data = ObjectKind.dataOf(object);
        said.clear();
        overridden.clear();
        String name = names.of(object);
        PlacedStatements.nameField(kind).ifPresent(field -> {
            said.add(new Slot(data, field, 0));
            if (!field.item(data, 0).equals(name)) {
                overridden.add(field.feature());
            }
        });
        String type = "";
        List<String> lines = new ArrayList<>();
        for (PlacedStatements.Statement statement : PlacedStatements.of(kind)) {
            Slot slot = statement.slotIn(data);
            said.add(slot);
            if (statement.part().equals(PlacedStatements.TYPE)) {
                type = slot.item().equals("") ? "" : ": " + value(slot, false);
            } else if (statement.part().equals(PlacedStatements.ID) || !isImplied(slot)) {
                String line =
                        statement.keyword() + " " + value(slot, statement.part().equals("notes"));
                lines.add(line);
            }
        }
        out.gap();
        out.shortBlock(Lines.words(kind.word(), name.isEmpty() ? "" : Literals.name(name), type), () -> {
            int idLines = kind.hasId() ? 1 : 0;
            lines.subList(0, idLines).forEach(out::line);
            writePlace(object.getHeader());
            lines.subList(idLines, lines.size()).forEach(out::line);
            writeOwnStatements(data);
            overridden.forEach(feature -> fields.set(data, feature));
            writeResidue("set", data);
            writeBookkeeping(object, statesObjectId);
        });
    }

    private static boolean isImplied(Slot slot) {
        if (slot.owner() instanceof AiJob job && slot.field().feature().equals(AI_JOB__KIND)) {
            return job.getKind() == (job.getPatrolPathId() == 0 ? JobKind.NONE_VALUE : JobKind.PATROL_VALUE);
        }
        return slot.field().isBlank(slot.owner());
    }

    private String value(Slot slot, boolean isProse) {
        FieldLayout field = slot.field();
        if (slot.item() instanceof String text) {
            return isProse
                    ? Literals.text(text)
                    : Literals.name(PlacedStatements.isReference(field) ? NameFields.fullName(field, text) : text);
        }
        return steps.value(slot);
    }

    private void writePlace(ObjectHeader header) {
        StructLayout layout = StructLayout.of(header);
        float[] rotation = header.getRotation();
        String turn = Items.same(rotation, new float[] {0, rotation[1], 0})
                ? "facing " + Literals.number(rotation[1])
                : "rotation " + Literals.tuple(rotation);
        out.line(
                layout.field(OBJECT_HEADER__POSITION).isBlank(header)
                        ? ""
                        : "at " + Literals.tuple(header.getPosition()),
                layout.field(OBJECT_HEADER__ROTATION).isBlank(header) ? "" : turn);
    }

    private void writeBookkeeping(PlacedObject object, boolean statesObjectId) {
        int flags = object.getHeader().getFlags();
        out.line(
                statesObjectId ? "object_id " + object.getObjectId() : "",
                flags == 0 ? "" : "editor_flags " + FieldText.words(object.getHeader(), OBJECT_HEADER__FLAGS, flags));
    }

    private void say(EObject owner, EStructuralFeature feature, String... words) {
        said.add(new Slot(owner, StructLayout.of(owner).field(feature), 0));
        out.line(words);
    }

    private void writeOwnStatements(ObjectData data) {
        if (data instanceof CharacterData character) {
            writeItems(character.getInventory());
            writeHooks(character.getScripts());
        } else if (data instanceof TriggerVolumeData volume) {
            writeHooks(volume.getScripts());
        } else if (data instanceof PatrolPathData path) {
            say(path, PATROL_PATH_DATA__POINTS);
            path.getPoints().forEach(steps::write);
        } else if (data instanceof FlagData flag) {
            FlagPrefixes.lettersOf(flag.getPrefix())
                    .ifPresent(letters -> say(flag, FLAG_DATA__PREFIX, "prefix", Literals.name(letters)));
        } else if (data instanceof SoundData sound && sound.getShape() instanceof SoundSphere sphere) {
            say(
                    sound,
                    SOUND_DATA__SHAPE,
                    "radius",
                    Literals.number(sphere.getMinRadius()),
                    "to",
                    Literals.number(sphere.getMaxRadius()));
        } else if (data instanceof SoundData sound && sound.getShape() instanceof SoundBox box) {
            say(sound, SOUND_DATA__SHAPE, "bounds", Literals.tuple(box.getMin()), Literals.tuple(box.getMax()));
        } else if (data instanceof DoorData door
                && !StructLayout.of(door)
                        .field(DOOR_DATA__SQUARED_ACTIVATION_RADIUS)
                        .isBlank(door)) {
            float radius = (float) Math.sqrt(door.getSquaredActivationRadius());
            if (radius > 0 && radius * radius == door.getSquaredActivationRadius()) {
                say(door, DOOR_DATA__SQUARED_ACTIVATION_RADIUS, "radius", Literals.number(radius));
            }
        }
        ObjectKind.eventsOf(data).ifPresent(events -> {
            say(data, data.eClass().getEStructuralFeature("events"));
            events.forEach(steps::write);
        });
    }

    private void writeItems(AiInventory inventory) {
        for (FieldLayout item : StructLayout.of(inventory).fields()) {
            if (!item.isBlank(inventory)) {
                ItemCounts counts = (ItemCounts) item.item(inventory, 0);
                say(
                        inventory,
                        item.feature(),
                        "carries",
                        Vocabulary.wordFor(item.name()),
                        Integer.toString(counts.getUse()),
                        counts.getDrop() == 0 ? "" : "drops " + counts.getDrop());
            }
        }
    }

    private void writeHooks(EObject scripts) {
        for (FieldLayout event : StructLayout.of(scripts).fields()) {
            if (!event.isBlank(scripts)) {
                say(scripts, event.feature(), "on", Vocabulary.wordFor(event.name()), Literals.name((String)
                        event.item(scripts, 0)));
            }
        }
    }

    /** What no statement has said. A setting for a nested struct adds to what the statements have given it. */
    private void writeResidue(String keyword, EObject object) {
        for (FieldLayout field : unsaid(object)) {
            if (PlacedStatements.isNested(field)) {
                out.shortBlock(
                        Lines.words(keyword, field.name()), () -> writeResidue("", (EObject) field.item(object, 0)));
            } else {
                fields.field(keyword, object, field);
            }
        }
        fields.unusedBytes(keyword, object);
    }

    private List<FieldLayout> unsaid(EObject object) {
        return StructLayout.of(object).fields().stream()
                .filter(field -> !said.contains(new Slot(object, field, 0)) && !field.isBlank(object))
                .filter(field -> !PlacedStatements.isNested(field) || hasResidue((EObject) field.item(object, 0)))
                .toList();
    }

    private boolean hasResidue(EObject nested) {
        return StructLayout.of(nested).unusedBytes().areUnusual(nested)
                || !unsaid(nested).isEmpty();
    }
}
