package org.modwright.oni.scene;

import java.util.Optional;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.layout.Link;

/** Follows links, into other files too. */
@FunctionalInterface
public interface LinkTargets {
    /** For a file by itself. */
    LinkTargets NONE = name -> Optional.empty();

    /** The first instance of the file with this name, which has its tag. */
    Optional<Instance> named(String name);

    default <T extends Instance> Optional<T> find(Link link, Class<T> type) {
        return link instanceof Link.Named named
                ? named(named.name()).filter(type::isInstance).map(type::cast)
                : link.target(type);
    }
}
