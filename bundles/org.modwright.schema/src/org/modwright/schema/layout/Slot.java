package org.modwright.schema.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ObjIntConsumer;
import org.eclipse.emf.ecore.EObject;

/** One item of one field of one object. */
public record Slot(EObject owner, FieldLayout field, int index) {
    /** Visits the fields of an object and of the structs in it, in the order of the file. Links are not followed, and packed rows not entered. */
    public static void eachField(EObject object, BiConsumer<EObject, FieldLayout> visitor) {
        for (FieldLayout field : StructLayout.of(object).fields()) {
            visitor.accept(object, field);
            if (field.type() == DiskType.STRUCT && !field.isPacked()) {
                for (int i = 0, length = field.length(object); i < length; i++) {
                    eachField((EObject) field.item(object, i), visitor);
                }
            }
        }
    }

    /** The links of an object that are set, in the order of the file. */
    public static List<Slot> links(EObject object) {
        List<Slot> slots = new ArrayList<>();
        if (!StructLayout.of(object).hasLinks()) {
            return slots;
        }
        eachField(object, (owner, field) -> {
            for (int i = 0; field.type() == DiskType.LINK && i < field.length(owner); i++) {
                if (!((Link) field.item(owner, i)).isNone()) {
                    slots.add(new Slot(owner, field, i));
                }
            }
        });
        return slots;
    }

    /** Visits the fields of an object that are parts, in the order of the file, with the offset of each in the object. */
    public static void eachPart(EObject object, ObjIntConsumer<Slot> visitor) {
        eachPart(object, 0, visitor);
    }

    private static void eachPart(EObject object, int start, ObjIntConsumer<Slot> visitor) {
        StructLayout layout = StructLayout.of(object);
        for (FieldLayout field : layout.fields()) {
            if (field.type().isPart()) {
                visitor.accept(new Slot(object, field, 0), start + field.offset());
            } else if (field.isPlaced()
                    && field.type() == DiskType.STRUCT
                    && field.struct().hasParts()) {
                for (int i = 0; i < field.length(object); i++) {
                    eachPart((EObject) field.item(object, i), start + layout.offsetOf(field, i), visitor);
                }
            }
        }
    }

    public Object item() {
        return field.item(owner, index);
    }

    public Link link() {
        return (Link) field.item(owner, index);
    }

    /** Replaces the item, whatever its kind. */
    public void set(Object item) {
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < field.length(owner); i++) {
            items.add(i == index ? item : field.item(owner, i));
        }
        field.set(owner, items);
    }

    @SuppressWarnings("unchecked") // EMF's reflective getter is untyped.
    public void relink(Link link) {
        if (field.count().isList()) {
            ((List<Link>) owner.eGet(field.feature())).set(index, link);
        } else {
            owner.eSet(field.feature(), link);
        }
    }
}
