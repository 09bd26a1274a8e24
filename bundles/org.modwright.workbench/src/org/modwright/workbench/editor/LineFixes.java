package org.modwright.workbench.editor;

import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.quickassist.IQuickAssistInvocationContext;
import org.eclipse.jface.text.quickassist.IQuickAssistProcessor;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.jspecify.annotations.Nullable;

/** The editor offers the fixes of a problem under the caret; this adds those of the rest of the line. */
public final class LineFixes implements IQuickAssistProcessor {
    @Override
    public ICompletionProposal[] computeQuickAssistProposals(IQuickAssistInvocationContext context) {
        ISourceViewer viewer = context.getSourceViewer();
        List<IMarker> underCaret = Markers.around(viewer, context.getOffset(), Math.max(0, context.getLength()));
        return Markers.onLineOf(viewer, context.getOffset()).stream()
                .filter(marker -> !underCaret.contains(marker))
                .flatMap(marker -> QuickFix.of(marker).stream())
                .map(Proposal::new)
                .toArray(ICompletionProposal[]::new);
    }

    @Override
    public boolean canFix(Annotation annotation) {
        return annotation instanceof MarkerAnnotation marked && new QuickFixes().hasResolutions(marked.getMarker());
    }

    @Override
    public boolean canAssist(IQuickAssistInvocationContext context) {
        return false;
    }

    @Override
    public @Nullable String getErrorMessage() {
        return null;
    }

    private record Proposal(QuickFix fix) implements ICompletionProposal {
        @Override
        public void apply(IDocument document) {
            fix.run(fix.marker());
        }

        @Override
        public @Nullable Point getSelection(IDocument document) {
            return null;
        }

        @Override
        public String getAdditionalProposalInfo() {
            return fix.getDescription();
        }

        @Override
        public String getDisplayString() {
            return fix.getLabel();
        }

        @Override
        public Image getImage() {
            return fix.getImage();
        }

        @Override
        public @Nullable IContextInformation getContextInformation() {
            return null;
        }
    }
}
