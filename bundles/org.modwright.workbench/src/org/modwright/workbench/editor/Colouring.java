package org.modwright.workbench.editor;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension2;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.swt.custom.StyleRange;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Palette;
import org.modwright.workbench.language.Server;

/** Colours a text by the server's semantic tokens. */
public final class Colouring extends PresentationReconciler {
    private static final int PAUSE_MILLIS = 80;

    /** Styling a longer text would hold the UI thread for too long. */
    private static final int LONGEST_TEXT = 4_000_000;

    private final Painter painter = new Painter();
    private Tokens tokens = Tokens.NONE;
    private Optional<LiveQuery<Tokens>> query = Optional.empty();

    @Override
    public void install(ITextViewer viewer) {
        setDamager(painter, IDocument.DEFAULT_CONTENT_TYPE);
        setRepairer(painter, IDocument.DEFAULT_CONTENT_TYPE);
        super.install(viewer);
        Palette.whenChanged(viewer.getTextWidget(), viewer::invalidateTextPresentation);
        query = Optional.of(new LiveQuery<>(viewer, PAUSE_MILLIS, Colouring::tokensOf, (document, fresh) -> {
                    Optional<IRegion> changed = fresh.differenceFrom(tokens);
                    tokens = fresh;
                    changed.ifPresent(region -> ((ITextViewerExtension2) viewer)
                            .invalidateTextPresentation(
                                    region.getOffset(),
                                    Math.min(region.getLength(), document.getLength() - region.getOffset())));
                })
                .start());
    }

    @Override
    public void uninstall() {
        query.ifPresent(LiveQuery::stop);
        painter.leaveDocument();
        super.uninstall();
    }

    private static CompletableFuture<Tokens> tokensOf(IDocument document) {
        if (document.getLength() > LONGEST_TEXT) {
            return CompletableFuture.completedFuture(Tokens.NONE);
        }
        return Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.semanticTokensFull(new SemanticTokensParams(text))
                                .thenApplyAsync(answer -> Tokens.of(
                                        document, answer.getData(), Server.get().tokenTypes())),
                        Tokens.NONE);
    }

    private final class Painter implements IPresentationDamager, IPresentationRepairer, IDocumentListener {
        private @Nullable IDocument followed;

        @Override
        public void setDocument(IDocument document) {
            if (!document.equals(followed)) {
                leaveDocument();
                followed = document;
                tokens = Tokens.NONE;
                // The tokens must have moved before the viewer repaints.
                document.addPrenotifiedDocumentListener(this);
            }
        }

        /** Another editor may keep the document alive. */
        void leaveDocument() {
            if (followed != null) {
                followed.removePrenotifiedDocumentListener(this);
                followed = null;
            }
        }

        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
            tokens.follow(event.getOffset(), event.getLength(), lengthAdded(event));
        }

        @Override
        public IRegion getDamageRegion(ITypedRegion partition, DocumentEvent event, boolean partitioningChanged) {
            return new Region(event.getOffset(), lengthAdded(event));
        }

        @Override
        public void createPresentation(TextPresentation presentation, ITypedRegion region) {
            presentation.setDefaultStyleRange(new StyleRange(region.getOffset(), region.getLength(), null, null));
            tokens.paint(presentation, region);
        }

        private static int lengthAdded(DocumentEvent event) {
            return event.getText() == null ? 0 : event.getText().length();
        }
    }
}
