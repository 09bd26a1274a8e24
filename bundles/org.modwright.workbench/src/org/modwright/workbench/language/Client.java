package org.modwright.workbench.language;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.modwright.workbench.Failures;

/** Hears what the server says unasked: diagnostics, and its own faults. */
record Client(Consumer<PublishDiagnosticsParams> receiver) implements LanguageClient {
    @Override
    public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
        receiver.accept(diagnostics);
    }

    @Override
    public void logMessage(MessageParams message) {
        ILog.of(Client.class).error(message.getMessage());
    }

    @Override
    public void showMessage(MessageParams message) {
        Failures.show("Modwright", message.getMessage());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        showMessage(request);
        return CompletableFuture.completedFuture(null);
    }

    /** Nothing is collected. */
    @Override
    public void telemetryEvent(Object event) {}
}
