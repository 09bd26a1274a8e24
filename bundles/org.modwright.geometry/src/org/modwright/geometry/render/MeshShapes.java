package org.modwright.geometry.render;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;

/** Puts the meshes of a scene into the world, and lights them. */
public final class MeshShapes {
    private final Mesh mesh;
    private final Matrix world;
    private final Matrix forNormals;

    private MeshShapes(Mesh mesh, Matrix world) {
        this.mesh = mesh;
        this.world = world;
        forNormals = world.forNormals();
    }

    /** A shape for each material, in their order. */
    public static List<Shape> of(Mesh mesh, Matrix world, Function<Material, Paint> paints) {
        List<Shape.Builder> builders =
                mesh.materials().stream().map(paints).map(Shape::triangles).toList();
        MeshShapes shapes = new MeshShapes(mesh, world);
        // A mirror turns the corners clockwise.
        int swap = world.determinant() < 0 ? 1 : 0;
        for (int face = 0; face < mesh.faceCount(); face++) {
            for (int corner = 2; corner < mesh.cornerCount(face); corner++) {
                shapes.add(
                        builders.get(mesh.faceMaterials()[face]),
                        mesh.material(face),
                        mesh.vertex(face, 0),
                        mesh.vertex(face, corner - 1 + swap),
                        mesh.vertex(face, corner - swap));
            }
        }
        return builders.stream().map(Shape.Builder::build).toList();
    }

    private void add(Shape.Builder builder, Material material, int... vertices) {
        Vector[] points = new Vector[vertices.length];
        Arrays.setAll(points, corner -> world.apply(Vector.at(mesh.positions(), 3 * vertices[corner])));
        Vector flat = Vector.normalOf(points[0], points[1], points[2]);
        boolean hasUvs = mesh.uvs().length > 0;
        for (int corner = 0; corner < vertices.length; corner++) {
            int vertex = vertices[corner];
            Vector normal = mesh.normals().length == 0
                    ? flat
                    : forNormals.turn(Vector.at(mesh.normals(), 3 * vertex)).unitOr(flat);
            int colour = mesh.colours().length == 0
                    ? material.colour()
                    : Light.multiply(material.colour(), mesh.colours()[vertex]);
            builder.add(
                    points[corner],
                    hasUvs ? mesh.uvs()[2 * vertex] : 0,
                    hasUvs ? mesh.uvs()[2 * vertex + 1] : 0,
                    Light.on(colour, normal));
        }
    }
}
