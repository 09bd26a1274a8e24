package org.modwright.oni.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.schema.layout.Link;

/** An M3GM as a scene's mesh. It takes a wrong file too, and leaves out the triangles that cannot be drawn. */
public final class MeshScenes {
    private MeshScenes() {}

    /** The material of a link to a TXMP. */
    public static Material materialOf(Link texture) {
        return Material.textured(texture instanceof Link.Named named ? named.shortName() : "");
    }

    /** Nothing if it has no triangle. */
    public static Optional<Mesh> of(String name, org.modwright.oni.model.mesh.Mesh mesh, LinkTargets targets) {
        float[] positions = targets.find(mesh.getPoints(), PointArray.class)
                .map(PointArray::getPositions)
                .orElse(new float[0]);
        int count = positions.length / 3;
        float[] faceNormals = vectors(mesh.getFaceNormals(), targets);
        int[] normalIndices = indices(mesh.getFaceNormalIndices(), targets);
        List<Strips.Triangle> triangles = Strips.split(indices(mesh.getTriangleStrips(), targets)).stream()
                .flatMap(strip -> Strips.trianglesOf(strip).stream())
                .toList();
        IntStream.Builder corners = IntStream.builder();
        for (int i = 0; i < triangles.size(); i++) {
            Strips.Triangle triangle = triangles.get(i);
            if (Math.max(triangle.a(), Math.max(triangle.b(), triangle.c())) < count) {
                int normal = i < normalIndices.length ? normalIndices[i] : -1;
                // The game tells front from back by the stored normal, not by the order of the corners.
                boolean reversed = normal >= 0
                        && normal < faceNormals.length / 3
                        && windingOf(triangle, positions).dot(Vector.at(faceNormals, normal * 3)) < 0;
                corners.add(triangle.a())
                        .add(reversed ? triangle.c() : triangle.b())
                        .add(reversed ? triangle.b() : triangle.c());
            }
        }
        int[] faces = Mesh.facesOf(corners.build().toArray());
        float[] uvs = targets.find(mesh.getTextureCoordinates(), TexCoordArray.class)
                .map(TexCoordArray::getTexCoords)
                .orElse(new float[0]);
        return faces.length == 0
                ? Optional.empty()
                : Optional.of(Mesh.of(
                        name,
                        positions,
                        Arrays.copyOf(vectors(mesh.getVertexNormals(), targets), count * 3),
                        Arrays.copyOf(uvs, count * 2),
                        faces,
                        materialOf(mesh.getTexture())));
    }

    private static Vector windingOf(Strips.Triangle triangle, float[] positions) {
        return Vector.normalOf(
                Vector.at(positions, triangle.a() * 3),
                Vector.at(positions, triangle.b() * 3),
                Vector.at(positions, triangle.c() * 3));
    }

    private static float[] vectors(Link link, LinkTargets targets) {
        return targets.find(link, VectorArray.class)
                .map(VectorArray::getNormals)
                .orElse(new float[0]);
    }

    private static int[] indices(Link link, LinkTargets targets) {
        return targets.find(link, IndexArray.class).map(IndexArray::getIndices).orElse(new int[0]);
    }
}
