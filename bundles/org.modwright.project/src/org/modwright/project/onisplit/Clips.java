package org.modwright.project.onisplit;

import java.util.ArrayList;
import java.util.List;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.MoveScenes;

/** Plays several motions one after another, as one clip. */
final class Clips {
    /** COLLADA holds one clip, so its name is of no account. */
    static final String NAME = "motion";

    private Clips() {}

    /**
     * A tree of nodes that goes on, from a frame, with the motion of a second tree of the same shape. Until then each
     * node stays as it was left.
     *
     * @param shift by how much the root of the second is moved
     */
    static Node append(Node first, Node second, int frame, Vector shift) {
        List<Node> children = new ArrayList<>();
        for (int i = 0; i < first.children().size(); i++) {
            children.add(append(first.children().get(i), second.children().get(i), frame, Vector.ZERO));
        }
        if (first.motions().isEmpty() && second.motions().isEmpty()) {
            return first.withChildren(children);
        }
        List<Motion.Key> keys = new ArrayList<>();
        if (frame > 0) {
            Motion earlier = motionOf(first);
            earlier.keys().stream()
                    .filter(key -> Motion.frameOf(key.seconds()) < frame - 1)
                    .forEach(keys::add);
            keys.add(new Motion.Key(Motion.secondsOf(frame - 1), earlier.at(Motion.secondsOf(frame - 1))));
        }
        for (Motion.Key key : motionOf(second).keys()) {
            Placement pose = key.placement();
            keys.add(new Motion.Key(
                    Motion.secondsOf(Motion.frameOf(key.seconds()) + frame),
                    new Placement(pose.position().plus(shift), pose.rotation(), pose.scale())));
        }
        return first.withChildren(children).withMotions(List.of(new Motion(NAME, keys)));
    }

    /** A body that goes on with a move from where its last step led. */
    static Node append(Node moving, Node standing, CharacterAnimation move, int frame) {
        Vector end = frame == 0
                ? Vector.ZERO
                : motionOf(moving).at(Motion.secondsOf(frame)).position();
        return append(moving, MoveScenes.animate(standing, NAME, move), frame, new Vector(end.x(), 0, end.z()));
    }

    /** Of a node that stands still, one key. */
    static Motion motionOf(Node node) {
        return node.motion(NAME)
                .orElseGet(() -> new Motion(NAME, List.of(new Motion.Key(0, Placement.of(node.transform())))));
    }
}
