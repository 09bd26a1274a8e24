package org.modwright.oni.motion;

import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__ROTATIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BONE_TRACK__BONE;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.core.text.Wording;
import org.modwright.oni.forms.PartInput;
import org.modwright.oni.forms.PartOutput;
import org.modwright.oni.forms.UnreadablePartException;
import org.modwright.oni.model.animation.PackedAnimation;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.motion.BoneTrack;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MotionFactory;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** The rotations on disk: an offset for each bone, and its keys with the number of frames between each two. */
public final class Tracks {
    public static final int LAST_OFFSET = 0xFFFF;

    private Tracks() {}

    private static List<Keys> stored(CharacterAnimation move) {
        return move.getRotations().stream()
                .map(Keys::of)
                .map(keys -> keys.areQuaternions() && Thinning.appliesTo(move) ? Thinning.of(keys) : keys)
                .map(Keys::endingOnLastFrame)
                .toList();
    }

    /** Where the keys of the last bone would start. */
    public static long lastOffset(CharacterAnimation move) {
        List<Keys> tracks = stored(move);
        return (long) tracks.size() * Short.BYTES
                + tracks.stream()
                        .limit(Math.max(0, tracks.size() - 1))
                        .mapToLong(keys -> keys.all().size() * (keys.keySize() + 1L) - 1)
                        .sum();
    }

    static void write(CharacterAnimation move, PackedAnimation plain) {
        List<Keys> tracks = stored(move);
        PartOutput out = new PartOutput();
        out.add(new byte[tracks.size() * Short.BYTES]);
        for (int bone = 0; bone < tracks.size(); bone++) {
            out.put(DiskType.U16, bone * Short.BYTES, out.size());
            write(tracks.get(bone), out);
        }
        plain.setRotations(out.toBytes());
        plain.setBodyPartCount(tracks.size());
        plain.setCompressionSize(tracks.isEmpty() ? 0 : tracks.get(0).keySize());
    }

    private static void write(Keys keys, PartOutput out) {
        for (int index = 0; index < keys.all().size(); index++) {
            float[] key = keys.all().get(index);
            if (keys.areQuaternions()) {
                out.add(DiskType.QUAT, Arrays.copyOfRange(key, 1, key.length));
            } else {
                IntStream.range(1, key.length)
                        .forEach(axis -> out.add(DiskType.I16, Steps.KEY_DEGREES.store(key[axis])));
            }
            if (index < keys.all().size() - 1) {
                out.add(DiskType.U8, Keys.framesOf(key));
            }
        }
    }

    static void read(PackedAnimation plain, CharacterAnimation move, Origins origins) throws UnreadablePartException {
        Part part = Part.of(plain, PACKED_ANIMATION__ROTATIONS, origins);
        Keys kind = new Keys(plain.getCompressionSize() == DiskType.QUAT.size(), List.of());
        int bones = part.content().length == 0 ? 0 : plain.getBodyPartCount();
        if (bones > 0 && kind.keySize() != plain.getCompressionSize()) {
            throw PartInput.damaged(0, "its keys have " + plain.getCompressionSize() + " bytes, and not 6 or 16");
        }
        long bytesRead = 0;
        for (int bone = 0; bone < bones; bone++) {
            int start = Short.toUnsignedInt(part.bytes().getShort(bone * Short.BYTES));
            ByteBuffer bytes = part.bytes().position(start);
            BoneTrack track = StructLayout.blank(MotionFactory.eINSTANCE.createBoneTrack());
            track.setBone(Bone.get(bone) == null ? track.getBone() : bone);
            StructLayout.of(track).field(kind.feature()).set(track, readKeys(bytes, kind, plain.getFrameCount(), bone));
            part.holds(track, null, start, bytes.position() - start, 0);
            part.holds(track, BONE_TRACK__BONE, bone * Short.BYTES, Short.BYTES, 0);
            part.holds(track, kind.feature(), start, kind.keySize(), kind.keySize() + 1);
            move.getRotations().add(track);
            bytesRead += bytes.position() - start;
            if (bytesRead > part.content().length) {
                throw PartInput.unusual(0, "its bones share their keys");
            }
        }
        move.setKeepQuaternions(bones > 0 && kind.areQuaternions() && !Timeline.isOverlay(move) ? 1 : 0);
    }

    private static List<float[]> readKeys(ByteBuffer bytes, Keys kind, int frameCount, int bone)
            throws UnreadablePartException {
        List<float[]> keys = new ArrayList<>();
        for (int left = frameCount; ; ) {
            if (left < 0 || bytes.remaining() < kind.keySize() + (left > 1 ? 1 : 0)) {
                throw PartInput.damaged(
                        0, "the keys of bone " + bone + " do not end with its " + Wording.count(frameCount, "frame"));
            }
            float[] key = new float[kind.areQuaternions() ? Keys.QUATERNION_WIDTH : Keys.EULER_WIDTH];
            for (int i = 1; i < key.length; i++) {
                key[i] = kind.areQuaternions() ? bytes.getFloat() : Steps.KEY_DEGREES.read(bytes.getShort());
            }
            keys.add(key);
            key[0] = left <= 1 ? left : Byte.toUnsignedInt(bytes.get());
            if (left <= 1) {
                return keys;
            }
            left -= Keys.framesOf(key);
        }
    }
}
