package org.modwright.workbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.ui.PlatformUI;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;

/** Tells the user what could not be done, and the log what is a fault of Modwright's. */
public final class Failures {
    private Failures() {}

    /** From any thread. */
    public static void show(String title, Throwable failure) {
        Throwable cause = causeOf(failure);
        if (cause instanceof OperationCanceledException || cause instanceof InterruptedException) {
            return;
        }
        if (!(cause instanceof IOException
                || cause instanceof CoreException
                || cause instanceof ResponseErrorException)) {
            log(cause);
        }
        show(title, reason(cause));
    }

    /** From any thread. */
    public static void show(String title, String reason) {
        Background.onUi(() -> MessageDialog.openError(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(), title, reason));
    }

    /** As a sentence. */
    public static String reason(Throwable failure) {
        Throwable cause = causeOf(failure);
        String text = cause instanceof IOException io
                ? SafeFiles.reason(io)
                : Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        return Wording.capitalized(text) + (text.endsWith(".") ? "" : ".");
    }

    public static void log(Throwable fault) {
        ILog.of(Failures.class).error("This is a fault in Modwright", fault);
    }

    public static CoreException of(String action, IOException failure) {
        return new CoreException(Status.error(action + ": " + SafeFiles.reason(failure)));
    }

    private static Throwable causeOf(Throwable failure) {
        boolean isWrapper = failure instanceof CompletionException
                || failure instanceof InvocationTargetException
                || failure instanceof UncheckedIOException;
        Throwable cause = failure.getCause();
        return isWrapper && cause != null ? causeOf(cause) : failure;
    }
}
