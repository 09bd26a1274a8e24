package org.modwright.schema.xml;

import java.util.Map;
import java.util.function.IntFunction;
import org.modwright.core.finding.Place;

/** A start tag. Attributes in a namespace, such as those that name a schema, are left out. */
public record XmlElement(String name, Map<String, String> attributes, Place place) implements IntFunction<Place> {
    /** As an origin: whichever item is asked for, it lies here. */
    @Override
    public Place apply(int index) {
        return place;
    }

    @Override
    public String toString() {
        return "<" + name + ">";
    }
}
