package org.modwright.schema.layout;

import java.util.BitSet;
import org.eclipse.emf.ecore.EObject;

/**
 * When a field is there: while another field of its struct has one of some values, written as {@code kind:0-3 12}.
 * The fields that are there lie one after another from the struct's {@code unionAt}.
 */
record Condition(String feature, BitSet values) {
    static Condition parse(String text) {
        BitSet values = new BitSet();
        for (String range : text.substring(text.indexOf(':') + 1).split(" ", -1)) {
            values.set(
                    Integer.parseInt(range.replaceFirst("-.*", "")),
                    Integer.parseInt(range.replaceFirst(".*-", "")) + 1);
        }
        return new Condition(text.substring(0, text.indexOf(':')), values);
    }

    boolean holdsIn(EObject owner) {
        int value = (Integer) owner.eGet(owner.eClass().getEStructuralFeature(feature));
        return value >= 0 && values.get(value);
    }
}
