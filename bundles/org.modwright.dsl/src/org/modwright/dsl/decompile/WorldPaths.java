package org.modwright.dsl.decompile;

import java.util.List;

/** The model files that a level names in place of its compiled environment. */
public record WorldPaths(List<String> environment, List<String> rooms) {
    static final WorldPaths NONE = new WorldPaths(List.of(), List.of());
}
