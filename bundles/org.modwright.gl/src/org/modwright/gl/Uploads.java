package org.modwright.gl;

import java.util.IdentityHashMap;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** The graphics card's copies of some objects. A copy lasts for as long as each frame uses it. */
final class Uploads<T> {
    private final ToIntFunction<T> upload;
    private final IntConsumer delete;
    private IdentityHashMap<T, Integer> earlier = new IdentityHashMap<>();
    private IdentityHashMap<T, Integer> used = new IdentityHashMap<>();

    Uploads(ToIntFunction<T> upload, IntConsumer delete) {
        this.upload = upload;
        this.delete = delete;
    }

    int of(T original) {
        return used.computeIfAbsent(original, first -> {
            Integer kept = earlier.remove(original);
            return kept == null ? upload.applyAsInt(original) : kept;
        });
    }

    void dropUnused() {
        earlier.values().forEach(delete::accept);
        earlier = used;
        used = new IdentityHashMap<>();
    }
}
