package org.modwright.oni.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;

/** The nodes of a scene that are a character's bones, seen in the axes that Oni gives to each. */
final class Rig {
    /**
     * One bone.
     *
     * @param parent -1 for the pelvis
     * @param offset where it joins its parent
     * @param size by how much it and those above it are scaled
     */
    private record Joint(Node node, int parent, Vector offset, Matrix size) {}

    private static final int RIGHT_THIGH = 4;

    private final Selection pelvis;
    private final List<Joint> joints = new ArrayList<>();

    /** From a node's axes to its bone's. */
    private final Rotation toBone;

    private Rig(Selection pelvis) {
        this.pelvis = pelvis;
        boolean isNamed = pelvis.node()
                        .andDescendants()
                        .map(node -> Bones.numberOf(node.name()))
                        .filter(number -> number >= 0)
                        .distinct()
                        .count()
                == Bones.NAMES.size();
        add(pelvis.node(), -1, Vector.ZERO, sizeOf(pelvis.worldAt(0)), isNamed);
        // Modders keep Oni's axes for each part in Blender, whose exporters then turn them. The hips show if that
        // happened.
        Vector hips =
                joints.size() > RIGHT_THIGH ? joints.get(1).offset.minus(joints.get(RIGHT_THIGH).offset) : Vector.ZERO;
        boolean wasTurned = joints.size() > RIGHT_THIGH
                && joints.get(RIGHT_THIGH).parent == 0
                && hips.y() > 2 * StrictMath.hypot(hips.x(), hips.z());
        toBone = wasTurned ? Scene.FROM_Z_UP.inverse() : Rotation.NONE;
    }

    static Rig of(Selection selection) throws UnfitSceneException {
        Rig rig = new Rig(pelvisOf(selection).orElseThrow(UnfitSceneException::noMesh));
        if (rig.size() != Bones.NAMES.size()) {
            throw UnfitSceneException.wrongContent(
                    "has " + Wording.count(rig.size(), "part") + " from "
                            + Wording.quote(rig.pelvis.node().name()) + " on, but a body has " + Bones.NAMES.size(),
                    "Make each part an object of its own, with the part that it hangs on as its parent");
        }
        return rig;
    }

    /** Whether all meshes of the scene are 19 that hang on each other, and not just on one. */
    static boolean isBody(Selection all) {
        return all.scene().nodes().filter(node -> node.mesh() != null).count() == Bones.NAMES.size()
                && pelvisOf(all)
                        .map(Rig::new)
                        .filter(rig -> rig.size() == Bones.NAMES.size() && rig.parentOf(2) == 1 && rig.parentOf(3) == 2)
                        .isPresent();
    }

    /** The first node with a mesh, unless one is called so. */
    private static Optional<Selection> pelvisOf(Selection selection) {
        return selection.each().stream()
                .filter(part -> part.node().mesh() != null)
                .min(Comparator.comparing(part -> Bones.numberOf(part.node().name()) != 0));
    }

    /** The order of the nodes is that of the bones. Editors sort nodes by name, so the usual names overrule it. */
    private void add(Node node, int parent, Vector offset, Matrix size, boolean isNamed) {
        int number = joints.size();
        joints.add(new Joint(node, parent, offset, size));
        node.children().stream()
                .filter(child -> child.andDescendants().anyMatch(part -> part.mesh() != null))
                .sorted(Comparator.comparingInt(child -> isNamed ? Bones.numberOf(child.name()) : 0))
                .forEachOrdered(child -> add(
                        child,
                        number,
                        size.apply(child.transform().origin()),
                        sizeOf(child.transform().then(size)),
                        isNamed));
    }

    /** Editors leave scales such as 0.9999995, which would only blur the numbers. */
    private static Matrix sizeOf(Matrix transform) {
        Vector scale = Placement.of(transform).scale();
        return scale.minus(Placement.UNSCALED).length() < 1e-4 ? Matrix.IDENTITY : Matrix.scaling(scale);
    }

    int size() {
        return joints.size();
    }

    int parentOf(int bone) {
        return joints.get(bone).parent;
    }

    Vector offsetOf(int bone) {
        return toBone.apply(joints.get(bone).offset);
    }

    String nameOf(int bone) {
        return joints.get(bone).node.name();
    }

    Mesh meshOf(int bone) throws UnfitSceneException {
        Joint joint = joints.get(bone);
        Mesh mesh = joint.node.mesh();
        if (mesh == null) {
            throw UnfitSceneException.wrongContent(
                    "has no mesh on its part " + Wording.quote(nameOf(bone)), "Give each of the 19 parts a mesh");
        }
        return mesh.transformed(joint.size.then(Matrix.of(1, toBone, Vector.ZERO)));
    }

    /**
     * The animation that a bone plays. Blender makes one for each object unless it is told otherwise, so where the
     * chosen one moves this bone's fellows not at all, each plays its own.
     */
    private String clipOf(Node node) {
        boolean isShared = joints.stream()
                        .filter(joint -> joint.node.motion(pelvis.clip()).isPresent())
                        .count()
                > 1;
        return isShared || node.motions().size() != 1
                ? pelvis.clip()
                : node.motions().get(0).clip();
    }

    /** The last frame at which a bone has a key. */
    int lastFrame() {
        return Motion.frameOf(joints.stream()
                .flatMap(joint -> joint.node.motion(clipOf(joint.node)).stream())
                .mapToDouble(Motion::duration)
                .reduce(pelvis.duration(), Math::max));
    }

    /** Where the pelvis is in the scene. */
    Vector positionAt(int frame) {
        return placed(0, frame).origin();
    }

    /** Against its parent; the pelvis, against the scene. */
    Rotation rotationAt(int bone, int frame) {
        Rotation own = toBone.inverse().then(Placement.of(placed(bone, frame)).rotation());
        return bone == 0 ? own : own.then(toBone);
    }

    private Matrix placed(int bone, int frame) {
        Node node = joints.get(bone).node;
        double seconds = Motion.secondsOf(frame);
        return bone == 0
                ? new Selection(pelvis.scene(), pelvis.path(), clipOf(node)).worldAt(seconds)
                : node.transformAt(clipOf(node), seconds);
    }
}
