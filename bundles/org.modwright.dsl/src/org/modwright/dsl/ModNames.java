package org.modwright.dsl;

import java.util.Set;

/** The full names of what a mod defines, in whatever form. They are asked for only when the sources lack a name. */
@FunctionalInterface
public interface ModNames {
    Set<String> all();
}
