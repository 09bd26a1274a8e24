package org.modwright.oni.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.body.Body;
import org.modwright.oni.model.body.BodySet;
import org.modwright.oni.model.body.BodyTextures;
import org.modwright.oni.model.character.CharacterClass;
import org.modwright.oni.model.fixture.FurnitureClass;
import org.modwright.oni.model.fixture.FurniturePart;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.weapon.WeaponClass;
import org.modwright.schema.layout.Link;

/** The templates that have a shape or a motion, as scenes. Each node's source is the instance that it shows. */
public final class OniScenes {
    public static final double METRES_PER_UNIT = 0.1;

    private final LinkTargets targets;

    public OniScenes(LinkTargets targets) {
        this.targets = targets;
    }

    /** Nothing if the template is not one of those. */
    public Optional<Scene> of(OniFile file) {
        String name = file.getName().substring(Templates.TAG_LENGTH);
        return node(name, OniFiles.root(file)).map(node -> new Scene(name, METRES_PER_UNIT, List.of(node)));
    }

    /** What a link leads to, under the link's name if it has one. */
    public Optional<Node> node(String name, Link link) {
        return targets.find(link, Instance.class)
                .flatMap(target -> node(link instanceof Link.Named named ? named.shortName() : name, target));
    }

    public Optional<Node> node(String name, Instance instance) {
        Node node = Node.named(name).withSource(instance);
        if (instance instanceof Mesh mesh) {
            return Optional.of(node.withMesh(MeshScenes.of(name, mesh, targets).orElse(null)));
        }
        if (instance instanceof MeshArray array) {
            return Optional.of(node.withChildren(meshes(name, array.getGeometries())));
        }
        if (instance instanceof ObjectAnimation animation) {
            return Optional.of(AnimationScenes.animate(node, name, animation));
        }
        if (instance instanceof FurnitureClass furniture) {
            List<Link> parts = furniture.getParts().stream()
                    .map(FurniturePart::getGeometry)
                    .toList();
            return Optional.of(node.withChildren(meshes(name, parts)));
        }
        if (instance instanceof WeaponClass weapon) {
            return Optional.of(node.withChildren(meshes(name, List.of(weapon.getGeometry()))));
        }
        return body(instance);
    }

    /** Of a TRCM or a TRBS; or of an ONCC, with its textures. */
    public Optional<Node> body(Instance instance) {
        if (instance instanceof CharacterClass character) {
            List<Link> textures = targets.find(character.getBodyTextures(), BodyTextures.class)
                    .<List<Link>>map(BodyTextures::getTextures)
                    .orElse(List.of());
            return targets.find(character.getBodySet(), BodySet.class)
                    .flatMap(set -> BodyScenes.of(set, textures, targets));
        }
        if (instance instanceof BodySet set) {
            return BodyScenes.of(set, List.of(), targets);
        }
        return instance instanceof Body body ? BodyScenes.of(body, List.of(), targets) : Optional.empty();
    }

    /** Links to anything but a mesh are passed over, since a wrong one may lead in a circle. */
    private List<Node> meshes(String name, List<Link> links) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < links.size(); i++) {
            if (targets.find(links.get(i), Mesh.class).isPresent()) {
                node(name + "_" + (i + 1), links.get(i)).ifPresent(nodes::add);
            }
        }
        return nodes;
    }
}
