package org.modwright.workbench.inspector;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.ObjectUndoContext;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Inspection;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.workbench.Background;
import org.modwright.workbench.Resources;

/** A binary being edited: the version on disk, the current one, and the steps between them. On the UI thread only. */
final class BinaryFile {
    private final IUndoContext undoContext = new ObjectUndoContext(this);
    private final Runnable changed;
    private final boolean isInProject;
    private Path path;
    private Inspection saved;
    private Inspection current;

    BinaryFile(Path path, Inspection read, Runnable changed) {
        this.path = path;
        this.changed = changed;
        isInProject = Resources.fileAt(path).isPresent();
        saved = read;
        current = read;
        history().setLimit(undoContext, Math.max(5, Math.min(200, (64 << 20) / (read.bytes().length + 1) / 8)));
    }

    static CompletableFuture<Inspection> read(Path path) {
        return Background.start("Reading " + path.getFileName(), monitor -> Inspection.of(path, SafeFiles.read(path)));
    }

    Path path() {
        return path;
    }

    void movedTo(Path elsewhere) {
        path = elsewhere;
    }

    Inspection current() {
        return current;
    }

    IUndoContext undoContext() {
        return undoContext;
    }

    /** A file outside the projects may be the game's own. */
    boolean isEditable() {
        return isInProject;
    }

    boolean isDirty() {
        return !current.equals(saved);
    }

    boolean isSavedAs(byte[] bytes) {
        return Arrays.equals(saved.bytes(), bytes);
    }

    void replaceBy(Inspection read) {
        forget();
        saved = read;
        show(read);
    }

    void markSaved(Inspection written) {
        saved = written;
        changed.run();
    }

    /** Gives the reason, if the field cannot have that value. */
    Optional<String> set(ValueNode node, String text) {
        Inspection before = current;
        return Background.await(Background.<Supplier<Optional<String>>>start("Changing " + node.label(), monitor -> {
                    try {
                        Inspection after = before.with(node, text);
                        return () -> record(new Step("Change " + node.label(), before, after));
                    } catch (BadValueException refused) {
                        return () -> Optional.of(node.label() + " " + refused.getMessage());
                    }
                }))
                .get();
    }

    void forget() {
        history().dispose(undoContext, true, true, false);
    }

    private Optional<String> record(Step step) {
        if (!current.equals(step.before)) {
            return Optional.of("The file changed meanwhile; enter the value again");
        }
        step.addContext(undoContext);
        history().add(step);
        show(step.after);
        return Optional.empty();
    }

    private IStatus show(Inspection version) {
        current = version;
        changed.run();
        return Status.OK_STATUS;
    }

    private static IOperationHistory history() {
        return OperationHistoryFactory.getOperationHistory();
    }

    private final class Step extends AbstractOperation {
        private final Inspection before;
        private final Inspection after;

        Step(String label, Inspection before, Inspection after) {
            super(label);
            this.before = before;
            this.after = after;
        }

        @Override
        public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
            return show(after);
        }

        @Override
        public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
            return show(after);
        }

        @Override
        public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
            return show(before);
        }
    }
}
