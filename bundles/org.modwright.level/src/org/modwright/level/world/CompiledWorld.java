package org.modwright.level.world;

import java.util.SortedMap;
import org.modwright.oni.model.environment.Environment;

/**
 * An AKEV, and what its ONLV must know of it.
 *
 * @param environment has no name yet. It links its parts locally, and its textures by name
 * @param quadsOfObjects for each object tag, the indices of its quads in rising order: the content of an ONOA
 */
public record CompiledWorld(Environment environment, SortedMap<Integer, int[]> quadsOfObjects) {}
