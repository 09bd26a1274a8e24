package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.ModelText;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** An element with all that is in it. COLLADA refers forwards and backwards, so the whole document is held. */
final class Element {
    private final int start;
    private final Map<String, String> attributes;
    private final Skeleton skeleton;
    private final String name;
    private final List<Element> children;
    private final String text;

    /** In place of the text, the floats or the integers that the skeleton has for it. */
    private final @Nullable Object numbers;

    /** Reads the element that the cursor has just given. The text is that of the elements which are open. */
    Element(XmlElement tag, XmlCursor cursor, Skeleton skeleton, StringBuilder openText, Consumer<Element> visitor)
            throws MalformedXmlException {
        name = tag.name();
        start = tag.place().start();
        attributes = tag.attributes();
        this.skeleton = skeleton;
        numbers = skeleton.listOf(start);
        visitor.accept(this);
        int outer = openText.length();
        List<Element> found = new ArrayList<>(0);
        // An accessor's children only name its columns, and are a quarter of all elements.
        if (name.equals("accessor")) {
            cursor.skip();
        } else {
            for (XmlElement child = cursor.textUpToChild(openText);
                    child != null;
                    child = cursor.textUpToChild(openText)) {
                found.add(new Element(child, cursor, skeleton, openText, visitor));
            }
        }
        children = found.isEmpty() ? List.of() : found;
        text = openText.length() > outer ? openText.substring(outer).strip() : "";
        openText.setLength(outer);
    }

    String name() {
        return name;
    }

    Place place() {
        return skeleton.inFile(new Place(skeleton.markup(), start, start + name.length() + 2));
    }

    String text() {
        return text;
    }

    /** Empty if it is absent. */
    String attribute(String name) {
        return attributes.getOrDefault(name, "");
    }

    /** What a person would call it: its name, or else its id. */
    String label() {
        return attribute("name").isEmpty() ? attribute("id") : attribute("name");
    }

    int count(String name, int otherwise) throws BadModelException {
        String word = attribute(name).strip();
        try {
            return word.isEmpty() ? otherwise : (int) Numbers.parseInteger(word, 0, Integer.MAX_VALUE);
        } catch (BadValueException e) {
            throw new BadModelException(place(), name + " of " + this + " " + e.getMessage());
        }
    }

    List<Element> children() {
        return children;
    }

    List<Element> children(String name) {
        List<Element> named = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).name.equals(name)) {
                named.add(children.get(i));
            }
        }
        return named;
    }

    /** The first that is reached by a child of each name in turn. */
    Optional<Element> find(String... path) {
        return Optional.ofNullable(find(path, 0));
    }

    private @Nullable Element find(String[] path, int step) {
        Element found = step == path.length ? this : null;
        for (int i = 0; found == null && i < children.size(); i++) {
            found = children.get(i).name().equals(path[step]) ? children.get(i).find(path, step + 1) : null;
        }
        return found;
    }

    Element require(String... path) throws BadModelException {
        return find(path).orElseThrow(() -> wrong("lacks <" + path[path.length - 1] + ">"));
    }

    /** Those of one name at any depth, in the order of the document. */
    List<Element> all(String name) {
        List<Element> named = new ArrayList<>();
        collect(name, named);
        return named;
    }

    private void collect(String wanted, List<Element> named) {
        if (name.equals(wanted)) {
            named.add(this);
        }
        for (int i = 0; i < children.size(); i++) {
            children.get(i).collect(wanted, named);
        }
    }

    float[] floats() throws BadModelException {
        if (numbers instanceof float[] floats) {
            return floats;
        }
        StringTokenizer words = new StringTokenizer(text);
        float[] values = new float[words.countTokens()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ModelText.number(words.nextToken(), place(), this);
        }
        return values;
    }

    int[] integers() throws BadModelException {
        if (numbers instanceof int[] integers) {
            return integers;
        }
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
        return "<" + name + ">";
    }
}
