package org.modwright.project.ship;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.model.base.Instance;
import org.modwright.project.OniAsset;
import org.modwright.schema.layout.StructLayout;

/** The platform folders of a package. */
enum Audience {
    COMMON,
    WIN_ONLY,
    MAC_ONLY;

    static Optional<Audience> named(String folder) {
        return Stream.of(values())
                .filter(audience -> audience.toString().equalsIgnoreCase(folder))
                .findFirst();
    }

    /** By the nearest folder on a path that has such a name. */
    static Optional<Audience> onPath(String path) {
        return Stream.of(path.split("[/\\\\]"))
                .flatMap(name -> named(name).stream())
                .reduce((outer, inner) -> inner);
    }

    /** A sound is for the platform whose layout it has. */
    static Audience of(OniAsset asset) {
        Instance root = OniFiles.root(asset.file().model());
        if (!OniNames.tagOf(root).equals("SNDD")) {
            return COMMON;
        }
        return StructLayout.of(root).name().equals(Templates.MAC_SOUND) ? MAC_ONLY : WIN_ONLY;
    }

    boolean includes(Platform platform) {
        return this == COMMON || (this == MAC_ONLY) == (platform == Platform.MAC);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
