package org.modwright.workbench.preview;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.View;
import org.modwright.gl.GlRenderer;

/** Draws with the graphics card. */
final class GlSurface implements Surface {
    private static final int DEPTH_BITS = 24;

    private final GLCanvas canvas;
    private final GlRenderer renderer;
    private Shot shot = Shot.BLANK;

    private GlSurface(GLCanvas canvas, GlRenderer renderer) {
        this.canvas = canvas;
        this.renderer = renderer;
        canvas.addPaintListener(event -> {
            draw();
            canvas.swapBuffers();
        });
    }

    /** Nothing where SWT has no OpenGL, as under Wayland or on a remote desktop. */
    static Optional<Surface> in(Composite parent) {
        GLData wanted = new GLData();
        wanted.doubleBuffer = true;
        wanted.depthSize = DEPTH_BITS;
        List<Control> before = List.of(parent.getChildren());
        Optional<Surface> surface;
        try {
            GLCanvas canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, wanted);
            canvas.setCurrent();
            surface = GlRenderer.forCurrentContext().map(renderer -> new GlSurface(canvas, renderer));
        } catch (SWTException | SWTError | LinkageError noOpenGl) {
            surface = Optional.empty();
        }
        if (surface.isEmpty()) {
            Arrays.stream(parent.getChildren())
                    .filter(child -> !before.contains(child))
                    .forEach(Control::dispose);
        }
        return surface;
    }

    @Override
    public Control control() {
        return canvas;
    }

    @Override
    public void show(Shot next) {
        shot = next;
        canvas.redraw();
    }

    @Override
    public Image snapshot() {
        View view = draw();
        return renderer.read(view.width(), view.height());
    }

    /** SWT measures in points, and OpenGL in pixels. */
    private View draw() {
        double scale = canvas.getMonitor().getZoom() / 100.0;
        Point size = canvas.getSize();
        View view = new View(shot.camera(), Math.max(1, (int) (size.x * scale)), Math.max(1, (int) (size.y * scale)));
        canvas.setCurrent();
        renderer.draw(shot.list(), view, shot.tints());
        return view;
    }
}
