package org.modwright.workbench;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** Keeps work off the UI thread, and brings its results back. */
public final class Background {
    /** Work that may meet a file that it cannot use. */
    @FunctionalInterface
    public interface Work<T> {
        T run(IProgressMonitor monitor) throws IOException, CoreException;
    }

    /** A wait this short is not felt, and needs no events dispatched meanwhile. */
    private static final int UNFELT_MILLIS = 100;

    private Background() {}

    /** Runs as a job, which the status line shows. */
    public static <T> CompletableFuture<T> start(String name, Work<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Job job = Job.create(name, monitor -> {
            try {
                result.complete(work.run(monitor));
            } catch (IOException | CoreException failure) {
                result.completeExceptionally(failure);
            } catch (OutOfMemoryError tooLarge) {
                result.completeExceptionally(new IOException("there is not enough memory for it"));
            } finally {
                // The job itself reports a fault; whoever waits must still be released.
                result.completeExceptionally(new OperationCanceledException());
            }
        });
        job.schedule();
        return result;
    }

    /** Runs under a progress dialog or a wizard's own bar. A failure is shown, and gives no result. */
    public static <T> Optional<T> showing(IRunnableContext context, String failureTitle, Work<T> work) {
        AtomicReference<T> result = new AtomicReference<>();
        try {
            context.run(true, true, monitor -> {
                try {
                    result.set(work.run(monitor));
                } catch (IOException | CoreException failure) {
                    throw new InvocationTargetException(failure);
                }
            });
        } catch (InvocationTargetException | InterruptedException failure) {
            Failures.show(failureTitle, failure);
        }
        return Optional.ofNullable(result.get());
    }

    /** For a caller that must have the answer now. The window keeps responding while it waits. */
    public static <T> T await(CompletableFuture<T> answer) {
        if (Display.getCurrent() != null) {
            boolean isDone = answer.handle((value, failure) -> true)
                    .completeOnTimeout(false, UNFELT_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            if (!isDone) {
                BusyIndicator.showWhile(answer);
            }
        }
        return answer.join();
    }

    /** Hands an answer over on the UI thread, unless the widget is gone by then; or shows why there is none. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled here.
    public static <T> void deliver(
            CompletableFuture<T> answer, Widget widget, String failureTitle, Consumer<T> receiver) {
        answer.whenComplete((value, failure) -> onUi(() -> {
            if (widget.isDisposed()) {
                return;
            }
            if (failure == null) {
                receiver.accept(value);
            } else {
                Failures.show(failureTitle, failure);
            }
        }));
    }

    /** For an answer that nobody asked for by hand, so that a failure is only logged. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are handled here.
    public static <T> void deliverQuietly(CompletableFuture<T> answer, Widget widget, Consumer<T> receiver) {
        answer.whenComplete((value, failure) -> onUi(() -> {
            if (failure != null) {
                Failures.log(failure);
            } else if (!widget.isDisposed()) {
                receiver.accept(value);
            }
        }));
    }

    public static void onUi(Runnable task) {
        if (PlatformUI.isWorkbenchRunning()
                && !PlatformUI.getWorkbench().getDisplay().isDisposed()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(task);
        }
    }
}
