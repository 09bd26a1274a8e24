package org.modwright.project.picture;

import java.util.List;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.level.Corpse;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;

/** A corpse: the body of its class, or a stick figure where that is not at hand. */
record CorpseStaging(Stage stage) {
    private static final int COLOUR = 0xFFE06050;

    /** The bone that each hangs on, in the order of the matrices. */
    private static final List<Integer> PARENTS = List.of(0, 0, 1, 2, 0, 4, 5, 0, 7, 8, 9, 9, 11, 12, 13, 9, 15, 16, 17);

    void add(Corpse corpse, Origins origins) {
        if (corpse.getCharacterClass().isNone()) {
            return;
        }
        List<Matrix> bones = IntStream.range(0, PARENTS.size())
                .mapToObj(bone -> Matrix.at(corpse.getTransforms(), bone * Matrix.WIDTH))
                .toList();
        String label = "corpse" + (corpse.getName().isEmpty() ? "" : " " + corpse.getName())
                + (corpse.getCharacterClass() instanceof Link.Named named ? " : " + named.shortName() : "");
        Item item = Item.movable(label, Layer.CORPSES, Stage.placeOf(corpse, origins), corpse, bones.get(0));
        List<Node> parts = stage.model(corpse.getCharacterClass()).stream()
                .flatMap(Node::andDescendants)
                .filter(part -> part.mesh() != null)
                .toList();
        if (parts.size() == bones.size()) {
            List<Node> posed = IntStream.range(0, bones.size())
                    .mapToObj(bone -> Node.named(parts.get(bone).name())
                            .withMesh(parts.get(bone).mesh())
                            .withTransform(bones.get(bone)))
                    .toList();
            stage.addModel(item, Node.named(label).withChildren(posed));
        } else {
            stage.addMarker(item, stickFigure(bones));
        }
    }

    private static List<Shape> stickFigure(List<Matrix> bones) {
        Shape.Builder limbs = Shape.lines();
        for (int bone = 1; bone < bones.size(); bone++) {
            limbs.add(
                    COLOUR,
                    bones.get(PARENTS.get(bone)).origin(),
                    bones.get(bone).origin());
        }
        return List.of(
                limbs.build(),
                Markers.diamond(bones.get(Bone.PELVIS_VALUE), 1.5, COLOUR),
                Markers.diamond(bones.get(Bone.HEAD_VALUE), 1, COLOUR));
    }
}
