package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.model.animation.MoveDirection;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.BodyPosition;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MotionFactory;
import org.modwright.oni.model.motion.MoveAttack;

/** What the AI is told of a move: the room that the body takes, and how far its blows reach. Each part counts as its box. */
final class BodyReach {
    /** A point counts for every direction of the ring that is nearer to it than this. */
    private static final double RING_SPREAD_DEGREES = 30;

    /** OniSplit measures a body with an outline of this thickness around it. */
    private static final Vector MARGIN = new Vector(0.07, 0.07, 0.07);

    private final CharacterAnimation move;
    private final List<Bounds> boxes = new ArrayList<>();

    /** For each frame, where the character stands, and the matrix of each bone for one that stands on the origin. */
    private final List<Vector> path = new ArrayList<>();

    private final List<Matrix[]> poses = new ArrayList<>();

    /** The move has its heights and steps. The turns are by bone and frame. */
    BodyReach(Rig rig, Rotation[][] turns, CharacterAnimation move) throws UnfitSceneException {
        this.move = move;
        for (int bone = 0; bone < rig.size(); bone++) {
            boxes.add(Bounds.around(Meshes.points(rig.meshOf(bone).positions())).grownBy(MARGIN));
        }
        Vector ground = Vector.ZERO;
        for (int frame = 0; frame < move.getHeights().length; frame++) {
            Matrix[] pose = new Matrix[rig.size()];
            for (int bone = 0; bone < pose.length; bone++) {
                pose[bone] = Matrix.of(1, turns[bone][frame], rig.offsetOf(bone))
                        .then(
                                bone == 0
                                        ? Matrix.translation(Vector.Y.times(move.getHeights()[frame]))
                                        : pose[rig.parentOf(bone)]);
            }
            poses.add(pose);
            path.add(ground);
            ground = ground.plus(new Vector(move.getVelocities()[frame * 2], 0, move.getVelocities()[frame * 2 + 1]));
        }
    }

    /** Extents that the source states are kept, and the ring with them. */
    void fill() {
        poses.forEach(pose -> move.getPositions().add(roomOf(pose)));
        if (move.getAttacks().stream().anyMatch(attack -> !attack.getExtents().isEmpty())) {
            return;
        }
        float[] ring = new float[move.getAttackRing().length];
        for (MoveAttack attack : move.getAttacks()) {
            for (int frame = attack.getStart(); frame <= Math.min(attack.getEnd(), poses.size() - 1); frame++) {
                List<Vector> corners = cornersOf(attack.getBones(), poses.get(frame));
                attack.getExtents().add(extentOf(corners));
                for (Vector corner : corners) {
                    widen(ring, corner.plus(path.get(frame)));
                }
            }
        }
        move.setAttackRing(ring);
    }

    /** By the sphere around each box. */
    private BodyPosition roomOf(Matrix[] pose) {
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int bone = 0; bone < pose.length; bone++) {
            Bounds box = boxes.get(bone);
            double middle =
                    pose[bone].apply(box.min().plus(box.max()).times(0.5)).y();
            double radius = box.max().minus(box.min()).length() / 2;
            heights.accept(middle - radius);
            heights.accept(middle + radius);
        }
        BodyPosition position = blank(MotionFactory.eINSTANCE.createBodyPosition());
        position.setBottom(Vector.round(heights.getMin()));
        position.setHeight(Vector.round(heights.getMax() - heights.getMin()));
        return position;
    }

    private List<Vector> cornersOf(int bones, Matrix[] pose) {
        return IntStream.range(0, pose.length * 8)
                .filter(i -> (bones >> (i / 8) & 1) != 0)
                .mapToObj(i -> {
                    Bounds box = boxes.get(i / 8);
                    return pose[i / 8].apply(new Vector(
                            ((i & 1) == 0 ? box.min() : box.max()).x(),
                            ((i & 2) == 0 ? box.min() : box.max()).y(),
                            ((i & 4) == 0 ? box.min() : box.max()).z()));
                })
                .toList();
    }

    private AttackExtent extentOf(List<Vector> corners) {
        AttackExtent extent = blank(MotionFactory.eINSTANCE.createAttackExtent());
        if (!corners.isEmpty()) {
            Vector farthest = Collections.max(corners, Comparator.comparingDouble(reach()));
            Bounds box = Bounds.around(corners);
            extent.setAngle(Vector.round(bearingOf(farthest)));
            extent.setLength(Vector.round(Math.max(0, reach().applyAsDouble(farthest))));
            extent.setMinY(Vector.round(box.min().y()));
            extent.setMaxY(Vector.round(box.max().y()));
        }
        return extent;
    }

    /** How far a point lies in the direction of the move. */
    private ToDoubleFunction<Vector> reach() {
        return switch (move.getDirection()) {
            case MoveDirection.FORWARD_VALUE -> Vector::z;
            case MoveDirection.BACKWARD_VALUE -> point -> -point.z();
            case MoveDirection.LEFT_VALUE -> Vector::x;
            case MoveDirection.RIGHT_VALUE -> point -> -point.x();
            default -> BodyReach::distanceOf;
        };
    }

    private static void widen(float[] ring, Vector point) {
        for (int i = 0; i < ring.length; i++) {
            // As in OniSplit, the spread does not go round from 350 degrees to 0.
            if (Math.abs(i * 360.0 / ring.length - bearingOf(point)) < RING_SPREAD_DEGREES) {
                ring[i] = Math.max(ring[i], Vector.round(distanceOf(point)));
            }
        }
    }

    private static double distanceOf(Vector point) {
        return StrictMath.hypot(point.x(), point.z());
    }

    /** From 0 up to 360 degrees: 0 is forward, and 90 left. */
    private static double bearingOf(Vector point) {
        return (StrictMath.toDegrees(StrictMath.atan2(point.x(), point.z())) + 360) % 360;
    }
}
