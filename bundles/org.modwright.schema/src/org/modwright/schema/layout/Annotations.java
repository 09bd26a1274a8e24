package org.modwright.schema.layout;

import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The layout annotation and the help of one element of a metamodel. */
record Annotations(EModelElement element) {
    private static final String SOURCE = "https://modwright.org/layout";

    boolean has(String key) {
        return EcoreUtil.getAnnotation(element, SOURCE, key) != null;
    }

    String text(String key, String fallback) {
        String value = EcoreUtil.getAnnotation(element, SOURCE, key);
        return value == null ? fallback : value;
    }

    int number(String key, int fallback) {
        return has(key) ? Integer.parseInt(text(key, "")) : fallback;
    }

    boolean flag(String key, boolean fallback) {
        return has(key) ? Boolean.parseBoolean(text(key, "")) : fallback;
    }

    String help() {
        String help = EcoreUtil.getDocumentation(element);
        return help == null ? "" : help.strip().replaceAll("\\s+", " ");
    }
}
