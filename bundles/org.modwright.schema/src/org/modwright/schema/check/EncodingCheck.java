package org.modwright.schema.check;

import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;

/** Finds what a model can hold but its file cannot. The writers rely on this having passed. */
public final class EncodingCheck {
    /** In bytes, of a text that has no field of fixed size. */
    public static final int LONGEST_TEXT = 0xFFFF;

    private EncodingCheck() {}

    public static void check(EObject object, Reporter reporter) {
        Slot.eachField(object, (owner, field) -> {
            int length = field.length(owner);
            if (length > field.count().most()) {
                String message = field.name() + " has " + length + " items, but the file has room for "
                        + field.count().most();
                reporter.report(InputRules.WRONG_ITEM_COUNT, owner, field.feature(), message);
            }
            for (int i = 0; field.kind() == DiskType.Kind.TEXT && i < length; i++) {
                checkText(new Slot(owner, field, i), (String) field.item(owner, i), reporter);
            }
        });
    }

    /** For readers, since a model cannot even hold a list of fixed length that has another. */
    public static boolean hasRightLength(
            FieldLayout field, int length, Object subject, Place place, Findings findings) {
        boolean right = field.count().isVariable() || length == field.count().fixed();
        if (!right) {
            String message = subject + " needs " + Wording.count(field.count().fixed(), "item") + ", but has " + length;
            findings.report(InputRules.WRONG_ITEM_COUNT, place, message);
        }
        return right;
    }

    private static void checkText(Slot slot, String text, Reporter reporter) {
        FieldLayout field = slot.field();
        boolean counted = field.type() == DiskType.STR16;
        boolean isField = field.type() == DiskType.STR;
        int length = ByteText.length(text);
        if (length > (isField ? field.valueSize() : LONGEST_TEXT)) {
            int room = isField ? field.valueSize() - 1 : LONGEST_TEXT;
            reporter.report(
                            InputRules.TEXT_TOO_LONG,
                            slot,
                            field.name() + " has " + length + " bytes, but there is room for " + room)
                    .withFix("Shorten it by " + Wording.count(length - room, "byte"));
        } else if (!counted && text.indexOf(0) >= 0) {
            reporter.report(InputRules.TEXT_TOO_LONG, slot, field.name() + " holds a zero byte, which would end it");
        }
    }
}
