package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Drag;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Picker;
import org.modwright.geometry.render.Ray;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;

class RenderTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = -1;
    private static final int NOTHING = SoftwareRenderer.BACKGROUND;
    private static final View FRONT = new View(new Camera(Vector.ZERO, 10, 0, 0), 64, 64);

    /** Facing +z, with the whole of a texture upright on it. */
    private static Shape square(Paint paint, double half, double z, int colour) {
        Shape.Builder shape = Shape.triangles(paint);
        for (int[] uv : new int[][] {{0, 1}, {1, 1}, {1, 0}, {0, 1}, {1, 0}, {0, 0}}) {
            shape.add(new Vector((2 * uv[0] - 1) * half, (1 - 2 * uv[1]) * half, z), uv[0], uv[1], colour);
        }
        return shape.build();
    }

    private static DisplayList list(Shape... shapes) {
        return new DisplayList(IntStream.range(0, shapes.length)
                .mapToObj(item -> new Batch(shapes[item], Layer.WORLD, item))
                .toList());
    }

    private static Image draw(View view, Shape... shapes) {
        return new SoftwareRenderer().draw(list(shapes), view, Map.of());
    }

    private static Paint quarters(int topLeft, Paint.Blend blend) {
        return new Paint(Sampler.tiles(new Image(2, 2, new int[] {topLeft, GREEN, BLUE, WHITE})), blend, false);
    }

    @Test
    void aTextureIsUprightAndNotMirrored() {
        Image image = draw(FRONT, square(quarters(RED, Paint.Blend.OPAQUE), 3, 0, WHITE));
        assertThat(List.of(image.pixel(20, 20), image.pixel(44, 20), image.pixel(20, 44), image.pixel(1, 1)))
                .containsExactly(RED, GREEN, BLUE, NOTHING);
    }

    @Test
    void theNearerFaceWinsInEitherOrderAndBacksAreNotDrawn() {
        Shape near = square(Paint.SOLID, 1, 1, RED);
        Shape far = square(Paint.SOLID, 3, 0, BLUE);
        assertThat(draw(FRONT, near, far).pixel(32, 32)).isEqualTo(RED);
        assertThat(draw(FRONT, far, near)).isEqualTo(draw(FRONT, near, far));
        assertThat(draw(new View(FRONT.camera().orbited(180, 0), 64, 64), near, far)
                        .pixels())
                .containsOnly(NOTHING);
    }

    @Test
    void aWallThatRunsPastTheEyeIsDrawnWithItsTextureInPerspective() {
        Shape wall = square(quarters(RED, Paint.Blend.OPAQUE), 100, 0, WHITE);
        View along = new View(new Camera(new Vector(0, 3, 0), 20.6, -76, 0), 64, 64);
        Image image = draw(along, wall);
        for (int x = 0; x < 64; x++) {
            double hit = along.rayAt(x + 0.5, 30.5)
                    .meet(Vector.ZERO, Vector.Z)
                    .map(Vector::x)
                    .orElse(1000.0);
            assertThat(image.pixel(x, 30)).as("column %d", x).isEqualTo(hit < 0 ? RED : hit < 100 ? GREEN : NOTHING);
        }
    }

    @Test
    void trianglesThatShareEdgesCoverEachPixelOnce() {
        Shape.Builder fan = Shape.triangles(new Paint(null, Paint.Blend.ADD, true));
        Vector hub = new Vector(0.3, 0, 0);
        for (int step = 0; step < 24; step++) {
            fan.add(0xFF000010, hub, rim(step), rim((step + 1) % 24));
        }
        for (Camera camera : List.of(FRONT.camera(), FRONT.camera().orbited(40, 25))) {
            assertThat(draw(new View(camera, 63, 63), fan.build()).pixels()).containsOnly(NOTHING + 0x10);
        }
    }

    private static Vector rim(int step) {
        return Rotation.about(Vector.Z, 15 * step).apply(Vector.X.times(500));
    }

    @Test
    void holesVeilsLinesAndHighlightsAreDrawnAndPickedAlike() {
        Shape back = square(Paint.SOLID, 4, -1, 0xFF000080);
        Shape holed = square(quarters(0, Paint.Blend.CUTOUT), 3, 0, WHITE);
        Shape veil = square(Paint.VEIL, 1, 1, 0x40FF0000);
        Shape line = Markers.path(List.of(new Vector(-2, -2, 0), new Vector(2, -2, 0)), RED);
        DisplayList list = list(line, veil, holed, back);
        Image image = new SoftwareRenderer().draw(list, FRONT, Map.of());
        assertThat(List.of(image.pixel(15, 15), image.pixel(35, 28), image.pixel(40, 47)))
                .containsExactly(0xFF000080, 0xFF3FBF00, RED);
        assertThat(Stream.of(new int[] {15, 15}, new int[] {35, 28}, new int[] {40, 49}, new int[] {0, 0})
                        .map(at -> Picker.pick(list, FRONT, at[0], at[1])
                                .map(Picker.Hit::item)
                                .orElse(-1)))
                .containsExactly(3, 2, 0, -1);
        assertThat(new SoftwareRenderer()
                        .draw(list, FRONT, Map.of(3, 0x80FF0000))
                        .pixel(15, 15))
                .isEqualTo(0xFF7F0040);
    }

    @Test
    void pickingAgreesWithThePictureAndThreadsChangeNothing() {
        Random random = new Random(3);
        Shape[] shapes = new Shape[200];
        Arrays.setAll(
                shapes,
                item -> Shape.triangles(Paint.SOLID)
                        .add(
                                Image.OPAQUE | item,
                                Stream.generate(() -> new Vector(
                                                random.nextDouble(-9, 9),
                                                random.nextDouble(-9, 9),
                                                random.nextDouble(-9, 9)))
                                        .limit(3)
                                        .toArray(Vector[]::new))
                        .build());
        DisplayList list = list(shapes);
        View inside = new View(new Camera(Vector.ZERO, 11, 30, 20), 40, 70);
        Image picked = Image.of(
                40,
                70,
                (x, y) -> Picker.pick(list, inside, x + 0.5, y + 0.5)
                        .map(hit -> Image.OPAQUE | hit.item())
                        .orElse(NOTHING));
        for (int threads : new int[] {1, 2, 5}) {
            assertThat(new SoftwareRenderer(threads)
                            .draw(list, inside, Map.of())
                            .pixels())
                    .isEqualTo(picked.pixels());
        }
    }

    @Test
    void framingFillsThePictureWithoutCuttingAnythingOff() {
        Shape box = Markers.outline(Matrix.IDENTITY, new Bounds(new Vector(100, 0, 0), new Vector(300, 20, 50)), RED);
        View view = new View(Camera.USUAL.framing(list(box), 2), 200, 100);
        Bounds seen = Bounds.around(Bounds.points(box.positions(), 0, 3).stream()
                .map(point -> view.project(point).orElseThrow())
                .toList());
        assertThat(Math.min(
                        Math.min(seen.min().x(), 200 - seen.max().x()),
                        Math.min(seen.min().y(), 100 - seen.max().y())))
                .isBetween(1.0, 8.0);
    }

    @Test
    void theCameraKeepsWhatEachMoveShouldKeep() {
        Camera camera = Camera.USUAL;
        assertThat(camera.turned(50, -20).eye().minus(camera.eye()).length()).isLessThan(1e-9);
        assertThat(camera.flown(0, 0, 100).eye().length()).isLessThan(1e-9);
        Vector target = new View(camera.panned(0.1, 0.2), 100, 100)
                .project(camera.target())
                .orElseThrow();
        assertThat(target.minus(new Vector(60, 70, 100)).length()).isLessThan(1e-9);
    }

    @Test
    void openGlIsGivenTheSameProjection() {
        View view = new View(Camera.USUAL, 200, 100);
        Vector point = new Vector(10, 5, -20);
        float[] m = view.clipMatrix();
        double[] clip = new double[4];
        Arrays.setAll(clip, row -> m[row] * point.x() + m[4 + row] * point.y() + m[8 + row] * point.z() + m[12 + row]);
        Vector screen = new Vector(100 + 100 * clip[0] / clip[3], 50 - 50 * clip[1] / clip[3], clip[3]);
        assertThat(screen.minus(view.project(point).orElseThrow()).length()).isLessThan(1e-3);
        assertThat(clip[2] / clip[3]).isStrictlyBetween(-1.0, 1.0);
    }

    @Test
    void aDraggedThingStaysUnderTheMouse() {
        View view = new View(Camera.USUAL, 200, 100);
        Function<Vector, Ray> pointingAt = point ->
                view.project(point).map(at -> view.rayAt(at.x(), at.y())).orElseThrow();
        Drag drag = new Drag(new Vector(11, 5, 20), new Vector(10, 2, 20));

        Vector slid =
                drag.inPlane(pointingAt.apply(new Vector(-4, 5, 27)), Vector.Y).orElseThrow();
        assertThat(slid.minus(new Vector(-5, 2, 27)).length()).isLessThan(1e-9);
        assertThat(slid.y()).isEqualTo(2);
        Vector lifted =
                drag.along(pointingAt.apply(new Vector(11, 12, 20)), Vector.Y).orElseThrow();
        assertThat(lifted.minus(new Vector(10, 9, 20)).length()).isLessThan(1e-9);
        assertThat(drag.inPlane(view.rayAt(100, -200), Vector.Y)).isEmpty();
        assertThat(List.of(Drag.snapped(0.31, 0.1), Drag.snapped(-0.01, 0.1), Drag.snapped(41, 15)))
                .containsExactly(0.3, 0.0, 45.0);
    }
}
