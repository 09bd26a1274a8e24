package org.modwright.schema.xml;

import org.modwright.core.finding.BadValueException;
import org.modwright.schema.layout.FieldLayout;

/** Turns the text of a value from another dialect into the one that is written. */
@FunctionalInterface
public interface Respelling {
    Respelling NONE = (element, field, text) -> text;

    String of(XmlElement element, FieldLayout field, String text) throws BadValueException;

    /** May read an element that its parent has no field for. Gives whether it has. */
    default boolean takes(XmlElement stray, XmlModelReader reader) throws MalformedXmlException {
        return false;
    }
}
