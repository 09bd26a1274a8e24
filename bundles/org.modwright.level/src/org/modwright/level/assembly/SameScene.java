package org.modwright.level.assembly;

import org.jspecify.annotations.Nullable;
import org.modwright.geometry.scene.Scene;

/** A scene as a key, without a walk through all of it. */
public record SameScene(Scene scene) {
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof SameScene same && same.scene == scene;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(scene);
    }
}
