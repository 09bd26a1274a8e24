package org.modwright.schema.xml;

import org.jspecify.annotations.Nullable;

/** Ends the reading of a document that is not well-formed. The cursor has reported the finding already. */
public final class MalformedXmlException extends Exception {
    MalformedXmlException(@Nullable Exception cause) {
        super(null, cause, false, false);
    }
}
