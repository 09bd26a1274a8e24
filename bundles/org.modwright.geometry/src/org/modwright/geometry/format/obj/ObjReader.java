package org.modwright.geometry.format.obj;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;

/** Each object becomes a node; in a file without objects, each group does. */
public final class ObjReader {
    /** What may stand before the path of a texture map, such as {@code -s 1 1 1 -clamp on}. */
    private static final Pattern MAP_OPTIONS =
            Pattern.compile("^(?:-[a-zA-Z]++(?:\\s++(?:[-+]?[\\d.]++|on|off|[rgbmlz])(?=\\s))++\\s++)*+");

    private final Source source;
    private final Companions companions;
    private final Findings findings;
    private final Budget budget = new Budget();
    private final List<float[]> positions = new ArrayList<>();
    private final List<float[]> uvs = new ArrayList<>();
    private final List<float[]> normals = new ArrayList<>();
    private final Map<String, Material> materials = new HashMap<>();
    private final Map<String, MeshBuilder> meshes = new LinkedHashMap<>();
    private boolean hasObjects;
    private boolean toldOfLines;

    public ObjReader(Source source, Companions companions, Findings findings) {
        this.source = source;
        this.companions = companions;
        this.findings = findings;
    }

    public Scene read(String name) throws BadModelException {
        measure();
        for (ObjLines lines = new ObjLines(source); lines.next(); ) {
            switch (lines.keyword()) {
                case "v" -> positions.add(lines.numbers(3));
                case "vt" -> uvs.add(lines.numbers(1));
                case "vn" -> normals.add(lines.numbers(3));
                case "mtllib" -> readLibraries(lines);
                default -> hasObjects |= lines.keyword().equals("o");
            }
        }
        if (positions.isEmpty()) {
            throw new BadModelException(Place.startOf(source), "this is no OBJ model: it has no 'v' line");
        }
        readFaces(name);
        List<Node> nodes = new ArrayList<>();
        meshes.forEach((part, mesh) -> nodes.add(Node.named(part).withMesh(mesh.build(part))));
        return new Scene(name, Scene.NO_UNIT, nodes);
    }

    /** The file is held against the limits before any number is read, so that too large a one is refused at once. */
    private void measure() throws BadModelException {
        for (ObjLines lines = new ObjLines(source); lines.next(); ) {
            switch (lines.keyword()) {
                case "v", "vt", "vn" -> budget.numbers(lines.argumentCount(), lines.place());
                case "f" -> budget.faces(Math.max(0, lines.argumentCount() - 2), lines.place());
                default -> {}
            }
        }
    }

    /** A pass of its own, since a face may come before its vertices, and an index below 0 counts back from its line. */
    private void readFaces(String name) throws BadModelException {
        String part = name;
        Material material = Material.PLAIN;
        int[] seen = new int[3];
        for (ObjLines lines = new ObjLines(source); lines.next(); ) {
            switch (lines.keyword()) {
                case "v" -> seen[0]++;
                case "vt" -> seen[1]++;
                case "vn" -> seen[2]++;
                case "o" -> part = lines.rest().isEmpty() ? name : lines.rest();
                case "g" -> part = hasObjects || lines.rest().isEmpty() ? part : lines.rest();
                case "usemtl" -> material = materials.getOrDefault(lines.rest(), Material.PLAIN.withName(lines.rest()));
                case "f" -> meshOf(part, lines).add(corners(lines, seen), material);
                case "l", "p", "curv", "surf" -> tellOfLines(lines.place());
                default -> {}
            }
        }
    }

    private MeshBuilder meshOf(String part, ObjLines lines) throws BadModelException {
        if (!meshes.containsKey(part)) {
            budget.node(1, lines.place());
        }
        return meshes.computeIfAbsent(part, fresh -> new MeshBuilder());
    }

    private void tellOfLines(Place place) {
        if (!toldOfLines) {
            toldOfLines = true;
            findings.report(ModelRules.DETAIL_LOST, place, "points, lines and curves are left out");
        }
    }

    private List<MeshBuilder.Corner> corners(ObjLines lines, int[] seen) throws BadModelException {
        if (lines.argumentCount() < 3) {
            throw new BadModelException(
                    lines.place(), "a face needs 3 corners or more, but has " + lines.argumentCount());
        }

        List<MeshBuilder.Corner> corners = new ArrayList<>();
        for (String word : lines.arguments()) {
            String[] indices = word.split("/", -1);
            float[] position = item(positions, indices[0], seen[0], "vertex", lines.place());
            float[] uv = indices.length > 1 && !indices[1].isEmpty()
                    ? item(uvs, indices[1], seen[1], "UV", lines.place())
                    : new float[] {0, 1};
            Vector normal = indices.length > 2 && !indices[2].isEmpty()
                    ? Vector.of(item(normals, indices[2], seen[2], "normal", lines.place()))
                    : Vector.ZERO;
            corners.add(new MeshBuilder.Corner(
                    Vector.of(position),
                    normal,
                    uv[0],
                    ModelText.flipped(uv.length > 1 ? uv[1] : 0),
                    position.length >= 6 ? Rgba.pack(position, 3, 3) : Material.WHITE));
        }
        return corners;
    }

    private static float[] item(List<float[]> items, String word, int seen, String noun, Place place)
            throws BadModelException {
        int written = ModelText.integer(word, -Integer.MAX_VALUE, place, "a face");
        int index = written < 0 ? seen + written : written - 1;
        if (index < 0 || index >= items.size()) {
            throw new BadModelException(
                    ModelRules.BAD_INDEX,
                    place,
                    "a face uses " + noun + " " + written + ", but there are " + (written < 0 ? seen : items.size())
                            + ", counted from 1");
        }
        return items.get(index);
    }

    /** The line names one file that may have blanks in its name, or else several. */
    private void readLibraries(ObjLines lines) throws BadModelException {
        boolean several = companions.isAbsent(lines.rest())
                && lines.arguments().stream()
                        .allMatch(word -> word.toLowerCase(Locale.ROOT).endsWith(".mtl"));
        for (String path : several ? lines.arguments() : List.of(lines.rest())) {
            if (companions.isAbsent(path)) {
                findings.report(
                        ModelRules.MISSING_COMPANION,
                        lines.place(),
                        "the materials " + Wording.quote(path) + " are not there, so no face has a texture from them");
            } else {
                String name = source.name().replaceFirst("[^/\\\\]*$", "") + path;
                readLibrary(ModelReader.textOf(name, companions.read(path, lines.place())), path);
            }
        }
    }

    private void readLibrary(Source library, String path) throws BadModelException {
        String folder = path.replaceFirst("[^/\\\\]*$", "");
        Material material = Material.PLAIN;
        float opacity = 1;
        for (ObjLines lines = new ObjLines(library); lines.next(); ) {
            switch (lines.keyword().toLowerCase(Locale.ROOT)) {
                case "newmtl" -> {
                    material = Material.PLAIN.withName(lines.rest());
                    opacity = 1;
                }
                case "d" -> opacity = lines.argumentCount() == 1 ? lines.numbers(1)[0] : 1;
                case "kd" -> {
                    // With a texture, exporters write a colour that they do not apply to it.
                    if (lines.argumentCount() == 3 && material.texture().isEmpty()) {
                        material = material.withColour(Rgba.pack(lines.numbers(3), 0, 3));
                    }
                }
                case "map_kd" -> {
                    String image =
                            MAP_OPTIONS.matcher(lines.rest()).replaceFirst("").replaceAll("^\"|\"$", "");
                    boolean isRelative = !image.matches("(?s)([/\\\\]|\\w+:).*");
                    material = companions.withImage(
                            material.withColour(Material.WHITE), isRelative ? folder + image : image, lines.place());
                }
                case "map_d" -> material = material.withSides(material.twoSided(), true);
                default -> {}
            }
            materials.put(material.name(), material.transparent() ? material : material.withOpacity(opacity));
        }
    }
}
