package org.modwright.oni.forms;

import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.jspecify.annotations.Nullable;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.placed.ConsoleData;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.ObjectEvent;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.TriggerData;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** The sixteen types of placed object. Naming one loads no package. */
public enum ObjectKind {
    CHAR("character", "Character", ""),
    PATR("patrol_path", "Patrol Path", "patrolId"),
    DOOR("door", "Door", "doorId"),
    FLAG("flag", "Flag", "flagId"),
    FURN("furniture", "Furniture", ""),
    PART("particle", "Particle", ""),
    PWRU("powerup", "PowerUp", ""),
    SNDG("sound", "Sound", ""),
    TRGV("trigger_volume", "Trigger Volume", "triggerVolumeId"),
    WEAP("weapon", "Weapon", ""),
    TRIG("trigger", "Trigger", "triggerId"),
    TURR("turret", "Turret", "turretId"),
    CONS("console", "Console", "consoleId"),
    CMBT("combat_profile", "Combat", "combatId"),
    MELE("melee_profile", "Melee Profile", "meleeId"),
    NEUT("talk", "Neutral", "neutralId");

    public static final String PREFIX = "BINACJBO";

    private final String word;
    private final String identifier;
    private final String idFeature;

    /** Found when first needed. Threads that race for it find the same. */
    @SuppressWarnings("ImmutableEnumChecker")
    private volatile @Nullable Map<String, FieldLayout> fields;

    ObjectKind(String word, String identifier, String idFeature) {
        this.word = word;
        this.identifier = identifier;
        this.idFeature = idFeature;
    }

    public static ObjectKind of(PlacedObject object) {
        return valueOf(StructLayout.of(object).xmlName());
    }

    public static Optional<ObjectKind> ofWord(String word) {
        return Stream.of(values()).filter(kind -> kind.word.equals(word)).findFirst();
    }

    /** The type whose id a field holds in order to refer to an object. */
    public static Optional<ObjectKind> referredToBy(FieldLayout field) {
        return Optional.of(field.annotation("refers"))
                .filter(tag -> !tag.isEmpty())
                .map(ObjectKind::valueOf);
    }

    public static ObjectData dataOf(PlacedObject object) {
        return (ObjectData) object.eGet(object.eClass().getEStructuralFeature("data"));
    }

    /** For a door, a console or a trigger. */
    public static Optional<List<ObjectEvent>> eventsOf(ObjectData data) {
        if (data instanceof DoorData door) {
            return Optional.of(door.getEvents());
        }
        if (data instanceof ConsoleData console) {
            return Optional.of(console.getEvents());
        }
        return data instanceof TriggerData trigger ? Optional.of(trigger.getEvents()) : Optional.empty();
    }

    /** Its keyword in the language. */
    public String word() {
        return word;
    }

    public String noun() {
        return word.replace('_', ' ');
    }

    /** The only name under which the game loads a collection of this type. */
    public String collectionName() {
        return PREFIX + identifier;
    }

    public StructLayout layout() {
        return StructLayout.of(PLACED_OBJECT).variants().inXml(name()).orElseThrow();
    }

    public StructLayout dataLayout() {
        return StructLayout.of(
                (EClass) layout().type().getEStructuralFeature("data").getEType());
    }

    public boolean hasId() {
        return !idFeature.isEmpty();
    }

    /** The field with the id by which scripts and other objects refer to it. */
    public Optional<FieldLayout> idField() {
        return field(idFeature);
    }

    /** The field of its data with this name in the metamodel. */
    public Optional<FieldLayout> field(String feature) {
        Map<String, FieldLayout> known = fields;
        if (known == null) {
            known = dataLayout().fields().stream()
                    .collect(Collectors.toMap(field -> field.feature().getName(), field -> field));
            fields = known;
        }
        return Optional.ofNullable(known.get(feature));
    }
}
