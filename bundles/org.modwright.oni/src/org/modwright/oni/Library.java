package org.modwright.oni;

import java.util.Optional;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.scene.LinkTargets;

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
}
