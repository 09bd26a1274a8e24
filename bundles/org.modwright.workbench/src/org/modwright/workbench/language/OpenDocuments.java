package org.modwright.workbench.language;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.modwright.core.io.FileNames;
import org.modwright.ide.ModwrightServer;
import org.modwright.project.LiveMod;
import org.modwright.workbench.Resources;

/** Keeps the server's copies of the open texts up to date. */
final class OpenDocuments implements IFileBufferListener {
    private final Consumer<Consumer<ModwrightServer>> server;
    private final Map<IDocument, Copy> copies = new ConcurrentHashMap<>();

    OpenDocuments(Consumer<Consumer<ModwrightServer>> server) {
        this.server = server;
    }

    void start() {
        ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
        buffers.addFileBufferListener(this);
        Stream.of(buffers.getFileBuffers(), buffers.getFileStoreFileBuffers())
                .flatMap(Arrays::stream)
                .forEach(this::bufferCreated);
    }

    void stop() {
        FileBuffers.getTextFileBufferManager().removeFileBufferListener(this);
    }

    Optional<Path> pathOf(IDocument document) {
        return Optional.ofNullable(copies.get(document)).map(copy -> copy.path);
    }

    @Override
    public void bufferCreated(IFileBuffer buffer) {
        IFileStore store = buffer.getFileStore();
        if (buffer instanceof ITextFileBuffer text
                && store != null
                && "file".equals(store.toURI().getScheme())) {
            Copy copy = new Copy(Path.of(store.toURI()), text.getDocument());
            if (LiveMod.takesEditsOf(copy.path) && copies.putIfAbsent(copy.document, copy) == null) {
                copy.document.addDocumentListener(copy);
                copy.send();
            }
        }
    }

    @Override
    public void bufferDisposed(IFileBuffer buffer) {
        Copy copy = buffer instanceof ITextFileBuffer text ? copies.remove(text.getDocument()) : null;
        if (copy != null) {
            copy.document.removeDocumentListener(copy);
            TextDocumentIdentifier closed = new TextDocumentIdentifier(Resources.uriOf(copy.path));
            server.accept(told -> told.getTextDocumentService().didClose(new DidCloseTextDocumentParams(closed)));
        }
    }

    /** Sends the whole text as it is when its turn comes, so that a burst of edits costs one message. */
    private final class Copy implements IDocumentListener {
        private final Path path;
        private final IDocument document;
        private final AtomicBoolean isWaiting = new AtomicBoolean();
        private int version;

        Copy(Path path, IDocument document) {
            this.path = path;
            this.document = document;
        }

        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
            send();
        }

        void send() {
            if (!isWaiting.getAndSet(true)) {
                server.accept(told -> {
                    isWaiting.set(false);
                    sendTo(told.getTextDocumentService());
                });
            }
        }

        private void sendTo(TextDocumentService texts) {
            String uri = Resources.uriOf(path);
            if (version++ == 0) {
                texts.didOpen(new DidOpenTextDocumentParams(
                        new TextDocumentItem(uri, FileNames.extension(path), version, document.get())));
            } else {
                texts.didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(uri, version),
                        List.of(new TextDocumentContentChangeEvent(document.get()))));
            }
        }
    }

    // The document itself tells of every change to its text, and a moved file gets a new buffer.

    @Override
    public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

    @Override
    public void bufferContentReplaced(IFileBuffer buffer) {}

    @Override
    public void stateChanging(IFileBuffer buffer) {}

    @Override
    public void dirtyStateChanged(IFileBuffer buffer, boolean isDirty) {}

    @Override
    public void stateValidationChanged(IFileBuffer buffer, boolean isStateValidated) {}

    @Override
    public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

    @Override
    public void underlyingFileDeleted(IFileBuffer buffer) {}

    @Override
    public void stateChangeFailed(IFileBuffer buffer) {}
}
