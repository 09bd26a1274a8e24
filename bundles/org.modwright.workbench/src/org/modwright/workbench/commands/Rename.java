package org.modwright.workbench.commands;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.window.Window;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameFile;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ResourceOperation;
import org.eclipse.lsp4j.TextDocumentEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceChange;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;
import org.modwright.core.text.Wording;
import org.modwright.workbench.Background;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** Renames the name at the caret in every file of its mod, as one step to undo. */
public final class Rename extends TextCommand {
    private static final String TITLE = "Rename";

    @Override
    void run(ITextEditor editor, IDocument document, int caret) {
        CompletableFuture<Boolean> isOnName = Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.references(new ReferenceParams(
                                        text, Ranges.positionOf(document, caret), new ReferenceContext(true)))
                                .thenApply(uses -> !uses.isEmpty()),
                        false);
        if (Background.await(isOnName)) {
            askAndRename(editor, document, caret);
        } else {
            say(editor, "To rename, put the caret on a name");
        }
    }

    private static void askAndRename(ITextEditor editor, IDocument document, int caret) {
        Shell shell = editor.getSite().getShell();
        String old = Ranges.textOf(document, Ranges.wordAt(document, caret));
        InputDialog dialog = new InputDialog(
                shell,
                TITLE,
                "New name, for the definition and every use:",
                old,
                name -> name.isBlank() || name.equals(old) ? "" : null);
        if (dialog.open() == Window.OK) {
            // The dialog is modal, so nothing can be typed between the question and the change.
            Background.showing(
                            new ProgressMonitorDialog(shell),
                            "Cannot rename",
                            monitor -> rename(document, caret, dialog.getValue().strip(), monitor))
                    .ifPresent(files -> say(editor, "Renamed in " + Wording.count(files, "file")));
        }
    }

    private static int rename(IDocument document, int caret, String name, IProgressMonitor monitor)
            throws CoreException {
        WorkspaceEdit edit = Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.rename(new RenameParams(text, Ranges.positionOf(document, caret), name)),
                        new WorkspaceEdit())
                .join();
        if (edit.getDocumentChanges() == null) {
            throw new CoreException(Status.error("The caret is not on a name"));
        }
        CompositeChange all = new CompositeChange(TITLE + " to " + name);
        Set<IFile> files = new HashSet<>();
        for (Either<TextDocumentEdit, ResourceOperation> step : edit.getDocumentChanges()) {
            if (step.isLeft()) {
                IFile file = writableFileAt(step.getLeft().getTextDocument().getUri());
                all.add(SourceChange.of(file, step.getLeft().getEdits()));
                files.add(file);
            } else if (step.getRight() instanceof RenameFile move) {
                IFile file = writableFileAt(move.getOldUri());
                all.add(new RenameResourceChange(
                        file.getFullPath(),
                        String.valueOf(Resources.pathOf(move.getNewUri()).getFileName())));
                files.add(file);
            }
        }
        perform(all, monitor);
        return files.size();
    }

    /** If one file cannot be changed, those before it are changed back. */
    private static void perform(CompositeChange all, IProgressMonitor monitor) throws CoreException {
        all.initializeValidationData(new NullProgressMonitor());
        PerformChangeOperation operation = new PerformChangeOperation(all);
        operation.setUndoManager(RefactoringCore.getUndoManager(), all.getName());
        try {
            ResourcesPlugin.getWorkspace().run(operation, monitor);
        } catch (CoreException | OperationCanceledException failure) {
            Change undo = all.getUndoUntilException();
            if (undo != null) {
                undo.perform(new NullProgressMonitor());
            }
            throw failure;
        }
        RefactoringStatus validity = operation.getValidationStatus();
        if (validity.hasFatalError()) {
            throw new CoreException(Status.error(validity.getMessageMatchingSeverity(RefactoringStatus.FATAL)));
        }
    }

    private static IFile writableFileAt(String uri) throws CoreException {
        Path path = Resources.pathOf(uri);
        return Resources.fileAt(path)
                .filter(file -> file.exists() && !file.isReadOnly())
                .orElseThrow(() -> new CoreException(Status.error("The name is used in " + Resources.labelOf(path)
                        + ", which is read-only or in no open project")));
    }
}
