package org.modwright.schema.layout;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EAnnotation;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.text.Wording;

/** The layout annotation and the help of one element of a metamodel. */
final class Annotations {
    private static final String SOURCE = "https://modwright.org/layout";

    private final EModelElement element;
    private final Map<String, String> details = new HashMap<>();

    Annotations(EModelElement element) {
        this.element = element;
        EAnnotation layout = element.getEAnnotation(SOURCE);
        for (int i = 0; layout != null && i < layout.getDetails().size(); i++) {
            Map.Entry<String, String> detail = layout.getDetails().get(i);
            details.put(detail.getKey(), detail.getValue());
        }
    }

    boolean has(String key) {
        return details.get(key) != null;
    }

    String text(String key, String fallback) {
        String value = details.get(key);
        return value == null ? fallback : value;
    }

    /** Of a class, or else of the nearest class above it that has the key. */
    Annotations inherited(String key) {
        if (element instanceof EClass type && !has(key)) {
            for (EClass parent : type.getESuperTypes()) {
                Annotations above = new Annotations(parent).inherited(key);
                if (above.has(key)) {
                    return above;
                }
            }
        }
        return this;
    }

    List<String> words(String key) {
        return has(key) ? List.of(text(key, "").split(" ", -1)) : List.of();
    }

    int number(String key, int fallback) {
        return has(key) ? Integer.parseInt(text(key, "")) : fallback;
    }

    boolean flag(String key, boolean fallback) {
        return has(key) ? Boolean.parseBoolean(text(key, "")) : fallback;
    }

    /**
     * The class or enum that a key names: {@code Name} in the feature's own package, or {@code other.Name} in a package
     * beside that, which is loaded only now.
     */
    EClassifier classifier(String key) {
        EPackage own = ((EStructuralFeature) element).getEContainingClass().getEPackage();
        String name = text(key, "");
        int dot = name.indexOf('.');
        EPackage home = dot < 0 ? own : sibling(own, name.substring(0, dot));
        EClassifier found = home.getEClassifier(name.substring(dot + 1));
        if (found == null) {
            throw new IllegalStateException("the metamodel has no " + name);
        }
        return found;
    }

    private static EPackage sibling(EPackage own, String name) {
        String implementation = own.getClass().getPackageName();
        String root = implementation.substring(0, implementation.lastIndexOf(own.getName() + ".impl"));
        try {
            Class<?> generated = Class.forName(
                    root + name + "." + Wording.capitalized(name) + "Package",
                    true,
                    own.getClass().getClassLoader());
            return (EPackage) generated.getField("eINSTANCE").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the metamodel has no package " + name, e);
        }
    }

    /** Xcore leaves the second star of a comment that starts on the line of its opening. */
    String help() {
        String help = EcoreUtil.getDocumentation(element);
        return help == null ? "" : help.strip().replaceFirst("^\\*", "").strip().replaceAll("\\s+", " ");
    }
}
