package org.modwright.oni.scene;

import java.util.List;
import java.util.Locale;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.level.Bone;

/** The 19 parts of every character. Each runs along its own +x, and the pelvis has its +z to the left. */
final class Bones {
    /** As OniSplit and the Blender add-ons call them, in the order of the game. */
    static final List<String> NAMES = List.of(
            "pelvis",
            "left_thigh",
            "left_calf",
            "left_foot",
            "right_thigh",
            "right_calf",
            "right_foot",
            "mid",
            "chest",
            "neck",
            "head",
            "left_shoulder",
            "left_biceps",
            "left_wrist",
            "left_handfist",
            "right_shoulder",
            "right_biceps",
            "right_wrist",
            "right_handfist");

    private Bones() {}

    /** -1 for any other name. Blender's number for a copy does not count. */
    static int numberOf(String name) {
        return NAMES.indexOf(name.toLowerCase(Locale.ROOT).replaceFirst("\\.\\d+$", ""));
    }

    /** A body stores no turns. With these against its parents it stands, faces +z and holds out its arms. */
    static Rotation standing(int number) {
        Bone bone = Bone.get(number);
        return bone == null
                ? Rotation.NONE
                : switch (bone) {
                    case PELVIS -> withAxes(Vector.Y, Vector.Z);
                    case LEFT_THIGH, RIGHT_THIGH -> withAxes(Vector.X.times(-1), Vector.Y);
                    case LEFT_SHOULDER -> withAxes(Vector.Z, Vector.Y.times(-1));
                    case RIGHT_SHOULDER -> withAxes(Vector.Z.times(-1), Vector.Y.times(-1));
                    case LEFT_FIST -> withAxes(Vector.X, Vector.Z.times(-1));
                    case RIGHT_FIST -> withAxes(Vector.X, Vector.Z);
                    default -> Rotation.NONE;
                };
    }

    private static Rotation withAxes(Vector x, Vector y) {
        return Rotation.ofAxes(x, y, x.cross(y));
    }
}
