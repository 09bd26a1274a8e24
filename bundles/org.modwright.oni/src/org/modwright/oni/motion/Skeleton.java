package org.modwright.oni.motion;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.body.Body;
import org.modwright.oni.model.body.BodySet;
import org.modwright.oni.model.body.BoneNode;
import org.modwright.oni.model.body.BoneOffsetArray;
import org.modwright.oni.model.body.BoneTree;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.LinkTargets;

/** The joints of a body, on which an animation makes poses. */
public final class Skeleton {
    private final float[] offsets;
    /** Each bone with its parent, which comes before it. The pelvis has none. */
    private final Map<Integer, Integer> parents;

    private Skeleton(float[] offsets, Map<Integer, Integer> parents) {
        this.offsets = offsets;
        this.parents = parents;
    }

    /** Of the finest body of a set. The message of the exception goes on from the name of the set. */
    public static Skeleton of(BodySet set, LinkTargets targets) throws BadValueException {
        Body body = set.getBodies().stream()
                .flatMap(link -> targets.find(link, Body.class).stream())
                .reduce((coarser, finer) -> finer)
                .orElseThrow(() -> new BadValueException("leads to no TRCM"));
        float[] offsets = targets.find(body.getOffsets(), BoneOffsetArray.class)
                .map(BoneOffsetArray::getTranslations)
                .orElse(new float[0]);
        List<BoneNode> nodes = targets.find(body.getHierarchy(), BoneTree.class)
                .<List<BoneNode>>map(BoneTree::getBones)
                .orElse(List.of());
        int bones = Bone.VALUES.size();
        if (offsets.length != 3 * bones || nodes.size() != bones) {
            throw new BadValueException("needs " + bones + " bones, but has " + offsets.length / 3 + " in its TRTA and "
                    + nodes.size() + " in its TRIA");
        }
        Map<Integer, Integer> parents = new LinkedHashMap<>(Map.of(0, -1));
        if (!addChildren(0, nodes, parents) || parents.size() != bones) {
            throw new BadValueException("has a TRIA that does not lead from the pelvis to each bone once");
        }
        return new Skeleton(offsets, parents);
    }

    private static boolean addChildren(int parent, List<BoneNode> nodes, Map<Integer, Integer> parents) {
        for (int bone = nodes.get(parent).getChild();
                bone != 0;
                bone = nodes.get(bone).getSibling()) {
            if (bone >= nodes.size()
                    || parents.putIfAbsent(bone, parent) != null
                    || !addChildren(bone, nodes, parents)) {
                return false;
            }
        }
        return true;
    }

    /** The message of the exception goes on from the name of the animation. */
    public static void checkPoses(CharacterAnimation move) throws BadValueException {
        if (Timeline.isOverlay(move) || move.getHeights().length == 0) {
            throw new BadValueException("is an overlay, or has no heights, so it does not pose a whole body");
        }
        if (move.getRotations().size() != Bone.VALUES.size()) {
            throw new BadValueException("turns "
                    + Wording.count(move.getRotations().size(), "bone") + ", but a corpse has " + Bone.VALUES.size());
        }
    }

    /** The matrix of each bone, for a character that stands on the origin and faces along z. */
    public float[] poseAt(CharacterAnimation move, int frame) {
        Matrix ground = Matrix.translation(Vector.Y.times(move.getHeights()[frame]));
        Matrix[] bones = new Matrix[parents.size()];
        float[] pose = new float[bones.length * Matrix.WIDTH];
        parents.forEach((bone, parent) -> {
            Matrix joint = Matrix.of(1, Keys.of(move.getRotations().get(bone)).at(frame), Vector.at(offsets, 3 * bone));
            bones[bone] = joint.then(parent < 0 ? ground : bones[parent]);
            bones[bone].store(pose, bone * Matrix.WIDTH);
        });
        return pose;
    }
}
