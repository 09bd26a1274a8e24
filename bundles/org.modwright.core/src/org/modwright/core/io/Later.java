package org.modwright.core.io;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made once: by another core if it is started in time, and else by the thread that first asks. */
public final class Later<T> {
    private final Supplier<T> maker;
    private final AtomicBoolean isStarted = new AtomicBoolean();
    private @Nullable T value;

    public Later(Supplier<T> maker) {
        this.maker = maker;
    }

    /** If the other core fails, the thread that asks tries again, and so meets the failure itself. */
    public Later<T> start() {
        if (!isStarted.getAndSet(true)) {
            ForkJoinPool.commonPool().execute(new FutureTask<>(this::get));
        }
        return this;
    }

    public synchronized T get() {
        if (value == null) {
            value = maker.get();
        }
        return value;
    }
}
