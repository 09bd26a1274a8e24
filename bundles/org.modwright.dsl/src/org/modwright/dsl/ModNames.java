package org.modwright.dsl;

import java.util.Optional;
import java.util.Set;
import org.modwright.oni.Library;

/** The full names of what a mod defines, in whatever form. They are asked for only when the sources lack a name. */
@FunctionalInterface
public interface ModNames {
    Set<String> all();

    /** Whether the installed game has a full name. It may then be written without its tag, as the mod's own are. */
    default boolean gameHas(String name) {
        return false;
    }

    /** The files behind the names, for what needs their content. */
    default Library library() {
        return name -> Optional.empty();
    }
}
