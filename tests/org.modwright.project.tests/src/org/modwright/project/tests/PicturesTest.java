package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Picker;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.picture.Item;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;
import org.modwright.testing.TestData;

class PicturesTest {
    private static final String YARD = """
            level yard {
              environment AKEVnowhere
              object box { geometry tile at (10, 0, 0) facing 90 particle dust : env_dust at (0, 0, 5) }
              object lift { geometry tile animation rise }
              object lost { geometry M3GMlost at (-30, 0, 0) }
            }
            mesh tile {
              texture red
              vertex (-4, 0, 4) vertex (4, 0, 4) vertex (4, 0, -4) vertex (-4, 0, -4)
              quad 0 1 2 3
            }
            animation rise { key 0 at (0, 0, 40) key 20 at (0, 10, 40) }
            texture red from "red.png"
            placed {
              flag gate { at (0, 0, -20) }
              flag well { at (30, 0, -20) }
              patrol_path round { loop { move_to_flag gate move_to_flag well } }
            }
            """;

    @TempDir
    Path folder;

    private final Pictures pictures = new Pictures();

    private Picture pictureOf(List<Asset> assets, Path... textures) {
        Surroundings surroundings = new Surroundings(assets, name -> Optional.empty(), List.of(textures));
        return pictures.of(Pictures.byInterest(assets).get(0), surroundings).orElseThrow();
    }

    @Test
    void aCorpseThatTheGameNeverDrawsLooksUnlikeOneThatItDoes() throws IOException {
        Files.copy(TestData.home().resolve("examples/pump-house/poses/watchman_corpse.dat"), folder.resolve("a.dat"));
        String list = "corpses a { %s corpse b pose \"a.dat\" }";
        assertThat(List.of("fixed", "fixed ", ""))
                .map(word -> pictureOf(yard(list.formatted(word))).at(0))
                .map(shapes -> new SoftwareRenderer()
                        .drawSmooth(shapes, new View(Camera.USUAL.framing(shapes, 1), 64, 64), Map.of()))
                .satisfies(images ->
                        assertThat(images.get(0)).isEqualTo(images.get(1)).isNotEqualTo(images.get(2)));
    }

    private List<Asset> yard(String text) {
        Bench bench = new Bench(folder);
        bench.write("red.png", ImageFormat.PNG.write(Image.of(2, 2, (x, y) -> 0xFFFF0000)));
        return Bench.input(bench.write("yard.modw", text)).assets();
    }

    private static List<Asset> assetsIn(Path... folders) {
        return Bench.assets(Mod.Purpose.INSPECT, folders);
    }

    private static List<Asset> tower() {
        Path level = TestData.shared("oni/cases/level-storeys");
        return assetsIn(level.resolve("expected/oni"), level.resolve("input/shared"));
    }

    private static View above(double x, double z) {
        return new View(new Camera(new Vector(x, 0, z), 50, 0, 90), 41, 41);
    }

    private static Item itemUnder(Picture picture, View view) {
        return picture.items()
                .get(Picker.pick(picture.at(0), view, 20.5, 20.5).orElseThrow().item());
    }

    @Test
    void aClickLeadsToTheStatementAndTheStatementToTheItem() {
        Picture picture = pictureOf(yard(YARD));
        Item box = itemUnder(picture, above(8, 2));
        assertThat(YARD.substring(box.place().start(), box.place().end()))
                .startsWith("object box")
                .endsWith("5) }");
        assertThat(box.position()).isEqualTo(new Vector(10, 0, 0));
        assertThat(box.frame().z().x()).isCloseTo(1, within(1e-6));
        assertThat(new SoftwareRenderer()
                                .draw(picture.at(0), above(8, 2), Map.of())
                                .pixel(20, 20)
                        & 0xF0FFFF)
                .isEqualTo(0xE00000);

        Item dust = picture.items()
                .get(picture.itemAt(box.place().source().name(), YARD.indexOf("env_dust"))
                        .orElseThrow());
        assertThat(dust.position().minus(new Vector(15, 0, 0)).length()).isLessThan(1e-5);
        assertThat(dust.toSource(new Vector(12, 1, 0))
                        .minus(new Vector(0, 1, 2))
                        .length())
                .isLessThan(1e-5);
    }

    @Test
    void inXmlAnItemIsItsWholeElement() {
        String xml = new String(yard(YARD).get(0).encode(Form.XML), UTF_8);
        Picture picture = pictureOf(
                Bench.input(new Bench(folder).write("ONLVyard.xml", xml)).assets());
        Place place = itemUnder(picture, above(-30, 0)).place();
        assertThat(xml.substring(place.start(), place.end()))
                .startsWith("<OBOAObject")
                .contains(">lost<")
                .doesNotContain(">box<")
                .endsWith("</OBOAObject>");
    }

    @Test
    void whatIsMissingIsNamedAndMarked() {
        Picture picture = pictureOf(yard(YARD));
        assertThat(picture.missing()).containsExactly("AKEVnowhere", "M3GMlost");
        assertThat(itemUnder(picture, above(-30, 0)).label()).isEqualTo("lost");
    }

    @Test
    void animationsPlayAndRepeat() {
        Picture picture = pictureOf(yard(YARD));
        assertThat(picture.frameCount()).isEqualTo(21);
        assertThat(IntStream.of(0, 10, 31)
                        .mapToObj(frame -> Math.round(Picker.pick(picture.at(frame), above(0, 40), 20.5, 20.5)
                                .orElseThrow()
                                .point()
                                .y())))
                .containsExactly(0L, 5L, 5L);
    }

    @Test
    void aPatrolPathRunsBetweenItsFlags() {
        assertThat(itemUnder(pictureOf(yard(YARD)), above(15, -20)).layer()).isEqualTo(Layer.PATROL_PATHS);
    }

    @Test
    void aChangedMeshIsSeenThroughTheObjectsThatNameIt() {
        List<Asset> before = yard(YARD);
        assertThat(Picker.pick(pictureOf(before).at(0), above(10, -8), 20.5, 20.5))
                .isEmpty();
        List<Asset> after = new ArrayList<>(yard(YARD.replace("(4,", "(12,")));
        after.set(0, before.get(0));
        assertThat(itemUnder(pictureOf(after), above(10, -8)).label()).isEqualTo("box");
    }

    @Test
    void anEditOfTheLevelKeepsTheShapesOfTheEnvironment() {
        List<Asset> tower = new ArrayList<>(tower());
        Set<Layer> ofEnvironment = Set.of(Layer.WORLD, Layer.ROOMS, Layer.PATH_GRIDS, Layer.INVISIBLE);
        Supplier<List<Shape>> shapes = () -> pictureOf(tower).at(0).showing(ofEnvironment).batches().stream()
                .map(Batch::shape)
                .toList();
        List<Shape> before = shapes.get();
        tower.add(0, Bench.asset(TestData.shared("oni/cases/level-storeys/expected/oni/ONLVtower.oni")));
        assertThat(shapes.get()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void everyObjectOfALevelStandsWhereOniSplitBakedIt() {
        List<Asset> tower = tower();
        Picture level = pictureOf(tower);
        assertThat(level.at(0).layers())
                .containsExactlyElementsOf(EnumSet.complementOf(EnumSet.of(Layer.MOUNTS, Layer.UNREACHABLE_ROOMS)));
        Picture baked = pictureOf(
                tower.stream().filter(asset -> asset.name().startsWith("AKEV")).toList());
        assertThat(baked.items())
                .anyMatch(item -> item.layer() == Layer.DOORS)
                .anyMatch(item -> item.layer() == Layer.OBJECTS);
        Scene scene = Pictures.sceneOfLevel(
                        (OniAsset) Pictures.byInterest(tower).get(0),
                        new Surroundings(tower, name -> Optional.empty(), List.of()))
                .orElseThrow();
        assertThat(scene.nodes().map(Node::name))
                .as("baked quads are left out only where their object covers them")
                .contains("world", "portals", "room_0", "door 1", "lift")
                .noneMatch(name -> name.matches("(door|furniture|console|turret|trigger)_\\d+"));
    }

    @Test
    void theTurnedLeafOfADoubleDoorStandsUpright() {
        List<Asset> tower = tower();
        Scene scene = Pictures.sceneOfLevel(
                        (OniAsset) Pictures.byInterest(tower).get(0),
                        new Surroundings(tower, name -> Optional.empty(), List.of()))
                .orElseThrow();
        List<Matrix> leaves = scene.nodes()
                .filter(node -> node.name().matches("door 4( second)?"))
                .map(Node::transform)
                .toList();
        assertThat(leaves).hasSize(2).allMatch(leaf -> leaf.z().y() > 0 && leaf.determinant() > 0);
        assertThat(leaves.get(0).x().dot(leaves.get(1).x())).isNegative();
    }

    @Test
    void noSkyIsSeenFromInsideARoomAndEachHasItsGrid() {
        Picture level = pictureOf(tower());
        DisplayList list = level.at(0);
        assertThat(level.items()).anyMatch(item -> item.label().startsWith("room "));
        for (int item = 0; item < level.items().size(); item++) {
            if (level.items().get(item).label().startsWith("room ")) {
                Bounds room = list.ofItem(item).bounds();
                Vector middle = room.min().plus(room.max()).times(0.5);
                for (int yaw = 0; yaw < 360; yaw += 90) {
                    View view = new View(new Camera(Vector.ZERO, 10, yaw, 10).standingAt(middle), 96, 48);
                    assertThat(new SoftwareRenderer()
                                    .draw(list.showing(Layer.usual()), view, Map.of())
                                    .pixels())
                            .doesNotContain(SoftwareRenderer.BACKGROUND);
                }
                View down = new View(new Camera(Vector.ZERO, 10, 0, 90).standingAt(middle), 41, 41);
                int grid = Picker.pick(list.showing(Set.of(Layer.PATH_GRIDS)), down, 20, 20)
                        .orElseThrow()
                        .item();
                assertThat(level.items().get(grid).source())
                        .isSameAs(level.items().get(item).source());
            }
        }
    }

    @Test
    void aModelStandsUpAndItsFramesAndTexturesMove() {
        Bench bench = new Bench(folder);
        bench.write("sign.png", ImageFormat.PNG.write(Image.of(8, 8, (x, y) -> y < 4 ? 0xFFFF0000 : 0xFF0000FF)));
        Picture picture = pictureOf(Bench.input(bench.write("a.modw", """
                gmod sign {
                  texture face = "c:/art/sign.tga"
                  animation still {
                    frame { (-9, 0, 0) (9, 0, 0) (9, 0, 18) (-9, 0, 18) }
                    frame { (-9, 0, 0) (9, 0, 0) (9, 0, 36) (-9, 0, 36) }
                  }
                  quad 0 1 2 3 texture face uv (0, 1) (1, 1) (1, 0) (0, 0)
                  mount Top at (0, 2, 18)
                  pan 0 speed 0.25 step (0, 1)
                }
                """)).assets(), folder);
        View front = new View(new Camera(new Vector(0, 9, 0), 20, 0, 0), 41, 41);
        IntBinaryOperator blue = (frame, y) ->
                new SoftwareRenderer().draw(picture.at(frame), front, Map.of()).pixel(10, y) & 0xFF;
        assertThat(List.of(blue.applyAsInt(0, 8), blue.applyAsInt(0, 32), blue.applyAsInt(2, 8)))
                .extracting(value -> value > 128)
                .containsExactly(false, true, true);
        assertThat(picture.at(1).bounds().max().y()).isCloseTo(36, within(1e-6));
        Item mount = picture.items().get(1);
        assertThat(mount.toSource(mount.position()).minus(new Vector(0, 2, 18)).length())
                .isLessThan(1e-6);
    }

    @Test
    void aMoveIsShownOnTheModsCharacter() {
        List<Asset> mod = assetsIn(TestData.shared("oni-public/michelePerilli+oni-mods/compiled"));
        Asset move = mod.stream()
                .filter(asset -> asset.name().startsWith("TRAM"))
                .findFirst()
                .orElseThrow();
        Picture picture = pictures.of(move, new Surroundings(mod, name -> Optional.empty(), List.of()))
                .orElseThrow();
        assertThat(picture.at(0).batches()).hasSize(19);
        assertThat(picture.at(picture.frameCount() / 2).bounds())
                .isNotEqualTo(picture.at(0).bounds());
    }

    /** After a change to how things are drawn, look at a render of this level before changing the sum. */
    @Test
    void thePictureOfALevelStaysTheSame() {
        Picture picture = pictureOf(tower());
        DisplayList list = picture.at(0).showing(Layer.usual());
        CRC32 sum = new CRC32();
        sum.update(ImageFormat.TGA.write(new SoftwareRenderer()
                .drawSmooth(list, new View(Camera.USUAL.framing(list, 1.6), 320, 200), Map.of())));
        assertThat(sum.getValue()).isEqualTo(1_776_298_809L);
    }

    @Test
    void aDamagedEnvironmentIsDrawnAsFarAsItCanBe() throws IOException {
        byte[] sound = Files.readAllBytes(TestData.shared("oni/cases/level-small/expected/oni/AKEVsmall.oni"));
        Random random = new Random(5);
        int drawn = 0;
        for (int trial = 0; trial < 25; trial++) {
            byte[] damaged = sound.clone();
            random.ints(150, 2000, sound.length).forEach(at -> damaged[at] = (byte) random.nextInt());
            List<Asset> assets = assetsIn(new Bench(folder).write("AKEVsmall.oni", damaged));
            if (!assets.isEmpty()) {
                DisplayList list = pictureOf(assets).at(0);
                new SoftwareRenderer().draw(list, new View(Camera.USUAL, 64, 64), Map.of());
                drawn += list.triangleCount() > 100 ? 1 : 0;
            }
        }
        assertThat(drawn).isGreaterThan(5);
    }
}
