package org.modwright.oni;

import java.util.Optional;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.layout.Link;

/** Files by their names, for what needs the content of another file and not just a link to it. */
@FunctionalInterface
public interface Library {
    /** By the name with its tag. Nothing if there is no such file, or it cannot be read. The result is not to be changed. */
    Optional<OniFile> find(String name);

    /** What a link leads to, in its own file or in another. */
    default <T extends Instance> Optional<T> follow(Link link, Class<T> type) {
        return link instanceof Link.Named named
                ? find(named.name())
                        .map(OniFiles::root)
                        .filter(type::isInstance)
                        .map(type::cast)
                : link.target(type);
    }
}
