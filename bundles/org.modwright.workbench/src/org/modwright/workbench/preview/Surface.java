package org.modwright.workbench.preview;

import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.modwright.geometry.render.Camera;
import org.modwright.geometry.render.DisplayList;

/** Where a display list is drawn. */
public interface Surface {
    /** What is to be seen. For each item to highlight, there is a colour to mix in. */
    record Shot(DisplayList list, Camera camera, Map<Integer, Integer> tints) {
        static final Shot BLANK = new Shot(DisplayList.EMPTY, Camera.USUAL, Map.of());
    }

    /** OpenGL if there is any, unless the system property {@code modwright.renderer} is {@code software}. */
    static Surface in(Composite parent) {
        Optional<Surface> accelerated =
                "software".equals(System.getProperty("modwright.renderer")) ? Optional.empty() : GlSurface.in(parent);
        return accelerated.orElseGet(() -> new SoftwareSurface(parent));
    }

    Control control();

    /** It is drawn soon. Of several that wait, only the last is. */
    void show(Shot shot);

    /** Draws the last shot now, and gives its pixels. */
    org.modwright.geometry.image.Image snapshot();
}
