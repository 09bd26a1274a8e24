package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Picker;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;

/**
 * Times pictures of a large level. It is no test: releng/benchmark runs it on a folder with one compiled level, in which
 * it writes the level's source.
 */
final class PictureBenchmark {
    private static final int WARM_UP = 40;
    private static final int ROUNDS = 100;
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;

    private final Pictures pictures = new Pictures();
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private final LiveMod mod;

    private PictureBenchmark(Path folder) {
        mod = new LiveMod(folder, false);
    }

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]).toAbsolutePath();
        new PictureBenchmark(folder).measure(folder);
    }

    private void measure(Path folder) throws IOException {
        Asset binary = level();
        String text = new String(binary.encode(Form.MODW), UTF_8);
        Path source = Files.writeString(folder.resolve("level.modw"), text);
        Files.delete(folder.resolve(binary.name() + ".oni"));
        mod.touch(folder.resolve(binary.name() + ".oni"));
        mod.touch(source);
        Asset level = level();

        long start = System.nanoTime();
        Picture picture = pictureOf(level);
        DisplayList list = picture.at(0).showing(Layer.usual());
        System.out.printf(
                Locale.ROOT,
                "| The first display list: %,d triangles, %,d items | %d ms | |%n",
                list.triangleCount(),
                picture.items().size(),
                (System.nanoTime() - start) / 1_000_000);

        Camera whole = Camera.USUAL.framing(list, (double) WIDTH / HEIGHT);
        Vector flag = picture.items().stream()
                .filter(item -> item.layer() == Layer.FLAGS)
                .findFirst()
                .orElseThrow()
                .position();
        Camera inside = new Camera(Vector.ZERO, 100, 0, 5).standingAt(flag.plus(new Vector(0, 18, 0)));
        time("A frame, going round the whole level", round -> draw(list, whole.orbited(3.6 * round, 0)));
        time("A frame, turning round in a room", round -> draw(list, inside.turned(3.6 * round, 0)));
        time("A click", round -> Picker.pick(list, new View(whole, WIDTH, HEIGHT), 400 + 3 * round, 400));

        IntFunction<Asset> edited = round -> {
            mod.edit(source, text.replaceFirst("level \\w+ \\{", "$0 particle moved : steam at (" + round + ", 9, 0)"));
            return level();
        };
        List<Asset> versions =
                IntStream.range(0, WARM_UP + ROUNDS).mapToObj(edited).toList();
        time(
                "The display list after an edit",
                round -> pictureOf(versions.get(round)).at(0));
        time(
                "From an edit of the level's source to its frame",
                round -> draw(pictureOf(edited.apply(round)).at(0).showing(Layer.usual()), whole));
    }

    private List<Asset> assets() {
        return mod.members().stream()
                .flatMap(member -> member.assets().stream())
                .toList();
    }

    private Asset level() {
        return assets().stream()
                .filter(asset -> asset.name().startsWith("ONLV"))
                .findFirst()
                .orElseThrow();
    }

    private Picture pictureOf(Asset level) {
        return pictures.of(level, new Surroundings(assets(), name -> Optional.empty(), List.of()))
                .orElseThrow();
    }

    private void draw(DisplayList list, Camera camera) {
        renderer.draw(list, new View(camera, WIDTH, HEIGHT), Map.of());
    }

    private static void time(String title, IntConsumer work) {
        long[] times = new long[WARM_UP + ROUNDS];
        for (int round = 0; round < times.length; round++) {
            long start = System.nanoTime();
            work.accept(round);
            times[round] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(times, WARM_UP, times.length);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d ms | %d ms |%n",
                title,
                times[WARM_UP + ROUNDS / 2],
                times[WARM_UP + ROUNDS * 95 / 100]);
    }
}
