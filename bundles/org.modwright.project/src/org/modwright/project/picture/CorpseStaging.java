package org.modwright.project.picture;

import java.util.List;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.level.Corpse;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;

/** A corpse: the body of its class, or a stick figure where that is not at hand. */
record CorpseStaging(Stage stage) {
    private static final int RED = 0xFFE06050;
    private static final int GREY = 0xFF707070;

    /** The game never draws one that is not fixed, so that is only a grey figure. */
    void add(Corpse corpse, boolean isFixed, Origins origins) {
        if (corpse.getCharacterClass().isNone()) {
            return;
        }
        List<Matrix> bones = IntStream.range(0, Corpses.PARENTS.size())
                .mapToObj(bone -> Matrix.at(corpse.getTransforms(), bone * Matrix.WIDTH))
                .toList();
        String label = "corpse" + (corpse.getName().isEmpty() ? "" : " " + corpse.getName())
                + (corpse.getCharacterClass() instanceof Link.Named named ? " : " + named.shortName() : "");
        Item item = Item.movable(label, Layer.CORPSES, Stage.placeOf(corpse, origins), corpse, bones.get(0));
        List<Node> parts = stage.model(corpse.getCharacterClass()).stream()
                .flatMap(Node::andDescendants)
                .filter(part -> part.mesh() != null)
                .toList();
        if (isFixed && parts.size() == bones.size()) {
            List<Node> posed = IntStream.range(0, bones.size())
                    .mapToObj(bone -> Node.named(parts.get(bone).name())
                            .withMesh(parts.get(bone).mesh())
                            .withTransform(bones.get(bone)))
                    .toList();
            stage.addModel(item, Node.named(label).withChildren(posed));
        } else {
            stage.addMarker(item, stickFigure(bones, isFixed ? RED : GREY));
        }
    }

    private static List<Shape> stickFigure(List<Matrix> bones, int colour) {
        Shape.Builder limbs = Shape.lines();
        for (int bone = 1; bone < bones.size(); bone++) {
            limbs.add(
                    colour,
                    bones.get(Corpses.PARENTS.get(bone)).origin(),
                    bones.get(bone).origin());
        }
        return List.of(
                limbs.build(),
                Markers.diamond(bones.get(Bone.PELVIS_VALUE), 1.5, colour),
                Markers.diamond(bones.get(Bone.HEAD_VALUE), 1, colour));
    }
}
