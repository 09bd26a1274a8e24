package org.modwright.workbench.language;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.lsp4j.Location;
import org.eclipse.ui.IEditorDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.modwright.project.Form;
import org.modwright.project.LevelFile;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;

/** Shows a file, or a place in one, in its editor. */
public final class Opener {
    private Opener() {}

    public static Optional<IEditorPart> open(Path path) {
        IWorkbenchPage page =
                PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
        Optional<IFile> file = Resources.fileAt(path).filter(IFile::exists);
        IEditorInput input = file.<IEditorInput>map(FileEditorInput::new)
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(path.toUri())));
        try {
            return Optional.ofNullable(page.openEditor(input, editorFor(path)));
        } catch (PartInitException failure) {
            Failures.show("Cannot open " + path.getFileName(), failure);
            return Optional.empty();
        }
    }

    private static String editorFor(Path path) {
        if (Form.of(path).filter(Form::isBinary).isPresent() || LevelFile.isOne(path)) {
            return Ids.INSPECTOR;
        }
        IEditorDescriptor usual =
                PlatformUI.getWorkbench().getEditorRegistry().getDefaultEditor(String.valueOf(path.getFileName()));
        return usual != null && usual.getId().equals(Ids.MEDIA) ? Ids.MEDIA : Ids.TEXT_EDITOR;
    }

    public static void open(Location location) {
        if (open(Resources.pathOf(location.getUri())).orElse(null) instanceof ITextEditor editor) {
            IRegion region = Ranges.regionOf(documentOf(editor), location.getRange());
            editor.selectAndReveal(region.getOffset(), region.getLength());
        }
    }

    public static IDocument documentOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }
}
