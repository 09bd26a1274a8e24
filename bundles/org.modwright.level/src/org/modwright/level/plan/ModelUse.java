package org.modwright.level.plan;

import java.util.Map;
import java.util.Set;

/**
 * A model file, or a part of one, in a level.
 *
 * @param nodes further settings by a node's id, which hold for all that is under the node too
 * @param apart the ids of nodes that are objects of their own, and so no part of the world; {@link #ALL} for every node
 */
public record ModelUse(NamedFile model, SurfaceSettings whole, Map<String, SurfaceSettings> nodes, Set<String> apart) {
    public static final String ALL = "";

    public static ModelUse of(NamedFile model, Set<String> apart) {
        return new ModelUse(model, SurfaceSettings.none(model.place()), Map.of(), apart);
    }
}
