package org.modwright.oni.motion;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.modwright.core.text.Source;
import org.modwright.oni.model.animation.AnimationFactory;
import org.modwright.oni.model.animation.Extent;
import org.modwright.oni.model.animation.MoveFlag;
import org.modwright.oni.model.animation.Reach;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MoveAttack;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** The summary of an animation's extents, which the AI reads: the bounds, the first extent and the farthest. */
public final class Reaches {
    private static final int BOUNDS_SIZE = 12;
    private static final int EXTENTS_AT = 156;
    private static final int EXTENTS_SIZE = 64;
    private static final int SUMMARY_SIZE = BOUNDS_SIZE + EXTENTS_SIZE;
    /** Of a summary with its checksum. */
    public static final int EXACT_SIZE = SUMMARY_SIZE + Integer.BYTES;
    /** What the bounds start from, and stay at if there is no attack. */
    private static final float FAR = 1e9f;

    private final CharacterAnimation move;
    private final float[] path;

    private Reaches(CharacterAnimation move) {
        this.move = move;
        path = Travel.pathOf(move);
    }

    static Reach write(CharacterAnimation move) {
        Reach reach = new Reaches(move).derive();
        ByteBuffer exact = ByteBuffer.wrap(move.getExactReach());
        if (exact.limit() == EXACT_SIZE && exact.getInt(SUMMARY_SIZE) == checksumOf(reach)) {
            byte[] bytes = StructWriter.bytesOf(reach);
            exact.get(bytes, 0, BOUNDS_SIZE).get(bytes, EXTENTS_AT, EXTENTS_SIZE);
            new StructReader(bytes, new Origins(Source.ofBinary("")), id -> Link.NONE).readInto(reach, 0);
        }
        return reach;
    }

    /** The summary has some extents more exactly than the table has. All else must have been read. */
    static void read(Reach stored, CharacterAnimation move) {
        for (Extents.Timed timed : Extents.of(move.getAttacks())) {
            AttackExtent extent = timed.extent();
            extent.setMinY(Steps.OFFSET.refined(extent.getMinY(), stored.getMinY()));
            extent.setMaxY(Steps.OFFSET.refined(extent.getMaxY(), stored.getMaxY()));
            if (timed.frame() == stored.getFirstExtent().getFrame()) {
                refine(extent, stored.getFirstExtent());
                extent.setMaxY(Steps.OFFSET.refined(
                        extent.getMaxY(), stored.getFirstExtent().getMaxY()));
            }
            if (timed.frame() == stored.getMaxExtent().getFrame()) {
                refine(extent, stored.getMaxExtent());
                extent.setMinY(Steps.OFFSET.refined(
                        extent.getMinY(), stored.getMaxExtent().getMinY()));
            }
        }
        Reach derived = new Reaches(move).derive();
        if (!Arrays.equals(summaryOf(derived), summaryOf(stored))) {
            move.setExactReach(ByteBuffer.allocate(EXACT_SIZE)
                    .put(summaryOf(stored))
                    .putInt(checksumOf(derived))
                    .array());
        }
    }

    private static void refine(AttackExtent extent, Extent fine) {
        extent.setAngle(Steps.BEARING.refined(extent.getAngle(), Degrees.behind(fine.getAngle())));
        extent.setLength(Steps.DISTANCE.refined(extent.getLength(), fine.getLength()));
    }

    private static byte[] summaryOf(Reach reach) {
        byte[] bytes = StructWriter.bytesOf(reach);
        return ByteBuffer.allocate(SUMMARY_SIZE)
                .put(bytes, 0, BOUNDS_SIZE)
                .put(bytes, EXTENTS_AT, EXTENTS_SIZE)
                .array();
    }

    private static int checksumOf(Reach reach) {
        CRC32 checksum = new CRC32();
        checksum.update(summaryOf(reach));
        return (int) checksum.getValue();
    }

    private Reach derive() {
        List<MoveAttack> attacks = Timeline.stored(move, move.getAttacks());
        List<Extents.Timed> extents = Extents.of(attacks);
        Reach reach = StructLayout.blank(AnimationFactory.eINSTANCE.createReach());
        if (move.getKeepUnused() != 0 || !move.getAttacks().isEmpty()) {
            reach.setRing(move.getAttackRing());
        }
        reach.setAlternateMoveDirection(move.getAlternateDirection());
        reach.setExtentCount(extents.size());
        reach.setExtents(Extents.write(extents));
        reach.setMinY(FAR);
        reach.setMaxY(-FAR);
        reach.getFirstExtent().setFrame(-1);
        reach.getMaxExtent().setFrame(-1);
        if (!extents.isEmpty()) {
            summarise(attacks, extents, reach);
        }
        return reach;
    }

    private void summarise(List<MoveAttack> attacks, List<Extents.Timed> extents, Reach reach) {
        float[] ring = reach.getRing();
        reach.setMaxHorizontal((float)
                IntStream.range(0, ring.length).mapToDouble(i -> ring[i]).max().orElse(0));
        Extents.Timed farthest = extents.get(0);
        for (Extents.Timed timed : extents) {
            reach.setMinY(Math.min(reach.getMinY(), timed.extent().getMinY()));
            reach.setMaxY(Math.max(reach.getMaxY(), timed.extent().getMaxY()));
            farthest = forwardReach(timed) > forwardReach(farthest) ? timed : farthest;
        }
        Extent first = reach.getFirstExtent();
        describe(extents.get(0), first);
        first.setMinY(inHundredths(first.getMinY()));
        if ((move.getFlags() & MoveFlag.THROW_TARGET_VALUE) != 0) {
            return;
        }
        Extent max = reach.getMaxExtent();
        describe(farthest, max);
        max.setMaxY(inHundredths(max.getMaxY()));
        int frame = farthest.frame();
        attacks.stream()
                .filter(attack -> attack.getStart() <= frame && frame <= attack.getEnd())
                .findFirst()
                .ifPresent(attack -> {
                    max.setAttack(attacks.indexOf(attack));
                    max.setFrameOffset((frame - attack.getStart()) & 0xFF);
                });
    }

    private float forwardReach(Extents.Timed timed) {
        return timed.extent().getLength() + orZero(path, 2 * timed.frame() + 1);
    }

    private void describe(Extents.Timed timed, Extent summary) {
        int frame = timed.frame();
        summary.setFrame((short) frame);
        summary.setLocation(new float[] {
            orZero(path, 2 * frame), 0f - orZero(path, 2 * frame + 1), orZero(move.getHeights(), frame)
        });
        summary.setAngle(Degrees.toRadians(timed.extent().getAngle()));
        summary.setLength(timed.extent().getLength());
        summary.setMinY(timed.extent().getMinY());
        summary.setMaxY(timed.extent().getMaxY());
    }

    private static float orZero(float[] values, int index) {
        return index < values.length ? values[index] : 0;
    }

    private static float inHundredths(float value) {
        return (float) (Math.rint(value * 100.0) / 100);
    }
}
