package org.modwright.workbench.preview;

import java.nio.ByteBuffer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;

/** Puts our images on the screen. */
final class Bitmaps {
    private Bitmaps() {}

    static ImageData of(org.modwright.geometry.image.Image image) {
        ImageData data =
                new ImageData(image.width(), image.height(), Integer.SIZE, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        ByteBuffer.wrap(data.data).asIntBuffer().put(image.pixels());
        if (!image.isOpaque()) {
            data.alphaData = new byte[image.pixels().length];
            for (int i = 0; i < data.alphaData.length; i++) {
                data.alphaData[i] = (byte) (image.pixels()[i] >>> 24);
            }
        }
        return data;
    }

    static void draw(GC gc, ImageData pixels, Rectangle into) {
        Image image = new Image(gc.getDevice(), pixels);
        gc.drawImage(image, 0, 0, pixels.width, pixels.height, into.x, into.y, into.width, into.height);
        image.dispose();
    }
}
