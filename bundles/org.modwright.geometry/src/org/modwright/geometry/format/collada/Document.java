package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** Follows the references of a COLLADA document. */
final class Document {
    /** The numbers of a source, as rows. */
    @SuppressWarnings("ArrayRecordComponent")
    record Table(String id, float[] values, int start, int width, int count) {
        int offsetOf(int row) {
            return start + row * width;
        }

        float get(int row, int column) {
            return values[offsetOf(row) + column];
        }
    }

    private final Element root;

    /** By name and id, since exporters give one id to elements of different kinds. */
    private final Map<String, Map<String, Element>> byId = new HashMap<>();

    /** By the references to their sources. */
    private final Map<String, Table> tables = new HashMap<>();

    private final List<Element> channels = new ArrayList<>();

    private Document(Skeleton skeleton, Findings findings) throws BadModelException, MalformedXmlException {
        XmlCursor cursor = new XmlCursor(skeleton.markup(), findings);
        XmlElement first = cursor.nextChild();
        if (first == null || !first.name().equals("COLLADA")) {
            throw new BadModelException(
                    skeleton.inFile(first == null ? Place.startOf(skeleton.markup()) : first.place()),
                    "the root element must be <COLLADA>");
        }
        root = new Element(first, cursor, skeleton, new StringBuilder(), this::note);
    }

    static Document read(Source source, byte[] bytes, Findings findings)
            throws BadModelException, MalformedXmlException {
        Skeleton skeleton = new Skeleton(source, bytes);
        Findings inMarkup = new Findings();
        try {
            return new Document(skeleton, inMarkup);
        } finally {
            findings.addAll(inMarkup, skeleton::inFile);
        }
    }

    private void note(Element element) {
        String id = element.attribute("id");
        if (!id.isEmpty()) {
            byId.computeIfAbsent(element.name(), first -> new HashMap<>()).putIfAbsent(id, element);
        }
        if (element.name().equals("channel")) {
            channels.add(element);
        }
    }

    List<Element> channels() {
        return channels;
    }

    Element root() {
        return root;
    }

    Optional<Element> find(String name, String reference) {
        String id = reference.startsWith("#") ? reference.substring(1) : reference;
        Map<String, Element> named = byId.getOrDefault(name, Map.of());
        Element found = named.get(id);
        return Optional.ofNullable(found != null ? found : named.get(Companions.pathOf(id)));
    }

    Element follow(Element from, String attribute, String name) throws BadModelException {
        String reference = from.attribute(attribute);
        Optional<Element> target = find(name, reference);
        if (target.isPresent()) {
            return target.get();
        }
        if (reference.indexOf('#') > 0) {
            throw new BadModelException(
                    ModelRules.OUTSIDE_PROJECT,
                    from.place(),
                    from + " refers to " + Wording.quote(reference)
                            + ", outside this file; no other document is opened");
        }
        throw new BadModelException(
                ModelRules.BAD_INDEX,
                from.place(),
                from + " refers to " + Wording.quote(reference) + ", but no <" + name + "> has that id");
    }

    static Optional<Element> input(Element owner, String semantic) {
        return owner.children("input").stream()
                .filter(input -> input.attribute("semantic").equals(semantic))
                .findFirst();
    }

    /** The source that an input names, which must have rows of some width at least. */
    Table table(Element input, int leastWidth) throws BadModelException {
        Table table = tables.get(input.attribute("source"));
        if (table == null) {
            table = read(follow(input, "source", "source"), leastWidth);
            tables.put(input.attribute("source"), table);
        }
        if (table.width < leastWidth) {
            throw follow(input, "source", "source")
                    .wrong("has " + Wording.count(table.width, "number") + " to an item, but "
                            + input.attribute("semantic") + " needs " + leastWidth);
        }
        return table;
    }

    private Table read(Element source, int usualWidth) throws BadModelException {
        Optional<Element> accessor = source.find("technique_common", "accessor");
        Element array = source.find("float_array").isPresent() || accessor.isEmpty()
                ? source.require("float_array")
                : follow(accessor.get(), "source", "float_array");
        float[] values = array.floats();
        int width = accessor.isPresent() ? Math.max(1, accessor.get().count("stride", 1)) : usualWidth;
        int start = accessor.isPresent() ? accessor.get().count("offset", 0) : 0;
        int held = Math.max(0, values.length - start) / width;
        int count = accessor.isPresent() ? accessor.get().count("count", held) : held;
        if (count > held) {
            throw array.wrong(
                    "has " + Wording.count(values.length, "number") + ", too few for " + count + " items of " + width);
        }
        return new Table(source.attribute("id"), values, start, width, count);
    }
}
