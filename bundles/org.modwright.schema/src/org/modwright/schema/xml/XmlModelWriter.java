package org.modwright.schema.xml;

import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamWriter2;
import org.eclipse.emf.ecore.EObject;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** Writes an indented UTF-8 document in which structs take the form that their layouts give. */
public final class XmlModelWriter {
    /** The attribute that holds a struct's unused bytes. */
    public static final String UNUSED_BYTES = "unusedBytes";

    private static final WstxOutputFactory FACTORY = new WstxOutputFactory();
    private static final String INDENT = "    ";
    private static final int BYTES_IN_A_LINE = 48;

    /** What a document holds. */
    @FunctionalInterface
    public interface Content {
        void writeTo(XmlModelWriter writer) throws XMLStreamException;
    }

    private final XMLStreamWriter2 out;
    private final XmlValues values;
    private final ExactBytes exactBytes;
    private char[] lineStart = {};
    private int depth;
    private boolean afterStartTag;

    private XmlModelWriter(XMLStreamWriter2 out, LinkSyntax links) {
        this.out = out;
        values = new XmlValues(links);
        exactBytes = new ExactBytes(values);
    }

    public static byte[] document(LinkSyntax links, Content content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            FACTORY.getConfig().doUseDoubleQuotesInXmlDecl(true);
            XMLStreamWriter2 out = (XMLStreamWriter2) FACTORY.createXMLStreamWriter(bytes, "UTF-8");
            out.writeStartDocument("utf-8", "1.0");
            content.writeTo(new XmlModelWriter(out, links));
            out.writeCharacters("\n");
            out.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("XML could not be written to memory", e);
        }
        return bytes.toByteArray();
    }

    /** Opens an element. The attributes are given as names and values in turn. */
    public XmlModelWriter start(String name, String... attributes) throws XMLStreamException {
        newLine(depth++);
        out.writeStartElement(name);
        for (int i = 0; i < attributes.length; i += 2) {
            out.writeAttribute(attributes[i], attributes[i + 1]);
        }
        afterStartTag = true;
        return this;
    }

    private void newLine(int indents) throws XMLStreamException {
        int length = 1 + indents * INDENT.length();
        if (lineStart.length < length) {
            lineStart = ("\n" + INDENT.repeat(indents)).toCharArray();
        }
        out.writeRaw(lineStart, 0, length);
    }

    public XmlModelWriter text(String text) throws XMLStreamException {
        if (!text.isEmpty()) {
            out.writeCharacters(text);
        }
        return this;
    }

    public XmlModelWriter end() throws XMLStreamException {
        depth--;
        if (!afterStartTag) {
            newLine(depth);
        }
        out.writeEndElement();
        afterStartTag = false;
        return this;
    }

    public void struct(String name, Map<String, String> attributes, EObject object) throws XMLStreamException {
        StructLayout layout = StructLayout.of(object);
        start(name);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            out.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (FieldLayout field : layout.fields()) {
            if (field.xml().attribute() && isWritten(object, field)) {
                String text = IntStream.range(0, field.length(object))
                        .mapToObj(i -> values.format(field, field.item(object, i)))
                        .collect(Collectors.joining(" "));
                out.writeAttribute(field.xml().name(), text);
                exactBytes(field, field.item(object, 0), text);
            }
        }
        if (layout.unusedBytes().areUnusual(object)) {
            out.writeAttribute(UNUSED_BYTES, layout.unusedBytes().format(object));
        }
        for (FieldLayout field : layout.fields()) {
            if (!field.xml().attribute() && isWritten(object, field)) {
                field(object, field);
            }
        }
        end();
    }

    private static boolean isWritten(EObject object, FieldLayout field) {
        return field.xml().required() || field.isCalledFor(object) || !field.isBlank(object);
    }

    private void field(EObject object, FieldLayout field) throws XMLStreamException {
        if (!field.count().isList() && !field.isInline() && !field.hasVariants()) {
            item(field.xml().name(), field, field.item(object, 0));
            return;
        }
        if (!field.isInline()) {
            start(field.xml().name());
        }
        int length = field.length(object);
        for (int i = 0; i < length; i++) {
            Object item = field.item(object, i);
            if (field.hasVariants()) {
                variant(field, (EObject) item);
            } else if (field.count().isList()) {
                item(field.xml().itemName(), field, item);
            } else {
                value(field, item);
            }
        }
        if (length == 0 && !field.isPlaced() && field.type() == DiskType.STRUCT) {
            // OniSplit trips over some of these lists if they close themselves.
            out.writeCharacters("");
        }
        if (!field.isInline()) {
            end();
        }
    }

    private void variant(FieldLayout field, EObject variant) throws XMLStreamException {
        StructLayout layout = StructLayout.of(variant);
        if (layout.bareField().isEmpty()) {
            struct(layout.xmlName(), Map.of(), variant);
            return;
        }
        FieldLayout value = layout.bareField().get();
        String text = values.format(value, value.item(variant, 0));
        if (!text.equals(text.strip())
                || !new BareValues(values)
                        .variantFor(field.struct().variants(), text)
                        .equals(Optional.of(layout))) {
            out.writeAttribute(BareValues.KIND, layout.name());
        }
        if (layout.unusedBytes().areUnusual(variant)) {
            out.writeAttribute(BareValues.UNUSED_BYTES, layout.unusedBytes().format(variant));
        }
        value(value, value.item(variant, 0));
    }

    private void value(FieldLayout field, Object item) throws XMLStreamException {
        String text = values.format(field, item);
        exactBytes(field, item, text);
        text(text);
    }

    private void item(String name, FieldLayout field, Object item) throws XMLStreamException {
        if (item instanceof EObject nested) {
            struct(name, Map.of(), nested);
        } else if (item instanceof byte[] bytes && bytes.length > BYTES_IN_A_LINE) {
            start(name);
            for (int at = 0; at < bytes.length; at += BYTES_IN_A_LINE) {
                newLine(depth);
                text(HexFormat.of().formatHex(bytes, at, Math.min(bytes.length, at + BYTES_IN_A_LINE)));
            }
            afterStartTag = false;
            end();
        } else {
            start(name);
            value(field, item);
            end();
        }
    }

    private void exactBytes(FieldLayout field, Object item, String text) throws XMLStreamException {
        String bytes = exactBytes.neededFor(field, item, text);
        if (bytes != null) {
            out.writeAttribute(ExactBytes.attributeFor(field), bytes);
        }
    }
}
