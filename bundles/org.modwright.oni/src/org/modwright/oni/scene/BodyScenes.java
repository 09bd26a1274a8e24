package org.modwright.oni.scene;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.model.body.Body;
import org.modwright.oni.model.body.BodySet;
import org.modwright.oni.model.body.BoneMeshArray;
import org.modwright.oni.model.body.BoneNode;
import org.modwright.oni.model.body.BoneOffsetArray;
import org.modwright.oni.model.body.BoneTree;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.schema.layout.Link;

/** A body as a tree of nodes, one for each bone, standing with its pelvis on the origin. */
final class BodyScenes {
    private final LinkTargets targets;
    private final List<Link> textures;
    private final List<Link> meshes;
    private final float[] offsets;
    private final List<BoneNode> tree;
    private final BitSet placed = new BitSet();

    private BodyScenes(Body body, List<Link> textures, LinkTargets targets) {
        this.targets = targets;
        this.textures = textures;
        meshes = targets.find(body.getMeshes(), BoneMeshArray.class)
                .<List<Link>>map(BoneMeshArray::getGeometries)
                .orElse(List.of());
        offsets = targets.find(body.getOffsets(), BoneOffsetArray.class)
                .map(BoneOffsetArray::getTranslations)
                .orElse(new float[0]);
        tree = targets.find(body.getHierarchy(), BoneTree.class)
                .<List<BoneNode>>map(BoneTree::getBones)
                .orElse(List.of());
    }

    /** The finest body of the set. The textures are a TRMA's, and may be none. */
    static Optional<Node> of(BodySet set, List<Link> textures, LinkTargets targets) {
        return set.getBodies().stream()
                .flatMap(link -> targets.find(link, Body.class).stream())
                .reduce((coarser, finer) -> finer)
                .flatMap(body -> of(body, textures, targets));
    }

    static Optional<Node> of(Body body, List<Link> textures, LinkTargets targets) {
        BodyScenes scenes = new BodyScenes(body, textures, targets);
        return scenes.tree.isEmpty()
                ? Optional.empty()
                : Optional.of(scenes.bone(0).withSource(body));
    }

    /** A wrong tree may lead to a bone twice, or to one that is not there. */
    private Node bone(int number) {
        placed.set(number);
        List<Node> children = new ArrayList<>();
        for (int child = tree.get(number).getChild();
                child < tree.size() && !placed.get(child);
                child = tree.get(child).getSibling()) {
            children.add(bone(child));
        }
        String name = number < Bones.NAMES.size() ? Bones.NAMES.get(number) : "bone_" + number;
        Vector offset = number < offsets.length / 3 ? Vector.at(offsets, number * 3) : Vector.ZERO;
        return Node.named(name)
                .withTransform(Matrix.of(1, Bones.standing(number), offset))
                .withChildren(children)
                .withMesh(targets.find(number < meshes.size() ? meshes.get(number) : Link.NONE, Mesh.class)
                        .flatMap(mesh -> MeshScenes.of(name, mesh, targets))
                        .map(mesh -> number < textures.size()
                                ? mesh.withMaterials(List.of(MeshScenes.materialOf(textures.get(number))))
                                : mesh)
                        .orElse(null));
    }
}
