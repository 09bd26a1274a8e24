package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.motion.BoneTrack;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MotionFactory;
import org.modwright.oni.motion.Thinning;

/** Gives a TRAM the motion of a rig: its heights, steps and turns, and what the AI needs to know of those. */
final class MoveImport {
    private final Rig rig;
    private final int start;
    private final int frames;

    /** The end is the frame that the last step leads to, and is not played itself; 0 means the last key. */
    MoveImport(Rig rig, int start, int end) throws UnfitSceneException {
        int last = rig.lastFrame();
        if (last == 0) {
            throw AnimationImport.noMotion();
        }
        if (end > last || start >= (end == 0 ? last : end)) {
            throw UnfitSceneException.wrongContent(
                    "has the frames 0 to " + last + ", so nothing can run from " + start + " to "
                            + (end == 0 ? last : end),
                    "Change the start or the end; there are 60 frames in a second");
        }
        this.rig = rig;
        this.start = start;
        frames = AnimationImport.checkedFrames((end == 0 ? last : end) - start);
    }

    void fill(CharacterAnimation move) throws UnfitSceneException {
        float[] heights = new float[frames];
        float[] steps = new float[frames * 2];
        for (int frame = 0; frame < frames; frame++) {
            Vector position = rig.positionAt(start + frame);
            Vector step = rig.positionAt(start + frame + 1).minus(position);
            heights[frame] = Vector.round(position.y());
            steps[frame * 2] = Vector.round(step.x());
            steps[frame * 2 + 1] = Vector.round(step.z());
        }
        move.setHeights(heights);
        move.setVelocities(steps);
        Rotation[][] turns = new Rotation[rig.size()][frames];
        for (int i = 0; i < rig.size(); i++) {
            int bone = i;
            Arrays.setAll(turns[bone], frame -> rig.rotationAt(bone, start + frame));
        }
        // Thinning would mirror some turns, as OniSplit's does. Then every frame keeps a key, with exact angles.
        boolean needsAngles = Thinning.appliesTo(move)
                && Arrays.stream(turns)
                        .flatMap(Arrays::stream)
                        .map(MoveImport::quaternionKey)
                        .anyMatch(Thinning::mirrors);
        for (int bone = 0; bone < rig.size(); bone++) {
            move.getRotations().add(trackOf(bone, turns[bone], needsAngles));
        }
        new BodyReach(rig, turns, move).fill();
    }

    private BoneTrack trackOf(int bone, Rotation[] turns, boolean needsAngles) {
        BoneTrack track = blank(MotionFactory.eINSTANCE.createBoneTrack());
        track.setBone(bone);
        float[][] keys = Arrays.stream(turns)
                .map(needsAngles ? MoveImport::eulerKey : MoveImport::quaternionKey)
                .toArray(float[][]::new);
        float[] all = new float[frames * keys[0].length];
        IntStream.range(0, frames)
                .forEach(frame -> System.arraycopy(keys[frame], 0, all, frame * keys[0].length, keys[0].length));
        if (needsAngles) {
            track.setEulerKeys(all);
        } else {
            track.setQuaternionKeys(all);
        }
        return track;
    }

    private static float[] quaternionKey(Rotation turn) {
        float[] stored = Quaternions.stored(turn);
        return new float[] {1, stored[0], stored[1], stored[2], stored[3]};
    }

    private static float[] eulerKey(Rotation turn) {
        float[] degrees = turn.toEuler(Vector.ZERO).toFloats();
        return new float[] {1, degrees[0], degrees[1], degrees[2]};
    }
}
