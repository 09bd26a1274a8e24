package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__TRANSFORM;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__ANGLES;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__AXES;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__FACING;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__POSITION;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__QUATERNION;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__SCALE;

import java.util.List;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.Placed;
import org.modwright.dsl.defaults.Pose;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/** The statements {@code at}, {@code facing}, {@code turned}, {@code quaternion}, {@code axes} and {@code scale}. */
final class Placements {
    private static final List<EStructuralFeature> PARTS =
            List.of(PLACED__POSITION, PLACED__FACING, PLACED__ANGLES, PLACED__QUATERNION, PLACED__AXES, PLACED__SCALE);

    static final List<EStructuralFeature> TURNS = List.of(PLACED__FACING, PLACED__ANGLES, PLACED__QUATERNION);
    private static final int AXES = 3;

    private Placements() {}

    static Pose poseOf(Placed syntax, Values values) {
        return poseOf(syntax, new Pose(), values);
    }

    /** Changes a pose as the statements say. */
    static Pose poseOf(Placed syntax, Pose pose, Values values) {
        checkOneWay(syntax, values.statements());
        if (syntax.getPosition() != null) {
            pose.at(values.tuple(syntax.getPosition(), 3));
        }
        if (syntax.getFacing() != null) {
            pose.facing(values.number(syntax, PLACED__FACING));
        } else if (syntax.getAngles() != null) {
            pose.turned(Rotation.euler(Vector.of(values.tuple(syntax.getAngles(), 3))));
        } else if (syntax.getQuaternion() != null) {
            pose.withQuaternion(values.tuple(syntax.getQuaternion(), 4));
        }
        if (syntax.getScale() != null) {
            pose.scaled(values.number(syntax, PLACED__SCALE));
        }
        if (!syntax.getAxes().isEmpty()) {
            float[] axes = new float[Matrix.ORIGIN];
            for (int axis = 0; axis < AXES; axis++) {
                System.arraycopy(values.tuple(syntax.getAxes().get(axis), 3), 0, axes, 3 * axis, 3);
            }
            pose.withAxes(axes);
        }
        return pose;
    }

    static boolean isPlaced(Placed syntax) {
        return PARTS.stream().anyMatch(syntax::eIsSet);
    }

    private static void checkOneWay(Placed syntax, Statements statements) {
        if (syntax.getAxes().size() > AXES) {
            statements.reportRepeated(syntax, PLACED__AXES, AXES);
        }
        List<EStructuralFeature> turns = TURNS.stream().filter(syntax::eIsSet).toList();
        if (turns.size() > 1) {
            reportClash(syntax, turns.get(0), turns.get(1), statements);
        }
        // Only an object that is no door leaf uses a position, a rotation and a scale of its own beside its matrix.
        boolean hasOwnPose = syntax instanceof ObjectDecl object && object.getDoor() == null;
        if (syntax instanceof ObjectDecl object && object.getTransform() != null) {
            (hasOwnPose ? List.<EStructuralFeature>of(PLACED__AXES) : PARTS)
                    .stream()
                            .filter(syntax::eIsSet)
                            .findFirst()
                            .ifPresent(part -> reportClash(syntax, OBJECT_DECL__TRANSFORM, part, statements));
        }
        if (syntax.eIsSet(PLACED__AXES) && !hasOwnPose && (!turns.isEmpty() || syntax.eIsSet(PLACED__SCALE))) {
            reportClash(syntax, PLACED__AXES, turns.isEmpty() ? PLACED__SCALE : turns.get(0), statements);
        }
    }

    private static void reportClash(
            Placed syntax, EStructuralFeature one, EStructuralFeature other, Statements statements) {
        Place first = statements.placeOf(syntax, one);
        Place second = statements.placeOf(syntax, other);
        String message = statements.subjectAt(second, syntax) + " and " + statements.subjectAt(first, syntax)
                + " exclude each other";
        statements.findings().report(InputRules.REPEATED_FIELD, second, message).withFix("Remove one of them");
    }
}
