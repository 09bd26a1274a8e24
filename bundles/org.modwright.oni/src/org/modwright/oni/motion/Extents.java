package org.modwright.oni.motion;

import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__ANGLE;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__FRAME_EXCESS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__LENGTH;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__MAX_Y;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__MIN_Y;

import java.util.ArrayList;
import java.util.List;
import org.modwright.oni.forms.PartInput;
import org.modwright.oni.forms.PartOutput;
import org.modwright.oni.forms.UnreadablePartException;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.MoveAttack;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** The extents on disk: one table for all attacks, in which each row has its frame. */
final class Extents {
    private static final int ANGLE_AT = 2;
    private static final int LENGTH_AT = 4;
    private static final int MIN_Y_AT = 8;
    private static final int MAX_Y_AT = 10;

    /** An extent and its frame. */
    record Timed(int frame, AttackExtent extent) {}

    private Extents() {}

    static List<Timed> of(List<MoveAttack> attacks) {
        List<Timed> all = new ArrayList<>();
        for (MoveAttack attack : attacks) {
            int frame = attack.getStart();
            for (AttackExtent extent : attack.getExtents()) {
                all.add(new Timed((frame++ + extent.getFrameExcess()) & 0xFFFF, extent));
            }
        }
        return all;
    }

    static byte[] write(List<Timed> extents) {
        PartOutput out = new PartOutput();
        for (Timed timed : extents) {
            AttackExtent extent = timed.extent();
            int at = out.add(extent);
            out.put(DiskType.U16, at, timed.frame());
            out.put(DiskType.U16, at + ANGLE_AT, Steps.BEARING.store(extent.getAngle()));
            out.put(DiskType.U16, at + LENGTH_AT, Steps.DISTANCE.store(extent.getLength()));
            out.put(DiskType.I16, at + MIN_Y_AT, Steps.OFFSET.store(extent.getMinY()));
            out.put(DiskType.I16, at + MAX_Y_AT, Steps.OFFSET.store(extent.getMaxY()));
        }
        return out.toBytes();
    }

    /** An attack takes the rows that go on through its frames, and the last takes whatever is left. */
    static void read(Part part, List<MoveAttack> attacks) throws UnreadablePartException {
        int owner = 0;
        int previous = -1;
        int at = 0;
        for (AttackExtent extent : part.rows(ATTACK_EXTENT, AttackExtent.class)) {
            if (attacks.isEmpty()) {
                throw PartInput.unusual(0, "it has extents but no attack");
            }
            int frame = part.shortFor(extent, ATTACK_EXTENT__FRAME_EXCESS, at) & 0xFFFF;
            while (owner < attacks.size() - 1
                    && (frame <= previous
                            || frame < attacks.get(owner).getStart()
                            || frame > attacks.get(owner).getEnd())) {
                owner++;
                previous = -1;
            }
            MoveAttack attack = attacks.get(owner);
            extent.setFrameExcess(
                    (short) (frame - attack.getStart() - attack.getExtents().size()));
            extent.setAngle(Steps.BEARING.read(part.shortFor(extent, ATTACK_EXTENT__ANGLE, at + ANGLE_AT)));
            extent.setLength(Steps.DISTANCE.read(part.shortFor(extent, ATTACK_EXTENT__LENGTH, at + LENGTH_AT)));
            extent.setMinY(Steps.OFFSET.read(part.shortFor(extent, ATTACK_EXTENT__MIN_Y, at + MIN_Y_AT)));
            extent.setMaxY(Steps.OFFSET.read(part.shortFor(extent, ATTACK_EXTENT__MAX_Y, at + MAX_Y_AT)));
            attack.getExtents().add(extent);
            previous = frame;
            at += StructLayout.of(extent).size();
        }
    }
}
