package org.modwright.schema.export;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.XMLConstants;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.ExactBytes;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlModelWriter;

/** An XML Schema for the documents that Modwright writes. It reads more: other orders, and former names. */
public final class XsdExport {
    private final XmlModelWriter out;
    /** For each simple type that has been referred to, a field that has it. */
    private final Map<String, FieldLayout> simpleTypes = new TreeMap<>();

    private XsdExport(XmlModelWriter out) {
        this.out = out;
    }

    public static byte[] of(Metamodel metamodel) {
        return XmlModelWriter.document(LinkSyntax.NONE, out -> new XsdExport(out).schema(metamodel));
    }

    private void schema(Metamodel metamodel) {
        out.start("xs:schema", "xmlns:xs", XMLConstants.W3C_XML_SCHEMA_NS_URI);
        if (metamodel.hasTemplates()) {
            out.start("xs:element", "name", metamodel.rootElement());
            out.start("xs:complexType").start("xs:choice", "maxOccurs", "unbounded");
            for (StructLayout template : metamodel.roots()) {
                out.start(
                                "xs:element",
                                "name",
                                template.tag().isEmpty() ? template.xmlName() : template.name(),
                                "type",
                                template.type().getName())
                        .end();
            }
            out.end().end().start("xs:unique", "name", "ids");
            out.start("xs:selector", "xpath", "*")
                    .end()
                    .start("xs:field", "xpath", "@id")
                    .end();
            out.end().end();
        } else {
            out.start(
                            "xs:element",
                            "name",
                            metamodel.rootElement(),
                            "type",
                            metamodel.roots().get(0).name())
                    .end();
        }
        for (StructLayout layout : metamodel.structs()) {
            if (layout.type().isAbstract()) {
                family(layout);
            } else {
                struct(
                        layout,
                        metamodel.hasTemplates()
                                && layout.tag().isEmpty()
                                && metamodel.roots().contains(layout));
            }
        }
        for (Map.Entry<String, FieldLayout> type : simpleTypes.entrySet()) {
            simpleType(type.getKey(), type.getValue());
        }
        out.end();
    }

    /** A group of the variants of a class, and the type of an element that holds one of them. */
    private void family(StructLayout layout) {
        out.start("xs:group", "name", layout.name()).start("xs:choice");
        for (StructLayout variant : layout.variants().withElements()) {
            out.start("xs:element", "name", variant.xmlName(), "type", variant.name())
                    .end();
        }
        out.end().end();
        boolean takesText = !layout.variants().bare().isEmpty();
        out.start("xs:complexType", "name", layout.name(), "mixed", Boolean.toString(takesText));
        help(layout.help());
        out.start("xs:group", "ref", layout.name(), "minOccurs", takesText ? "0" : "1")
                .end();
        out.start("xs:anyAttribute", "processContents", "skip").end().end();
    }

    private static boolean takesText(FieldLayout inline) {
        return (inline.type() != DiskType.STRUCT && !inline.count().isList())
                || (inline.hasVariants() && !inline.struct().variants().bare().isEmpty());
    }

    private void struct(StructLayout layout, boolean isSpecialForm) {
        boolean mixed = layout.inlineField().filter(XsdExport::takesText).isPresent();
        if (mixed) {
            out.start("xs:complexType", "name", layout.type().getName(), "mixed", "true");
        } else {
            out.start("xs:complexType", "name", layout.type().getName());
        }
        help(layout.help());
        out.start("xs:sequence");
        for (FieldLayout field : layout.fields()) {
            if (sharesItsName(field, layout)) {
                // Elements of one name must have one type, so these go without.
                out.start("xs:element", "name", field.xml().name());
                help(field.help());
                out.end();
            } else if (!field.xml().attribute()) {
                element(field);
            }
        }
        out.end();
        if (!layout.tag().isEmpty()) {
            out.start("xs:attribute", "name", "id", "type", "xs:string", "use", "required")
                    .end();
        }
        for (FieldLayout field : layout.fields()) {
            if (field.xml().attribute()) {
                String use = field.isOmissible() ? "optional" : "required";
                out.start(
                        "xs:attribute",
                        "name",
                        field.xml().name(),
                        "type",
                        field.count().isList() ? "xs:NMTOKENS" : typeOf(field),
                        "use",
                        use);
                help(field.help());
                out.end();
                exactBytes(field);
            }
        }
        if (layout.unusedBytes().areKept()) {
            out.start("xs:attribute", "name", XmlModelWriter.UNUSED_BYTES, "type", "xs:string")
                    .end();
        }
        if (mixed || isSpecialForm) {
            out.start("xs:anyAttribute", "processContents", "skip").end();
        }
        out.end();
    }

    private static boolean sharesItsName(FieldLayout field, StructLayout layout) {
        return layout.fields().stream()
                .anyMatch(other -> !other.equals(field)
                        && other.xml().name().equals(field.xml().name()));
    }

    private void element(FieldLayout field) {
        if (field.isInline()) {
            inline(field);
            return;
        }
        String least = field.isOmissible() ? "0" : "1";
        if (!field.count().isList()) {
            item(field, field.xml().name(), least, "1");
            return;
        }
        out.start("xs:element", "name", field.xml().name(), "minOccurs", least);
        help(field.help());
        out.start("xs:complexType").start("xs:sequence");
        items(field);
        out.end().end().end();
    }

    private void inline(FieldLayout field) {
        if (field.count().isList()) {
            items(field);
        } else if (field.hasVariants()) {
            out.start("xs:group", "ref", field.struct().name(), "minOccurs", takesText(field) ? "0" : "1")
                    .end();
        }
    }

    private void items(FieldLayout list) {
        String least = Integer.toString(list.count().fixed());
        String most = list.count().isVariable() ? "unbounded" : least;
        if (list.hasVariants()) {
            out.start("xs:group", "ref", list.struct().name(), "minOccurs", least, "maxOccurs", most)
                    .end();
        } else {
            item(list, list.xml().itemName(), least, most);
        }
    }

    private void item(FieldLayout field, String name, String least, String most) {
        if (field.type() == DiskType.STRUCT) {
            String type = field.struct().type().getName();
            out.start("xs:element", "name", name, "type", type, "minOccurs", least, "maxOccurs", most);
            help(field.help());
        } else {
            out.start("xs:element", "name", name, "minOccurs", least, "maxOccurs", most);
            help(field.help());
            out.start("xs:complexType").start("xs:simpleContent").start("xs:extension", "base", typeOf(field));
            exactBytes(field);
            out.end().end().end();
        }
        out.end();
    }

    private void exactBytes(FieldLayout field) {
        if (Set.of(DiskType.Kind.FLOATS, DiskType.Kind.TEXT, DiskType.Kind.LINK).contains(field.kind())) {
            out.start("xs:attribute", "name", ExactBytes.attributeFor(field), "type", "xs:hexBinary")
                    .end();
        }
    }

    private String typeOf(FieldLayout field) {
        Vocabulary vocabulary = field.vocabulary();
        String name = vocabulary == null
                ? builtInOrOwn(field)
                : vocabulary.name() + "." + field.xml().type().word();
        if (!name.startsWith("xs:")) {
            simpleTypes.put(name, field);
        }
        return name;
    }

    private static String builtInOrOwn(FieldLayout field) {
        return switch (field.isFraction() ? DiskType.F32 : field.xml().type()) {
            case I8 -> "xs:byte";
            case U8 -> "xs:unsignedByte";
            case I16 -> "xs:short";
            case U16 -> "xs:unsignedShort";
            case I32 -> "xs:int";
            case U32 -> "xs:unsignedInt";
            case U64 -> "xs:unsignedLong";
            case F32 -> "xs:float";
            case BYTES -> "xs:hexBinary";
            case STR16, RAWSTR, LINK -> "xs:string";
            case STR -> "str" + field.valueSize();
            default -> field.type().word();
        };
    }

    private void simpleType(String name, FieldLayout field) {
        out.start("xs:simpleType", "name", name);
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null) {
            out.start("xs:union", "memberTypes", builtInOrOwn(field));
            if (vocabulary.flags()) {
                out.start("xs:simpleType").start("xs:list");
                terms(vocabulary);
                out.end().end();
            } else {
                terms(vocabulary);
            }
        } else if (field.type() == DiskType.STR) {
            out.start("xs:restriction", "base", "xs:string");
            out.start("xs:maxLength", "value", Integer.toString(field.valueSize()))
                    .end();
        } else if (field.type() == DiskType.RAW) {
            out.start("xs:list", "itemType", "xs:hexBinary");
        } else if (field.type() == DiskType.COLOR) {
            restrictListOf("xs:unsignedByte");
            out.start("xs:minLength", "value", "3").end();
            out.start("xs:maxLength", "value", "4").end();
        } else {
            restrictListOf("xs:float");
            out.start("xs:length", "value", Integer.toString(field.type().width()))
                    .end();
        }
        out.end().end();
    }

    private void restrictListOf(String itemType) {
        out.start("xs:restriction").start("xs:simpleType");
        out.start("xs:list", "itemType", itemType).end().end();
    }

    private void terms(Vocabulary vocabulary) {
        out.start("xs:simpleType").start("xs:restriction", "base", "xs:token");
        for (Vocabulary.Term term : vocabulary.terms()) {
            out.start("xs:enumeration", "value", term.xmlName()).end();
        }
        if (vocabulary.flags()) {
            out.start("xs:enumeration", "value", "None").end();
        }
        out.end().end();
    }

    private void help(String text) {
        out.start("xs:annotation").start("xs:documentation").text(text).end().end();
    }
}
