package org.modwright.schema.xml;

import org.modwright.core.finding.BadValueException;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;

/** How a game's XML spells its links. */
public interface LinkSyntax {
    /** For a metamodel that has no links. */
    LinkSyntax NONE = new LinkSyntax() {
        @Override
        public String format(Link link) {
            throw new IllegalStateException("this metamodel has no links");
        }

        @Override
        public Link parse(FieldLayout field, String text) {
            throw new IllegalStateException("this metamodel has no links");
        }
    };

    String format(Link link);

    Link parse(FieldLayout field, String text) throws BadValueException;
}
