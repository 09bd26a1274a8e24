package org.modwright.project.patch;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.w3c.dom.Element;

/** Names an element by what it is rather than where, so that the path still leads to it after another patch. */
final class Addresses {
    /** No number, since OniSplit prints those in its own way; no {@code #} link; and no quote, which cannot be written. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][ !#-&(-~]{0,79}");

    private static final List<String> ID_FIELDS =
            List.of("FlagId", "PatrolId", "DoorId", "ConsoleId", "ScriptId", "Id");

    private Addresses() {}

    static String of(Element element) {
        return (element.getParentNode() instanceof Element parent ? of(parent) : "") + "/" + stepTo(element);
    }

    private static String stepTo(Element element) {
        List<Element> siblings = Elements.childrenOf(element.getParentNode());
        List<Element> namesakes = siblings.stream()
                .filter(sibling -> sibling.getTagName().equals(element.getTagName()))
                .toList();
        // The one item of a list may get company from another patch.
        boolean isItem = element.getParentNode().getParentNode() instanceof Element && siblings.size() == 1;
        if (namesakes.size() == 1 && !isItem) {
            return element.getTagName();
        }
        String test = keysOf(namesakes).get(namesakes.indexOf(element));
        return element.getTagName() + "[" + (test.isEmpty() ? namesakes.indexOf(element) + 1 : test) + "]";
    }

    /** For each element, an XPath test that none of its namesakes passes; or an empty text. */
    static List<String> keysOf(List<Element> elements) {
        List<List<String>> tests =
                elements.stream().map(Addresses::testsPassedBy).toList();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < elements.size(); i++) {
            String name = elements.get(i).getTagName();
            tests.get(i).forEach(test -> counts.merge(name + "[" + test, 1, Integer::sum));
        }
        return IntStream.range(0, elements.size())
                .mapToObj(i -> tests.get(i).stream()
                        .filter(test -> counts.getOrDefault(elements.get(i).getTagName() + "[" + test, 0) == 1)
                        .findFirst()
                        .orElse(""))
                .toList();
    }

    private static List<String> testsPassedBy(Element element) {
        Set<String> tests = new LinkedHashSet<>();
        if (element.getAttribute("Id").matches("\\d+")) {
            tests.add("@Id='" + element.getAttribute("Id") + "'");
        }
        if (NAME.matcher(element.getAttribute("Name")).matches()) {
            tests.add("@Name='" + element.getAttribute("Name") + "'");
        }
        if (Elements.isLeaf(element)
                && !PatchWriter.isFlags(element)
                && NAME.matcher(Elements.textOf(element)).matches()) {
            tests.add(".='" + Elements.textOf(element) + "'");
        }
        for (Element field : Elements.childrenOf(element)) {
            String text = Elements.textOf(field);
            if (Elements.isLeaf(field)
                    && !PatchWriter.isFlags(field)
                    && (NAME.matcher(text).matches()
                            || (ID_FIELDS.contains(field.getTagName()) && text.matches("\\d+")))) {
                tests.add(field.getTagName() + "='" + text + "'");
            }
        }
        return List.copyOf(tests);
    }
}
