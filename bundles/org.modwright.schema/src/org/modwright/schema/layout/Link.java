package org.modwright.schema.layout;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;

/** The value of a link field. It is no EMF reference, because a file may hold a link that is wrong. */
public sealed interface Link {
    @SuppressWarnings("ClassInitializationDeadlock") // This is the only place that makes a None.
    Link NONE = new None();

    /** No link. */
    record None() implements Link {}

    /** To an instance of the same file, of whatever template. */
    record Local(EObject instance) implements Link {}

    /** To whatever has this name when the game runs. */
    record Named(String tag, String shortName) implements Link {
        public String name() {
            return tag + shortName;
        }
    }

    /** To an id that the file does not have. */
    record Dangling(String id) implements Link {}

    default boolean isNone() {
        return this instanceof None;
    }

    /** The instance linked to, if it is in this file and of this class. */
    default <T extends EObject> Optional<T> target(Class<T> type) {
        return this instanceof Local local && type.isInstance(local.instance())
                ? Optional.of(type.cast(local.instance()))
                : Optional.empty();
    }
}
