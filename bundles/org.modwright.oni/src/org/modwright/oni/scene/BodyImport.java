package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.List;
import org.modwright.core.text.Wording;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.model.body.Body;
import org.modwright.oni.model.body.BodyFactory;
import org.modwright.oni.model.body.BodySet;
import org.modwright.oni.model.body.BoneMeshArray;
import org.modwright.oni.model.body.BoneNode;
import org.modwright.oni.model.body.BoneOffsetArray;
import org.modwright.oni.model.body.BoneTree;
import org.modwright.schema.layout.Link;

/** Makes a body of a rig: the mesh and the joint of each bone. Textures come from a character's class, and turns from its moves. */
final class BodyImport {
    private static final BodyFactory FACTORY = BodyFactory.eINSTANCE;

    private BodyImport() {}

    /** With the one body at every level of detail. */
    static BodySet setOf(Rig rig) throws UnfitSceneException {
        BodySet set = blank(FACTORY.createBodySet());
        Link body = new Link.Local(of(rig));
        for (int level = 0; level < set.getBodies().size(); level++) {
            set.getBodies().set(level, body);
        }
        return set;
    }

    static Body of(Rig rig) throws UnfitSceneException {
        BoneMeshArray meshes = blank(FACTORY.createBoneMeshArray());
        float[] translations = new float[rig.size() * 3];
        for (int bone = 0; bone < rig.size(); bone++) {
            rig.offsetOf(bone).store(translations, bone * 3);
            meshes.getGeometries().add(meshOf(rig, bone));
        }
        BoneOffsetArray offsets = blank(FACTORY.createBoneOffsetArray());
        offsets.setTranslations(translations);
        Body body = blank(FACTORY.createBody());
        body.setBodyPartCount(rig.size());
        body.setMeshes(new Link.Local(meshes));
        body.setOffsets(new Link.Local(offsets));
        body.setHierarchy(new Link.Local(treeOf(rig)));
        return body;
    }

    private static Link meshOf(Rig rig, int bone) throws UnfitSceneException {
        List<Mesh> mesh = MeshImport.withTexture(List.of(rig.meshOf(bone)), "");
        try {
            return new Link.Local(MeshImport.single(mesh));
        } catch (UnfitSceneException e) {
            throw UnfitSceneException.tooLarge(
                    "has a part " + Wording.quote(rig.nameOf(bone)) + " that " + e.getMessage(), "Simplify that part");
        }
    }

    private static BoneTree treeOf(Rig rig) {
        BoneTree tree = blank(FACTORY.createBoneTree());
        List<BoneNode> nodes = tree.getBones();
        for (int bone = 0; bone < rig.size(); bone++) {
            nodes.add(blank(FACTORY.createBoneNode()));
        }
        for (int bone = rig.size() - 1; bone > 0; bone--) {
            BoneNode parent = nodes.get(rig.parentOf(bone));
            nodes.get(bone).setParent(rig.parentOf(bone));
            nodes.get(bone).setSibling(parent.getChild());
            parent.setChild(bone);
        }
        return tree;
    }
}
