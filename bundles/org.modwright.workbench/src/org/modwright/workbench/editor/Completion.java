package org.modwright.workbench.editor;

import java.util.Locale;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension6;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.text.edits.ReplaceEdit;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Palette;
import org.modwright.workbench.language.Edits;
import org.modwright.workbench.language.Ranges;

/** One proposal. It stays on offer while what has been typed is part of its label. */
final class Completion implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension6 {
    private static final int LONGEST_DETAIL = 70;

    private final CompletionItem item;
    private final IRegion replaced;
    private final int lengthWhenProposed;

    Completion(CompletionItem item, IRegion replaced, int lengthWhenProposed) {
        this.item = item;
        this.replaced = replaced;
        this.lengthWhenProposed = lengthWhenProposed;
    }

    @Override
    public boolean validate(IDocument document, int offset, @Nullable DocumentEvent event) {
        String typed = Ranges.textOf(document, new Region(replaced.getOffset(), offset - replaced.getOffset()));
        return offset >= replaced.getOffset()
                && item.getFilterText()
                        .toLowerCase(Locale.ROOT)
                        .contains(typed.replaceFirst("^<", "").toLowerCase(Locale.ROOT));
    }

    @Override
    public void apply(ITextViewer viewer, char trigger, int stateMask, int offset) {
        apply(viewer.getDocument());
    }

    /** What has been typed since the proposal was made is replaced too. */
    @Override
    public void apply(IDocument document) {
        int length = Math.max(0, replaced.getLength() + document.getLength() - lengthWhenProposed);
        Edits.apply(document, new ReplaceEdit(replaced.getOffset(), length, text()));
    }

    /** The caret goes into the first empty element, where the next thing is to be typed. */
    @Override
    public Point getSelection(IDocument document) {
        int empty = text().indexOf("></");
        return new Point(replaced.getOffset() + (empty < 0 ? text().length() : empty + 1), 0);
    }

    @Override
    public String getDisplayString() {
        return item.getLabel();
    }

    @Override
    public StyledString getStyledDisplayString() {
        String detail = item.getDetail();
        return new StyledString(item.getLabel())
                .append(
                        "   " + (isCutShort() ? detail.substring(0, LONGEST_DETAIL) + "…" : detail),
                        Palette.MUTED.styler());
    }

    @Override
    public @Nullable String getAdditionalProposalInfo() {
        return isCutShort() ? Html.escaped(item.getDetail()) : null;
    }

    @Override
    public Image getImage() {
        Icon icon = switch (item.getKind()) {
            case Reference -> Icon.LINK;
            case Field -> Icon.FIELD;
            case Snippet -> Icon.STRUCT;
            case Value -> Icon.VALUE;
            default -> Icon.KEYWORD;
        };
        return icon.image();
    }

    @Override
    public @Nullable IContextInformation getContextInformation() {
        return null;
    }

    @Override
    public void selected(ITextViewer viewer, boolean smartToggle) {}

    @Override
    public void unselected(ITextViewer viewer) {}

    private boolean isCutShort() {
        return item.getDetail().length() > LONGEST_DETAIL;
    }

    private String text() {
        return item.getTextEdit().getLeft().getNewText();
    }
}
