package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.geometry.tests.ModelFolder.corners;
import static org.modwright.geometry.tests.ModelFolder.rounded;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;

class ModelFormatsTest {
    static final Mesh SAIL = new Mesh(
            "sail",
            new float[] {0, 0, 0, 2, 0, 0, 2, 3, 0, 0, 3, 0, 1, 5, 0},
            new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
            new float[] {0, 1, 1, 1, 1, 0.25f, 0, 0.25f, 0.5f, 0},
            new int[0],
            new int[] {0, 1, 2, 3, 3, 2, 4, Mesh.NO_VERTEX},
            new int[] {0, 1},
            List.of(Material.textured("cloth/a b.1"), Material.textured("<tip> & é%20")),
            List.of(),
            Map.of("flags", new int[] {7, -1}));

    static final String COLLADA = """
            <COLLADA><asset>%s</asset>
            <library_geometries><geometry id="g"><mesh>
            <source id="p"><float_array id="pa">0 0 0  1 0 0  0 2 0  1 2 3</float_array>
            <technique_common><accessor source="#pa" count="4" stride="3"/></technique_common></source>
            <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
            <triangles><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 3</p></triangles>
            </mesh></geometry></library_geometries>
            <library_visual_scenes><visual_scene id="s"><node id="n">%s<instance_geometry url="#g"/></node></visual_scene>
            </library_visual_scenes>%s</COLLADA>
            """;

    private ModelFolder models;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        models = new ModelFolder(folder);
    }

    static Scene sceneOf(Node... nodes) {
        return new Scene("boat", 0.1, List.of(nodes));
    }

    @ParameterizedTest
    @EnumSource
    void whatIsWrittenIsReadAgainWithItsPlacesUvsAndTextures(ModelFormat format) throws IOException {
        Matrix leaning = Matrix.of(2, Rotation.euler(new Vector(10, 20, 30)), new Vector(4, 5, 6));
        Node mast = Node.named("mast \"<&>\n")
                .withTransform(Matrix.scaling(new Vector(1, 3, 1)))
                .withChildren(List.of(Node.named("sail").withMesh(SAIL).withTransform(leaning)));
        Scene scene = sceneOf(mast, Node.named("sail").withMesh(SAIL));
        Scene again = models.read(models.write(scene, format)).inUnit(0.1);
        assertThat(corners(again)).isEqualTo(corners(scene));
        assertThat(again.placedMeshes().get(1).cornerCount(0)).isEqualTo(4);
        assertThat(models.ruleIds()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"GLB, 1, 0.5", "DAE, 0.1, 5", "OBJ, 0, 5"})
    void eachFormatHasItsOwnUnit(ModelFormat format, double metres, double top) throws IOException {
        Scene scene = models.read(models.write(sceneOf(Node.named("sail").withMesh(SAIL)), format));
        assertThat(scene.metresPerUnit()).isEqualTo(metres);
        assertThat(scene.bounds().max().y()).isCloseTo(top, within(1e-6));
    }

    @Test
    void vCountsFromTheBottomInObj() throws IOException {
        Path file = models.write(sceneOf(Node.named("sail").withMesh(SAIL)), ModelFormat.OBJ);
        assertThat(Files.readAllLines(file)).containsSequence("vt 0 0", "vt 1 0", "vt 1 0.75");
    }

    @ParameterizedTest
    @CsvSource({"GLTF", "GLB", "DAE"})
    void motionSurvives(ModelFormat format) throws IOException {
        Motion swing = new Motion(
                "boat",
                List.of(
                        new Motion.Key(0, Placement.of(Matrix.IDENTITY)),
                        new Motion.Key(
                                0.5, new Placement(Vector.X, Rotation.about(Vector.Y, 170), new Vector(1, 2, 1))),
                        new Motion.Key(
                                1,
                                new Placement(Vector.Y, Rotation.euler(new Vector(80, 90, 0)), Placement.UNSCALED))));
        Scene scene = sceneOf(Node.named("boom").withMesh(SAIL).withMotions(List.of(swing)));
        Selection boom = Selection.of(models.read(models.write(scene, format)).inUnit(0.1), "boom")
                .orElseThrow();
        assertThat(boom.duration()).isEqualTo(1);
        for (int frame = 0; frame <= 60; frame++) {
            Vector point = new Vector(1, 2, 3);
            Vector wanted = swing.at(frame / 60.0).toMatrix().apply(point);
            assertThat(boom.worldAt(frame / 60.0).apply(point).minus(wanted).length())
                    .isLessThan(1e-4);
        }
    }

    @Test
    void ourGltfKeepsFramesFaceValuesAndProperties() throws IOException {
        float[] raised = SAIL.positions().clone();
        raised[13] = 9;
        Mesh mesh = SAIL.withVertices(
                SAIL.positions(), SAIL.normals(), SAIL.uvs(), List.of(new Mesh.Morph("up", raised, new float[0])));
        Scene scene = sceneOf(Node.named("sail").withMesh(mesh).withProperty("kind", "gaff"));
        Node node = models.read(models.write(scene, ModelFormat.GLB))
                .inUnit(0.1)
                .roots()
                .get(0);
        assertThat(node.properties()).isEqualTo(Map.of("kind", "gaff"));
        assertThat(node.mesh().faceValues().get("flags")).containsExactly(7, -1);
        assertThat(node.mesh().morphs().get(0).name()).isEqualTo("up");
        assertThat(rounded(Vector.at(
                        node.mesh().morphs().get(0).positions(), node.mesh().vertex(1, 2) * 3)))
                .isEqualTo(new Vector(1, 9, 0));

        models.write(scene, ModelFormat.OBJ);
        assertThat(models.ruleIds()).containsExactly("model-detail-lost");
    }

    @ParameterizedTest
    @EnumSource
    void aUvThatIsNoNumberIsReplacedWithAWarning(ModelFormat format) throws IOException {
        float[] uvs = SAIL.uvs().clone();
        uvs[2] = Float.NaN;
        uvs[3] = Float.POSITIVE_INFINITY;
        Node node = Node.named("sail").withMesh(SAIL.withVertices(SAIL.positions(), SAIL.normals(), uvs, List.of()));
        assertThat(models.read(models.write(sceneOf(node), format))
                        .roots()
                        .get(0)
                        .mesh()
                        .uvs())
                .startsWith(0, 1, 0, 0);
        assertThat(models.findings().all()).singleElement().asString().contains("warning: replaced 1 UV of 'boat'");
    }

    @ParameterizedTest
    @CsvSource({"Y_UP, 1, 2, 3", "Z_UP, 1, 3, -2", "X_UP, -2, 1, 3"})
    void colladaIsStoodUp(String axis, double x, double y, double z) throws IOException {
        String asset = "<unit meter='0.01'/><up_axis>" + axis + "</up_axis>";
        Scene scene = models.read(models.write("a.dae", COLLADA.formatted(asset, "", "")));
        assertThat(scene.metresPerUnit()).isEqualTo(0.01);
        assertThat(scene.placedMeshes().get(0).position(2)).isEqualTo(new Vector(x, y, z));
    }

    @ParameterizedTest
    @CsvSource({"size, place, 22", "scale, location, 12"})
    void theLastTransformActsFirstUnlessBlenderListedThem(String first, String last, double x) throws IOException {
        String transforms =
                "<scale sid='%s'>2 2 2</scale><translate sid='%s'>10 0 0</translate>".formatted(first, last);
        Scene scene = models.read(models.write("a.dae", COLLADA.formatted("", transforms, "")));
        assertThat(scene.bounds().max().x()).isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 2", "STEP, 0", "BEZIER, 1.25"})
    void colladaCurvesAreSampled(String how, double atAQuarter) throws IOException {
        String source =
                "<source id='%s'><float_array>%s</float_array><technique_common><accessor stride='%d'/></technique_common></source>";
        String animation =
                "<library_animations><animation>" + source.formatted("t", "0 1", 1) + source.formatted("y", "0 8", 1)
                        + source.formatted("in", "0 0 0.6666667 8", 2) + source.formatted("out", "0.3333333 0 1 8", 2)
                        + """
                <source id="h"><Name_array>%s LINEAR</Name_array></source>
                <sampler id="c"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#y"/>
                <input semantic="IN_TANGENT" source="#in"/><input semantic="OUT_TANGENT" source="#out"/>
                <input semantic="INTERPOLATION" source="#h"/></sampler>
                <channel source="#c" target="n/at.Y"/></animation></library_animations>""".formatted(how);
        Scene scene = models.read(
                models.write("a.dae", COLLADA.formatted("", "<translate sid='at'>1 0 0</translate>", animation)));
        assertThat(rounded(scene.roots().get(0).transformAt("a", 0.25).origin()))
                .isEqualTo(new Vector(1, atAQuarter, 0));
    }

    @Test
    void objAsPeopleHaveIt() throws IOException {
        models.write(
                "my paint.mtl",
                "newmtl red paint\r\nKd 0.8 0.8 0.8\r\nmap_Kd -s 1 1 1 -clamp on maps\\old rust.TGA\r\n");
        Scene scene = models.read(models.write("a.obj", """
                \uFEFF# an L, which a fan from its first corner would overrun\r
                mtllib my paint.mtl\r
                v 2 0 0\r
                v 2 1 0 # a remark\r
                v\t1 1 0\r
                v 1 2 0\r
                v 0 2 0\r
                v 0 0 0\r
                g corner piece\r
                usemtl red paint\r
                f -5 -4 -3 \\\r
                  -2 -1 1"""));
        Mesh mesh = scene.placedMeshes().get(0);
        assertThat(mesh.name()).isEqualTo("corner piece");
        assertThat(mesh.material(0).texture()).isEqualTo("old rust");
        double area = 0;
        for (int face = 0; face < mesh.faceCount(); face++) {
            Vector normal = Vector.normalOf(
                    mesh.position(mesh.vertex(face, 0)),
                    mesh.position(mesh.vertex(face, 1)),
                    mesh.position(mesh.vertex(face, 2)));
            assertThat(normal.z()).isPositive();
            area += normal.z() / 2;
        }
        assertThat(area).isEqualTo(3);
    }

    @Test
    void gltfWithAStripInterleavedShortsAndASparseChange() throws IOException {
        ByteBuffer data = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
        for (int value : new int[] {0, 0, 0, 99, 1, 0, 0, 99, 0, 1, 0, 99, 0, 0, 0, 99, 3, 0, 1, 1, 0}) {
            data.putShort((short) value);
        }
        Scene scene = models.read(
                models.write("a.gltf", """
                {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1]}],
                 "meshes": [{"primitives": [{"mode": 5, "attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5122, "count": 4, "type": "VEC3", "sparse": {"count": 1,
                   "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 1, "byteOffset": 4}}}],
                 "bufferViews": [{"buffer": 0, "byteLength": 32, "byteStride": 8}, {"buffer": 0, "byteOffset": 32, "byteLength": 12}],
                 "buffers": [{"byteLength": 44, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(Base64.getEncoder().encodeToString(data.array()))));
        Mesh mesh = scene.placedMeshes().get(0);
        assertThat(mesh.positions()).containsExactly(5, 0, 0, 6, 0, 0, 5, 1, 0, 6, 1, 0);
        assertThat(mesh.triangles()).containsExactly(0, 1, 2, 2, 1, 3);
    }

    @Test
    void aMirrorKeepsFrontsInFront() {
        Mesh mirrored = SAIL.transformed(Matrix.scaling(new Vector(1, 1, -1)));
        assertThat(mirrored.triangles()).startsWith(0, 3, 2);
        assertThat(mirrored.normals()).startsWith(0, 0, -1);
    }
}
