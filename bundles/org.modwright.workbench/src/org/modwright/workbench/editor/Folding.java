package org.modwright.workbench.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.reconciler.IReconcilingStrategy;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** Lets blocks be folded. One that is folded stays so while the text around it changes. */
public final class Folding implements IReconciler {
    private static final int PAUSE_MILLIS = 500;

    /** The ruler slows down with more; the longest are kept. */
    private static final int MOST_FOLDS = 3000;

    private Optional<LiveQuery<List<FoldingRange>>> query = Optional.empty();

    @Override
    public void install(ITextViewer viewer) {
        if (viewer instanceof ProjectionViewer projection) {
            query = Optional.of(new LiveQuery<List<FoldingRange>>(
                            viewer,
                            PAUSE_MILLIS,
                            document -> Server.get()
                                    .ask(
                                            document,
                                            (texts, text) -> texts.foldingRange(new FoldingRangeRequestParams(text)),
                                            List.of()),
                            (document, folds) -> show(projection.getProjectionAnnotationModel(), document, folds))
                    .start());
        }
    }

    @Override
    public void uninstall() {
        query.ifPresent(LiveQuery::stop);
    }

    @Override
    public @Nullable IReconcilingStrategy getReconcilingStrategy(String contentType) {
        return null;
    }

    private static void show(@Nullable ProjectionAnnotationModel model, IDocument document, List<FoldingRange> folds) {
        if (model == null) {
            return;
        }
        Set<Position> wanted = folds.stream()
                .sorted(Comparator.comparingInt(fold -> fold.getStartLine() - fold.getEndLine()))
                .limit(MOST_FOLDS)
                .map(fold -> positionOf(document, fold))
                .collect(Collectors.toCollection(HashSet::new));
        List<Annotation> gone = new ArrayList<>();
        model.getAnnotationIterator().forEachRemaining(annotation -> {
            if (!wanted.remove(model.getPosition(annotation))) {
                gone.add(annotation);
            }
        });
        Map<Annotation, Position> added = new HashMap<>();
        wanted.forEach(position -> added.put(new ProjectionAnnotation(), position));
        if (!gone.isEmpty() || !added.isEmpty()) {
            model.modifyAnnotations(gone.toArray(Annotation[]::new), added, new Annotation[0]);
        }
    }

    private static Position positionOf(IDocument document, FoldingRange fold) {
        int start = Ranges.offsetOf(document, new org.eclipse.lsp4j.Position(fold.getStartLine(), 0));
        return new Position(
                start, Ranges.offsetOf(document, new org.eclipse.lsp4j.Position(fold.getEndLine() + 1, 0)) - start);
    }
}
