package org.modwright.oni.rules;

import static org.modwright.oni.model.mesh.MeshPackage.Literals.INDEX_ARRAY__INDICES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH_ARRAY__GEOMETRIES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__FACE_NORMALS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__FACE_NORMAL_INDICES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__POINTS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TEXTURE_COORDINATES;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__TRIANGLE_STRIPS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.MESH__VERTEX_NORMALS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.POINT_ARRAY__POSITIONS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.TEX_COORD_ARRAY__TEX_COORDS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.VECTOR_ARRAY__NORMALS;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;
import org.modwright.oni.OniNames;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.base.Sphere;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.mesh.VectorArray;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** M3GA, M3GM and the arrays of a mesh. */
final class MeshRules {
    static final RuleBook BOOK = new RuleBook("Oni: meshes (M3GA, M3GM, PNTA)");

    static final Rule TOO_MANY_MESHES = BOOK.error(
            "m3ga-too-many-geometries",
            "An object has more than 8 meshes.",
            "The rest are neither drawn nor solid.",
            "Split it into several objects with one script id.");
    static final Rule NO_MESHES = BOOK.error(
            "m3ga-empty",
            "An object's list of meshes is empty.",
            "Its collision box comes from memory that was never set.",
            "Add a mesh, or remove the object.");
    static final Rule MISSING_MESH = BOOK.error(
            "m3ga-missing-geometry",
            "A link in an object's list of meshes is empty.",
            "The game crashes when it creates the object.",
            "Remove the link.");
    static final Rule MISSING_ARRAY = BOOK.error(
            "m3gm-missing-array",
            "A mesh lacks its points, normals, texture coordinates or indices.",
            "The game crashes when it creates or first draws the mesh.",
            "Link the array.");
    static final Rule TOO_MANY_POINTS = BOOK.error(
            "m3gm-too-many-points",
            "A mesh has 2,048 points or more. Above 1,988 it is a warning, since clipping adds up to 60.",
            "Drawing overruns buffers of a fixed size.",
            "Split the mesh.");
    static final Rule TOO_MANY_FACES = BOOK.error(
            "m3gm-too-many-faces",
            "A mesh has 4,096 face normals or more.",
            "Drawing overruns a buffer of a fixed size.",
            "Split the mesh.");
    static final Rule LENGTHS_DIFFER = BOOK.error(
            "m3gm-array-lengths-differ",
            "A mesh has more or fewer vertex normals or texture coordinates than points.",
            "The game reads past the end of a short array.",
            "Give each point one of each.");
    static final Rule INDEX_OUT_OF_RANGE = BOOK.error(
            "m3gm-index-out-of-range",
            "A strip names a point, or a triangle a normal, that the mesh does not have.",
            "The game draws stray triangles, hides the wrong ones, or crashes.",
            "Correct the index; they count from 0.");
    static final Rule MALFORMED_STRIP = BOOK.error(
            "m3gm-malformed-strip",
            "The first index does not start a strip, or a strip has fewer than three points.",
            "Triangles get corners from memory that was never set, or from beyond the array.",
            "Set the top bit of each strip's first index, and give each strip three points or more.");
    static final Rule TRIANGLE_COUNT = BOOK.error(
            "m3gm-triangle-count-mismatch",
            "The face normal indices are not one for each triangle of the strips.",
            "Their number is taken as the triangle count: with too few, triangles are dropped; with too many, the game"
                    + " reads past the strips.",
            "Give each triangle one index.");
    static final Rule NO_TEXTURE = BOOK.warning(
            "m3gm-no-texture",
            "A mesh links no texture. That is right only for the parts of a character.",
            "It is drawn with TXMPNONE, and a shot that hits it before it was first drawn crashes the game.",
            "Link a texture.");
    static final Rule STALE_BOUNDS = BOOK.warning(
            "pnta-bounds-miss-points",
            "A point lies outside the stored box or sphere.",
            "The mesh vanishes at the edge of the screen, and things pass through that part of it.",
            "Make the bounds hold every point. In the language, leave them out.");

    /** Bounds are stored with seven digits, and often computed with no more. */
    private static final double RELATIVE_TOLERANCE = 1e-4;

    private MeshRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (instance instanceof MeshArray array) {
            checkList(array, reporter);
        } else if (instance instanceof Mesh mesh) {
            checkLinks(mesh, reporter);
            mesh.getPoints().target(PointArray.class).ifPresent(points -> checkVertices(mesh, points, reporter));
            checkFaces(mesh, reporter);
        } else if (instance instanceof PointArray points) {
            checkBounds(points, reporter);
        }
    }

    private static void checkList(MeshArray array, Reporter reporter) {
        List<Link> meshes = array.getGeometries();
        if (meshes.isEmpty()) {
            reporter.report(NO_MESHES, array, MESH_ARRAY__GEOMETRIES, "the list of meshes is empty");
        } else if (meshes.size() > Limits.MESHES_OF_AN_OBJECT) {
            String message =
                    "the object has " + meshes.size() + " meshes, but the game uses only " + Limits.MESHES_OF_AN_OBJECT;
            reporter.report(TOO_MANY_MESHES, array, MESH_ARRAY__GEOMETRIES, Limits.MESHES_OF_AN_OBJECT, message)
                    .withFix("Split it into several objects with one script id");
        }
        for (int i = 0; i < meshes.size(); i++) {
            if (meshes.get(i).isNone()) {
                reporter.report(MISSING_MESH, array, MESH_ARRAY__GEOMETRIES, i, "this link leads to no mesh")
                        .withFix("Remove it");
            }
        }
    }

    private static void checkLinks(Mesh mesh, Reporter reporter) {
        for (EAttribute array : List.of(
                MESH__POINTS,
                MESH__VERTEX_NORMALS,
                MESH__FACE_NORMALS,
                MESH__TEXTURE_COORDINATES,
                MESH__TRIANGLE_STRIPS,
                MESH__FACE_NORMAL_INDICES)) {
            if (((Link) mesh.eGet(array)).isNone()) {
                reporter.report(MISSING_ARRAY, mesh, array, "the mesh has no " + Wording.capitalized(array.getName()))
                        .withFix("Link " + StructLayout.of(mesh).field(array).linkTag() + " here");
            }
        }
    }

    /** The meshes of a body have no texture, as its character class supplies one for each. */
    static void checkTextures(OniFile file, Reporter reporter) {
        Set<Link> ofBodies = file.getInstances().stream()
                .filter(instance -> OniNames.tagOf(instance).equals("TRGA"))
                .flatMap(bones -> Slot.links(bones).stream())
                .map(Slot::link)
                .collect(Collectors.toSet());
        for (Instance instance : file.getInstances()) {
            if (instance instanceof Mesh mesh
                    && mesh.getTexture().isNone()
                    && !ofBodies.contains(new Link.Local(mesh))) {
                reporter.report(NO_TEXTURE, mesh, MESH__TEXTURE, "the mesh has no texture")
                        .withFix("Link a TXMP by name");
            }
        }
    }

    private static void checkVertices(Mesh mesh, PointArray points, Reporter reporter) {
        int count = points.getPositions().length / 3;
        if (count + Limits.CLIPPING_POINTS > Limits.MESH_POINTS + 1) {
            String message = "the mesh has " + count + " points; the game has room for " + Limits.MESH_POINTS
                    + ", of which clipping may need " + Limits.CLIPPING_POINTS;
            reporter.report(TOO_MANY_POINTS, points, POINT_ARRAY__POSITIONS, message)
                    .as(count > Limits.MESH_POINTS ? Severity.ERROR : Severity.WARNING)
                    .withFix("Split the mesh");
        }
        mesh.getVertexNormals()
                .target(VectorArray.class)
                .ifPresent(array -> checkLength(array, VECTOR_ARRAY__NORMALS, "vertex normal", count, reporter));
        mesh.getTextureCoordinates()
                .target(TexCoordArray.class)
                .ifPresent(array ->
                        checkLength(array, TEX_COORD_ARRAY__TEX_COORDS, "texture coordinate", count, reporter));
        mesh.getTriangleStrips()
                .target(IndexArray.class)
                .ifPresent(strips -> checkIndices(strips, ~Strips.START, count, "point", reporter));
    }

    private static void checkLength(Instance array, EAttribute items, String noun, int points, Reporter reporter) {
        int length = StructLayout.of(array).field(items).length(array);
        if (length != points) {
            String message = "the mesh has " + Wording.count(length, noun) + " for " + Wording.count(points, "point");
            reporter.report(LENGTHS_DIFFER, array, items, message).withFix("Give each point one");
        }
    }

    private static void checkIndices(IndexArray array, int mask, int count, String noun, Reporter reporter) {
        for (int i = 0; i < array.getIndices().length; i++) {
            int index = array.getIndices()[i] & mask;
            if (index < 0 || index >= count) {
                String message = "there is no " + noun + " " + index + "; the mesh has " + count + ", counted from 0";
                reporter.report(INDEX_OUT_OF_RANGE, array, INDEX_ARRAY__INDICES, i, message);
            }
        }
    }

    private static void checkFaces(Mesh mesh, Reporter reporter) {
        Optional<IndexArray> normalIndices = mesh.getFaceNormalIndices().target(IndexArray.class);
        mesh.getFaceNormals().target(VectorArray.class).ifPresent(normals -> {
            int count = normals.getNormals().length / 3;
            if (count > Limits.MESH_FACES) {
                String message =
                        "the mesh has " + count + " face normals, but the game has room for " + Limits.MESH_FACES;
                reporter.report(TOO_MANY_FACES, normals, VECTOR_ARRAY__NORMALS, message)
                        .withFix("Split the mesh");
            }
            normalIndices.ifPresent(indices -> checkIndices(indices, -1, count, "face normal", reporter));
        });
        Optional<Integer> triangles =
                mesh.getTriangleStrips().target(IndexArray.class).flatMap(strips -> countTriangles(strips, reporter));
        if (triangles.isPresent() && normalIndices.isPresent()) {
            int given = normalIndices.get().getIndices().length;
            if (given != triangles.get()) {
                String message = "the strips make " + Wording.count(triangles.get(), "triangle") + ", but the mesh has "
                        + Wording.count(given, "face normal index", "face normal indices");
                reporter.report(TRIANGLE_COUNT, normalIndices.get(), INDEX_ARRAY__INDICES, message)
                        .withFix("Give each triangle one");
            }
        }
    }

    /** Nothing if the strips are malformed, which is reported. */
    private static Optional<Integer> countTriangles(IndexArray array, Reporter reporter) {
        int[] indices = array.getIndices();
        boolean sound = indices.length == 0 || (indices[0] & Strips.START) != 0;
        if (!sound) {
            reporter.report(
                            MALFORMED_STRIP,
                            array,
                            INDEX_ARRAY__INDICES,
                            0,
                            "the first index must start a strip, but its top bit is clear")
                    .withFix("Change it to " + (indices[0] | Strips.START));
        }
        int start = 0;
        int triangles = 0;
        for (int[] strip : Strips.split(indices)) {
            if (strip.length < 3) {
                String message = "this strip has " + Wording.count(strip.length, "point") + ", but needs at least 3";
                reporter.report(MALFORMED_STRIP, array, INDEX_ARRAY__INDICES, start, message);
                sound = false;
            }
            start += strip.length;
            triangles += strip.length - 2;
        }
        return sound ? Optional.of(triangles) : Optional.empty();
    }

    /** Without tolerance, and without an object for each of a level's points. */
    private static boolean isWithin(float[] positions, int at, Bounds box, Vector center, double radius) {
        double x = positions[at];
        double y = positions[at + 1];
        double z = positions[at + 2];
        double squared = (x - center.x()) * (x - center.x())
                + (y - center.y()) * (y - center.y())
                + (z - center.z()) * (z - center.z());
        return x >= box.min().x()
                && y >= box.min().y()
                && z >= box.min().z()
                && x <= box.max().x()
                && y <= box.max().y()
                && z <= box.max().z()
                && Math.sqrt(squared) <= radius;
    }

    private static void checkBounds(PointArray array, Reporter reporter) {
        Bounds box = Meshes.bounds(array.getBoundingBox());
        Vector center = Vector.of(array.getBoundingSphere().getCenter());
        float radius = array.getBoundingSphere().getRadius();
        float[] positions = array.getPositions();
        for (int i = 0; i < positions.length / 3; i++) {
            if (isWithin(positions, 3 * i, box, center, radius)) {
                continue;
            }
            Vector point = Vector.at(positions, 3 * i);
            double tolerance = RELATIVE_TOLERANCE * (1 + point.length() + center.length());
            boolean outsideBox = box.overshoot(point) > tolerance;
            if (outsideBox || point.minus(center).length() - radius > tolerance) {
                List<Vector> points = Meshes.points(positions);
                Bounds rightBox = Bounds.around(points);
                Sphere rightSphere = Meshes.sphereAround(points);
                String message = "point " + i + " lies outside the bounding " + (outsideBox ? "box" : "sphere");
                reporter.report(STALE_BOUNDS, array, POINT_ARRAY__POSITIONS, i, message)
                        .withFix(StaleBounds.fixByDeleting(
                                        reporter.origins(), array.getBoundingBox(), array.getBoundingSphere())
                                .orElse("Make the box reach from "
                                        + Numbers.tuple(rightBox.min().toFloats()) + " to "
                                        + Numbers.tuple(rightBox.max().toFloats()) + ", and give the sphere the centre "
                                        + Numbers.tuple(rightSphere.getCenter()) + " and the radius "
                                        + Numbers.format(rightSphere.getRadius())))
                        .withRepair(reporter.rederive(
                                List.of(array.getBoundingBox(), array.getBoundingSphere()),
                                List.of(Meshes.box(rightBox), rightSphere)));
                return;
            }
        }
    }
}
