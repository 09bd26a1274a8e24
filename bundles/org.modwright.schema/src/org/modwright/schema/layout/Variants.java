package org.modwright.schema.layout;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.jspecify.annotations.Nullable;

/**
 * The classes that may stand where a class is declared: itself, or if it is abstract the others of its package that
 * extend it. On disk each has a code; in text, a name.
 */
public final class Variants {
    private final StructLayout declared;
    private final List<StructLayout> all;
    private final List<StructLayout> bare;

    Variants(StructLayout declared) {
        this.declared = declared;
        EClass type = declared.type();
        all = type.isAbstract()
                ? type.getEPackage().getEClassifiers().stream()
                        .filter(other -> other instanceof EClass sub && !sub.isAbstract() && type.isSuperTypeOf(sub))
                        .map(sub -> StructLayout.of((EClass) sub))
                        .toList()
                : List.of(declared);
        bare = all.stream().filter(variant -> variant.bareField().isPresent()).toList();
    }

    public List<StructLayout> all() {
        return all;
    }

    /** The bytes that must be there for the code to be read. */
    public int codeEnd() {
        return declared.codeSlot()
                .map(slot -> slot.offset() + slot.type().size())
                .orElse(0);
    }

    /** The one with this code, or else the one without any, which has a field for it. */
    public Optional<StructLayout> withCode(long code) {
        StructLayout fallback = null;
        for (StructLayout variant : all) {
            if (variant.code().isEmpty()) {
                fallback = variant;
            } else if (variant.code().getAsLong() == code) {
                return Optional.of(variant);
            }
        }
        return Optional.ofNullable(fallback);
    }

    /** What bytes that are all zero would be. */
    StructLayout blank() {
        return withCode(0).orElse(all.get(0));
    }

    /** Letter case and underscores do not count. */
    public Optional<StructLayout> named(String word) {
        String letters = word.replace("_", "");
        for (StructLayout variant : all) {
            if (variant.name().equalsIgnoreCase(letters)) {
                return Optional.of(variant);
            }
        }
        return Optional.empty();
    }

    public Optional<StructLayout> inXml(String element) {
        for (StructLayout variant : all) {
            if (variant.xmlNames().contains(element) && variant.bareField().isEmpty()) {
                return Optional.of(variant);
            }
        }
        return Optional.empty();
    }

    /** The variant that an element stands for. Early versions of OniSplit name it in an attribute. */
    public Optional<StructLayout> inXml(String element, @Nullable String typeAttribute) {
        return inXml(element.equals("Object") && typeAttribute != null ? typeAttribute : element);
    }

    /** Those that are written as their one value. A value is the first of these that can take it. */
    public List<StructLayout> bare() {
        return bare;
    }

    public List<StructLayout> withElements() {
        return all.stream().filter(variant -> variant.bareField().isEmpty()).toList();
    }
}
