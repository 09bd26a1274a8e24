package org.modwright.workbench.preview;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;
import org.modwright.workbench.Background;

/** Draws with the processor, off the UI thread. */
final class SoftwareSurface implements Surface {
    private final Canvas canvas;
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private Optional<ImageData> drawn = Optional.empty();
    private Shot shot = Shot.BLANK;
    private boolean isDrawing;

    SoftwareSurface(Composite parent) {
        canvas = new Canvas(parent, SWT.NO_BACKGROUND);
        canvas.addPaintListener(
                event -> drawn.ifPresent(pixels -> Bitmaps.draw(event.gc, pixels, canvas.getClientArea())));
        canvas.addListener(SWT.Resize, event -> show(shot));
    }

    @Override
    public Control control() {
        return canvas;
    }

    @Override
    public void show(Shot next) {
        shot = next;
        if (!isDrawing) {
            isDrawing = true;
            View view = view();
            Background.deliverQuietly(
                    CompletableFuture.supplyAsync(() -> Bitmaps.of(renderer.draw(next.list(), view, next.tints()))),
                    canvas,
                    pixels -> {
                        isDrawing = false;
                        drawn = Optional.of(pixels);
                        canvas.redraw();
                        if (!next.equals(shot) || !view.equals(view())) {
                            show(shot);
                        }
                    });
        }
    }

    @Override
    public Image snapshot() {
        return new SoftwareRenderer().draw(shot.list(), view(), shot.tints());
    }

    private View view() {
        return new View(shot.camera(), Math.max(1, canvas.getSize().x), Math.max(1, canvas.getSize().y));
    }
}
