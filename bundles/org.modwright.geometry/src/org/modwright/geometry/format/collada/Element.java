package org.modwright.geometry.format.collada;

import java.util.ArrayList;
import java.util.List;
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
    private final String name;
    private final Place place;

    /** Names and values in turn, which take a fraction of the memory of a map. */
    private final String[] attributes;

    private final List<Element> children;
    private final String text;

    /** In place of the text, if it is a list of numbers with nothing wrong in it. */
    private final float @Nullable [] floats;

    private final int @Nullable [] integers;

    /** Reads the element that the cursor has just given. */
    Element(XmlElement tag, XmlCursor cursor, TextBuffer content) throws MalformedXmlException {
        name = tag.name();
        place = tag.place();
        attributes = content.attributesOf(tag);
        int start = content.length();
        List<Element> found = new ArrayList<>();
        for (XmlElement child = cursor.textUpToChild(content); child != null; child = cursor.textUpToChild(content)) {
            // An accessor's children only name its columns, and are a quarter of all elements.
            if (name.equals("accessor")) {
                cursor.skip();
            } else {
                found.add(new Element(child, cursor, content));
            }
        }
        children = List.copyOf(found);
        floats = tag.name().equals("float_array") ? content.floatsFrom(start) : null;
        integers = tag.name().equals("p") || tag.name().equals("vcount") ? content.integersFrom(start) : null;
        text = floats == null && integers == null ? content.textFrom(start) : "";
        content.cutTo(start);
    }

    String name() {
        return name;
    }

    Place place() {
        return place;
    }

    String text() {
        return text;
    }

    /** Empty if it is absent. */
    String attribute(String name) {
        for (int at = 0; at < attributes.length; at += 2) {
            if (attributes[at].equals(name)) {
                return attributes[at + 1];
            }
        }
        return "";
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
            throw new BadModelException(place, name + " of " + this + " " + e.getMessage());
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

    /** This and everything in it, in the order of the document. */
    void visit(Consumer<Element> visitor) {
        visitor.accept(this);
        for (int i = 0; i < children.size(); i++) {
            children.get(i).visit(visitor);
        }
    }

    /** Those of one name among them. */
    List<Element> all(String name) {
        List<Element> named = new ArrayList<>();
        visit(element -> {
            if (element.name().equals(name)) {
                named.add(element);
            }
        });
        return named;
    }

    float[] floats() throws BadModelException {
        if (floats != null) {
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
        if (integers != null) {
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
