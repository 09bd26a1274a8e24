package org.modwright.workbench.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.texteditor.MarkerAnnotation;

/** Finds the markers that an editor shows. */
public final class Markers {
    private Markers() {}

    public static List<IMarker> in(ITextViewer viewer, IRegion region) {
        return where(viewer, position -> position.overlapsWith(region.getOffset(), region.getLength()));
    }

    /** Those whose fixes the platform offers for a selection: it may touch their ends, and one of no length has its line. */
    static List<IMarker> around(ITextViewer viewer, int offset, int length) {
        return where(
                viewer,
                position -> position.getLength() == 0
                        || (position.getOffset() <= offset
                                && offset + length <= position.getOffset() + position.getLength()));
    }

    private static List<IMarker> where(ITextViewer viewer, Predicate<Position> isWanted) {
        List<IMarker> found = new ArrayList<>();
        IAnnotationModel model = viewer instanceof ISourceViewer source ? source.getAnnotationModel() : null;
        if (model != null) {
            model.getAnnotationIterator().forEachRemaining(annotation -> {
                Position position = model.getPosition(annotation);
                if (annotation instanceof MarkerAnnotation marked && position != null && isWanted.test(position)) {
                    found.add(marked.getMarker());
                }
            });
        }
        return found;
    }

    public static List<IMarker> onLineOf(ITextViewer viewer, int offset) {
        try {
            return in(viewer, viewer.getDocument().getLineInformationOfOffset(offset));
        } catch (BadLocationException beyond) {
            return List.of();
        }
    }
}
