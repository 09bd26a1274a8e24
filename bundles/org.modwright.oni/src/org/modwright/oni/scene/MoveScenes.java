package org.modwright.oni.scene;

import java.util.ArrayList;
import java.util.List;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.Keys;
import org.modwright.oni.motion.Timeline;

/** A TRAM as motions of the nodes of a body. */
public final class MoveScenes {
    private MoveScenes() {}

    /**
     * The body, which is one that {@link OniScenes#body} made, with one more clip. That has a key at every frame, and one
     * after the last for where the last step leads. The bones that an overlay leaves alone stay as they stand.
     */
    public static Node animate(Node body, String clip, CharacterAnimation move) {
        int bone = Bones.numberOf(body.name());
        int turned = move.getOverlay().getUsedBones() | move.getOverlay().getReplacedBones();
        Node node = body.withChildren(body.children().stream()
                .map(child -> animate(child, clip, move))
                .toList());
        if (bone < 0 || bone >= move.getRotations().size() || (Timeline.isOverlay(move) && (turned >> bone & 1) == 0)) {
            return node;
        }
        Keys turns = Keys.of(move.getRotations().get(bone));
        List<Motion.Key> keys = new ArrayList<>();
        Vector ground = Vector.ZERO;
        for (int frame = 0; frame <= Timeline.frameCount(move) && !turns.all().isEmpty(); frame++) {
            Vector position = bone == 0
                    ? ground.plus(Vector.Y.times(heightAt(move, frame)))
                    : body.transform().origin();
            keys.add(new Motion.Key(
                    Motion.secondsOf(frame),
                    new Placement(position, turns.at(frame).unit(), Placement.UNSCALED)));
            float[] steps = move.getVelocities();
            if (frame < steps.length / 2) {
                ground = ground.plus(new Vector(steps[frame * 2], 0, steps[frame * 2 + 1]));
            }
        }
        List<Motion> motions = new ArrayList<>(node.motions());
        if (!keys.isEmpty()) {
            motions.add(new Motion(clip, keys));
        }
        return node.withMotions(motions);
    }

    private static float heightAt(CharacterAnimation move, int frame) {
        float[] heights = move.getHeights();
        return heights.length == 0 ? 0 : heights[Math.min(frame, heights.length - 1)];
    }
}
