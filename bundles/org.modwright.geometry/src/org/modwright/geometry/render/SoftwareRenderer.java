package org.modwright.geometry.render;

import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.geometry.image.Image;

/**
 * Draws display lists with no display and no graphics card. The picture is the same on every machine, however many
 * threads share the work. One thread at a time may use a renderer, which keeps its buffers from frame to frame.
 */
public final class SoftwareRenderer {
    public static final int BACKGROUND = 0xFF2B3038;

    /** Each thread looks at every triangle, so more would gain little. */
    private static final int MOST_THREADS = 6;

    private final int threads;
    private Frame frame = new Frame(1, 1);

    public SoftwareRenderer() {
        this(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    public SoftwareRenderer(int threads) {
        this.threads = threads;
    }

    /**
     * The image is valid until the next call.
     *
     * @param tints for each item to highlight, a colour that is mixed into it as far as its alpha says
     */
    public Image draw(DisplayList list, View view, Map<Integer, Integer> tints) {
        return draw(list, view, tints, 1);
    }

    /** Drawn at twice the size and then halved, which smooths edges. The image is the caller's to keep. */
    public Image drawSmooth(DisplayList list, View view, Map<Integer, Integer> tints) {
        View large = new View(view.camera(), 2 * view.width(), 2 * view.height());
        return draw(list, large, tints, 3).resized(view.width(), view.height());
    }

    private Image draw(DisplayList list, View view, Map<Integer, Integer> tints, int lineWidth) {
        if (frame.width != view.width() || frame.height != view.height()) {
            frame = new Frame(view.width(), view.height());
        }
        IntStream.range(0, threads)
                .parallel()
                .forEach(share -> new Pass(frame, new Rows(share, threads), view, tints).draw(list, lineWidth));
        return new Image(frame.width, frame.height, frame.colours);
    }
}
