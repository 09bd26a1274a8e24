package org.modwright.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.modwright.core.io.FileNames;
import org.modwright.oni.OniFiles;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.placed.ObjectCollection;

/** The collections that are converted to sources together with one, and whose objects it can therefore name. */
final class Neighbours {
    private Neighbours() {}

    static List<ObjectCollection> of(Input input, Predicate<Path> isInput) {
        List<Asset> assets = new ArrayList<>(input.assets());
        for (ObjectKind kind : ObjectKind.values()) {
            Path file = input.file()
                    .resolveSibling(FileNames.escape(kind.collectionName()) + "." + FileNames.extension(input.file()));
            if (kind.hasId() && !file.equals(input.file()) && isInput.test(file)) {
                read(file).ifPresent(assets::add);
            }
        }
        return assets.stream().flatMap(asset -> collectionIn(asset).stream()).toList();
    }

    static Optional<ObjectCollection> collectionIn(Asset asset) {
        return asset instanceof OniAsset oni && OniFiles.root(oni.file().model()) instanceof ObjectCollection collection
                ? Optional.of(collection)
                : Optional.empty();
    }

    /** One that cannot be converted is reported in its own turn, and lends no names. */
    private static Optional<Asset> read(Path file) {
        return Form.of(file).equals(Optional.of(Form.MODW))
                ? Optional.empty()
                : ModFiles.read(file).map(OniAsset::new);
    }
}
