package org.modwright.project.patch;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.w3c.dom.Element;

/**
 * Works one document into another, and writes down each step as a command. A patch can only append, so what follows
 * an insertion is removed and added again.
 */
final class PatchWriter {
    /** Beyond this many changes, a list of numbers is shorter and clearer when it is replaced whole. */
    private static final int MOST_SINGLE_CHANGES = 8;

    private static final String REMOVE_VALUES = "--remove-values --current-val";

    private final StringBuilder out = new StringBuilder();

    private PatchWriter() {}

    /** Nothing if the roots differ in what no command changes. */
    static Optional<String> between(Element older, Element newer) {
        if (!canBecome(older, newer)) {
            return Optional.empty();
        }
        PatchWriter writer = new PatchWriter();
        writer.out.append(PatchReader.HEADER).append(" Version \"2.0\"\n");
        writer.change(Elements.copyOf(older), newer);
        return Optional.of(writer.out.toString());
    }

    private static boolean canBecome(Element older, Element newer) {
        String from = Elements.textOf(older);
        String to = Elements.textOf(newer);
        boolean canSetText =
                Elements.isLeaf(older) && Elements.isLeaf(newer) && isOptionValue(to.isEmpty() ? from : to);
        return older.getTagName().equals(newer.getTagName())
                && Elements.attributesOf(older).equals(Elements.attributesOf(newer))
                && (from.equals(to) || canSetText);
    }

    private static boolean isOptionValue(String text) {
        return !text.isBlank() && text.chars().allMatch(letter -> letter >= ' ' && letter <= '~' && letter != '"');
    }

    private void change(Element element, Element wanted) {
        if (element.isEqualNode(wanted)) {
            return;
        }
        String text = Elements.textOf(wanted);
        if (Elements.textOf(element).equals(text)) {
            changeChildren(element, Elements.childrenOf(element), Elements.childrenOf(wanted));
            return;
        }
        if (isFlags(element) && isFlags(wanted)) {
            List<String> old = flagsOf(element);
            List<String> fresh = flagsOf(wanted);
            command(
                    element,
                    REMOVE_VALUES,
                    old.stream().filter(flag -> !fresh.contains(flag)).collect(Collectors.joining(" ")));
            command(
                    element,
                    "--add-values --new-val",
                    fresh.stream().filter(flag -> !old.contains(flag)).collect(Collectors.joining(" ")));
        } else if (text.isEmpty()) {
            command(element, REMOVE_VALUES, Elements.textOf(element));
        } else {
            command(element, "--replace-all-values --new-val", text);
        }
        Elements.setText(element, text);
    }

    /** Flags are added and taken out one by one, so that another patch's stay. Their order means nothing. */
    static boolean isFlags(Element element) {
        return element.getTagName().endsWith("Flags")
                && Elements.isLeaf(element)
                && Elements.textOf(element).matches("([A-Za-z][\\w ]*)?");
    }

    static List<String> flagsOf(Element element) {
        return ValueChange.valuesIn(Elements.textOf(element)).stream()
                .distinct()
                .sorted()
                .toList();
    }

    private void command(Element element, String operation, String values) {
        if (!values.isEmpty()) {
            out.append(PatchReader.COMMAND + " Options \"")
                    .append(operation)
                    .append(' ')
                    .append(CommandOptions.quote(values))
                    .append(" --xpath-expression ")
                    .append(CommandOptions.quote(Addresses.of(element)))
                    .append("\"\n");
        }
    }

    private void changeChildren(Element parent, List<Element> present, List<Element> wanted) {
        List<Element> kept = keptOf(present, wanted);
        long changes = present.size()
                - kept.size()
                + IntStream.range(0, kept.size())
                        .filter(i -> !kept.get(i).isEqualNode(wanted.get(i)))
                        .count();
        boolean isBulk = changes > MOST_SINGLE_CHANGES
                && changes * 2 > present.size()
                && present.stream()
                        .allMatch(
                                item -> item.getTagName().equals(present.get(0).getTagName()))
                && Addresses.keysOf(present).stream().allMatch(String::isEmpty);
        if (isBulk) {
            remove(Addresses.of(parent) + "/*");
            present.forEach(parent::removeChild);
            append(parent, wanted);
            return;
        }
        Set<Element> staying = new HashSet<>(kept);
        for (int i = present.size() - 1; i >= 0; i--) {
            if (!staying.contains(present.get(i))) {
                remove(Addresses.of(present.get(i)));
                parent.removeChild(present.get(i));
            }
        }
        for (int i = 0; i < kept.size(); i++) {
            change(kept.get(i), wanted.get(i));
        }
        append(parent, wanted.subList(kept.size(), wanted.size()));
    }

    /** Those that are to become the first of the wanted ones, in their order. */
    private static List<Element> keptOf(List<Element> present, List<Element> wanted) {
        List<String> have = identitiesOf(present);
        List<String> want = identitiesOf(wanted);
        Set<String> had = new HashSet<>(have);
        Set<String> stays = new HashSet<>(want);
        List<Element> kept = new ArrayList<>();
        for (int i = 0; i < present.size() && kept.size() < wanted.size(); i++) {
            int next = kept.size();
            boolean hasSpare = present.size() - i > wanted.size() - next;
            boolean isSame = have.get(i).equals(want.get(next));
            boolean isRenamed = !stays.contains(have.get(i)) && !had.contains(want.get(next));
            // Where items have no names, only their content shows that one was taken from the middle.
            boolean wasDropped = hasSpare
                    && !present.get(i).isEqualNode(wanted.get(next))
                    && present
                            .subList(
                                    i + 1,
                                    i + 1 + Math.min(MOST_SINGLE_CHANGES, present.size() - i - wanted.size() + next))
                            .stream()
                            .anyMatch(wanted.get(next)::isEqualNode);
            if ((isSame || isRenamed) && !wasDropped && canBecome(present.get(i), wanted.get(next))) {
                kept.add(present.get(i));
            }
        }
        return kept;
    }

    /** A field is known by its name, and an item of a list by its key, if it has one. */
    private static List<String> identitiesOf(List<Element> elements) {
        List<String> keys = Addresses.keysOf(elements);
        Map<String, Long> counts =
                elements.stream().collect(Collectors.groupingBy(Element::getTagName, Collectors.counting()));
        return IntStream.range(0, elements.size())
                .mapToObj(i -> {
                    String name = elements.get(i).getTagName();
                    return counts.size() > 1 && counts.getOrDefault(name, 0L) == 1 ? name : name + "[" + keys.get(i);
                })
                .toList();
    }

    private void remove(String path) {
        out.append(PatchReader.REMOVE + " XPathExpression \"").append(path).append("\"\n");
    }

    private void append(Element parent, List<Element> children) {
        if (children.isEmpty()) {
            return;
        }
        out.append(PatchReader.ADD + " XPathExpression \"")
                .append(Addresses.of(parent))
                .append("\"\n<xml>\n");
        for (Element child : children) {
            out.append(Elements.format(child, 1));
            parent.appendChild(parent.getOwnerDocument().importNode(child, true));
        }
        out.append("</xml>\n");
    }
}
