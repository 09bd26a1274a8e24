package org.modwright.oni.derive;

import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.ObjectAnimation;

/** Oni stores the inverse of the usual quaternion. Like OniSplit, we get it by negating w. */
public final class Quaternions {
    private Quaternions() {}

    public static float[] stored(Rotation rotation) {
        return new float[] {
            Vector.round(rotation.x()),
            Vector.round(rotation.y()),
            Vector.round(rotation.z()),
            Vector.round(-rotation.w())
        };
    }

    public static Rotation rotationOf(float[] stored) {
        return new Rotation(stored[0], stored[1], stored[2], -stored[3]);
    }

    /** The base transform followed by the first key. */
    public static float[] initialTransform(ObjectAnimation animation) {
        Matrix pose = Matrix.at(animation.getBaseTransform(), 0);
        if (!animation.getKeyFrames().isEmpty()) {
            KeyFrame first = animation.getKeyFrames().get(0);
            pose = pose.then(Matrix.of(1, rotationOf(first.getRotation()), Vector.of(first.getTranslation())));
        }
        return pose.toFloats();
    }
}
