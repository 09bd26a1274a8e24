package org.modwright.schema.xml;

import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.BadValueException;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Variants;

/** A variant that is written as nothing but its value, in the element of the field that holds it. */
public record BareValues(XmlValues values) {
    /** Names the variant, where the text alone would mean another. */
    public static final String KIND = "kind";

    public static final String UNUSED_BYTES = "valueUnusedBytes";
    public static final Set<String> ATTRIBUTES = Set.of(KIND, UNUSED_BYTES, "bytes");

    /** An empty element may stand for a value. */
    static String textFor(FieldLayout field, String text) {
        return text.isBlank() && !field.annotation("empty").isEmpty() ? field.annotation("empty") : text.strip();
    }

    /** The first that takes the text. */
    Optional<StructLayout> variantFor(Variants variants, String text) {
        for (StructLayout variant : variants.bare()) {
            if (takes(variant.bareField().orElseThrow(), text)) {
                return Optional.of(variant);
            }
        }
        return Optional.empty();
    }

    private boolean takes(FieldLayout field, String text) {
        try {
            values.parse(field, textFor(field, text));
            return true;
        } catch (BadValueException ofAnotherVariant) {
            return false;
        }
    }
}
