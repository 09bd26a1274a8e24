package org.modwright.dsl.scoping;

import static org.modwright.dsl.ast.AstPackage.Literals.CHARACTER_DECL__FLAG;
import static org.modwright.dsl.ast.AstPackage.Literals.EVENT_DECL__CONSOLE;
import static org.modwright.dsl.ast.AstPackage.Literals.EVENT_DECL__DOOR;
import static org.modwright.dsl.ast.AstPackage.Literals.EVENT_DECL__TRIGGER;
import static org.modwright.dsl.ast.AstPackage.Literals.EVENT_DECL__TURRET;
import static org.modwright.dsl.ast.AstPackage.Literals.LOOP_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__DOOR;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_BLOCK;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_CHARACTER_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_COMBAT_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_CONSOLE_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_DOOR_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_FLAG_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_FURNITURE_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_MELEE_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_PARTICLE_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_PATH_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_POWER_UP_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_SOUND_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_TALK_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_TRIGGER_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_TURRET_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_VOLUME_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED_WEAPON_DECL;
import static org.modwright.dsl.ast.AstPackage.Literals.POINT_DECL;
import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_LOOP;
import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_POINT;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_EVENT;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__FLAGS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__ROTATION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT__OBJECT_ID;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.dsl.ast.EventDecl;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.ast.PointDecl;
import org.modwright.dsl.ast.QuadsDecl;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** {@link Meanings} for placed objects. Their packages are loaded only when a source has such a statement. */
public final class PlacedMeanings {
    private static final Map<EClass, ObjectKind> KINDS = Map.ofEntries(
            Map.entry(PLACED_CHARACTER_DECL, ObjectKind.CHAR),
            Map.entry(PLACED_FLAG_DECL, ObjectKind.FLAG),
            Map.entry(PLACED_PATH_DECL, ObjectKind.PATR),
            Map.entry(PLACED_DOOR_DECL, ObjectKind.DOOR),
            Map.entry(PLACED_CONSOLE_DECL, ObjectKind.CONS),
            Map.entry(PLACED_TRIGGER_DECL, ObjectKind.TRIG),
            Map.entry(PLACED_TURRET_DECL, ObjectKind.TURR),
            Map.entry(PLACED_VOLUME_DECL, ObjectKind.TRGV),
            Map.entry(PLACED_FURNITURE_DECL, ObjectKind.FURN),
            Map.entry(PLACED_PARTICLE_DECL, ObjectKind.PART),
            Map.entry(PLACED_POWER_UP_DECL, ObjectKind.PWRU),
            Map.entry(PLACED_WEAPON_DECL, ObjectKind.WEAP),
            Map.entry(PLACED_SOUND_DECL, ObjectKind.SNDG),
            Map.entry(PLACED_TALK_DECL, ObjectKind.NEUT),
            Map.entry(PLACED_COMBAT_DECL, ObjectKind.CMBT),
            Map.entry(PLACED_MELEE_DECL, ObjectKind.MELE));

    /** The parts that refer to an object, where no field of a placed object says so. */
    private static final Map<EStructuralFeature, ObjectKind> REFERENCES = Map.of(
            OBJECT_DECL__DOOR, ObjectKind.DOOR,
            CHARACTER_DECL__FLAG, ObjectKind.FLAG,
            EVENT_DECL__DOOR, ObjectKind.DOOR,
            EVENT_DECL__CONSOLE, ObjectKind.CONS,
            EVENT_DECL__TRIGGER, ObjectKind.TRIG,
            EVENT_DECL__TURRET, ObjectKind.TURR);

    private PlacedMeanings() {}

    public static ObjectKind kindOf(EClass statement) {
        return Objects.requireNonNull(KINDS.get(statement));
    }

    static Optional<StructLayout> structOf(EClass kindOfBlock) {
        if (kindOfBlock.equals(PLACED_BLOCK)) {
            return Optional.of(StructLayout.of(OBJECT_COLLECTION));
        }
        if (kindOfBlock.equals(LOOP_DECL)) {
            return Optional.of(StructLayout.of(PATROL_LOOP));
        }
        return Optional.ofNullable(KINDS.get(kindOfBlock)).map(ObjectKind::dataLayout);
    }

    /** The class of a point or an event. */
    public static Optional<StructLayout> stepOf(EObject syntax) {
        if (syntax instanceof PointDecl point && point.getKind() != null) {
            return Optional.of(PlacedStatements.stepNamed(PATROL_POINT, point.getKind()));
        }
        return syntax instanceof EventDecl event && event.getKind() != null
                ? Optional.of(PlacedStatements.stepNamed(OBJECT_EVENT, event.getKind()))
                : Optional.empty();
    }

    static Optional<FieldLayout> fieldOf(EStructuralFeature part) {
        EClass owner = part.getEContainingClass();
        if (owner.equals(POINT_DECL)) {
            return StructLayout.of(PATROL_POINT).variants().all().stream()
                    .flatMap(point -> point.fields().stream())
                    .filter(field -> field.feature().getName().equals(part.getName()))
                    .findFirst();
        }
        if (owner.equals(PLACED_DECL)) {
            return headerField(part)
                    .map(feature ->
                            StructLayout.of(feature.getEContainingClass()).field(feature));
        }
        return Optional.ofNullable(KINDS.get(owner))
                .flatMap(kind -> PlacedStatements.of(kind).stream()
                        .filter(statement -> statement.part().equals(part.getName()))
                        .map(statement -> statement.field(kind))
                        .findFirst());
    }

    private static Optional<EStructuralFeature> headerField(EStructuralFeature part) {
        return Optional.ofNullable(
                switch (part.getName()) {
                    case "position" -> OBJECT_HEADER__POSITION;
                    case "facing", "rotation" -> OBJECT_HEADER__ROTATION;
                    case "editorFlags" -> OBJECT_HEADER__FLAGS;
                    case "objectId" -> PLACED_OBJECT__OBJECT_ID;
                    default -> null;
                });
    }

    /** The type of object that a part of a statement refers to, if it does. */
    public static Optional<ObjectKind> wantedBy(EStructuralFeature part) {
        return Optional.ofNullable(REFERENCES.get(part)).or(() -> fieldOf(part).flatMap(ObjectKind::referredToBy));
    }

    public static Optional<ObjectKind> wantedBy(ObjectRef reference) {
        return reference.eContainer() instanceof QuadsDecl quads
                ? Optional.ofNullable(quads.getKind())
                        .flatMap(word -> ObjectKind.ofWord(String.valueOf(word.getText())))
                : wantedBy(reference.eContainingFeature());
    }

    /** The struct whose fields are the events of {@code on} in a kind of block. */
    public static Optional<StructLayout> scriptsIn(StructLayout block) {
        return block.fields().stream()
                .filter(field -> field.name().equals("Scripts") && field.type() == DiskType.STRUCT)
                .map(FieldLayout::struct)
                .findFirst();
    }
}
