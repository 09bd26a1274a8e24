package org.modwright.oni.motion;

import static org.modwright.oni.model.motion.MotionPackage.Literals.BONE_TRACK__EULER_KEYS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BONE_TRACK__QUATERNION_KEYS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.motion.BoneTrack;

/** The keys of one bone. Each is the number of frames that it lasts, and then three angles or a quaternion. */
public record Keys(boolean areQuaternions, List<float[]> all) {
    static final int EULER_WIDTH = 4;
    static final int QUATERNION_WIDTH = 5;
    public static final int LONGEST = 0xFF;

    public static Keys of(BoneTrack track) {
        boolean quaternions = track.getQuaternionKeys().length > 0;
        float[] numbers = quaternions ? track.getQuaternionKeys() : track.getEulerKeys();
        int width = quaternions ? QUATERNION_WIDTH : EULER_WIDTH;
        return new Keys(
                quaternions,
                IntStream.range(0, numbers.length / width)
                        .mapToObj(key -> Arrays.copyOfRange(numbers, key * width, (key + 1) * width))
                        .toList());
    }

    public static int framesOf(float[] key) {
        return Math.max(0, Math.min(LONGEST, (int) key[0]));
    }

    public EStructuralFeature feature() {
        return areQuaternions ? BONE_TRACK__QUATERNION_KEYS : BONE_TRACK__EULER_KEYS;
    }

    public int frameCount() {
        return all.stream().mapToInt(Keys::framesOf).sum();
    }

    /** The bytes of one key, without its number of frames. */
    int keySize() {
        return areQuaternions ? 4 * Float.BYTES : 3 * Short.BYTES;
    }

    /** The file has no length for the last key, which stands on the last frame; so a longer one is repeated there. */
    Keys endingOnLastFrame() {
        float[] last = all.isEmpty() ? new float[1] : all.get(all.size() - 1);
        if (framesOf(last) <= 1) {
            return this;
        }
        List<float[]> keys = new ArrayList<>(all.subList(0, all.size() - 1));
        for (int frames : new int[] {framesOf(last) - 1, 1}) {
            float[] piece = last.clone();
            piece[0] = frames;
            keys.add(piece);
        }
        return new Keys(areQuaternions, keys);
    }

    /** Between two keys the game blends their quaternions. */
    public Rotation at(int frame) {
        int index = 0;
        int into = frame;
        while (index < all.size() - 1 && into >= framesOf(all.get(index))) {
            into -= framesOf(all.get(index++));
        }
        Rotation from = rotationOf(all.get(index));
        if (into == 0 || index == all.size() - 1) {
            return from;
        }
        Rotation to = rotationOf(all.get(index + 1));
        double share = into / (double) framesOf(all.get(index));
        double rest = 1 - share;
        double near =
                Math.copySign(share, from.x() * to.x() + from.y() * to.y() + from.z() * to.z() + from.w() * to.w());
        return new Rotation(
                rest * from.x() + near * to.x(),
                rest * from.y() + near * to.y(),
                rest * from.z() + near * to.z(),
                rest * from.w() + near * to.w());
    }

    private Rotation rotationOf(float[] key) {
        return areQuaternions
                ? Quaternions.rotationOf(Arrays.copyOfRange(key, 1, key.length))
                : Rotation.euler(Vector.at(key, 1));
    }
}
