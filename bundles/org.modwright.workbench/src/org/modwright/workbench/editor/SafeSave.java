package org.modwright.workbench.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.MultiRule;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.editors.text.TextFileDocumentProvider;
import org.jspecify.annotations.Nullable;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Ids;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Ranges;

/** Saves texts so that a crash or a full disk leaves the old file whole. The platform would write over it in place. */
public final class SafeSave extends TextFileDocumentProvider {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** The new file is brought into the workspace by a refresh, which needs its folder as well. */
    @Override
    protected @Nullable DocumentProviderOperation createSaveOperation(
            Object element, IDocument document, boolean overwrite) throws CoreException {
        DocumentProviderOperation save = super.createSaveOperation(element, document, overwrite);
        if (save == null || !(element instanceof IFileEditorInput input)) {
            return save;
        }
        return new DocumentProviderOperation() {
            @Override
            protected void execute(IProgressMonitor monitor) throws CoreException {
                try {
                    save.run(monitor);
                } catch (InvocationTargetException failure) {
                    throw failure.getCause() instanceof CoreException cause
                            ? cause
                            : new CoreException(Status.error("Cannot save", failure));
                } catch (InterruptedException cancelled) {
                    monitor.setCanceled(true);
                }
            }

            @Override
            public ISchedulingRule getSchedulingRule() {
                return MultiRule.combine(
                        save.getSchedulingRule(), input.getFile().getParent());
            }
        };
    }

    @Override
    protected void commitFileBuffer(IProgressMonitor monitor, FileInfo info, boolean overwrite) throws CoreException {
        if (!overwrite && !info.fTextFileBuffer.isSynchronized()) {
            // The editor knows this code, and asks whether to overwrite.
            throw new CoreException(new Status(
                    IStatus.WARNING,
                    Ids.BUNDLE,
                    IResourceStatus.OUT_OF_SYNC_LOCAL,
                    "The file has been changed on disk",
                    null));
        }
        save(info.fTextFileBuffer);
    }

    @Override
    protected void createFileFromDocument(IProgressMonitor monitor, IFile file, IDocument document)
            throws CoreException {
        write(file.getLocation().toPath(), document.get(), charsetFor(document.get(), UTF_8));
        file.refreshLocal(IResource.DEPTH_ZERO, monitor);
    }

    public static void save(ITextFileBuffer buffer) throws CoreException {
        Path path = Path.of(buffer.getFileStore().toURI());
        Charset charset = Charset.forName(buffer.getEncoding());
        refuseIfUndecoded(path, buffer.getDocument(), charset);
        // An editor's text lacks the byte order mark, and its encoding does not say which order that was.
        Optional<byte[]> mark = byteOrderMarkOf(path);
        String text = buffer.getDocument().get();
        if (mark.isPresent()) {
            write(path, BYTE_ORDER_MARK + text, TextDecoder.charsetOf(mark.get()));
        } else {
            write(path, text, charsetFor(text, charset));
        }
        Optional<IFile> file = Resources.fileAt(path);
        if (file.isPresent()) {
            file.get().refreshLocal(IResource.DEPTH_ZERO, null);
            // With the same stamp as the text, undoing back to here makes the editor clean again.
            file.get().revertModificationStamp(Ranges.stampOf(buffer.getDocument()));
        }
        // The file is now equal to the text, so this only marks the buffer as saved.
        buffer.revert(null);
    }

    /** The declaration of an XML text may have been edited. It does not count in UTF-16, which the bytes give away. */
    private static Charset charsetFor(String text, Charset opened) {
        boolean isDeclared = text.startsWith("<?xml") && !opened.name().startsWith("UTF-16");
        return isDeclared ? TextDecoder.charsetOf(text.getBytes(UTF_8)) : opened;
    }

    private static void write(Path path, String text, Charset charset) throws CoreException {
        try {
            ByteBuffer encoded = charset.newEncoder().encode(CharBuffer.wrap(text));
            byte[] bytes = new byte[encoded.remaining()];
            encoded.get(bytes);
            SafeFiles.replace(path, bytes);
        } catch (CharacterCodingException failure) {
            throw new CoreException(
                    Status.error("The text has a character that " + charset + ", the file's encoding, cannot hold"));
        } catch (IOException failure) {
            throw Failures.of("Cannot write " + path.getFileName() + ", which is as it was", failure);
        }
    }

    private static Optional<byte[]> byteOrderMarkOf(Path path) throws CoreException {
        try (InputStream in = Files.newInputStream(path)) {
            return SavedEncoding.byteOrderMarkOf(in.readNBytes(SavedEncoding.START));
        } catch (NoSuchFileException gone) {
            return Optional.empty();
        } catch (IOException failure) {
            throw Failures.of("Cannot read " + path.getFileName(), failure);
        }
    }

    /** Bytes that were not valid in the encoding have become a stand-in, which must not be saved in their place. */
    private static void refuseIfUndecoded(Path path, IDocument document, Charset charset) throws CoreException {
        int standIn = document.get().indexOf('\uFFFD');
        try {
            if (standIn >= 0 && Files.exists(path)) {
                charset.newDecoder().decode(ByteBuffer.wrap(SafeFiles.read(path)));
            }
        } catch (CharacterCodingException undecoded) {
            throw new CoreException(Status.error("Line "
                    + (Ranges.positionOf(document, standIn).getLine() + 1)
                    + " has a character that could not be read as " + charset + ". Type it again, and then save"));
        } catch (IOException failure) {
            throw Failures.of("Cannot read " + path.getFileName(), failure);
        }
    }
}
