package org.modwright.oni.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.ObjectAnimation;

/** An OBAN as the motion of a node. */
public final class AnimationScenes {
    static final String FLAGS = "oni.flags";
    static final String HALF_STOP = "oni.halfStop";

    private AnimationScenes() {}

    /**
     * The node, moved by the base transform and the keys, and at rest on the first. What follows those in an animation
     * with ZAxisUp is the object's business, and belongs in a parent.
     */
    public static Node animate(Node node, String clip, ObjectAnimation animation) {
        Matrix base = Matrix.at(animation.getBaseTransform(), 0);
        Vector scale = new Vector(base.x().x(), base.y().y(), base.z().z());
        boolean onlyScales =
                base.then(Matrix.IDENTITY).equals(Matrix.scaling(scale).then(Matrix.IDENTITY));
        List<Motion.Key> keys = keysOf(animation, onlyScales ? scale : Placement.UNSCALED);
        if (keys.isEmpty()) {
            return node.withTransform(base);
        }
        Motion stored = new Motion(clip, keys);
        int last = Math.min(Motion.frameOf(stored.duration()), Math.max(0, animation.getFrameCount() - 1));
        // A base that also turns or moves bends the path between keys, so then every frame gets one.
        IntStream frames = onlyScales
                ? IntStream.concat(
                        keys.stream()
                                .mapToInt(key -> Motion.frameOf(key.seconds()))
                                .filter(frame -> frame < last),
                        IntStream.of(last))
                : IntStream.rangeClosed(0, last);
        Motion motion = new Motion(
                clip,
                frames.mapToDouble(Motion::secondsOf)
                        .mapToObj(time -> new Motion.Key(
                                time,
                                onlyScales
                                        ? stored.at(time)
                                        : Placement.of(base.then(stored.at(time).toMatrix()))))
                        .toList());
        return node.withTransform(motion.at(0).toMatrix())
                .withMotions(List.of(motion))
                .withProperty(FLAGS, Integer.toString(animation.getFlags()))
                .withProperty(HALF_STOP, Integer.toString(animation.getHalfStopFrame()));
    }

    /** Keys that are out of order are left out. */
    private static List<Motion.Key> keysOf(ObjectAnimation animation, Vector scale) {
        List<Motion.Key> keys = new ArrayList<>();
        int previous = -1;
        for (KeyFrame key : animation.getKeyFrames()) {
            if (key.getTime() > previous) {
                previous = key.getTime();
                keys.add(new Motion.Key(
                        Motion.secondsOf(previous),
                        new Placement(
                                Vector.of(key.getTranslation()),
                                Quaternions.rotationOf(key.getRotation()).unit(),
                                scale)));
            }
        }
        return keys;
    }
}
