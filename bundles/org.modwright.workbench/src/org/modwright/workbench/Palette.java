package org.modwright.workbench;

import java.util.Locale;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/** The colours that plugin.xml defines, and the dark theme's style sheet overrides. */
public enum Palette {
    KEYWORD,
    COMMENT,
    STRING,
    NUMBER,
    TYPE,
    PROPERTY,
    VARIABLE,
    MUTED,
    INK,
    PAPER,
    NOTE,
    SELECTED,
    MARKED;

    private static final int SETTLING_MILLIS = 50;

    /** The listener runs on the UI thread after a change of theme or of a colour, for as long as the widget lives. */
    public static void whenChanged(Widget widget, Runnable listener) {
        Display display = widget.getDisplay();
        Runnable unlessGone = () -> {
            if (!widget.isDisposed()) {
                listener.run();
            }
        };
        // A theme sets its colours one by one, and the timer makes one call of them all.
        IPropertyChangeListener follower = event -> {
            if (event.getProperty().startsWith(Ids.BUNDLE)) {
                Background.onUi(() -> display.timerExec(SETTLING_MILLIS, unlessGone));
            }
        };
        JFaceResources.getColorRegistry().addListener(follower);
        widget.addDisposeListener(event -> JFaceResources.getColorRegistry().removeListener(follower));
    }

    public Color colour() {
        return JFaceResources.getColorRegistry().get(id());
    }

    /** For the remark that follows a label. */
    public StyledString.Styler styler() {
        return StyledString.createColorRegistryStyler(id(), null);
    }

    private String id() {
        return Ids.BUNDLE + "." + name().toLowerCase(Locale.ROOT);
    }
}
