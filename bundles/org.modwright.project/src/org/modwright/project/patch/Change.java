package org.modwright.project.patch;

import java.util.List;
import org.modwright.core.finding.BadValueException;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** What a command does to the nodes that it has selected. */
sealed interface Change permits Change.Addition, Change.Removal, ValueChange {
    /** Is told of each change just before it is made. */
    interface Watcher {
        Watcher NONE = new Watcher() {};

        default void setting(Element element, String text) {}

        default void removing(Element element) {}

        default void adding(Element parent, Element child) {}
    }

    void apply(List<Node> matches, Watcher watcher, Allowance allowance) throws BadValueException;

    static List<Element> elementsAmong(List<Node> matches) {
        return matches.stream()
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }

    /** Appends a copy of what is in the block. */
    record Addition(Element block) implements Change {
        @Override
        public void apply(List<Node> matches, Watcher watcher, Allowance allowance) throws BadValueException {
            List<Element> parents = elementsAmong(matches);
            int height = Elements.heightOf(block);
            for (Element parent : parents) {
                int depth = Elements.depthOf(parent);
                if (depth + height > Elements.DEEPEST) {
                    throw new BadValueException("would nest elements over " + Elements.DEEPEST + " deep");
                }
                allowance.spend(Elements.sizeOf(block, depth));
            }
            for (Element parent : parents) {
                for (Node node : Elements.nodesIn(block)) {
                    Node copy = parent.getOwnerDocument().importNode(node, true);
                    if (copy instanceof Element child) {
                        watcher.adding(parent, child);
                    }
                    parent.appendChild(copy);
                }
            }
        }
    }

    /** Takes the nodes out. */
    record Removal() implements Change {
        @Override
        public void apply(List<Node> matches, Watcher watcher, Allowance allowance) throws BadValueException {
            for (Node node : matches) {
                if (node instanceof Attr attribute) {
                    // XPath makes up a node for each namespace that an element inherits.
                    Element owner = attribute.getOwnerElement();
                    if (owner == null || !attribute.isSameNode(owner.getAttributeNode(attribute.getName()))) {
                        throw new BadValueException("would remove a namespace, which is no part of the file");
                    }
                    owner.removeAttributeNode(attribute);
                } else if (node.getParentNode() instanceof Element parent) {
                    if (node instanceof Element element) {
                        watcher.removing(element);
                    }
                    parent.removeChild(node);
                } else {
                    throw new BadValueException("would remove the whole document");
                }
            }
        }
    }
}
