package org.modwright.workbench.editor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** Go to definition, by F3 or a click with Ctrl. */
public final class Hyperlinks extends AbstractHyperlinkDetector {
    /** This is asked on the UI thread at each move of the mouse, so a busy server is not waited for. */
    private static final int PATIENCE_MILLIS = 50;

    @Override
    public IHyperlink @Nullable [] detectHyperlinks(ITextViewer viewer, IRegion region, boolean canShowSeveral) {
        IDocument document = viewer.getDocument();
        IRegion word = Ranges.wordAt(document, region.getOffset());
        if (word.getLength() == 0) {
            return null;
        }
        CompletableFuture<List<? extends Location>> targets = Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.definition(
                                        new DefinitionParams(text, Ranges.positionOf(document, region.getOffset())))
                                .thenApply(Either::getLeft),
                        List.of());
        boolean leadsNowhere = targets.handle((found, failure) -> failure == null && found.isEmpty())
                .completeOnTimeout(false, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
        return leadsNowhere ? null : new IHyperlink[] {new Definition(viewer, word, targets)};
    }

    private record Definition(ITextViewer viewer, IRegion word, CompletableFuture<List<? extends Location>> targets)
            implements IHyperlink {
        @Override
        public IRegion getHyperlinkRegion() {
            return word;
        }

        @Override
        public @Nullable String getTypeLabel() {
            return null;
        }

        @Override
        public String getHyperlinkText() {
            return "Open Definition";
        }

        @Override
        public void open() {
            Background.deliver(
                    targets,
                    viewer.getTextWidget(),
                    "Cannot open the definition",
                    found -> found.stream().findFirst().ifPresent(Opener::open));
        }
    }
}
