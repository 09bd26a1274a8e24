package org.modwright.oni.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;

/** Fields that are no links, but name other instances in text, without what all such names start and end with. */
public final class NameFields {
    private NameFields() {}

    public static boolean isOne(FieldLayout field) {
        return !field.annotation("names").isEmpty();
    }

    /** The tag, and perhaps more. */
    public static String prefixOf(FieldLayout field) {
        String pattern = field.annotation("names");
        return pattern.contains("*") ? pattern.substring(0, pattern.indexOf('*')) : pattern;
    }

    private static String suffixOf(FieldLayout field) {
        String pattern = field.annotation("names");
        return pattern.contains("*") ? pattern.substring(pattern.indexOf('*') + 1) : "";
    }

    public static String fullName(FieldLayout field, String text) {
        return prefixOf(field) + text + suffixOf(field);
    }

    /** Whether the field could name this instance. */
    public static boolean accepts(FieldLayout field, String fullName) {
        return isOne(field) && fullName.startsWith(prefixOf(field)) && fullName.endsWith(suffixOf(field));
    }

    public static String shortName(FieldLayout field, String name) {
        String rest = name.startsWith(prefixOf(field))
                ? name.substring(prefixOf(field).length())
                : name;
        return rest.endsWith(suffixOf(field))
                ? rest.substring(0, rest.length() - suffixOf(field).length())
                : rest;
    }

    /** The full names that a model holds. */
    public static SortedSet<String> in(EObject model) {
        return slotsIn(model).stream().map(NameFields::fullName).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The fields that name something. The game takes "none" for no name. */
    public static List<Slot> slotsIn(EObject model) {
        List<Slot> slots = new ArrayList<>();
        Slot.eachField(model, (owner, field) -> {
            for (int i = 0; isOne(field) && i < field.length(owner); i++) {
                if (field.item(owner, i) instanceof String text && !text.isEmpty() && !text.equals("none")) {
                    slots.add(new Slot(owner, field, i));
                }
            }
        });
        return slots;
    }

    public static String fullName(Slot slot) {
        return fullName(slot.field(), (String) slot.field().item(slot.owner(), slot.index()));
    }
}
