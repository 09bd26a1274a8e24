package org.modwright.schema.xml;

/** Ends the reading of a document that is not well-formed. The cursor has reported the finding already. */
public final class MalformedXmlException extends Exception {
    MalformedXmlException(Exception cause) {
        super(null, cause, false, false);
    }
}
