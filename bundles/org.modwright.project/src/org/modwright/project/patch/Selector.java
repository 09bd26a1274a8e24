package org.modwright.project.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Which nodes a command works on: those of an XPath expression, or else the elements of a name. An absent part is empty. */
record Selector(String xpath, String element, String parent, String attribute, String value) {
    private static final Pattern COMPUTED_PREDICATE = Pattern.compile("\\[(?!\\d+])");

    /** The names are what the patch calls the five parts. */
    static Selector of(Map<String, String> given, List<String> names) throws BadValueException {
        List<String> parts =
                names.stream().map(name -> given.getOrDefault(name, "")).toList();
        Selector selector = new Selector(parts.get(0), parts.get(1), parts.get(2), parts.get(3), parts.get(4));
        if (selector.xpath.isEmpty() == selector.element.isEmpty()) {
            throw new BadValueException("needs either " + names.get(0) + " or " + names.get(1));
        }
        if (selector.attribute.isEmpty() != selector.value.isEmpty()) {
            throw new BadValueException("needs both " + names.get(3) + " and " + names.get(4) + ", or neither");
        }
        selector.select(
                Elements.parse(Source.ofText("", "<Oni/>"), new Findings()).orElseThrow());
        return selector;
    }

    List<Node> select(Element root) throws BadValueException {
        List<Node> found = new ArrayList<>();
        if (xpath.isEmpty()) {
            search(root, found);
            return found;
        }
        try {
            XPath engine = XPathFactory.newDefaultInstance().newXPath();
            engine.setXPathVariableResolver(name -> null);
            // The JDK finds nodes lazily, and then a wrong type, as in [count(1)], escapes as a bare RuntimeException.
            // Counting them meets it early, where it is reported properly.
            if (COMPUTED_PREDICATE.matcher(xpath).find()) {
                engine.evaluate("count(" + xpath + ")", root.getOwnerDocument());
            }
            NodeList nodes = (NodeList) engine.evaluate(xpath, root.getOwnerDocument(), XPathConstants.NODESET);
            IntStream.range(0, nodes.getLength()).mapToObj(nodes::item).forEach(found::add);
            return found;
        } catch (XPathExpressionException e) {
            // The JDK's reason is in the user's language, and names its own classes.
            throw new BadValueException("has " + Wording.quote(xpath) + ", which is no XPath 1.0 path to nodes");
        }
    }

    private void search(Element candidate, List<Node> found) {
        if (candidate.getTagName().equals(element)
                && (parent.isEmpty() || candidate.getParentNode().getNodeName().equals(parent))
                && (attribute.isEmpty() || candidate.getAttribute(attribute).equals(value))) {
            found.add(candidate);
        } else {
            Elements.childrenOf(candidate).forEach(child -> search(child, found));
        }
    }

    /** As an XPath expression. */
    @Override
    public String toString() {
        return xpath.isEmpty()
                ? "//" + (parent.isEmpty() ? "" : parent + "/") + element
                        + (attribute.isEmpty() ? "" : "[@" + attribute + "='" + value + "']")
                : xpath;
    }
}
