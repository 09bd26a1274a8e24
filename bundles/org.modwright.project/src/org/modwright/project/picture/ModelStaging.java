package org.modwright.project.picture;

import java.util.List;
import java.util.Optional;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.MoveScenes;
import org.modwright.oni.scene.OniScenes;
import org.modwright.schema.check.Sourced;

/** A mesh, a body, a class or an animation by itself. */
record ModelStaging(Stage stage, Surroundings surroundings) {
    private static final int MOVING = 0xFF60B0FF;

    /** Whether it is one of those. */
    boolean add(Sourced<OniFile> file) {
        Instance root = OniFiles.root(file.model());
        Item item = Item.fixed(file.model().getName(), Layer.WORLD, Stage.placeOf(root, file.origins()), root);
        Optional<Node> node = new OniScenes(stage.targets())
                .of(file.model())
                .map(scene -> Node.named(item.label()).withChildren(scene.roots()))
                .or(() -> ClassModels.partsOf(root).map(parts -> ClassModels.join(parts, stage)))
                .or(() -> root instanceof CharacterAnimation move ? performed(move, item.label()) : Optional.empty());
        node.ifPresent(found -> {
            if (root instanceof ObjectAnimation) {
                stage.addModel(item, found, frame -> Markers.flag(frame, 8, MOVING));
                stage.add(Prop.still(item, Optional.empty(), List.of(trackOf(found))));
            } else {
                stage.addModel(item, found);
            }
        });
        return node.isPresent();
    }

    private Optional<Node> performed(CharacterAnimation move, String name) {
        return surroundings
                .anyBody()
                .flatMap(stage.targets()::named)
                .flatMap(new OniScenes(stage.targets())::body)
                .map(body -> MoveScenes.animate(body, name, move));
    }

    private static Shape trackOf(Node node) {
        return Markers.path(
                node.andDescendants()
                        .flatMap(part -> part.motions().stream())
                        .flatMap(motion -> motion.keys().stream())
                        .map(key -> key.placement().position())
                        .toList(),
                MOVING);
    }
}
