package org.modwright.geometry.format;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.modwright.geometry.scene.Scene;

/**
 * How models are read where a call asks for something unusual, as OniSplit's options do. They hold for every model
 * that the call reaches, through whichever sources, so they go with the thread and not through each reader.
 *
 * @param keepsAxes whether COLLADA is taken with +y up, whatever it says
 * @param colladaScale by how much COLLADA is enlarged
 * @param allowsLargeMeshes whether a mesh that is too large for its game is left for the rules to report
 * @param change what is done to each scene
 */
public record ImportSettings(
        boolean keepsAxes, double colladaScale, boolean allowsLargeMeshes, UnaryOperator<Scene> change) {
    public static final ImportSettings USUAL = new ImportSettings(false, 1, false, UnaryOperator.identity());

    private static final ThreadLocal<ImportSettings> CURRENT = ThreadLocal.withInitial(() -> USUAL);

    public static ImportSettings current() {
        return CURRENT.get();
    }

    public <T> T during(Supplier<T> work) {
        ImportSettings before = current();
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.set(before);
        }
    }

    /** For what needs the world's up, whichever axes its parts have. */
    public ImportSettings upright() {
        return keepsAxes ? new ImportSettings(false, colladaScale, allowsLargeMeshes, change) : this;
    }
}
