package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.modwright.core.finding.Place;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.ModelText;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** An element with all that is in it. COLLADA refers forwards and backwards, so the whole document is held. */
final class Element {
    private final XmlElement tag;
    private final List<Element> children = new ArrayList<>();
    private final String text;

    /** Reads the element that the cursor has just given. */
    Element(XmlElement tag, XmlCursor cursor) throws MalformedXmlException {
        this.tag = tag;
        StringBuilder content = new StringBuilder();
        for (XmlElement child = cursor.textUpToChild(content); child != null; child = cursor.textUpToChild(content)) {
            children.add(new Element(child, cursor));
        }
        text = content.toString().strip();
    }

    String name() {
        return tag.name();
    }

    Place place() {
        return tag.place();
    }

    String text() {
        return text;
    }

    /** Empty if it is absent. */
    String attribute(String name) {
        return tag.attributes().getOrDefault(name, "");
    }

    /** What a person would call it: its name, or else its id. */
    String label() {
        return attribute("name").isEmpty() ? attribute("id") : attribute("name");
    }

    int count(String name, int otherwise) throws BadModelException {
        String word = attribute(name).strip();
        return word.isEmpty() ? otherwise : ModelText.integer(word, 0, place(), name + " of " + this);
    }

    List<Element> children() {
        return children;
    }

    List<Element> children(String name) {
        return children.stream().filter(child -> child.name().equals(name)).toList();
    }

    /** The first that is reached by a child of each name in turn. */
    Optional<Element> find(String... path) {
        Stream<Element> found = Stream.of(this);
        for (String name : path) {
            found = found.flatMap(element -> element.children(name).stream());
        }
        return found.findFirst();
    }

    Element require(String... path) throws BadModelException {
        return find(path).orElseThrow(() -> wrong("lacks <" + path[path.length - 1] + ">"));
    }

    /** This and everything in it, in the order of the document. */
    List<Element> all() {
        List<Element> all = new ArrayList<>();
        addTo(all);
        return all;
    }

    private void addTo(List<Element> all) {
        all.add(this);
        children.forEach(child -> child.addTo(all));
    }

    Stream<Element> all(String name) {
        return all().stream().filter(element -> element.name().equals(name));
    }

    float[] floats() throws BadModelException {
        StringTokenizer words = new StringTokenizer(text);
        float[] values = new float[words.countTokens()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ModelText.number(words.nextToken(), place(), this);
        }
        return values;
    }

    int[] integers() throws BadModelException {
        StringTokenizer words = new StringTokenizer(text);
        int[] values = new int[words.countTokens()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ModelText.integer(words.nextToken(), Integer.MIN_VALUE, place(), this);
        }
        return values;
    }

    BadModelException wrong(String complaint) {
        return new BadModelException(place(), this + " " + complaint);
    }

    @Override
    public String toString() {
        return tag.toString();
    }
}
