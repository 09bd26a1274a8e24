package org.modwright.workbench;

import java.util.Locale;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Color;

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

    public Color colour() {
        return JFaceResources.getColorRegistry().get(Ids.BUNDLE + "." + name().toLowerCase(Locale.ROOT));
    }

    /** For the remark that follows a label. */
    public StyledString.Styler styler() {
        return StyledString.createColorRegistryStyler(Ids.BUNDLE + "." + name().toLowerCase(Locale.ROOT), null);
    }
}
