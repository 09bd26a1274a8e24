package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.ModelRules;

/** All the geometry of a node as one mesh. */
final class ColladaMeshes {
    private static final Set<String> SURFACES = Set.of("triangles", "polylist", "polygons", "trifans", "tristrips");
    private static final Set<String> LINES = Set.of("lines", "linestrips", "spline");

    /** One list of faces as a node uses it. */
    private record Use(Element faces, Material material, Matrix shape) {}

    private final Document document;
    private final ColladaMaterials materials;
    private final Budget budget;
    private final Findings findings;
    private final MeshBuilder builder = new MeshBuilder();
    private final Map<List<Use>, Mesh> known = new HashMap<>();

    ColladaMeshes(Document document, ColladaMaterials materials, Budget budget, Findings findings) {
        this.document = document;
        this.materials = materials;
        this.budget = budget;
        this.findings = findings;
    }

    /** It has no faces if the node has no geometry. */
    Mesh of(Element node) throws BadModelException {
        List<Use> uses = new ArrayList<>();
        for (Element instance : node.children("instance_geometry")) {
            addUses(instance, document.follow(instance, "url", "geometry"), Matrix.IDENTITY, uses);
        }
        for (Element instance : node.children("instance_controller")) {
            addControlled(instance, uses);
        }
        Mesh mesh = known.get(uses);
        if (mesh == null) {
            builder.clear();
            for (Use use : uses) {
                add(use);
            }
            mesh = builder.build(node.label());
            known.put(uses, mesh);
        }
        return mesh;
    }

    private void addControlled(Element instance, List<Use> uses) throws BadModelException {
        Element controller = document.follow(instance, "url", "controller");
        Element deformer =
                controller.find("skin").isPresent() ? controller.require("skin") : controller.require("morph");
        Optional<Element> shape = deformer.find("bind_shape_matrix");
        findings.report(ModelRules.DETAIL_LOST, deformer.place(), deformer + " is left out; its mesh stays at rest");
        Element base = document.find("controller", deformer.attribute("source"))
                .flatMap(inner -> inner.find("morph"))
                .orElse(deformer);
        addUses(
                instance,
                document.follow(base, "source", "geometry"),
                shape.isPresent() ? Transform.matrixOf(Transform.valuesOf(shape.get(), 16)) : Matrix.IDENTITY,
                uses);
    }

    private void addUses(Element instance, Element geometry, Matrix shape, List<Use> uses) throws BadModelException {
        for (Element faces : geometry.find("mesh").orElse(geometry).children()) {
            if (SURFACES.contains(faces.name())) {
                uses.add(new Use(faces, materials.of(instance, faces.attribute("material")), shape));
            } else if (LINES.contains(faces.name())) {
                findings.report(ModelRules.DETAIL_LOST, faces.place(), faces + " has no surface, and is left out");
            }
        }
    }

    private void add(Use use) throws BadModelException {
        Corners corners = new Corners(use.faces, document, use.shape);
        for (Element list : use.faces.all("p")) {
            int[] vertices = corners.addTo(builder, list, budget);
            switch (use.faces.name()) {
                case "polygons" -> builder.add(vertices, 0, vertices.length, use.material);
                case "polylist" -> addPolylist(use, list, vertices);
                case "triangles" -> addTriangles(use, list, vertices);
                default -> addStrip(use, vertices);
            }
        }
    }

    private void addPolylist(Use use, Element list, int[] vertices) throws BadModelException {
        int at = 0;
        for (int size : use.faces.require("vcount").integers()) {
            if (size < 0 || size > vertices.length - at) {
                throw list.wrong("has " + Wording.count(vertices.length, "corner") + ", too few for <vcount>");
            }
            builder.add(vertices, at, size, use.material);
            at += size;
        }
    }

    private void addTriangles(Use use, Element list, int[] vertices) throws BadModelException {
        if (vertices.length % 3 != 0) {
            throw list.wrong("has " + vertices.length + " corners, which do not make whole triangles");
        }
        for (int at = 0; at < vertices.length; at += 3) {
            builder.add(vertices, at, 3, use.material);
        }
    }

    private void addStrip(Use use, int[] vertices) {
        boolean isFan = use.faces.name().equals("trifans");
        for (int i = 2; i < vertices.length; i++) {
            int odd = isFan ? 0 : i % 2;
            int[] triangle = {vertices[isFan ? 0 : i - 2 + odd], vertices[i - 1 - odd], vertices[i]};
            builder.add(triangle, 0, 3, use.material);
        }
    }
}
