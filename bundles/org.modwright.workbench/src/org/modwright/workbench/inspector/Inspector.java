package org.modwright.workbench.inspector;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.operations.UndoRedoActionGroup;
import org.eclipse.ui.part.EditorPart;
import org.eclipse.ui.part.FileEditorInput;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Inspection;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Deltas;
import org.modwright.workbench.language.Problem;

/** The editor of a binary: it reads the file, follows it on disk, and saves it. */
public final class Inspector extends EditorPart implements IGotoMarker {
    private final IResourceChangeListener diskListener = this::followDisk;
    private Optional<BinaryFile> file = Optional.empty();
    private Optional<InspectorPage> page = Optional.empty();
    private Optional<UndoRedoActionGroup> undoAndRedo = Optional.empty();
    private int offsetToShow = -1;
    private @Nullable Composite area;

    @Override
    public void init(IEditorSite site, IEditorInput input) throws PartInitException {
        if (Resources.pathOf(input).isEmpty()) {
            throw new PartInitException("Only a file on this computer can be inspected");
        }
        setSite(site);
        setInput(input);
        setPartName(input.getName());
    }

    @Override
    public void createPartControl(Composite parent) {
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().applyTo(area);
        Label waiting = new Label(area, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(waiting);
        waiting.setText("Reading…");
        Background.deliverQuietly(
                BinaryFile.read(path())
                        .<Runnable>handle((read, failure) -> failure == null
                                ? () -> show(read, waiting)
                                : () -> waiting.setText("Cannot read this file. " + Failures.reason(failure))),
                waiting,
                Runnable::run);
        ResourcesPlugin.getWorkspace().addResourceChangeListener(diskListener, IResourceChangeEvent.POST_CHANGE);
    }

    private void show(Inspection read, Label waiting) {
        Composite parent = waiting.getParent();
        waiting.dispose();
        BinaryFile opened = new BinaryFile(path(), read, () -> {
            page.ifPresent(InspectorPage::refresh);
            firePropertyChange(PROP_DIRTY);
        });
        InspectorPage shown = new InspectorPage(parent, opened);
        file = Optional.of(opened);
        page = Optional.of(shown);
        undoAndRedo = Optional.of(new UndoRedoActionGroup(getSite(), opened.undoContext(), true));
        if (equals(getSite().getPage().getActiveEditor())) {
            takeActionBars();
        }
        parent.layout();
        shown.refresh();
        if (offsetToShow >= 0) {
            shown.reveal(offsetToShow);
        }
        if (equals(getSite().getPage().getActivePart())) {
            setFocus();
        }
    }

    void takeActionBars() {
        IActionBars bars = getEditorSite().getActionBars();
        bars.clearGlobalActionHandlers();
        undoAndRedo.ifPresent(actions -> actions.fillActionBars(bars));
        bars.updateActionBars();
    }

    @Override
    public void gotoMarker(IMarker marker) {
        offsetToShow = Problem.of(marker).map(Problem::offset).orElse(-1);
        page.filter(shown -> offsetToShow >= 0).ifPresent(shown -> shown.reveal(offsetToShow));
    }

    private void followDisk(IResourceChangeEvent event) {
        IResourceDelta delta = getEditorInput() instanceof IFileEditorInput input
                ? event.getDelta().findMember(input.getFile().getFullPath())
                : null;
        if (delta != null && Deltas.changesContent(delta)) {
            IPath movedTo = delta.getMovedToPath();
            boolean isGone = delta.getKind() == IResourceDelta.REMOVED;
            Background.onUi(() -> changedOnDisk(isGone, movedTo));
        }
    }

    /** Unsaved changes are kept, whatever happens to the file. */
    private void changedOnDisk(boolean isGone, @Nullable IPath movedTo) {
        if (area == null || area.isDisposed()) {
            return;
        }
        if (movedTo != null) {
            setInputWithNotify(
                    new FileEditorInput(ResourcesPlugin.getWorkspace().getRoot().getFile(movedTo)));
            setPartName(getEditorInput().getName());
            file.ifPresent(open -> open.movedTo(path()));
        } else if (isGone && !isDirty()) {
            getSite().getPage().closeEditor(this, false);
        } else if (!isGone) {
            Background.deliver(
                    BinaryFile.read(path()),
                    area,
                    "Cannot read " + getPartName(),
                    read -> file.filter(open -> !open.isDirty() && !open.isSavedAs(read.bytes()))
                            .ifPresent(open -> open.replaceBy(read)));
        }
    }

    @Override
    public void doSave(IProgressMonitor monitor) {
        BinaryFile open = file.orElseThrow();
        Inspection version = open.current();
        Path path = path();
        try {
            boolean isAsRead = Background.await(Background.start(
                    "Reading " + getPartName(),
                    reading -> !Files.exists(path) || open.isSavedAs(SafeFiles.read(path))));
            if (!isAsRead
                    && !MessageDialog.openQuestion(
                            getSite().getShell(),
                            "File Changed",
                            getPartName() + " has been changed on disk. Replace it with your version?")) {
                monitor.setCanceled(true);
                return;
            }
            open.markSaved(Background.await(Background.start("Saving " + getPartName(), saving -> {
                SafeFiles.replace(path, version.bytes());
                return version;
            })));
            Resources.fileAt(path)
                    .ifPresent(resource -> Job.createSystem("Refreshing", (ICoreRunnable)
                                    refreshing -> resource.refreshLocal(IResource.DEPTH_ZERO, refreshing))
                            .schedule());
        } catch (CompletionException failure) {
            monitor.setCanceled(true);
            Failures.show("Cannot save " + getPartName() + ", which is as it was", failure);
        }
    }

    @Override
    public boolean isDirty() {
        return file.filter(BinaryFile::isDirty).isPresent();
    }

    @Override
    public boolean isSaveAsAllowed() {
        return false;
    }

    @Override
    public void doSaveAs() {}

    @Override
    public void setFocus() {
        page.map(InspectorPage::focus).or(() -> Optional.ofNullable(area)).ifPresent(Control::setFocus);
    }

    @Override
    public void dispose() {
        ResourcesPlugin.getWorkspace().removeResourceChangeListener(diskListener);
        file.ifPresent(BinaryFile::forget);
        super.dispose();
    }

    private Path path() {
        return Resources.pathOf(getEditorInput()).orElseThrow();
    }
}
