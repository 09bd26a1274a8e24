package org.modwright.ide.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.Wording;
import org.modwright.ide.text.Span;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.XmlModelWriter;

/** Pieces of XML to read from a document or to put into one. */
final class XmlText {
    private XmlText() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    static String unescape(String xml) {
        return xml.replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&apos;", "'")
                .replace("&amp;", "&");
    }

    /** A struct without links as an element, for a line that starts with this indentation. */
    static String element(String name, Map<String, String> attributes, EObject struct, String indent) {
        String document = new String(
                XmlModelWriter.document(OniXmlWriter.linksByName(), out -> out.struct(name, attributes, struct)),
                UTF_8);
        return document.substring(document.indexOf('\n') + 1).strip().replace("\n", "\n" + indent);
    }

    /** The white space that the line at an offset starts with. */
    static String indentAt(String text, int offset) {
        String line = text.substring(text.lastIndexOf('\n', offset - 1) + 1, offset);
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** A line about an instance, from its list or from its first value: {@code M3GA, 2 Geometries: M3GMarm, #7}. */
    static String describe(Tag instance, String text) {
        for (Tag field : instance.children) {
            if (field.isList()) {
                List<String> first = field.children.stream()
                        .limit(2)
                        .filter(item -> item.isValue()
                                && !field.field().orElseThrow().linkTag().isEmpty())
                        .map(item -> unescape(item.value(text).in(text)))
                        .toList();
                return instance.name + ", " + field.name + ": "
                        + (first.isEmpty()
                                ? Wording.count(field.children.size(), "item")
                                : String.join(", ", first) + (field.children.size() > first.size() ? ", ..." : ""));
            }
        }
        return instance.name;
    }

    /** A placed object by its type, its name or class, and its id: {@code DOOR gate_wide 3}. */
    static String describeObject(Tag object, String text) {
        Stream<String> values = object.children.stream()
                .flatMap(part -> part.children.stream())
                .filter(field -> field.isValue() && field.name.matches("Name|Tag|Class|(?!Key|Parent)\\w+Id"))
                .map(field -> unescape(field.value(text).in(text)));
        return Stream.concat(
                        Stream.of(object.struct().map(StructLayout::xmlName).orElse(object.name)), values)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    static Span idOf(Tag instance) {
        return instance.attributes.getOrDefault("id", new Span(instance.start, instance.start));
    }
}
