package org.modwright.oni;

import java.util.Optional;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.schema.layout.Link;

/** Files by their names, for what needs the content of another file and not just a link to it. */
@FunctionalInterface
@SuppressWarnings("FunctionalInterfaceMethodChanged") // A lambda can be either, by what it gives.
public interface Library extends LinkTargets {
    /** By the name with its tag. Nothing if there is no such file, or it cannot be read. The result is not to be changed. */
    Optional<OniFile> find(String name);

    @Override
    default Optional<Instance> named(String name) {
        return find(name).map(OniFiles::root);
    }

    /** The same as {@link #find(Link, Class)}. */
    default <T extends Instance> Optional<T> follow(Link link, Class<T> type) {
        return find(link, type);
    }
}
