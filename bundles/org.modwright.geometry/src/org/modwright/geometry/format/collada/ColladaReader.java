package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.NodeId;
import org.modwright.geometry.scene.Scene;
import org.modwright.schema.xml.MalformedXmlException;

/** The tree of nodes of a COLLADA file, stood up so that +y is up. */
public final class ColladaReader {
    private final Document document;
    private final Budget budget = new Budget();
    private final ColladaMeshes meshes;
    private final ColladaMotions motions;

    private ColladaReader(String name, Document document, Companions companions, Findings findings)
            throws BadModelException {
        this.document = document;
        meshes = new ColladaMeshes(document, new ColladaMaterials(document, companions), budget, findings);
        motions = new ColladaMotions(name, document, budget);
    }

    public static Scene read(String name, Source source, byte[] bytes, Companions companions, Findings findings)
            throws BadModelException, MalformedXmlException {
        return new ColladaReader(name, Document.read(source, bytes, findings), companions, findings).scene(name);
    }

    private Scene scene(String name) throws BadModelException {
        Element root = document.root();
        Optional<Element> chosen = root.find("scene", "instance_visual_scene");
        Element visual = chosen.isPresent()
                ? document.follow(chosen.get(), "url", "visual_scene")
                : root.require("library_visual_scenes", "visual_scene");
        Scene scene = new Scene(name, metresPerUnit() * ImportSettings.current().colladaScale(), children(visual, 1));
        if (ImportSettings.current().keepsAxes()) {
            return scene;
        }
        return switch (root.find("asset", "up_axis").map(Element::text).orElse("")) {
            case "Z_UP" -> scene.rebased(Scene.FROM_Z_UP, 1);
            case "X_UP" -> scene.rebased(Rotation.about(Vector.Z, 90), 1);
            default -> scene;
        };
    }

    private double metresPerUnit() throws BadModelException {
        Optional<Element> unit = document.root().find("asset", "unit");
        String word = unit.map(element -> element.attribute("meter").strip()).orElse("");
        if (word.isEmpty()) {
            return 1;
        }
        float metres = ModelText.number(word, unit.get().place(), unit.get());
        if (!(metres > 0)) {
            throw unit.get().wrong("must be a length above 0");
        }
        // By its digits, so that the 0.1 which a float cannot hold, and 0.1000000015, are both exactly Oni's unit.
        return Double.parseDouble(ModelText.join(metres));
    }

    private List<Node> children(Element parent, int depth) throws BadModelException {
        List<Node> nodes = new ArrayList<>();
        for (Element child : parent.children()) {
            if (child.name().equals("node")) {
                nodes.add(node(child, depth));
            } else if (child.name().equals("instance_node")) {
                nodes.add(node(document.follow(child, "url", "node"), depth));
            }
        }
        return nodes;
    }

    private Node node(Element element, int depth) throws BadModelException {
        budget.node(depth, element.place());
        Mesh mesh = meshes.of(element);
        budget.faces(mesh.faceCount(), element.place());
        Node node = motions.place(Node.named(element.label()), element)
                .withMesh(mesh.faceCount() == 0 ? null : mesh)
                .withChildren(children(element, depth + 1));
        String id = element.attribute("id");
        node = id.isEmpty() || id.equals(node.name()) ? node : node.withSource(new NodeId(id));
        boolean isEquipment = element.find("instance_camera").isPresent()
                || element.find("instance_light").isPresent();
        return isEquipment ? node.asEquipment() : node;
    }
}
