package org.modwright.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.geometry.scene.Scene;

/**
 * One file that has been read.
 *
 * @param assets none if it could not be read in full; of a level file, those that could
 * @param scene what it holds, if it is a model file
 */
public record Input(Path file, List<Asset> assets, Findings findings, Optional<Scene> scene) {
    public Input(Path file, List<Asset> assets, Findings findings) {
        this(file, assets, findings, Optional.empty());
    }

    /** Whether its errors left nothing of it. */
    public boolean isLost() {
        return assets.isEmpty() && findings.hasErrors();
    }

    public List<OniAsset> oniAssets() {
        return assets.stream()
                .filter(OniAsset.class::isInstance)
                .map(OniAsset.class::cast)
                .toList();
    }
}
