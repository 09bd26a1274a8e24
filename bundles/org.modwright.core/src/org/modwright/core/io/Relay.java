package org.modwright.core.io;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Work in numbered legs, which are prepared on all cores at once but delivered one by one, in their order. */
public final class Relay {
    /** One thread's part. It delivers each leg before it prepares another, so it needs room for only one. */
    public interface Runner {
        void prepare(int leg);

        void deliver() throws IOException;
    }

    private final int legs;
    private final AtomicInteger taken = new AtomicInteger();
    private int delivered;
    private boolean isAbandoned;

    private Relay(int legs) {
        this.legs = legs;
    }

    /** Returns when every leg is delivered. After a failure no further one is. */
    public static void run(int legs, Supplier<Runner> runners) throws IOException {
        Relay relay = new Relay(legs);
        try {
            IntStream.range(0, Math.min(legs, Runtime.getRuntime().availableProcessors()))
                    .parallel()
                    .forEach(thread -> relay.runLegs(runners.get()));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void runLegs(Runner runner) {
        boolean isDone = false;
        try {
            for (int leg = taken.getAndIncrement(); leg < legs; leg = taken.getAndIncrement()) {
                runner.prepare(leg);
                if (!awaitTurn(leg)) {
                    return;
                }
                runner.deliver();
                pass();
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

    private synchronized boolean awaitTurn(int leg) throws InterruptedIOException {
        try {
            while (delivered < leg && !isAbandoned) {
                wait();
            }
            return !isAbandoned;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was interrupted");
        }
    }

    private synchronized void pass() {
        delivered++;
        notifyAll();
    }

    private synchronized void abandon() {
        isAbandoned = true;
        notifyAll();
    }
}
