package org.modwright.level;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * One phase of a long job, on several threads. Each task must write only to places of its own, so that the result does
 * not depend on their number.
 */
public record Work(Phases phases, String phase, int threads) {
    private static final int ITEMS_A_RANGE = 8192;

    /** The items from one up to, but not including, another. */
    @FunctionalInterface
    public interface Range {
        void run(int from, int to);
    }

    /** What may find the level too large. */
    @FunctionalInterface
    public interface Job<T> {
        T run() throws TooLargeException;
    }

    public static Work onAllCores(Phases phases) {
        return new Work(phases, "", Runtime.getRuntime().availableProcessors());
    }

    /** Announces the next phase. */
    public Work next(String name) {
        phases.reached(name, 0, 1);
        return new Work(phases, name, threads);
    }

    /** For a loop on the first thread, which can be cancelled here. */
    public void reached(int done, int total) {
        phases.reached(phase, done, total);
    }

    public void each(int count, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        List<CompletableFuture<Void>> others = new ArrayList<>();
        for (int i = 1; i < Math.min(threads, count); i++) {
            others.add(CompletableFuture.runAsync(() -> drain(next, count, task), Work::startThread));
        }
        CompletableFuture<Void> rest = CompletableFuture.allOf(others.toArray(CompletableFuture<?>[]::new));
        try {
            drain(next, count, index -> {
                reached(index, count);
                task.accept(index);
            });
        } finally {
            rest.exceptionally(failure -> null).join();
        }
        await(rest);
    }

    /**
     * Does a job while another thread does a chore, of whose progress nobody is told. A chore that fails may have changed
     * things, so it must not be tried again, as a {@code Later} would be.
     */
    public <T> T alongside(Consumer<Work> chore, Job<T> job) throws TooLargeException {
        CompletableFuture<Void> other = CompletableFuture.runAsync(
                () -> chore.accept(new Work(Phases.NONE, phase, threads)),
                threads > 1 ? Work::startThread : Runnable::run);
        T result = job.run();
        await(other);
        return result;
    }

    private static void await(CompletableFuture<Void> others) {
        try {
            others.join();
        } catch (CompletionException e) {
            // Running out of memory must be seen as that, on whichever thread it happened.
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
    }

    public <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        each(count, index -> results.set(index, task.apply(index)));
        return IntStream.range(0, count).mapToObj(results::get).toList();
    }

    /** For many small items. */
    public void inRanges(int count, Range task) {
        mapRanges(count, (from, to) -> {
            task.run(from, to);
            return to;
        });
    }

    /** Likewise, with a result for each range. */
    public <T> List<T> mapRanges(int count, BiFunction<Integer, Integer, T> task) {
        return map(
                (count + ITEMS_A_RANGE - 1) / ITEMS_A_RANGE,
                range -> task.apply(range * ITEMS_A_RANGE, Math.min(count, (range + 1) * ITEMS_A_RANGE)));
    }

    public void together(Runnable... tasks) {
        each(tasks.length, index -> tasks[index].run());
    }

    private static void drain(AtomicInteger next, int count, IntConsumer task) {
        try {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                task.accept(index);
            }
        } finally {
            // After a failure, the other threads stop too.
            next.set(count);
        }
    }

    private static void startThread(Runnable worker) {
        Thread thread = new Thread(worker, "level compiler");
        thread.setDaemon(true);
        thread.start();
    }
}
