package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.MeshBuilder.Corner;
import org.modwright.geometry.scene.ModelRules;

/** All the geometry of a node as one mesh. */
final class ColladaMeshes {
    private static final Set<String> SURFACES = Set.of("triangles", "polylist", "polygons", "trifans", "tristrips");
    private static final Map<String, Integer> WIDTHS = Map.of("POSITION", 3, "NORMAL", 3, "TEXCOORD", 2, "COLOR", 3);

    /** One list of faces as a node uses it. */
    private record Use(Element faces, Material material, Matrix shape) {}

    /** A source, and where its index stands among those of a corner. */
    private record Input(Document.Table table, int offset) {}

    private final Document document;
    private final ColladaMaterials materials;
    private final Budget budget;
    private final Findings findings;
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
            MeshBuilder builder = new MeshBuilder();
            for (Use use : uses) {
                add(use, builder);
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
            } else if (faces.name().matches("lines|linestrips|spline")) {
                findings.report(ModelRules.DETAIL_LOST, faces.place(), faces + " has no surface, and is left out");
            }
        }
    }

    private void add(Use use, MeshBuilder builder) throws BadModelException {
        Element faces = use.faces;
        Map<String, Input> inputs = new HashMap<>();
        int stride = 1;
        for (Element input : faces.children("input")) {
            int offset = Math.min(input.count("offset", 0), Short.MAX_VALUE);
            stride = Math.max(stride, offset + 1);
            boolean isVertex = input.attribute("semantic").equals("VERTEX");
            for (Element each :
                    isVertex ? document.follow(input, "source", "vertices").children("input") : List.of(input)) {
                Integer width = WIDTHS.get(each.attribute("semantic"));
                if (width != null && !inputs.containsKey(each.attribute("semantic"))) {
                    inputs.put(each.attribute("semantic"), new Input(document.table(each, width), offset));
                }
            }
        }
        for (Element list : faces.all("p").toList()) {
            List<Corner> corners = corners(list, inputs, stride, use.shape);
            budget.numbers((long) corners.size() * stride, list.place());
            for (List<Corner> polygon : polygons(faces, list, corners)) {
                builder.add(polygon, use.material);
            }
        }
    }

    private static List<List<Corner>> polygons(Element faces, Element list, List<Corner> corners)
            throws BadModelException {
        List<List<Corner>> polygons = new ArrayList<>();
        switch (faces.name()) {
            case "polygons" -> polygons.add(corners);
            case "polylist" -> {
                int at = 0;
                for (int size : faces.require("vcount").integers()) {
                    if (size < 0 || size > corners.size() - at) {
                        throw list.wrong("has " + Wording.count(corners.size(), "corner") + ", too few for <vcount>");
                    }
                    polygons.add(corners.subList(at, at + size));
                    at += size;
                }
            }
            case "triangles" -> {
                if (corners.size() % 3 != 0) {
                    throw list.wrong("has " + corners.size() + " corners, which do not make whole triangles");
                }
                for (int at = 0; at < corners.size(); at += 3) {
                    polygons.add(corners.subList(at, at + 3));
                }
            }
            default -> {
                boolean isFan = faces.name().equals("trifans");
                for (int i = 2; i < corners.size(); i++) {
                    int odd = isFan ? 0 : i % 2;
                    polygons.add(
                            List.of(corners.get(isFan ? 0 : i - 2 + odd), corners.get(i - 1 - odd), corners.get(i)));
                }
            }
        }
        return polygons;
    }

    private static List<Corner> corners(Element list, Map<String, Input> inputs, int stride, Matrix shape)
            throws BadModelException {
        int[] indices = list.integers();
        Input position = inputs.get("POSITION");
        if (position == null) {
            throw list.wrong("has no VERTEX input with a POSITION");
        }
        if (indices.length % stride != 0) {
            throw list.wrong("has " + indices.length + " indices, but each corner takes " + stride);
        }
        Input normal = inputs.get("NORMAL");
        Input uv = inputs.get("TEXCOORD");
        Input colour = inputs.get("COLOR");
        Matrix turn = shape.forNormals();
        List<Corner> corners = new ArrayList<>();
        for (int at = 0; at < indices.length; at += stride) {
            float[] place = uv == null ? new float[] {0, 1} : row(uv, indices, at, list);
            float[] parts = colour == null ? new float[0] : row(colour, indices, at, list);
            corners.add(new Corner(
                    shape.apply(Vector.of(row(position, indices, at, list))),
                    normal == null ? Vector.ZERO : turn.turn(Vector.of(row(normal, indices, at, list))),
                    place[0],
                    ModelText.flipped(place[1]),
                    Rgba.pack(parts, 0, parts.length)));
        }
        return corners;
    }

    private static float[] row(Input input, int[] indices, int corner, Element list) throws BadModelException {
        Document.Table table = input.table;
        int index = indices[corner + input.offset];
        if (index < 0 || index >= table.count()) {
            throw new BadModelException(
                    ModelRules.BAD_INDEX,
                    list.place(),
                    list + " has the index " + index + " as its number " + (corner + input.offset + 1) + ", but "
                            + Wording.quote(table.id()) + " has " + Wording.count(table.count(), "item")
                            + ", counted from 0");
        }
        int start = table.offsetOf(index);
        return Arrays.copyOfRange(table.values(), start, start + Math.min(4, table.width()));
    }
}
