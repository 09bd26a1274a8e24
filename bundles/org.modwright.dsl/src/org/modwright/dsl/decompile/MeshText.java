package org.modwright.dsl.decompile;

import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__FACE_NORMALS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__FACE_NORMAL_INDICES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__POINTS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE_COORDINATES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TRIANGLE_STRIPS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__VERTEX_NORMALS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.derive.Strips.Triangle;
import org.modwright.oni.model.base.Sphere;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.layout.Items;

/** The inside of a {@code mesh}. */
final class MeshText {
    private final Mesh mesh;
    private final PointArray pointArray;
    private final List<Vector> points;
    private final float[] vertexNormals;
    private final float[] faceNormals;
    private final float[] uvs;
    private final int[] indices;
    private final int[] normalIndices;
    private final List<int[]> strips;
    private final List<Triangle> triangles;

    private MeshText(Mesh mesh) {
        this.mesh = mesh;
        pointArray = mesh.getPoints().target(PointArray.class).orElseThrow();
        points = Meshes.points(pointArray.getPositions());
        vertexNormals =
                mesh.getVertexNormals().target(VectorArray.class).orElseThrow().getNormals();
        faceNormals =
                mesh.getFaceNormals().target(VectorArray.class).orElseThrow().getNormals();
        uvs = mesh.getTextureCoordinates()
                .target(TexCoordArray.class)
                .orElseThrow()
                .getTexCoords();
        indices =
                mesh.getTriangleStrips().target(IndexArray.class).orElseThrow().getIndices();
        normalIndices = mesh.getFaceNormalIndices()
                .target(IndexArray.class)
                .orElseThrow()
                .getIndices();
        strips = Strips.split(indices);
        triangles = strips.stream()
                .flatMap(strip -> Strips.trianglesOf(strip).stream())
                .toList();
    }

    /** Nothing if the mesh shares its arrays, or is too broken for this form. */
    static Optional<MeshText> of(Mesh mesh, Parts parts) {
        boolean ownsArrays = Stream.of(
                        parts.inline(mesh.getPoints(), PointArray.class),
                        parts.inline(mesh.getVertexNormals(), VectorArray.class),
                        parts.inline(mesh.getFaceNormals(), VectorArray.class),
                        parts.inline(mesh.getTextureCoordinates(), TexCoordArray.class),
                        parts.inline(mesh.getTriangleStrips(), IndexArray.class),
                        parts.inline(mesh.getFaceNormalIndices(), IndexArray.class))
                .allMatch(Optional::isPresent);
        return ownsArrays ? Optional.of(new MeshText(mesh)).filter(MeshText::isConsistent) : Optional.empty();
    }

    private boolean isConsistent() {
        return vertexNormals.length == 3 * points.size()
                && uvs.length == 2 * points.size()
                && normalIndices.length == triangles.size()
                && Arrays.equals(Strips.pack(strips), indices);
    }

    void write(Lines out, Parts parts, FieldText fields) {
        if (!mesh.getTexture().isNone()) {
            out.line("texture", parts.reference(mesh.getTexture(), "TXMP"));
        }
        out.gap();
        writeVertices(out);
        out.gap();
        writeFaces(out);
        out.gap();
        if (!ModelDiff.same(pointArray.getBoundingBox(), Meshes.box(Bounds.around(points)))) {
            out.line(CorpseText.bounds(pointArray.getBoundingBox()));
        }
        Sphere sphere = pointArray.getBoundingSphere();
        if (!ModelDiff.same(sphere, Meshes.sphereAround(points))) {
            out.line("sphere", Literals.tuple(sphere.getCenter()), Literals.number(sphere.getRadius()));
        }
        fields.residue(
                mesh,
                List.of(
                        MESH__TEXTURE,
                        MESH__POINTS,
                        MESH__VERTEX_NORMALS,
                        MESH__FACE_NORMALS,
                        MESH__TEXTURE_COORDINATES,
                        MESH__TRIANGLE_STRIPS,
                        MESH__FACE_NORMAL_INDICES));
    }

    private void writeVertices(Lines out) {
        List<float[]> derived = Meshes.vertexNormals(points, triangles);
        for (int i = 0; i < points.size(); i++) {
            float[] normal = Arrays.copyOfRange(vertexNormals, 3 * i, 3 * i + 3);
            out.line(
                    "vertex " + PoseText.vectorAt(pointArray.getPositions(), 3 * i),
                    "uv " + Literals.tuple(uvs[2 * i], uvs[2 * i + 1]),
                    Items.same(normal, derived.get(i)) ? "" : "normal " + Literals.tuple(normal),
                    Lines.indexComment(i));
        }
    }

    private void writeFaces(Lines out) {
        List<int[]> normalsByStrip = new ArrayList<>();
        int first = 0;
        for (int[] strip : strips) {
            int count = Math.max(0, strip.length - 2);
            int[] own = Arrays.copyOfRange(normalIndices, first, first + count);
            normalsByStrip.add(IntStream.of(own).distinct().count() == 1 ? new int[] {own[0]} : own);
            first += count;
        }
        // If each face takes the next normals of the array, they can stand with their faces.
        boolean inOrder = Arrays.equals(
                normalsByStrip.stream().flatMapToInt(IntStream::of).toArray(),
                IntStream.range(0, faceNormals.length / 3).toArray());
        for (int i = 0; !inOrder && i < faceNormals.length / 3; i++) {
            out.line("face_normal", PoseText.vectorAt(faceNormals, 3 * i), Lines.indexComment(i));
        }
        out.gap();
        boolean asShapes = Arrays.equals(Strips.pack(Strips.join(triangles)), indices);
        for (int i = 0; i < strips.size(); i++) {
            int[] own = normalsByStrip.get(i);
            String indexed = own.length == 0 ? "" : "normal_index " + spaced(own);
            out.line(shape(strips.get(i), asShapes), inOrder ? statedNormals(strips.get(i), own) : indexed);
        }
    }

    /** Triangles and quads are joined into strips when they are read, so they may be used only if that changes nothing. */
    private static String shape(int[] strip, boolean asShapes) {
        if (asShapes && strip.length == 4) {
            return "quad " + spaced(strip[0], strip[1], strip[3], strip[2]);
        }
        return (asShapes && strip.length == 3 ? "triangle " : "strip ") + spaced(strip);
    }

    private String statedNormals(int[] strip, int[] own) {
        List<Triangle> made = Strips.trianglesOf(strip);
        boolean derived = own.length == made.size()
                && IntStream.range(0, own.length)
                        .allMatch(i -> Items.same(
                                Arrays.copyOfRange(faceNormals, 3 * own[i], 3 * own[i] + 3),
                                Meshes.faceNormal(points, made.get(i))));
        return derived
                ? ""
                : IntStream.of(own)
                        .mapToObj(i -> PoseText.vectorAt(faceNormals, 3 * i))
                        .collect(Collectors.joining(" ", "normal ", ""));
    }

    private static String spaced(int... numbers) {
        return IntStream.of(numbers).mapToObj(Integer::toString).collect(Collectors.joining(" "));
    }
}
