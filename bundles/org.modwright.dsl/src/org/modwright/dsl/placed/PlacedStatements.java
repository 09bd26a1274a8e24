package org.modwright.dsl.placed;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** For each type of placed object, the statements that give one field each, in the order in which they are written. */
public final class PlacedStatements {
    private static final Map<ObjectKind, List<Statement>> PARSED = new ConcurrentHashMap<>();

    /** The part after the colon. */
    public static final String TYPE = "type";

    public static final String ID = "id";

    /**
     * One statement.
     *
     * @param part its name in the grammar, from which its keyword follows
     * @param path the field, after the struct that it lies in if that is not the object's data
     */
    public record Statement(String part, List<String> path) {
        public String keyword() {
            return Vocabulary.wordFor(part);
        }

        public FieldLayout field(ObjectKind kind) {
            StructLayout data = kind.dataLayout();
            return named(path.size() == 1 ? data : named(data, path.get(0)).struct(), path.get(path.size() - 1));
        }

        public Slot slotIn(ObjectData data) {
            EObject owner = path.size() == 1
                    ? data
                    : (EObject) named(StructLayout.of(data), path.get(0)).item(data, 0);
            return new Slot(owner, named(StructLayout.of(owner), path.get(path.size() - 1)), 0);
        }
    }

    private PlacedStatements() {}

    /** Each is a part, with the path of its field after an equals sign if that has another name. */
    private static String tableOf(ObjectKind kind) {
        return switch (kind) {
            case CHAR ->
                "type=className flags team weapon ammo=ammoPercentage health=additionalHealth job=job.kind"
                        + " patrol=job.patrolPathId combat=behaviors.combatId melee=behaviors.meleeId"
                        + " talk=behaviors.neutralId alert=alert.initial alarmGroups";
            case FLAG -> "id=flagId color notes";
            case PATR -> "id=patrolId returnToNearest";
            case DOOR -> "type=className id=doorId flags key=keyId center texture=texture1 secondTexture=texture2";
            case CONS -> "type=className id=consoleId flags inactiveTexture activeTexture triggeredTexture";
            case TRIG ->
                "type=className id=triggerId flags color=laserColor start=startPosition speed"
                        + " emitters=emitterCount timeOn timeOff";
            case TURR -> "type=className id=turretId flags targets=targetedTeams";
            case TRGV -> "id=triggerVolumeId size flags teams parent=parentId notes";
            case FURN -> "type=className particlePrefix=particle";
            case PART -> "type=className flags decalScale";
            case PWRU -> "type=item";
            case WEAP -> "type=className";
            case SNDG -> "type=className volume pitch";
            case NEUT -> "id=neutralId flags";
            case CMBT -> "id=combatId";
            case MELE -> "type=characterClass id=meleeId";
        };
    }

    public static List<Statement> of(ObjectKind kind) {
        return PARSED.computeIfAbsent(kind, PlacedStatements::parse);
    }

    private static List<Statement> parse(ObjectKind kind) {
        return Stream.of(tableOf(kind).split(" ", -1))
                .map(entry -> new Statement(
                        entry.replaceFirst("=.*", ""),
                        List.of(entry.replaceFirst(".*=", "").split("\\.", -1))))
                .toList();
    }

    /** The field in which the file keeps the name of the declaration. Other names exist only in the source. */
    public static Optional<FieldLayout> nameField(ObjectKind kind) {
        return kind.field(kind == ObjectKind.PART ? "tag" : "name");
    }

    /** Whether a text is written as a reference, with its tag. Particles and sounds have more than a tag around them. */
    public static boolean isReference(FieldLayout field) {
        return Templates.isTag(field.annotation("names"));
    }

    /** Whether a setting for the field adds to what statements have given it. */
    public static boolean isNested(FieldLayout field) {
        return field.type() == DiskType.STRUCT && !field.count().isList() && !field.hasVariants();
    }

    /** The class of a point or an event, by its keyword. */
    public static StructLayout stepNamed(EClass family, String keyword) {
        return StructLayout.of(family).variants().named(keyword).orElseThrow();
    }

    public static FieldLayout named(StructLayout struct, String feature) {
        return struct.field(struct.type().getEStructuralFeature(feature));
    }
}
