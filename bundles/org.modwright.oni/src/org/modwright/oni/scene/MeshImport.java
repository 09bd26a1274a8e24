package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.MeshBuilder.Corner;
import org.modwright.geometry.scene.Normals;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.schema.layout.Link;

/** Makes M3GMs of meshes that are in Oni's unit. One M3GM has one texture, and only so many points and triangles. */
public final class MeshImport {
    private static final MeshFactory FACTORY = MeshFactory.eINSTANCE;

    /** A mesh that is split anyway leaves room for the points that clipping adds. */
    private static final int SAFE_POINTS = Limits.MESH_POINTS + 1 - Limits.CLIPPING_POINTS;

    private MeshImport() {}

    /** The same, with one texture on all; or with none, if its name is empty. */
    public static List<Mesh> withTexture(List<Mesh> meshes, String texture) {
        return meshes.stream()
                .map(mesh -> mesh.withMaterials(mesh.materials().stream()
                        .map(material -> Material.textured(texture))
                        .toList()))
                .toList();
    }

    /** All the meshes as one. */
    static org.modwright.oni.model.mesh.Mesh single(List<Mesh> meshes) throws UnfitSceneException {
        List<Mesh> whole = pieces(meshes, Integer.MAX_VALUE, Integer.MAX_VALUE);
        String fix = "Make an M3GA or furniture of it, which are split as needed";
        if (whole.size() > 1) {
            throw UnfitSceneException.tooLarge(
                    "has " + whole.size() + " textures, but an M3GM has 1", fix + "; or give it one texture");
        }
        Mesh mesh = whole.get(0);
        if (ImportSettings.current().allowsLargeMeshes()) {
            return encode(mesh);
        }
        if (mesh.vertexCount() > Limits.MESH_POINTS) {
            throw UnfitSceneException.tooLarge(
                    "needs " + mesh.vertexCount() + " points, but an M3GM holds at most " + Limits.MESH_POINTS,
                    fix + "; or simplify it. A point counts again for each other normal or UV that it has");
        }
        if (mesh.faceCount() > Limits.MESH_FACES) {
            throw UnfitSceneException.tooLarge(
                    "has " + mesh.faceCount() + " triangles, but an M3GM holds at most " + Limits.MESH_FACES, fix);
        }
        return encode(mesh);
    }

    /** As few as hold the meshes. */
    public static List<org.modwright.oni.model.mesh.Mesh> several(List<Mesh> meshes) throws UnfitSceneException {
        return pieces(meshes, SAFE_POINTS, Limits.MESH_FACES).stream()
                .map(MeshImport::encode)
                .toList();
    }

    private static List<Mesh> pieces(List<Mesh> meshes, int mostPoints, int mostTriangles) throws UnfitSceneException {
        Map<String, List<MeshBuilder>> byTexture = new LinkedHashMap<>();
        for (Mesh given : meshes) {
            Mesh mesh = Normals.completed(given);
            for (int face = 0; face < mesh.faceCount(); face++) {
                Material material = Material.textured(mesh.material(face).texture());
                List<MeshBuilder> pieces = byTexture.computeIfAbsent(material.texture(), fresh -> new ArrayList<>());
                for (List<Corner> triangle : trianglesOf(mesh, face)) {
                    MeshBuilder piece = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
                    if (piece == null
                            || piece.faceCount() == mostTriangles
                            || piece.vertexCount() + piece.newVertices(triangle) > mostPoints) {
                        piece = new MeshBuilder();
                        pieces.add(piece);
                    }
                    piece.add(triangle, material);
                }
            }
        }
        if (byTexture.isEmpty()) {
            throw UnfitSceneException.noMesh();
        }
        return byTexture.values().stream()
                .flatMap(List::stream)
                .map(piece -> piece.build(""))
                .toList();
    }

    private static List<List<Corner>> trianglesOf(Mesh mesh, int face) {
        List<Corner> corners = IntStream.range(0, mesh.cornerCount(face))
                .mapToObj(i -> corner(mesh, face, i))
                .toList();
        if (corners.size() == 3) {
            return List.of(corners);
        }
        int from = diagonalOf(corners.stream().map(Corner::position).toList());
        return List.of(
                List.of(corners.get(from), corners.get(from + 1), corners.get(from + 2)),
                List.of(corners.get(from), corners.get(from + 2), corners.get((from + 3) % 4)));
    }

    /**
     * The corner, 0 or 1, at which a quad is cut. Where either gives the same surface, it is cut as OniSplit does, so that
     * textures lie as they did in a mod built with that: at the first edge that spans more than a right angle from the origin.
     */
    private static int diagonalOf(List<Vector> quad) {
        List<Vector> fronts = IntStream.range(0, 4)
                .mapToObj(i -> Vector.normalOf(quad.get(i), quad.get((i + 1) % 4), quad.get((i + 2) % 4))
                        .unitOr(Vector.ZERO))
                .toList();
        boolean isFlatAndConvex = fronts.stream().allMatch(front -> front.dot(fronts.get(0)) > 1 - 1e-6);
        return IntStream.range(0, isFlatAndConvex ? 4 : 0)
                        .filter(i -> quad.get(i).dot(quad.get((i + 1) % 4)) < 0)
                        .findFirst()
                        .orElse(0)
                % 2;
    }

    /** An M3GM has no colours, so they must not keep corners apart. */
    private static Corner corner(Mesh mesh, int face, int index) {
        Corner corner = Corner.of(mesh, mesh.vertex(face, index));
        return new Corner(corner.position(), corner.normal(), corner.u(), corner.v(), Material.WHITE);
    }

    private static org.modwright.oni.model.mesh.Mesh encode(Mesh piece) {
        List<Vector> points = Meshes.points(piece.positions());
        List<int[]> strips = Strips.join(IntStream.range(0, piece.faceCount())
                .mapToObj(face ->
                        new Strips.Triangle(piece.vertex(face, 0), piece.vertex(face, 1), piece.vertex(face, 2)))
                .toList());
        float[] faceNormals = new float[piece.faceCount() * 3];
        int at = 0;
        for (int[] strip : strips) {
            for (Strips.Triangle triangle : Strips.trianglesOf(strip)) {
                System.arraycopy(Meshes.faceNormal(points, triangle), 0, faceNormals, at++ * 3, 3);
            }
        }
        PointArray positions = blank(FACTORY.createPointArray());
        positions.setPositions(piece.positions());
        positions.setBoundingBox(Meshes.box(Bounds.around(points)));
        positions.setBoundingSphere(Meshes.sphereAround(points));
        TexCoordArray uvs = blank(FACTORY.createTexCoordArray());
        uvs.setTexCoords(piece.uvs().length == 0 ? new float[points.size() * 2] : piece.uvs());

        org.modwright.oni.model.mesh.Mesh mesh = blank(FACTORY.createMesh());
        mesh.setPoints(new Link.Local(positions));
        mesh.setVertexNormals(vectors(piece.normals()));
        mesh.setFaceNormals(vectors(faceNormals));
        mesh.setTextureCoordinates(new Link.Local(uvs));
        mesh.setTriangleStrips(indices(Strips.pack(strips)));
        mesh.setFaceNormalIndices(indices(IntStream.range(0, piece.faceCount()).toArray()));
        String texture = piece.material(0).texture();
        mesh.setTexture(texture.isEmpty() ? Link.NONE : new Link.Named("TXMP", texture.replaceFirst("^TXMP", "")));
        return mesh;
    }

    private static Link vectors(float[] values) {
        VectorArray array = blank(FACTORY.createVectorArray());
        array.setNormals(values);
        return new Link.Local(array);
    }

    private static Link indices(int[] values) {
        IndexArray array = blank(FACTORY.createIndexArray());
        array.setIndices(values);
        return new Link.Local(array);
    }
}
