package org.modwright.schema.layout;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * The value of a link field. It is no EMF reference, because a file may hold a link that is wrong. Equality is spelt out,
 * as Java makes a record's own only when it is first needed, which a short command would feel.
 */
public sealed interface Link {
    @SuppressWarnings("ClassInitializationDeadlock") // This is the only place that makes a None.
    Link NONE = new None();

    /** No link. */
    record None() implements Link {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof None;
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    /** To an instance of the same file, of whatever template. */
    record Local(EObject instance) implements Link {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Local local && instance.equals(local.instance);
        }

        @Override
        public int hashCode() {
            return instance.hashCode();
        }
    }

    /** To whatever has this name when the game runs. */
    record Named(String tag, String shortName) implements Link {
        public String name() {
            return tag + shortName;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Named named && tag.equals(named.tag) && shortName.equals(named.shortName);
        }

        @Override
        public int hashCode() {
            return 31 * tag.hashCode() + shortName.hashCode();
        }
    }

    /** To an id that the file does not have. */
    record Dangling(String id) implements Link {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Dangling dangling && id.equals(dangling.id);
        }

        @Override
        public int hashCode() {
            return id.hashCode();
        }
    }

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
