package org.modwright.ide.xml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.model.GmodPackage;
import org.modwright.ide.text.Span;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.level.LevelPackage;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** An element as far as it has been typed, with what the metamodel says it is. */
final class Tag {
    final String name;
    final int start;
    final @Nullable Tag parent;
    final List<Tag> children = new ArrayList<>();

    /** Where the value of each attribute stands. */
    Map<String, Span> attributes = Map.of();

    int contentStart;
    int contentEnd;
    int end;

    /** Whether it has an end tag, or needs none. */
    boolean closed;

    private @Nullable FieldLayout field;
    private @Nullable StructLayout struct;
    private boolean isList;

    /** The document itself. */
    Tag() {
        name = "";
        start = 0;
        parent = null;
    }

    Tag(String name, @Nullable String typeAttribute, int start, Tag parent) {
        this.name = name;
        this.start = start;
        this.parent = parent;
        Optional<FieldLayout> loose =
                parent.looseField().filter(held -> parent.struct == null || parent.struct.xmlField(name) == null);
        Optional<FieldLayout> values = parent.inlineValueLists().stream()
                .filter(list -> list.xml().itemName().equals(name))
                .findFirst();
        if (values.isPresent()) {
            field = values.get();
        } else if (loose.filter(FieldLayout::hasVariants).isPresent()) {
            struct = loose.get().struct().variants().inXml(name, typeAttribute).orElse(null);
        } else if (loose.isPresent()) {
            field = loose.get();
        } else if (parent.struct != null) {
            field = parent.struct.xmlField(
                    name, taken -> parent.children.stream().anyMatch(sibling -> taken.equals(sibling.field)));
            isList = field != null && field.count().isList();
        } else if (name.equals("Corpses") && parent.field == null) {
            field = StructLayout.of(LevelPackage.Literals.CORPSE_ARRAY)
                    .field(LevelPackage.Literals.CORPSE_ARRAY__CORPSES);
            isList = true;
        } else if (parent.holdsInstances()) {
            struct = Templates.find(name)
                    .or(() -> SpecialForms.inXml(name).map(form -> StructLayout.of(form.type())))
                    .orElse(null);
        } else if (name.equals(Gmods.XML_ROOT)) {
            struct = StructLayout.of(GmodPackage.Literals.MODEL);
        }
        if (field != null && !isList && field.type() == DiskType.STRUCT && !field.hasVariants()) {
            Optional<FieldLayout> bare = field.struct().bareField();
            struct = bare.isPresent() ? null : field.struct();
            field = bare.orElse(field);
        }
    }

    /** The field whose items or variant are its children, with no element of their own around them. */
    Optional<FieldLayout> looseField() {
        if (struct != null) {
            return struct.inlineField().filter(inline -> inline.type() == DiskType.STRUCT);
        }
        return field().filter(own -> isList || own.hasVariants());
    }

    List<FieldLayout> inlineValueLists() {
        return struct == null ? List.of() : struct.inlineValueLists();
    }

    boolean holdsInstances() {
        return name.equals("Oni");
    }

    boolean isList() {
        return isList;
    }

    /** Whether it holds one value as text. */
    boolean isValue() {
        return field != null && !isList && field.type() != DiskType.STRUCT;
    }

    Optional<FieldLayout> field() {
        return Optional.ofNullable(field);
    }

    Optional<StructLayout> struct() {
        return Optional.ofNullable(struct);
    }

    /** Nothing if it is left open, or closes itself. */
    Optional<Span> endNameSpan() {
        return closed && contentStart != end
                ? Optional.of(new Span(contentEnd + 2, contentEnd + 2 + name.length()))
                : Optional.empty();
    }

    Span nameSpan() {
        return new Span(start + 1, start + 1 + name.length());
    }

    /** Its text without the white space and the comments around. */
    Span value(String text) {
        int from = contentStart;
        int to = contentEnd;
        while (from < to) {
            if (Character.isWhitespace(text.charAt(from))) {
                from++;
            } else if (Character.isWhitespace(text.charAt(to - 1))) {
                to--;
            } else if (text.startsWith("<!--", from) && text.indexOf("-->", from) >= 0) {
                from = Math.min(to, text.indexOf("-->", from) + "-->".length());
            } else if (text.startsWith("-->", to - "-->".length()) && text.lastIndexOf("<!--", to - 1) >= from) {
                to = text.lastIndexOf("<!--", to - 1);
            } else {
                break;
            }
        }
        return new Span(from, to);
    }

    /** The innermost element that an offset lies in. One that is not closed takes in its very end. */
    Tag at(int offset) {
        for (Tag child : children) {
            if (child.start < offset && (offset < child.end || (offset == child.end && !child.closed))) {
                return child.at(offset);
            }
        }
        return this;
    }
}
