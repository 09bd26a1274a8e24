package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.Comparator;
import java.util.List;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.ObjectAnimation;

/** Makes an OBAN of a node's way through its scene, with a key at every frame. Its size at the start is the base. */
public final class AnimationImport {
    /** The count of an OBAN's frames, and of a TRAM's, is a 16-bit number. */
    private static final int MOST_FRAMES = Short.MAX_VALUE;

    private AnimationImport() {}

    /** The nodes that have a motion of their own, each in its own animation. */
    static List<Selection> movers(Selection selection) {
        return selection.each().stream()
                .filter(part -> !part.node().motions().isEmpty())
                .map(part -> part.node().motion(selection.clip()).isPresent() ? part : part.inOwnClip())
                .toList();
    }

    /** Of a selection that stands still itself, the first node in it that moves. */
    static ObjectAnimation of(Selection selection) throws UnfitSceneException {
        Selection mover = selection.moves()
                ? selection
                : movers(selection).stream()
                        .min(Comparator.comparing(part -> !part.clip().equals(selection.clip())))
                        .orElseThrow(AnimationImport::noMotion);
        return of(mover, 0, Motion.frameOf(mover.duration()));
    }

    /** Of these frames, both included, whether the node moves in them or not. */
    public static ObjectAnimation of(Selection mover, int first, int last) throws UnfitSceneException {
        int frames = checkedFrames(last - first + 1);
        ObjectAnimation animation = blank(MeshFactory.eINSTANCE.createObjectAnimation());
        Rotation previous = Rotation.NONE;
        for (int frame = 0; frame < frames; frame++) {
            Placement pose = Placement.of(mover.worldAt(Motion.secondsOf(first + frame)));
            previous = pose.rotation().nearest(previous);
            KeyFrame key = blank(MeshFactory.eINSTANCE.createKeyFrame());
            key.setRotation(Quaternions.stored(previous));
            key.setTranslation(pose.position().toFloats());
            key.setTime(frame);
            animation.getKeyFrames().add(key);
        }
        animation.setFrameLength(1);
        animation.setFrameCount(frames);
        animation.setFlags(kept(mover.node(), AnimationScenes.FLAGS));
        animation.setHalfStopFrame(kept(mover.node(), AnimationScenes.HALF_STOP));
        animation.setBaseTransform(
                Matrix.scaling(Placement.of(mover.worldAt(0)).scale()).toFloats());
        animation.setInitialTransform(Quaternions.initialTransform(animation));
        return animation;
    }

    static UnfitSceneException noMotion() {
        return UnfitSceneException.wrongContent(
                "has no node that moves", "Export it with its animation, as glTF or COLLADA");
    }

    static int checkedFrames(int frames) throws UnfitSceneException {
        if (frames > MOST_FRAMES) {
            throw UnfitSceneException.tooLarge(
                    "runs for " + frames + " frames, but an animation has at most " + MOST_FRAMES, "Shorten it");
        }
        return frames;
    }

    private static int kept(Node node, String property) {
        String value = node.properties().getOrDefault(property, "");
        return value.matches("\\d{1,5}") ? Integer.parseInt(value) & 0xFFFF : 0;
    }
}
