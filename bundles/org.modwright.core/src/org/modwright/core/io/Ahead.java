package org.modwright.core.io;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** Work on a row of items that the other cores do before one thread asks for it, item by item in their order. */
public final class Ahead<T, R> {
    private static final int MOST_WAITING = 32;

    private final Iterator<T> unstarted;
    private final Function<T, R> work;
    private final Map<T, FutureTask<R>> started = new LinkedHashMap<>();

    /** The work on one item must not depend on that on another, and may turn out to be in vain. */
    public Ahead(List<T> items, Function<T, R> work) {
        this.unstarted = items.iterator();
        this.work = work;
        // The first is left to the caller, so that a single item starts no thread.
        if (unstarted.hasNext()) {
            unstarted.next();
        }
    }

    /** An item that was not foreseen is worked on now. */
    public R resultOf(T item) {
        FutureTask<R> task = started.remove(item);
        if (task == null) {
            R result = work.apply(item);
            startMore();
            return result;
        }
        startMore();
        task.run();
        // If another core has it in hand, this one does later items meanwhile.
        for (Iterator<FutureTask<R>> later = started.values().iterator(); !task.isDone() && later.hasNext(); ) {
            later.next().run();
        }
        return await(task, item);
    }

    private void startMore() {
        // Waking a core costs as much as a small item does, so it is given many at once.
        if (started.size() > MOST_WAITING / 2) {
            return;
        }
        while (started.size() < MOST_WAITING && unstarted.hasNext()) {
            T item = unstarted.next();
            FutureTask<R> task = new FutureTask<>(() -> work.apply(item));
            started.put(item, task);
            ForkJoinPool.commonPool().execute(task);
        }
    }

    private R await(FutureTask<R> task, T item) {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return work.apply(item);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
