package org.modwright.workbench;

import java.util.Locale;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.ImageRegistry;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.swt.graphics.Image;
import org.modwright.core.finding.Severity;

/** The pictures in the bundle's icons folder. */
public enum Icon {
    LEVEL,
    MODEL,
    EXAMPLE,
    IMPORT,
    FOLDER,
    STRUCT,
    LIST,
    FIELD,
    KEYWORD,
    VALUE,
    LINK,
    INCOMING,
    FRAME,
    GAME,
    FIX,
    ERROR,
    WARNING,
    INFO,
    BANNER,
    LOGO,
    SPLASH;

    public static Icon of(Severity severity) {
        return switch (severity) {
            case ERROR -> ERROR;
            case WARNING -> WARNING;
            case INFO -> INFO;
        };
    }

    public ImageDescriptor descriptor() {
        String file = "icons/" + name().toLowerCase(Locale.ROOT) + ".svg";
        return ResourceLocator.imageDescriptorFromBundle(Ids.BUNDLE, file).orElseThrow();
    }

    /** On the UI thread. The image is shared, and must not be disposed of. */
    public Image image() {
        String key = Ids.BUNDLE + "." + name();
        ImageRegistry registry = JFaceResources.getImageRegistry();
        if (registry.getDescriptor(key) == null) {
            registry.put(key, descriptor());
        }
        return registry.get(key);
    }
}
