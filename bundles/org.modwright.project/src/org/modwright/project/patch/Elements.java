package org.modwright.project.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Source;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** XML as XmlTools holds it: elements, attributes and texts, without comments or indentation. */
final class Elements {
    static final int DEEPEST = 100;

    private static final String INDENT = "    ";

    private Elements() {}

    /** The root. It is read by our own parser, which places its errors and opens no other file. */
    static Optional<Element> parse(Source source, Findings findings) {
        try {
            XmlCursor cursor = new XmlCursor(source, findings);
            XmlElement tag = cursor.nextChild();
            Document document = newDocument();
            Element root = read(Objects.requireNonNull(tag), cursor, document, 0);
            cursor.nextChild();
            document.appendChild(root);
            return Optional.of(root).filter(read -> !findings.hasFatal());
        } catch (MalformedXmlException reported) {
            return Optional.empty();
        }
    }

    private static Element read(XmlElement tag, XmlCursor cursor, Document document, int depth)
            throws MalformedXmlException {
        Element element = document.createElement(tag.name());
        tag.attributes().forEach(element::setAttribute);
        if (depth > DEEPEST) {
            cursor.findings().report(InputRules.SYNTAX, tag.place(), "elements are nested over " + DEEPEST + " deep");
            cursor.skip();
            return element;
        }
        XmlElement child;
        do {
            StringBuilder text = new StringBuilder();
            child = cursor.textUpToChild(text);
            boolean isIndentation =
                    text.toString().isBlank() && (child != null || element.hasChildNodes() || text.indexOf("\n") >= 0);
            if (!isIndentation && !text.isEmpty()) {
                element.appendChild(document.createTextNode(text.toString()));
            }
            if (child != null) {
                element.appendChild(read(child, cursor, document, depth + 1));
            }
        } while (child != null);
        return element;
    }

    private static Document newDocument() {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            // The parser has judged the names already.
            document.setStrictErrorChecking(false);
            return document;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK has no DOM", e);
        }
    }

    /** The root of a new document. */
    static Element copyOf(Element root) {
        Document document = newDocument();
        return (Element) document.appendChild(document.importNode(root, true));
    }

    static List<Node> nodesIn(Node parent) {
        List<Node> nodes = new ArrayList<>();
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            nodes.add(node);
        }
        return nodes;
    }

    static List<Element> childrenOf(Node parent) {
        return nodesIn(parent).stream()
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    /** The element and all that are in it, in the order of the document. */
    static Stream<Element> treeOf(Element element) {
        return Stream.concat(Stream.of(element), childrenOf(element).stream().flatMap(Elements::treeOf));
    }

    /** The root's is 0. */
    static int depthOf(Element element) {
        return element.getParentNode() instanceof Element parent ? 1 + depthOf(parent) : 0;
    }

    /** A leaf's is 0. */
    static int heightOf(Element element) {
        return childrenOf(element).stream()
                .mapToInt(child -> 1 + heightOf(child))
                .max()
                .orElse(0);
    }

    /** About the number of characters that it takes when it is written at this depth. */
    static long sizeOf(Element element, int depth) {
        long size = (long) INDENT.length() * depth + 2L * element.getTagName().length() + "<></>\n".length();
        if (element.hasAttributes()) {
            size += attributesOf(element).toString().length();
        }
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            size += node instanceof Element child
                    ? sizeOf(child, depth + 1)
                    : node.getNodeValue().length();
        }
        return size;
    }

    static boolean isLeaf(Element element) {
        return childrenOf(element).isEmpty();
    }

    /** Its own, without that of its children. */
    static String textOf(Node element) {
        return nodesIn(element).stream()
                .filter(node -> !(node instanceof Element))
                .map(Node::getNodeValue)
                .collect(Collectors.joining());
    }

    static void setText(Element element, String text) {
        nodesIn(element).stream().filter(node -> !(node instanceof Element)).forEach(element::removeChild);
        if (!text.isEmpty()) {
            element.insertBefore(element.getOwnerDocument().createTextNode(text), element.getFirstChild());
        }
    }

    static Map<String, String> attributesOf(Element element) {
        Map<String, String> attributes = new TreeMap<>();
        NamedNodeMap all = element.getAttributes();
        for (int i = 0; i < all.getLength(); i++) {
            attributes.put(all.item(i).getNodeName(), all.item(i).getNodeValue());
        }
        return attributes;
    }

    static String document(Element root) {
        return "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n" + format(root, 0);
    }

    /** Whole lines. */
    static String format(Element element, int depth) {
        StringBuilder out = new StringBuilder();
        write(element, depth, out);
        return out.toString();
    }

    private static void write(Element element, int depth, StringBuilder out) {
        out.append(INDENT.repeat(depth)).append('<').append(element.getTagName());
        attributesOf(element)
                .forEach((name, value) -> out.append(' ')
                        .append(name)
                        .append("=\"")
                        .append(escape(value)
                                .replace("\"", "&quot;")
                                .replace("\n", "&#10;")
                                .replace("\t", "&#9;"))
                        .append('"'));
        if (!element.hasChildNodes()) {
            out.append("/>\n");
            return;
        }
        out.append('>').append(escape(textOf(element)));
        if (!isLeaf(element)) {
            out.append('\n');
            childrenOf(element).forEach(child -> write(child, depth + 1, out));
            out.append(INDENT.repeat(depth));
        }
        out.append("</").append(element.getTagName()).append(">\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }
}
