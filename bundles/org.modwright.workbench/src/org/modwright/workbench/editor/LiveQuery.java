package org.modwright.workbench.editor;

import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ITextInputListener;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Ranges;

/** Asks the server about a viewer's text whenever the typing pauses, and drops an answer that is out of date. */
final class LiveQuery<T> implements IDocumentListener, ITextInputListener {
    private final ITextViewer viewer;
    private final int pauseMillis;
    private final Function<IDocument, CompletableFuture<T>> question;
    private final BiConsumer<IDocument, T> receiver;
    private final Runnable timer = this::ask;
    private @Nullable IDocument watched;

    /** The question runs on the UI thread, and so does the receiver. */
    LiveQuery(
            ITextViewer viewer,
            int pauseMillis,
            Function<IDocument, CompletableFuture<T>> question,
            BiConsumer<IDocument, T> receiver) {
        this.viewer = viewer;
        this.pauseMillis = pauseMillis;
        this.question = question;
        this.receiver = receiver;
    }

    LiveQuery<T> start() {
        viewer.addTextInputListener(this);
        watch(viewer.getDocument());
        return this;
    }

    void stop() {
        viewer.removeTextInputListener(this);
        watch(null);
    }

    @Override
    public void inputDocumentAboutToBeChanged(@Nullable IDocument before, @Nullable IDocument after) {}

    @Override
    public void inputDocumentChanged(@Nullable IDocument before, @Nullable IDocument after) {
        watch(after);
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
        Background.onUi(() -> Display.getCurrent().timerExec(pauseMillis, timer));
    }

    private void watch(@Nullable IDocument document) {
        if (watched != null) {
            watched.removeDocumentListener(this);
        }
        watched = document;
        if (document != null) {
            document.addDocumentListener(this);
            Background.onUi(timer);
        }
    }

    private void ask() {
        IDocument document = watched;
        if (document != null && viewer.getTextWidget() != null) {
            long stamp = Ranges.stampOf(document);
            Background.deliverQuietly(question.apply(document), viewer.getTextWidget(), answer -> {
                if (document.equals(watched) && stamp == Ranges.stampOf(document)) {
                    receiver.accept(document, answer);
                }
            });
        }
    }
}
