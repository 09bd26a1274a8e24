package org.modwright.schema.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** Reads structs from XML by the names of their fields, in any order, and goes on past each mistake. */
public final class XmlModelReader {
    private final XmlCursor cursor;
    private final Findings findings;
    private final Origins origins;
    private final ExactBytes values;
    private final Respelling respelling;
    private final boolean readsRows;
    private @Nullable XmlModelReader rowReader;

    public XmlModelReader(XmlCursor cursor, Origins origins, LinkSyntax links) {
        this(cursor, origins, links, Respelling.NONE, false);
    }

    private XmlModelReader(
            XmlCursor cursor, Origins origins, LinkSyntax links, Respelling respelling, boolean readsRows) {
        this.readsRows = readsRows;
        this.respelling = respelling;
        this.cursor = cursor;
        this.findings = cursor.findings();
        this.origins = origins;
        this.values = new ExactBytes(new XmlValues(links));
    }

    /** A reader of the same document that takes other spellings of values too. */
    public XmlModelReader respelling(Respelling other) {
        return new XmlModelReader(cursor, origins, values.values().links(), other, readsRows);
    }

    private XmlModelReader rowReader() {
        if (rowReader == null) {
            rowReader = new XmlModelReader(cursor, origins, values.values().links(), Respelling.NONE, true);
        }
        return rowReader;
    }

    public XmlCursor cursor() {
        return cursor;
    }

    public Origins origins() {
        return origins;
    }

    /** Reads the element that the cursor has just given. The attributes named are the caller's to read. */
    public EObject struct(XmlElement element, StructLayout layout, Set<String> callersAttributes)
            throws MalformedXmlException {
        return struct(element, layout, callersAttributes, Set.of());
    }

    /** The same, where the caller has the content of some elements from elsewhere, so that they may be missing. */
    public EObject struct(XmlElement element, StructLayout layout, Set<String> callersAttributes, Set<String> supplied)
            throws MalformedXmlException {
        EObject object = layout.create();
        place(object, null, element);
        Optional<FieldLayout> content = layout.inlineField().filter(XmlModelReader::isWholeContent);
        if (content.isPresent()) {
            Set<String> attributes = new HashSet<>(callersAttributes);
            attributes.addAll(BareValues.ATTRIBUTES);
            readAttributes(element, object, attributes);
            field(element, object, content.get());
            return object;
        }
        readAttributes(element, object, callersAttributes);
        ReadFields read = new ReadFields(layout);
        List<XmlElement> unknown = new ArrayList<>();
        List<Object> inlineItems = new ArrayList<>();
        Map<FieldLayout, ListItems> repeatedValues = layout.inlineValueLists().isEmpty() ? Map.of() : new HashMap<>();
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            FieldLayout field = fieldFor(child, layout, read);
            FieldLayout repeated = field == null ? inlineValues(layout, child) : null;
            if (repeated != null) {
                repeatedValues.computeIfAbsent(repeated, ListItems::new).add(item(child, repeated), child.place());
                continue;
            }
            Optional<StructLayout> inline = field == null ? inlineClass(layout, child) : Optional.empty();
            if (inline.isPresent()
                    && (inlineItems.isEmpty()
                            || layout.inlineField().orElseThrow().count().isList())) {
                inlineItems.add(struct(child, inline.get(), child.name().equals("Object") ? Set.of("Type") : Set.of()));
                read.put(layout.inlineField().orElseThrow(), child);
                continue;
            }
            field = inline.isPresent() ? layout.inlineField().orElseThrow() : field;
            XmlElement earlier = field == null ? null : read.elementOf(field);
            if (field == null) {
                if (!respelling.takes(child, this)) {
                    unknown.add(child);
                    cursor.skip();
                }
            } else if (earlier != null) {
                findings.report(InputRules.REPEATED_FIELD, child.place(), element + " has " + child + " twice")
                        .withNote("the first is here", earlier.place());
                cursor.skip();
            } else {
                read.put(field, child);
                field(child, object, field);
            }
        }
        if (layout.inlineField().isPresent()) {
            layout.inlineField().filter(read::contains).ifPresent(field -> field.set(object, inlineItems));
            repeatedValues.forEach((field, items) -> {
                items.putInto(object);
                IntFunction<Place> places = items.places(element.place());
                place(object, field.feature(), index -> places.apply(Math.max(0, index)));
            });
        }
        read.supply(supplied, element);
        if (!unknown.isEmpty() || read.lacksAny(object)) {
            reportUnknownAndMissing(element, object, read, unknown);
        }
        return object;
    }

    /** The elements that have given the fields of one struct. */
    private static final class ReadFields {
        private final StructLayout layout;
        private final @Nullable XmlElement[] elements;
        private int size;

        ReadFields(StructLayout layout) {
            this.layout = layout;
            elements = new XmlElement[layout.fields().size()];
        }

        void supply(Set<String> names, XmlElement owner) {
            for (String name : names) {
                FieldLayout field = layout.xmlField(name);
                if (field != null) {
                    put(field, owner);
                }
            }
        }

        void put(FieldLayout field, XmlElement element) {
            size += contains(field) ? 0 : 1;
            elements[field.position()] = element;
        }

        @Nullable
        XmlElement elementOf(FieldLayout field) {
            return elements[field.position()];
        }

        boolean contains(FieldLayout field) {
            return elementOf(field) != null;
        }

        boolean lacks(FieldLayout field, EObject object) {
            return !contains(field) && !field.xml().attribute() && (!field.isOmissible() || field.isCalledFor(object));
        }

        boolean lacksAny(EObject object) {
            for (int i = 0; size < elements.length && i < elements.length; i++) {
                if (lacks(layout.fields().get(i), object)) {
                    return true;
                }
            }
            return false;
        }
    }

    private @Nullable FieldLayout fieldFor(XmlElement child, StructLayout layout, ReadFields read) {
        FieldLayout only = layout.onlyXmlField(child.name());
        FieldLayout named = only != null ? only : layout.xmlField(child.name(), read::contains);
        if (named != null || !cursor.isLenient() || layout.inlineField().isPresent()) {
            return named;
        }
        return layout.fields().stream()
                .filter(field -> !field.xml().attribute())
                .skip(read.size)
                .findFirst()
                .filter(field -> field.isPlaced() && !field.isOmissible())
                .orElse(null);
    }

    /** Whether an inline field may be text, which leaves no room for other elements. */
    private static boolean isWholeContent(FieldLayout inline) {
        return !inline.count().isList()
                && (inline.type() != DiskType.STRUCT
                        || !inline.struct().variants().bare().isEmpty());
    }

    /** The list of plain values, if any, whose items stand directly in their owner under this name. */
    private static @Nullable FieldLayout inlineValues(StructLayout owner, XmlElement child) {
        for (FieldLayout field : owner.inlineValueLists()) {
            if (isItemName(field, child.name())) {
                return field;
            }
        }
        return null;
    }

    private static Optional<StructLayout> inlineClass(StructLayout owner, XmlElement child) {
        return owner.inlineField()
                .filter(field -> field.type() == DiskType.STRUCT)
                .flatMap(field -> field.hasVariants()
                        ? field.struct()
                                .variants()
                                .inXml(child.name(), child.attributes().get("Type"))
                        : Optional.of(field.struct()).filter(struct -> isItemName(field, child.name())));
    }

    /** The elements that stand for a field in its owner. */
    private static List<String> elementsOf(FieldLayout field) {
        if (!field.isInline()) {
            return List.of(field.xml().name());
        }
        return field.hasVariants()
                ? VariantReader.elementsOf(field)
                : List.of(field.xml().itemName());
    }

    /** Reads the element that the cursor has just given as one field of an object. */
    public void field(XmlElement element, EObject object, FieldLayout field) throws MalformedXmlException {
        if (!field.count().isList()) {
            field.setOnly(object, item(element, field));
            place(object, field.feature(), element);
            return;
        }
        ListItems items = new ListItems(field);
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            if (field.hasVariants()) {
                items.add(new VariantReader(this, values.values()).variant(element, child, field), child.place());
            } else if (isItemName(field, child.name()) || cursor.isLenient()) {
                items.add(item(child, field), child.place());
            } else {
                String message = element + " holds <" + field.xml().itemName() + "> elements, not " + child;
                findings.report(InputRules.UNKNOWN_FIELD, child.place(), message)
                        .withFix("Change it to " + field.xml().itemName());
                cursor.skip();
                items.add(field.blankItem(), child.place());
            }
        }
        // A list of records that is left empty is meant to be unused; one that is merely short may have lost an item.
        boolean isUnused = items.size() == 0 && field.type() == DiskType.STRUCT;
        while ((isUnused || cursor.isLenient()) && items.size() < field.count().fixed()) {
            items.add(field.blankItem(), element.place());
        }
        if (EncodingCheck.hasRightLength(field, items.size(), element, element.place(), findings)) {
            items.putInto(object);
        }
        place(object, field.feature(), items.places(element.place()));
    }

    /** A row of a packed list is no object of the model, so nothing will ask where its fields came from. */
    private void place(EObject object, @Nullable EStructuralFeature feature, IntFunction<Place> place) {
        if (!readsRows) {
            origins.put(object, feature, place);
        }
    }

    private Object item(XmlElement element, FieldLayout field) throws MalformedXmlException {
        if (field.isPacked()) {
            return rowReader().struct(element, field.struct(), Set.of());
        }
        if (field.hasVariants()) {
            return new VariantReader(this, values.values()).variantIn(element, field);
        }
        if (field.type() == DiskType.STRUCT) {
            return struct(element, field.struct(), Set.of());
        }
        String text = cursor.text();
        if (text != null
                && field.type().isPart()
                && !element.name().equals(field.xml().name())) {
            reportOffset(element, field, text.strip());
            return field.blankItem();
        }
        return text == null ? field.blankItem() : value(element, field, element, text);
    }

    /** Under the field's former name, OniSplit writes where the part was, and leaves the part out. */
    private void reportOffset(XmlElement element, FieldLayout field, String offset) {
        if (!offset.equals("0")) {
            findings.report(
                            InputRules.BAD_VALUE,
                            element.place(),
                            element + " says where data lay in another file, but OniSplit did not export the data")
                    .withFix("Convert the .oni or .dat with Modwright, which writes it as <"
                            + field.xml().name() + ">");
        }
    }

    private void readAttribute(XmlElement element, EObject object, FieldLayout field, String text) {
        String name = field.xml().name();
        List<Object> items = new ArrayList<>();
        for (String word : field.count().isList() ? XmlValues.words(text) : List.of(text)) {
            items.add(value(element, field, name, word));
        }
        if (EncodingCheck.hasRightLength(field, items.size(), name, element.place(), findings)) {
            field.set(object, items);
        }
    }

    /** The subject is what a finding speaks of. */
    Object value(XmlElement element, FieldLayout field, Object subject, String text) {
        try {
            return values.parse(
                    field,
                    respelling.of(element, field, cursor.isLenient() ? fitted(field, text) : text),
                    element.attributes().isEmpty() ? null : element.attributes().get(ExactBytes.attributeFor(field)));
        } catch (BadValueException e) {
            e.report(findings, element.place(), subject.toString());
            return field.blankItem();
        }
    }

    /** OniSplit makes up zeros only for a pair. */
    private static String fitted(FieldLayout field, String text) {
        if (field.kind() != DiskType.Kind.FLOATS || field.type() == DiskType.F32) {
            return text;
        }
        List<String> words = XmlValues.words(field.type() == DiskType.VEC2 ? text + " 0 0" : text);
        return String.join(
                " ", words.subList(0, Math.min(words.size(), field.type().width())));
    }

    private void readAttributes(XmlElement element, EObject object, Set<String> callers) {
        StructLayout layout = StructLayout.of(object);
        for (FieldLayout field : layout.attributeFields()) {
            String name = field.xml().name();
            String text = element.attributes().get(name);
            if (text != null) {
                readAttribute(element, object, field, text);
                if (field.annotation("attribute").isEmpty()) {
                    place(object, field.feature(), element);
                }
            } else if (!field.isOmissible() || field.isCalledFor(object)) {
                findings.report(InputRules.MISSING_FIELD, element.place(), element + " lacks the attribute " + name);
            }
        }
        if (!element.attributes().isEmpty()) {
            readOtherAttributes(element, object, callers);
        }
    }

    private void readOtherAttributes(XmlElement element, EObject object, Set<String> callers) {
        StructLayout layout = StructLayout.of(object);
        List<String> known = new ArrayList<>(callers);
        for (FieldLayout field : layout.attributeFields()) {
            known.add(field.xml().name());
        }
        for (Map.Entry<String, String> attribute : element.attributes().entrySet()) {
            String name = attribute.getKey();
            if (name.equals(XmlModelWriter.UNUSED_BYTES) && layout.unusedBytes().areKept()) {
                try {
                    layout.unusedBytes().parse(object, attribute.getValue());
                } catch (BadValueException e) {
                    e.report(findings, element.place(), name);
                }
            } else if (!known.contains(name) && !known.contains(name.replaceFirst("Bytes$", ""))) {
                findings.report(InputRules.UNKNOWN_ATTRIBUTE, element.place(), element + " has no attribute " + name)
                        .withChoices(name, known.stream().sorted().toList());
            }
        }
    }

    /** A misspelt element is one mistake, so the field that it was meant to be is not reported as missing too. */
    private void reportUnknownAndMissing(
            XmlElement element, EObject object, ReadFields read, List<XmlElement> unknown) {
        StructLayout layout = StructLayout.of(object);
        List<String> missing = new ArrayList<>();
        List<String> all = new ArrayList<>();
        for (FieldLayout field : layout.fields()) {
            if (!field.xml().attribute()) {
                all.addAll(elementsOf(field));
                if (read.lacks(field, object)) {
                    missing.add(elementsOf(field).get(0));
                }
            }
        }
        for (XmlElement child : unknown) {
            String type = child.name().equals("Object") ? child.attributes().get("Type") : null;
            findings.report(
                            InputRules.UNKNOWN_FIELD,
                            child.place(),
                            type == null
                                    ? element + " has no element " + child
                                    : "no object has the type " + Wording.quote(type))
                    .withChoices(type == null ? child.name() : type, missing.isEmpty() ? all : List.copyOf(missing));
            missing.removeAll(missing.size() == 1 ? List.copyOf(missing) : Spelling.nearest(child.name(), missing));
        }
        for (String name : missing) {
            int position = all.indexOf(name);
            findings.report(InputRules.MISSING_FIELD, element.place(), element + " lacks <" + name + ">")
                    .withFix("Add <" + name + "> "
                            + (position == 0 ? "first" : "after <" + all.get(position - 1) + ">"));
        }
    }

    /** OniSplit calls a list Elements and its items TAGElement until it has a better name for them. */
    private static boolean isItemName(FieldLayout field, String name) {
        return field.xml().itemNames().contains(name)
                || name.equals(StructLayout.tagOf(field.feature().getEContainingClass()) + "Element");
    }
}
