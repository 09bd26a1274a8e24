package org.modwright.schema.xml;

import org.modwright.core.finding.BadValueException;
import org.modwright.schema.layout.FieldLayout;

/** Turns the text of a value from another dialect into the one that is written. */
@FunctionalInterface
public interface Respelling {
    Respelling NONE = (element, field, text) -> text;

    String of(XmlElement element, FieldLayout field, String text) throws BadValueException;
}
