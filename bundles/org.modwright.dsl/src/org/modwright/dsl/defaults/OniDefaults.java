package org.modwright.dsl.defaults;

import java.util.List;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.derive.Strips.Triangle;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.Physics;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.schema.layout.Vocabulary;

/** For Oni's files. Stored sources rely on each of these, so none may change. */
public final class OniDefaults {
    public static final int FRAME_LENGTH = 1;

    public static final Vocabulary BONES = Vocabulary.of(LevelPackage.Literals.BONE, false);
    public static final int BONE_COUNT = Bone.VALUES.size();

    private OniDefaults() {}

    /** The flags of an object without a {@code flags} statement, other than InUse, which every object has. */
    public static int objectFlags(LevelObject object) {
        return LevelObjects.isValidDoorId(object.getDoorId()) ? ObjectFlag.FACE_COLLISION_VALUE : 0;
    }

    /** The pose of an object that states none. A door's mesh has z up, and OniSplit stands it upright in the matrix. */
    public static Pose pose(LevelObject object) {
        return LevelObjects.isValidDoorId(object.getDoorId())
                ? new Pose().facing(0).fromZUp()
                : new Pose();
    }

    public static int physics(LevelObject object) {
        return object.getAnimation().isNone() ? Physics.NONE_VALUE : Physics.ANIMATED_VALUE;
    }

    public static float[] decalScale() {
        return new float[] {1, 1};
    }

    /** Up to the latest key. */
    public static long frameCount(List<KeyFrame> keys) {
        long frames = keys.stream().mapToLong(key -> key.getTime() + 1L).max().orElse(0);
        return Math.max(0, frames);
    }

    /** Cut so that the two triangles make one strip that starts with the quad's first edge. */
    public static List<Triangle> trianglesOfQuad(int a, int b, int c, int d) {
        return List.of(new Triangle(a, b, d), new Triangle(d, b, c));
    }
}
