package org.modwright.schema.xml;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Variants;

/** Reads the fields whose class is abstract. */
record VariantReader(XmlModelReader structs, XmlValues values) {
    static List<String> elementsOf(FieldLayout field) {
        return field.struct().variants().withElements().stream()
                .map(StructLayout::xmlName)
                .toList();
    }

    /** Reads an element that is one of the variants of a field. */
    Object variant(XmlElement parent, XmlElement element, FieldLayout field) throws MalformedXmlException {
        Optional<StructLayout> variant = field.struct().variants().inXml(element.name());
        if (variant.isPresent()) {
            return structs.struct(element, variant.get(), Set.of());
        }
        findings()
                .report(InputRules.UNKNOWN_FIELD, element.place(), parent + " has no element " + element)
                .withChoices(element.name(), elementsOf(field));
        structs.cursor().skip();
        return field.blankItem();
    }

    /** Reads an element that holds one variant: as an element, or as its bare value. */
    Object variantIn(XmlElement element, FieldLayout field) throws MalformedXmlException {
        XmlCursor cursor = structs.cursor();
        StringBuilder text = new StringBuilder();
        XmlElement child = cursor.textUpToChild(text);
        if (child == null) {
            return bare(element, field, text.toString());
        }
        Object variant = variant(element, child, field);
        XmlElement second = cursor.nextChild();
        if (second != null || !text.toString().isBlank()) {
            findings()
                    .report(
                            InputRules.REPEATED_FIELD,
                            (second == null ? child : second).place(),
                            element + " holds only one value");
        }
        if (second != null) {
            cursor.skip();
            cursor.skip();
        }
        return variant;
    }

    private Object bare(XmlElement element, FieldLayout field, String text) {
        Variants variants = field.struct().variants();
        String kind = element.attributes().get(BareValues.KIND);
        Optional<StructLayout> variant =
                kind == null ? new BareValues(values).variantFor(variants, text) : variants.named(kind);
        if (variant.flatMap(StructLayout::bareField).isEmpty()) {
            String message = kind == null
                    ? element + " needs an element in it: " + Wording.either(elementsOf(field))
                    : element + " has no kind " + Wording.quote(kind);
            findings().report(InputRules.BAD_VALUE, element.place(), message);
            return field.blankItem();
        }
        EObject object = variant.get().create();
        FieldLayout value = variant.get().bareField().orElseThrow();
        structs.origins().put(object, null, index -> element.place());
        String written = kind == null ? BareValues.textFor(value, text) : text;
        value.set(object, List.of(structs.value(element, value, element.toString(), written)));
        try {
            variant.get().unusedBytes().parse(object, element.attributes().getOrDefault(BareValues.UNUSED_BYTES, ""));
        } catch (BadValueException e) {
            e.report(findings(), element.place(), BareValues.UNUSED_BYTES);
        }
        return object;
    }

    private Findings findings() {
        return structs.cursor().findings();
    }
}
