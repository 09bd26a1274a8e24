package org.modwright.schema.xml;

import java.util.Map;
import org.modwright.core.finding.Place;

/** A start tag. Attributes in a namespace, such as those that name a schema, are left out. */
public record XmlElement(String name, Map<String, String> attributes, Place place) {
    @Override
    public String toString() {
        return "<" + name + ">";
    }
}
