package org.modwright.project;

import java.nio.file.Path;

/** Is told of each file before it is worked on. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (file, done, total) -> {};

    void reached(Path file, int done, int total);
}
