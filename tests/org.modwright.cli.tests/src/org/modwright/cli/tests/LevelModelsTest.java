package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.core.io.SafeFiles;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.level.assembly.MarkerTextures;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.texture.Textures;
import org.modwright.testing.TestData;

/** Levels in the language, whose worlds come from models. */
class LevelModelsTest {
    private static final Path EXAMPLE = TestData.home().resolve("examples/pump-house");
    private static final String FLOOR = "o floor\nv -40 0 -40\nv -40 0 40\nv 40 0 40\nv 40 0 -40\nf 1 2 3 4\n";
    private static final String PLAYER = "character hero : ONCChero { flags is_player }";

    @TempDir
    Path folder;

    @Test
    void blendersExportGivesTheExampleItsWorld() throws IOException {
        BuiltLevel level = BuiltLevel.of(EXAMPLE, folder.resolve("built"));
        assertThat(level.quads())
                .filteredOn(quad -> level.scriptIdOf(quad) == 20)
                .singleElement()
                .satisfies(quad -> {
                    assertThat(quad.material().texture()).isEqualTo("pump_glass");
                    assertThat(quad.flags() & MarkerTextures.SEE_THROUGH).isEqualTo(MarkerTextures.SEE_THROUGH);
                    assertThat(quad.corners())
                            .hasSize(4)
                            .allMatch(corner -> Math.abs(corner.position().y() - 36) < 1e-3);
                });
        assertThat(level.quads())
                .anyMatch(
                        quad -> quad.objectTag() == Quads.NO_OBJECT && (quad.flags() & GunkFlag.NO_DECALS_VALUE) != 0);
        assertThat(level.ways().leads(new Vector(0, 0, 90), new Vector(-30, 20, -40)))
                .as("from the porch to the gallery")
                .isTrue();
        assertThat(level.objects())
                .filteredOn(LevelObjects::isDoorLeaf)
                .map(leaf -> leaf.getDoorId() + " " + leaf.getGeometry().isNone() + " "
                        + leaf.getParticle().isNone())
                .containsExactly("1 false false", "4097 false true");
    }

    @Test
    void theExampleSurvivesBeingPackedAndTakenApart() throws IOException {
        BuiltLevel first = BuiltLevel.of(EXAMPLE, folder.resolve("first"));
        succeeds("pack", EXAMPLE, "-o", folder.resolve("level30_Final.dat"));
        succeeds("unpack", folder.resolve("level30_Final.dat"), "--project", "-o", folder.resolve("project"));
        BuiltLevel second = BuiltLevel.of(folder.resolve("project"), folder.resolve("second"));
        assertThat(second.differencesFrom(first)).isEmpty();
        assertThat(second.passages()).hasSameSizeAs(first.passages());
        assertThat(second.ways().leads(new Vector(0, 0, 90), new Vector(-30, 20, -40)))
                .isTrue();
    }

    @Test
    void unpackingNamesTheBakedObjectsThatLoseAScriptId() throws IOException {
        Path built = folder.resolve("built");
        BuiltLevel level = BuiltLevel.of(EXAMPLE, built);
        int baked = level.quads().stream()
                .filter(quad -> quad.objectTag() != Quads.NO_OBJECT)
                .findFirst()
                .orElseThrow()
                .index();
        Environment world = level.root("AKEVpump_house", Environment.class);
        world.getScriptQuads().target(IndexArray.class).orElseThrow().getIndices()[0] = baked;
        SafeFiles.write(built.resolve("AKEVpump_house.oni"), OniWriter.write((OniFile) world.eContainer()));
        assertThat(Run.of("unpack", built, "--project", "-o", folder.resolve("project"))
                        .out())
                .contains("the script id 20 is lost from baked objects of '", "pack them over the level");
    }

    @Test
    void aSurfaceGivesFlagsAndAScriptId() throws IOException {
        write("yard/floor.obj", FLOOR + "o sign\nv 0 9 0\nv 9 9 0\nv 9 18 0\nv 4 22 0\nv 0 18 0\nf 5 6 7 8 9\n");
        write(
                "yard/yard.modw",
                "level yard { environment \"floor.obj\" surface sign { flags no_collision script 9 } } placed { "
                        + PLAYER + " }");
        BuiltLevel level = BuiltLevel.of(folder.resolve("yard"), folder.resolve("out"));
        assertThat(level.quads())
                .hasSizeGreaterThan(2)
                .allSatisfy(quad -> assertThat(
                                List.of(level.scriptIdOf(quad) == 9, (quad.flags() & GunkFlag.NO_COLLISION_VALUE) != 0))
                        .containsOnly(quad.corners().get(0).position().y() > 0));
    }

    @Test
    void customPropertiesCountOnMeshesAndMaterialsAndSlipsAreReported() throws IOException {
        write("yard/floor.gltf", """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
                 "nodes": [{"name": "floor", "mesh": 0, "extras": {"no_colision": 1, "Script": 3, "danger": "on", "author": "me", "invisible": 0}}],
                 "meshes": [{"extras": {"script": 7, "flags": "danger, no_oclusion"}, "primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
                 "materials": [{"name": "tar", "extras": {"flags": "no_decals"}}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAABBBAAAQQQAAAAAAAAAA"}]}""");
        write("yard/yard.modw", "level yard { environment \"floor.gltf\" } placed { " + PLAYER + " }");
        assertThat(Run.of("check", folder.resolve("yard")).out())
                .contains(
                        "Change no_oclusion to no_occlusion",
                        "Rename it to no_collision",
                        "Rename it to script",
                        "is neither on nor off, but 'on'")
                .doesNotContain("author", "invisible");
        BuiltLevel level = BuiltLevel.of(folder.resolve("yard"), folder.resolve("out"));
        assertThat(level.quads())
                .filteredOn(quad -> level.scriptIdOf(quad) == 7)
                .singleElement()
                .matches(quad -> (quad.flags() & GunkFlag.NO_DECALS_VALUE) != 0);
    }

    @Test
    void aMisspeltMarkerAndAnImageWithoutUvsAreReported() throws IOException {
        SafeFiles.write(folder.resolve("yard/pane.png"), ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> 0xFF0000FF)));
        write("yard/floor.mtl", "newmtl _marker_stair\nmap_Kd pane.png\n");
        write(
                "yard/floor.obj",
                "mtllib floor.mtl\no _marker_stair\nusemtl _marker_stair\nv 0 0 0\nv 0 0 90\nv 90 0 0\nf 1 2 3\n");
        write("yard/yard.modw", "level yard { environment \"floor.obj\" }");
        assertThat(Run.of("check", folder.resolve("yard")).out())
                .containsOnlyOnce("Rename it to _marker_stairs")
                .contains("the node '_marker_stair' has an image but no UVs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2 | usemtl pane | each of the nodes 'n0' and 'n1' has an image but no UVs
            2 | s off | each of the nodes 'n0' and 'n1' has faces without a texture
            11 | s off | 'n6', 'n7' and 3 more has faces without a texture
            """)
    void oneFindingNamesAllTheNodesWithAFault(int nodes, String look, String message) throws IOException {
        SafeFiles.write(folder.resolve("yard/pane.png"), ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> 0xFF0000FF)));
        write("yard/floor.mtl", "newmtl pane\nmap_Kd pane.png\n");
        StringBuilder model = new StringBuilder("mtllib floor.mtl\n");
        for (int node = 0; node < nodes; node++) {
            model.append("o n" + node + "\n" + look + "\n"
                    + "v 0 Y 0\nv 0 Y 90\nv 90 Y 0\nf -3 -2 -1\n".replace("Y", "" + node * 30));
        }
        write("yard/floor.obj", model.toString());
        write("yard/yard.modw", "level yard { environment \"floor.obj\" }");
        assertThat(Run.of("check", folder.resolve("yard")).out())
                .containsOnlyOnce("[level-missing-texture]")
                .contains(message);
    }

    @Test
    void differentImagesOfOneNameAreReportedInOneModelAndAcrossTwo() throws IOException {
        Image blue = Image.of(8, 8, (x, y) -> 0xFF0000FF);
        SafeFiles.write(folder.resolve("yard/a/diffuse.png"), ImageFormat.PNG.write(blue));
        SafeFiles.write(folder.resolve("yard/copy/diffuse.tga"), ImageFormat.TGA.write(blue));
        SafeFiles.write(folder.resolve("yard/b/diffuse.png"), ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> -1)));
        write(
                "yard/all.mtl",
                "newmtl a\nmap_Kd a/diffuse.png\nnewmtl b\nmap_Kd b/diffuse.png\nnewmtl copy\nmap_Kd copy/diffuse.tga\n");
        for (String name : List.of("a", "b", "copy", "a-b", "a-copy")) {
            write(
                    "yard/" + name + ".obj",
                    "mtllib all.mtl\n"
                            + Stream.of(name.split("-"))
                                    .map(material -> "usemtl " + material + "\n" + FLOOR)
                                    .collect(Collectors.joining()));
        }
        assertThat(checkOfLevelWith("\"a-b.obj\""))
                .containsOnlyOnce("[model-image-namesakes]")
                .contains(
                        "the materials 'a' and 'b' have different images called 'diffuse'",
                        "fix: Rename one of the image");
        assertThat(checkOfLevelWith("\"a.obj\", \"b.obj\""))
                .containsOnlyOnce("[model-image-namesakes]")
                .contains("the materials 'a' of a.obj and 'b' of b.obj have");
        assertThat(checkOfLevelWith("\"a-copy.obj\", \"copy.obj\"")).doesNotContain("namesakes");
    }

    @Test
    void imagesOutsideTheProjectAreAllNamedAndLookedForBesideTheModel() throws IOException {
        write("yard/models/a.mtl", "newmtl a\nmap_Kd D:\\art\\rust.png\nnewmtl b\nmap_Kd /art/moss.png\n");
        write("yard/models/a.obj", "mtllib a.mtl\nusemtl a\n" + FLOOR + "usemtl b\n" + FLOOR);
        SafeFiles.write(folder.resolve("yard/models/rust.png"), ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> -1)));
        assertThat(checkOfLevelWith("\"models/a.obj\""))
                .contains("rust.png' and '/art/moss.png' lies outside", "or as the image 'models/moss.png'")
                .doesNotContain("'rust' is not found");
    }

    private String checkOfLevelWith(String models) throws IOException {
        write("yard/yard.modw", "level yard { environment " + models + " }");
        return succeeds("check", folder.resolve("yard")).out();
    }

    @ParameterizedTest
    @CsvSource({"obj, Kd 0 0 1, glass", "obj, map_Kd pane.png, pane", "dae, Kd 0 0 1, glass"})
    void theAlphaOfAMaterialMakesGlass(String format, String look, String texture) throws IOException {
        SafeFiles.write(folder.resolve("yard/pane.png"), ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> 0xFF0000FF)));
        write("yard/floor.mtl", "newmtl glass\nd 0.4\n" + look + "\n");
        write("yard/floor.obj", "mtllib floor.mtl\nusemtl glass\n" + FLOOR);
        write("yard/floor.dae", """
                <COLLADA version="1.4.1">
                <library_effects><effect id="e"><profile_COMMON><technique><lambert>
                  <diffuse><color>0 0 1 1</color></diffuse><transparent opaque="A_ONE"><color>0 0 0 0.4</color></transparent>
                </lambert></technique></profile_COMMON></effect></library_effects>
                <library_materials><material id="glass"><instance_effect url="#e"/></material></library_materials>
                <library_geometries><geometry id="g"><mesh>
                  <source id="p"><float_array id="a" count="9">0 0 0 0 0 9 9 0 0</float_array>
                    <technique_common><accessor source="#a" count="3" stride="3"/></technique_common></source>
                  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
                  <triangles material="m" count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
                </mesh></geometry></library_geometries>
                <library_visual_scenes><visual_scene id="s"><node id="floor"><instance_geometry url="#g">
                  <bind_material><technique_common><instance_material symbol="m" target="#glass"/></technique_common></bind_material>
                </instance_geometry></node></visual_scene></library_visual_scenes>
                <scene><instance_visual_scene url="#s"/></scene></COLLADA>""");
        write("yard/yard.modw", "level yard { environment \"floor." + format + "\" } placed { " + PLAYER + " }");
        BuiltLevel level = BuiltLevel.of(folder.resolve("yard"), folder.resolve("out"));
        assertThat(level.quads().get(0).flags() & MarkerTextures.SEE_THROUGH).isEqualTo(MarkerTextures.SEE_THROUGH);
        assertThat(Textures.image(level.root("TXMP" + texture, Texture.class)).pixel(0, 0))
                .isEqualTo(0x660000FF);
    }

    @Test
    void aLevelBakesNoObjectOfAnother() throws IOException {
        write("mod/modwright.toml", "");
        for (String name : List.of("one", "two")) {
            write("mod/" + name + "/floor.obj", FLOOR);
            write(
                    "mod/" + name + "/level.modw",
                    "level " + name + " { environment \"floor.obj\" } placed { " + PLAYER + " }");
        }
        write("mod/two/crates.modw", "placed { furniture : OFGAnowhere {} }");
        BuiltLevel one = BuiltLevel.of(folder.resolve("mod/one"), folder.resolve("out"));
        assertThat(one.root("BINACJBOFurniture", ObjectCollection.class).getObjects())
                .isEmpty();
        assertThat(Run.of("check", folder.resolve("mod/two")).out())
                .contains("crates.modw:1:", "[level-missing-class]");
    }

    @Test
    void aBlendFileIsToBeExported() throws IOException {
        write("yard.modw", "level yard { environment \"yard.blend\" }");
        assertThat(Run.of("check", folder).out()).contains("no kind of model", "fix: Export it as .glb", ": 1 error.");
    }

    private void write(String name, String text) throws IOException {
        SafeFiles.write(folder.resolve(name), text.getBytes(StandardCharsets.UTF_8));
    }
}
