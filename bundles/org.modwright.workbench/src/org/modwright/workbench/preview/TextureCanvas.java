package org.modwright.workbench.preview;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** Shows a texture as large as it fits, with its pixels sharp and a chequerboard where it is clear. */
final class TextureCanvas {
    private static final int SQUARE = 8;
    private static final Color LIGHT = new Color(200, 200, 200);
    private static final Color DARK = new Color(150, 150, 150);

    private final Canvas canvas;
    private Optional<ImageData> pixels = Optional.empty();

    TextureCanvas(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.addPaintListener(event -> pixels.ifPresent(shown -> paint(event.gc, shown)));
    }

    Control control() {
        return canvas;
    }

    void show(org.modwright.geometry.image.Image image) {
        pixels = Optional.of(Bitmaps.of(image));
        canvas.redraw();
    }

    private void paint(GC gc, ImageData shown) {
        Point room = canvas.getSize();
        double fit = Math.min((room.x - 2.0 * SQUARE) / shown.width, (room.y - 2.0 * SQUARE) / shown.height);
        double scale = fit > 1 ? Math.floor(fit) : fit;
        int width = Math.max(1, (int) (shown.width * scale));
        int height = Math.max(1, (int) (shown.height * scale));
        Rectangle area = new Rectangle((room.x - width) / 2, (room.y - height) / 2, width, height);
        gc.setClipping(area);
        for (int y = 0; shown.alphaData != null && y < height; y += SQUARE) {
            for (int x = 0; x < width; x += SQUARE) {
                gc.setBackground((x + y) / SQUARE % 2 == 0 ? LIGHT : DARK);
                gc.fillRectangle(area.x + x, area.y + y, SQUARE, SQUARE);
            }
        }
        gc.setInterpolation(fit > 1 ? SWT.NONE : SWT.HIGH);
        Bitmaps.draw(gc, shown, area);
    }
}
