package org.modwright.core.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Work in numbered legs, which are prepared on all cores at once but delivered one by one, in their order. */
public final class Relay {
    /** It is given one leg at a time, so it needs room for only one. */
    public interface Runner {
        void prepare(int leg);

        void deliver() throws IOException;
    }

    private static final int NONE = -1;

    private final int legs;

    /** They take the legs in turn. There are more than threads, so that a thread need not wait for its leg to be delivered. */
    private final List<Runner> runners;

    private final BitSet prepared = new BitSet();
    private int taken;
    private int delivered;
    private boolean isDelivering;
    private boolean isAbandoned;

    private Relay(int legs, List<Runner> runners) {
        this.legs = legs;
        this.runners = runners;
    }

    /** Returns when every leg is delivered. After a failure no further delivery starts. */
    public static void run(int legs, Supplier<Runner> runners) throws IOException {
        int threads = Math.min(legs, Runtime.getRuntime().availableProcessors());
        Relay relay =
                new Relay(legs, Stream.generate(runners).limit(2L * threads).toList());
        try {
            IntStream.range(0, threads).parallel().forEach(thread -> relay.runLegs());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void runLegs() {
        boolean isDone = false;
        try {
            for (int leg = take(); leg != NONE; leg = take()) {
                runnerOf(leg).prepare(leg);
                for (int due = afterPreparing(leg); due != NONE; due = afterDelivering()) {
                    runnerOf(due).deliver();
                }
            }
            isDone = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!isDone) {
                abandon();
            }
        }
    }

    private Runner runnerOf(int leg) {
        return runners.get(leg % runners.size());
    }

    /** The next leg, once its runner is free. */
    private synchronized int take() throws InterruptedIOException {
        try {
            while (taken < legs && taken - delivered == runners.size() && !isAbandoned) {
                wait();
            }
            return taken == legs || isAbandoned ? NONE : taken++;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was interrupted");
        }
    }

    /** The leg that this thread is to deliver, if no other thread is at that. */
    private synchronized int afterPreparing(int leg) {
        prepared.set(leg);
        return isDelivering ? NONE : due();
    }

    private synchronized int afterDelivering() {
        delivered++;
        notifyAll();
        return due();
    }

    private int due() {
        isDelivering = prepared.get(delivered) && !isAbandoned;
        return isDelivering ? delivered : NONE;
    }

    private synchronized void abandon() {
        isAbandoned = true;
        notifyAll();
    }
}
