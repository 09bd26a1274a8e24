package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.MESH_DECL__FACES;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_DECL__RADIUS;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_DECL__TEXTURE;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_DECL__VERTICES;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_FACE__CORNERS;
import static org.modwright.dsl.ast.AstPackage.Literals.MESH_FACE__NORMAL_INDICES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.INDEX_ARRAY__INDICES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__POINTS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TRIANGLE_STRIPS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.POINT_ARRAY__POSITIONS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.TEX_COORD_ARRAY__TEX_COORDS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.VECTOR_ARRAY__NORMALS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.MeshDecl;
import org.modwright.dsl.ast.MeshFace;
import org.modwright.dsl.ast.MeshVertex;
import org.modwright.dsl.ast.Tuple;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.derive.Strips.Triangle;
import org.modwright.oni.model.base.BaseFactory;
import org.modwright.oni.model.base.Box;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** One mesh: its strips, normals and bounds follow from its vertices and faces unless they are stated. */
final class MeshLowering {
    /** The items of one array, each with the statement that it came from. */
    private static final class Column<T> {
        final List<T> items = new ArrayList<>();
        final List<EObject> origins = new ArrayList<>();

        int add(T item, EObject origin) {
            items.add(item);
            origins.add(origin);
            return items.size() - 1;
        }
    }

    private static final MeshFactory FACTORY = MeshFactory.eINSTANCE;

    private final OniLowering unit;
    private final Statements statements;
    private final Values values;
    private final MeshDecl syntax;
    private final List<Vector> points = new ArrayList<>();
    private final List<Triangle> triangles = new ArrayList<>();
    private final Column<Triangle> unjoined = new Column<>();
    private final Column<Integer> stripIndices = new Column<>();
    private final Column<float[]> faceNormals = new Column<>();
    private final Column<Integer> normalIndices = new Column<>();

    MeshLowering(OniLowering unit, MeshDecl syntax) {
        this.unit = unit;
        this.syntax = syntax;
        statements = unit.statements();
        values = unit.values();
    }

    static Box box(org.modwright.dsl.ast.Bounds bounds, Values values) {
        Box box = BaseFactory.eINSTANCE.createBox();
        box.setMin(values.tuple(bounds.getMin(), 3));
        box.setMax(values.tuple(bounds.getMax(), 3));
        return values.statements().from(box, bounds);
    }

    void fill(Mesh mesh) {
        mesh.setPoints(new Link.Local(points()));
        syntax.getFaceNormals().forEach(normal -> faceNormals.add(values.tuple(normal, 3), normal));
        syntax.getFaces().forEach(this::addFace);
        joinTriangles();
        List<float[]> derivedNormals = Meshes.vertexNormals(points, triangles);
        Column<float[]> normals = new Column<>();
        Column<float[]> uvs = new Column<>();
        for (MeshVertex vertex : syntax.getVertices()) {
            normals.add(
                    vertex.getNormal() == null
                            ? derivedNormals.get(normals.items.size())
                            : values.tuple(vertex.getNormal(), 3),
                    vertex);
            uvs.add(vertex.getUv() == null ? new float[2] : values.tuple(vertex.getUv(), 2), vertex);
        }
        mesh.setVertexNormals(new Link.Local(array(FACTORY.createVectorArray(), VECTOR_ARRAY__NORMALS, normals)));
        mesh.setFaceNormals(new Link.Local(array(FACTORY.createVectorArray(), VECTOR_ARRAY__NORMALS, faceNormals)));
        mesh.setTextureCoordinates(
                new Link.Local(array(FACTORY.createTexCoordArray(), TEX_COORD_ARRAY__TEX_COORDS, uvs)));
        mesh.setTriangleStrips(new Link.Local(array(FACTORY.createIndexArray(), INDEX_ARRAY__INDICES, stripIndices)));
        mesh.setFaceNormalIndices(
                new Link.Local(array(FACTORY.createIndexArray(), INDEX_ARRAY__INDICES, normalIndices)));
        statements.from(mesh, MESH__POINTS, syntax, MESH_DECL__VERTICES);
        statements.from(mesh, MESH__TRIANGLE_STRIPS, syntax, MESH_DECL__FACES);
        unit.copyLink(syntax, MESH_DECL__TEXTURE, mesh, MESH__TEXTURE);
        unit.apply(syntax.getSettings(), mesh);
    }

    private PointArray points() {
        Column<float[]> positions = new Column<>();
        syntax.getVertices().forEach(vertex -> positions.add(values.tuple(vertex.getPosition(), 3), vertex));
        positions.items.forEach(position -> points.add(Vector.of(position)));
        PointArray array = array(FACTORY.createPointArray(), POINT_ARRAY__POSITIONS, positions);
        array.setBoundingBox(
                syntax.getBounds() == null ? Meshes.box(Bounds.around(points)) : box(syntax.getBounds(), values));
        array.setBoundingSphere(Meshes.sphereAround(points));
        if (syntax.getCenter() != null) {
            array.getBoundingSphere().setCenter(values.tuple(syntax.getCenter(), 3));
            array.getBoundingSphere().setRadius(values.number(syntax, MESH_DECL__RADIUS));
            statements.from(array.getBoundingSphere(), syntax.getCenter());
        }
        return array;
    }

    private void addFace(MeshFace face) {
        int[] corners = IntStream.range(0, face.getCorners().size())
                .map(i -> values.integer(face, MESH_FACE__CORNERS, i, 0, Integer.MAX_VALUE))
                .toArray();
        List<Triangle> made;
        if (face.getShape().equals("strip")) {
            joinTriangles();
            made = Strips.trianglesOf(corners);
            for (int index : Strips.pack(List.of(corners))) {
                stripIndices.add(index, face);
            }
        } else if (Shapes.hasRightCorners(face, face.getShape(), corners.length, statements)) {
            made = corners.length == 3
                    ? Strips.trianglesOf(corners)
                    : OniDefaults.trianglesOfQuad(corners[0], corners[1], corners[2], corners[3]);
            made.forEach(triangle -> unjoined.add(triangle, face));
        } else {
            return;
        }
        triangles.addAll(made);
        addNormals(face, made);
    }

    /** A face gives one normal for all its triangles or one for each; either as numbers or as an index. */
    private void addNormals(MeshFace face, List<Triangle> made) {
        List<Integer> stated = new ArrayList<>();
        for (Tuple normal : face.getNormals()) {
            stated.add(faceNormals.add(values.tuple(normal, 3), normal));
        }
        for (int i = 0; i < face.getNormalIndices().size(); i++) {
            stated.add(values.integer(face, MESH_FACE__NORMAL_INDICES, i, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        if (stated.size() > 1 && stated.size() != made.size()) {
            String message = "this " + face.getShape() + " makes " + Wording.count(made.size(), "triangle")
                    + ", but has " + stated.size() + " normals";
            statements
                    .report(InputRules.WRONG_ITEM_COUNT, face, message)
                    .withFix("Give one for all, one for each, or none");
        }
        for (int i = 0; i < made.size(); i++) {
            int index = stated.isEmpty()
                    ? faceNormals.add(Meshes.faceNormal(points, made.get(i)), face)
                    : stated.get(Math.min(i, stated.size() - 1));
            normalIndices.add(index, face);
        }
    }

    private void joinTriangles() {
        int first = 0;
        for (int[] strip : Strips.join(unjoined.items)) {
            int[] packed = Strips.pack(List.of(strip));
            for (int i = 0; i < packed.length; i++) {
                stripIndices.add(packed[i], unjoined.origins.get(first + Math.max(0, i - 2)));
            }
            first += strip.length - 2;
        }
        unjoined.items.clear();
        unjoined.origins.clear();
    }

    private <T extends Instance> T array(T fresh, EAttribute items, Column<?> column) {
        T array = unit.make(fresh, syntax);
        StructLayout.of(array).field(items).set(array, column.items);
        statements.fromEach(array, items, syntax, column.origins);
        return array;
    }
}
