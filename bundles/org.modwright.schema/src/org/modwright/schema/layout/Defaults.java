package org.modwright.schema.layout;

import java.util.List;
import org.eclipse.emf.ecore.EObject;

/** What a field holds when nothing is said, if not zero: numbers, a text, or a variant's name and its one value. */
final class Defaults {
    private Defaults() {}

    static Object parse(FieldLayout field, String text) {
        String[] words = text.split(" ", -1);
        switch (field.kind()) {
            case INTEGER -> {
                return Long.decode(text).intValue();
            }
            case FLOATS -> {
                float[] floats = new float[words.length];
                for (int i = 0; i < floats.length; i++) {
                    floats[i] = Float.parseFloat(words[i]);
                }
                return floats;
            }
            case STRUCT -> {
                StructLayout variant = field.struct().variants().named(words[0]).orElseThrow();
                FieldLayout value = variant.bareField().orElseThrow();
                EObject object = variant.create();
                value.set(object, List.of(parse(value, words[1])));
                return object;
            }
            default -> {
                return text;
            }
        }
    }
}
