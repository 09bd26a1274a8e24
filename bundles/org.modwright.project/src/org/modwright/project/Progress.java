package org.modwright.project;

import java.nio.file.Path;

/** Is told of each file before it is worked on. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (file, done, total) -> {};

    void reached(Path file, int done, int total);

    /** How far one phase of the long work on a level has come. */
    default void phase(Path file, String phase, int done, int total) {
        reached(file, done, total);
    }
}
