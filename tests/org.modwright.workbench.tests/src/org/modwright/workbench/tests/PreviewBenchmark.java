package org.modwright.workbench.tests;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;
import org.modwright.project.Form;
import org.modwright.workbench.Ids;
import org.modwright.workbench.preview.PreviewView;
import org.modwright.workbench.preview.Viewport;

/**
 * Times the 3D view in the real workbench. It is no test, and runs only when it is named, on the folder of one compiled
 * level that the variable LEVEL names.
 */
class PreviewBenchmark extends WorkbenchCase {
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 40;
    private static final int PAUSE_MILLIS = 800;

    private int height = 1000;

    @Test
    void measure() throws Exception {
        Files.createDirectories(mod);
        try (Stream<Path> files = Files.list(Path.of(System.getenv("LEVEL")))) {
            for (Path file : files.toList()) {
                if (file.getFileName().toString().startsWith("ONLV")) {
                    Files.writeString(
                            mod.resolve("level.modw"),
                            contentOf(file, Form.MODW)
                                    .replaceFirst("level \\w+ \\{", "$0 particle moved : steam at (0, 1000, 0)"));
                } else {
                    Files.copy(file, mod.resolve(file.getFileName()));
                }
            }
        }
        openMod();
        Editor editor = Editor.open(mod.resolve("level.modw"));
        Viewport viewport =
                Ui.find("the picture", ((PreviewView) Ui.get(() -> Ui.page().showView(Ids.PREVIEW_VIEW)))::viewport);
        Ui.await("the camera to frame it", () -> !viewport.view().camera().equals(Camera.USUAL));

        String subject = Ui.get(() -> String.format(
                Locale.ROOT,
                "%,d triangles, %d × %d",
                viewport.visible().triangleCount(),
                viewport.view().width(),
                viewport.view().height()));
        time("A frame: " + subject, 0, () -> Ui.get(viewport.surface()::snapshot));
        time("From a keystroke to its frame, with no pause before it", 0, () -> raise(editor, viewport));
        time("From a keystroke to its frame, after a pause", PAUSE_MILLIS, () -> raise(editor, viewport));
    }

    /** The bounds are worked out off the UI thread, and only of a new list, so that waiting takes little from the work. */
    private void raise(Editor editor, Viewport viewport) {
        DisplayList seen = Ui.get(viewport::whole);
        editor.replace("(0, " + height, "(0, " + (height + 10));
        height += 10;
        while (true) {
            DisplayList shown = Ui.get(viewport::whole);
            if (shown != seen && shown.bounds().max().y() >= height) {
                break;
            }
            seen = shown;
            LockSupport.parkNanos(2_000_000);
        }
        Ui.get(viewport.surface()::snapshot);
    }

    private static void time(String title, int pauseMillis, Runnable work) {
        long[] times = IntStream.range(0, WARM_UP + ROUNDS)
                .mapToLong(round -> {
                    LockSupport.parkNanos(pauseMillis * 1_000_000L);
                    long start = System.nanoTime();
                    work.run();
                    return (System.nanoTime() - start) / 1_000_000;
                })
                .toArray();
        Arrays.sort(times, WARM_UP, times.length);
        System.out.printf(
                Locale.ROOT,
                "| %s | %d ms | %d ms |%n",
                title,
                times[WARM_UP + ROUNDS / 2],
                times[WARM_UP + ROUNDS * 95 / 100]);
    }
}
