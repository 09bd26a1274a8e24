package org.modwright.schema.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.SafeFiles;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;

/** Writes an indented UTF-8 document in which structs take the form that their layouts give. */
public final class XmlModelWriter {
    /** The attribute that holds a struct's unused bytes. */
    public static final String UNUSED_BYTES = "unusedBytes";

    private static final String INDENT = "    ";
    private static final int BYTES_IN_A_LINE = 48;
    private static final int MOST_WAITING_BYTES = 1 << 16;

    /** A shorter list is written before a template could be made for it. */
    private static final int FEWEST_TEMPLATED_ITEMS = 16;

    /** What a document holds. */
    @FunctionalInterface
    public interface Content {
        void writeTo(XmlModelWriter writer);
    }

    private final OutputStream stream;
    private final XmlBytes out = new XmlBytes();
    private final XmlValues values;
    private final ExactBytes exactBytes;
    private final Deque<String> open = new ArrayDeque<>();
    private byte[] lineStart = {};
    private @Nullable Predicate<FieldLayout> isLeftOut;
    private boolean inStartTag;
    private boolean afterStartTag;

    private XmlModelWriter(OutputStream stream, LinkSyntax links) {
        this.stream = stream;
        values = new XmlValues(links);
        exactBytes = new ExactBytes(values);
    }

    public static byte[] document(LinkSyntax links, Content content) {
        return SafeFiles.bytesOf(out -> document(links, content, out));
    }

    /** Only a little of the document is in memory at a time. */
    public static void document(LinkSyntax links, Content content, OutputStream stream) throws IOException {
        XmlModelWriter writer = new XmlModelWriter(stream, links);
        writer.out.addMarkup("<?xml version=\"1.0\" encoding=\"utf-8\"?>");
        try {
            content.writeTo(writer);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        writer.out.add('\n');
        writer.out.drainTo(stream);
    }

    /** Opens an element. The attributes are given as names and values in turn. */
    public XmlModelWriter start(String name, String... attributes) {
        newLine();
        open.push(name);
        out.add('<');
        out.addMarkup(name);
        inStartTag = true;
        afterStartTag = true;
        for (int i = 0; i < attributes.length; i += 2) {
            attribute(attributes[i], attributes[i + 1]);
        }
        return this;
    }

    private void attribute(String name, String value) {
        out.add(' ');
        out.addMarkup(name);
        out.addMarkup("=\"");
        out.addText(value, true);
        out.add('"');
    }

    private void endStartTag() {
        if (inStartTag) {
            out.add('>');
            inStartTag = false;
        }
    }

    static String lineStart(int depth) {
        return "\n" + INDENT.repeat(depth);
    }

    private void newLine() {
        endStartTag();
        try {
            if (out.size() > MOST_WAITING_BYTES) {
                out.drainTo(stream);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int length = 1 + open.size() * INDENT.length();
        if (lineStart.length < length) {
            lineStart = lineStart(2 * open.size()).getBytes(UTF_8);
        }
        out.add(lineStart, length);
    }

    public XmlModelWriter text(String text) {
        if (!text.isEmpty()) {
            endStartTag();
            out.addText(text, false);
        }
        return this;
    }

    public XmlModelWriter end() {
        String name = open.pop();
        if (inStartTag) {
            out.add('/');
        } else {
            if (!afterStartTag) {
                newLine();
            }
            out.add('<');
            out.add('/');
            out.addMarkup(name);
        }
        out.add('>');
        inStartTag = false;
        afterStartTag = false;
        return this;
    }

    public void struct(String name, Map<String, String> attributes, EObject object) {
        startStruct(name, attributes, object);
        for (FieldLayout field : StructLayout.of(object).fields()) {
            element(object, field);
        }
        end();
    }

    /** Opens the element of a struct, for a caller that chooses what goes into it. */
    public void startStruct(String name, Map<String, String> attributes, EObject object) {
        StructLayout layout = StructLayout.of(object);
        start(name);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            attribute(attribute.getKey(), attribute.getValue());
        }
        for (FieldLayout field : layout.attributeFields()) {
            if (isWritten(object, field)) {
                StringJoiner words = new StringJoiner(" ");
                for (int i = 0; i < field.length(object); i++) {
                    words.add(values.format(field, field.item(object, i)));
                }
                attribute(field.xml().name(), words.toString());
                exactBytes(field, field.item(object, 0), words.toString());
            }
        }
        if (layout.unusedBytes().areUnusual(object)) {
            attribute(UNUSED_BYTES, layout.unusedBytes().format(object));
        }
    }

    /** Writes a field of the open struct, unless it is an attribute or has nothing to say. */
    public void element(EObject object, FieldLayout field) {
        if (!field.xml().attribute() && isWritten(object, field) && (isLeftOut == null || !isLeftOut.test(field))) {
            field(object, field);
        }
    }

    /** From here on, these elements are not written, at whatever depth. */
    public void leaveOut(Predicate<FieldLayout> fields) {
        isLeftOut = fields;
    }

    private static boolean isWritten(EObject object, FieldLayout field) {
        return field.xml().required() || field.isCalledFor(object) || !field.isBlank(object);
    }

    private void field(EObject object, FieldLayout field) {
        if (!field.count().isList() && !field.isInline() && !field.hasVariants()) {
            item(field.xml().name(), field, field.item(object, 0));
            return;
        }
        if (!field.isInline()) {
            start(field.xml().name());
        }
        int length = field.length(object);
        boolean isWritten = length >= FEWEST_TEMPLATED_ITEMS && field.isPlain() && fromTemplate(object, field);
        for (int i = 0; !isWritten && i < length; i++) {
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
            endStartTag();
        }
        if (!field.isInline()) {
            end();
        }
    }

    /** Whether it could be written so. */
    private boolean fromTemplate(EObject object, FieldLayout list) {
        RowTemplate template = new RowTemplate(list, open.size(), values);
        byte[] rows = PlainBytes.of(object, list);
        if (!template.fits(rows)) {
            return false;
        }
        endStartTag();
        afterStartTag = false;
        try {
            template.write(rows, out, stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return true;
    }

    private void variant(FieldLayout field, EObject variant) {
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
            attribute(BareValues.KIND, layout.name());
        }
        if (layout.unusedBytes().areUnusual(variant)) {
            attribute(BareValues.UNUSED_BYTES, layout.unusedBytes().format(variant));
        }
        value(value, value.item(variant, 0));
    }

    private void value(FieldLayout field, Object item) {
        String text = values.format(field, item);
        exactBytes(field, item, text);
        text(text);
    }

    private void item(String name, FieldLayout field, Object item) {
        if (item instanceof EObject nested) {
            struct(name, Map.of(), nested);
        } else if (item instanceof byte[] bytes && bytes.length > BYTES_IN_A_LINE) {
            start(name);
            for (int at = 0; at < bytes.length; at += BYTES_IN_A_LINE) {
                newLine();
                out.addHex(bytes, at, Math.min(bytes.length, at + BYTES_IN_A_LINE));
            }
            afterStartTag = false;
            end();
        } else {
            start(name);
            value(field, item);
            end();
        }
    }

    private void exactBytes(FieldLayout field, Object item, String text) {
        String bytes = exactBytes.neededFor(field, item, text);
        if (bytes != null) {
            attribute(ExactBytes.attributeFor(field), bytes);
        }
    }
}
