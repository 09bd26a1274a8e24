package org.modwright.workbench.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.edits.TextEdit;
import org.modwright.workbench.editor.SafeSave;
import org.modwright.workbench.language.Edits;

/**
 * Edits a file, open or not, and saves it safely unless it had unsaved changes. The platform's own change would write
 * in place.
 */
final class SourceChange extends Change {
    private final IFile file;
    private final Function<IDocument, TextEdit> edit;

    /** The text that an undo was made for, if this is one. */
    private final Optional<String> expected;

    private SourceChange(IFile file, Function<IDocument, TextEdit> edit, Optional<String> expected) {
        this.file = file;
        this.edit = edit;
        this.expected = expected;
    }

    static SourceChange of(IFile file, List<org.eclipse.lsp4j.TextEdit> edits) {
        return new SourceChange(file, document -> Edits.of(document, edits), Optional.empty());
    }

    @Override
    public String getName() {
        return file.getName();
    }

    @Override
    public IFile getModifiedElement() {
        return file;
    }

    @Override
    public void initializeValidationData(IProgressMonitor monitor) {}

    @Override
    public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
        // A file that a later step renamed is not back yet when the undo is validated.
        boolean isChanged = file.exists()
                && withBuffer(buffer -> !buffer.isSynchronized()
                        || expected.filter(text ->
                                        !text.equals(buffer.getDocument().get()))
                                .isPresent());
        return isChanged
                ? RefactoringStatus.createFatalErrorStatus(file.getName() + " has been changed meanwhile")
                : new RefactoringStatus();
    }

    @Override
    public Change perform(IProgressMonitor monitor) throws CoreException {
        return withBuffer(buffer -> {
            IDocument document = buffer.getDocument();
            boolean wasSaved = !buffer.isDirty();
            TextEdit undo = apply(document, edit.apply(document));
            try {
                if (wasSaved) {
                    SafeSave.save(buffer);
                }
            } catch (CoreException failure) {
                apply(document, undo);
                throw failure;
            }
            return new SourceChange(file, same -> undo, Optional.of(document.get()));
        });
    }

    private static TextEdit apply(IDocument document, TextEdit change) {
        return Display.getDefault().syncCall(() -> Edits.apply(document, change));
    }

    private interface BufferWork<T> {
        T on(ITextFileBuffer buffer) throws CoreException;
    }

    private <T> T withBuffer(BufferWork<T> work) throws CoreException {
        ITextFileBufferManager buffers = FileBuffers.getTextFileBufferManager();
        buffers.connect(file.getFullPath(), LocationKind.IFILE, null);
        try {
            return work.on(buffers.getTextFileBuffer(file.getFullPath(), LocationKind.IFILE));
        } finally {
            buffers.disconnect(file.getFullPath(), LocationKind.IFILE, null);
        }
    }
}
