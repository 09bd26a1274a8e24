package org.modwright.oni.motion;

import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__BOTTOM;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__DRIFT_X;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__DRIFT_Z;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__HEIGHT;
import static org.modwright.oni.model.motion.MotionPackage.Literals.POSITION_OFFSET__X;
import static org.modwright.oni.model.motion.MotionPackage.Literals.POSITION_OFFSET__Z;

import org.modwright.oni.forms.PartOutput;
import org.modwright.oni.model.motion.BodyPosition;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MotionFactory;
import org.modwright.oni.model.motion.PositionOffset;
import org.modwright.schema.layout.DiskType;

/** The positions on disk: for each frame x, z, the height and the lowest point. The first two follow from the velocities. */
final class Travel {
    private static final int ROW_SIZE = 8;

    private Travel() {}

    /** The x and z of each frame, in turn. */
    static float[] pathOf(CharacterAnimation move) {
        float[] steps = move.getVelocities();
        float[] path = new float[2 * Math.max(1, move.getPositions().size())];
        path[0] = move.getPositionOffset().getX();
        path[1] = move.getPositionOffset().getZ();
        for (int at = 2; at < path.length; at++) {
            path[at] = path[at - 2] + (at - 2 < steps.length ? steps[at - 2] : 0);
        }
        return path;
    }

    static byte[] write(CharacterAnimation move) {
        float[] path = pathOf(move);
        PartOutput out = new PartOutput();
        for (int frame = 0; frame < move.getPositions().size(); frame++) {
            BodyPosition position = move.getPositions().get(frame);
            out.add(DiskType.I16, Steps.OFFSET.store(path[2 * frame]) + position.getDriftX());
            out.add(DiskType.I16, Steps.OFFSET.store(path[2 * frame + 1]) + position.getDriftZ());
            out.add(DiskType.U16, Steps.DISTANCE.store(position.getHeight()));
            out.add(DiskType.I16, Steps.OFFSET.store(position.getBottom()));
        }
        return out.toBytes();
    }

    /** The velocities must have been read. */
    static void read(Part part, CharacterAnimation move) {
        for (int at = 0; at < part.content().length; at += ROW_SIZE) {
            BodyPosition position = MotionFactory.eINSTANCE.createBodyPosition();
            position.setHeight(Steps.DISTANCE.read(part.shortFor(position, BODY_POSITION__HEIGHT, at + 4)));
            position.setBottom(Steps.OFFSET.read(part.shortFor(position, BODY_POSITION__BOTTOM, at + 6)));
            move.getPositions().add(position);
        }
        if (part.content().length > 0) {
            PositionOffset offset = move.getPositionOffset();
            offset.setX(Steps.OFFSET.read(part.shortFor(offset, POSITION_OFFSET__X, 0)));
            offset.setZ(Steps.OFFSET.read(part.shortFor(offset, POSITION_OFFSET__Z, 2)));
        }
        float[] path = pathOf(move);
        for (int frame = 0; frame < move.getPositions().size(); frame++) {
            BodyPosition position = move.getPositions().get(frame);
            int x = part.shortFor(position, BODY_POSITION__DRIFT_X, frame * ROW_SIZE);
            int z = part.shortFor(position, BODY_POSITION__DRIFT_Z, frame * ROW_SIZE + 2);
            position.setDriftX((short) (x - Steps.OFFSET.store(path[2 * frame])));
            position.setDriftZ((short) (z - Steps.OFFSET.store(path[2 * frame + 1])));
        }
    }
}
