package org.modwright.project.level;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.Asset;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Sourced;

/** Which files of a mod define which full names. */
public interface Homes {
    Map<String, List<Path>> byName();

    /** Whether a file could not be read far enough to tell what it defines. */
    boolean mayLackNames();

    /** Nothing if it cannot be read. It gives the very model that was read as an input, if there is one. */
    Optional<Sourced<OniFile>> read(Path file, String name);

    /** For assets that are at hand, by their files. */
    static Homes of(Map<Path, List<Asset>> assets) {
        Map<String, List<Path>> names = new HashMap<>();
        assets.forEach((file, own) -> own.stream()
                .filter(OniAsset.class::isInstance)
                .forEach(asset -> names.computeIfAbsent(asset.name(), first -> new ArrayList<>())
                        .add(file)));
        return of(names, assets, false);
    }

    /** Some files may be known to define a name although they cannot be read. */
    static Homes of(Map<String, List<Path>> names, Map<Path, List<Asset>> assets, boolean mayLackNames) {
        record AtHand(Map<String, List<Path>> byName, Map<Path, List<Asset>> assets, boolean mayLackNames)
                implements Homes {
            @Override
            public Optional<Sourced<OniFile>> read(Path file, String name) {
                return among(assets.getOrDefault(file, List.of()), name);
            }
        }
        return new AtHand(names, assets, mayLackNames);
    }

    static Optional<Sourced<OniFile>> among(List<Asset> assets, String name) {
        return assets.stream()
                .filter(asset -> asset instanceof OniAsset && asset.name().equals(name))
                .map(asset -> ((OniAsset) asset).file())
                .findFirst();
    }
}
