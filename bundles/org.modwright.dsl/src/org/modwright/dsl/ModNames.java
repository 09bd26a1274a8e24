package org.modwright.dsl;

import java.util.Optional;
import java.util.Set;
import org.modwright.oni.Library;

/** The full names of what a mod defines, in whatever form. They are asked for only when the sources lack a name. */
@FunctionalInterface
public interface ModNames {
    Set<String> all();

    /** The files behind the names, for what needs their content. */
    default Library library() {
        return name -> Optional.empty();
    }
}
