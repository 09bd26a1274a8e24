package org.modwright.workbench.editor;

import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationPresenter;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/**
 * The signature of the call at a caret.
 *
 * @param active where in the label the parameter stands that is being typed
 */
record ParameterHint(String label, Optional<IRegion> active) {
    /** Keeps a hint up while the caret is in its call, with the parameter at the caret in bold. */
    static final class Follower implements IContextInformationValidator, IContextInformationPresenter {
        private Optional<ITextViewer> viewer = Optional.empty();
        private String shown = "";

        @Override
        public void install(IContextInformation information, ITextViewer installedIn, int offset) {
            viewer = Optional.of(installedIn);
            shown = information.getInformationDisplayString();
        }

        @Override
        public boolean isContextInformationValid(int offset) {
            return shownAt(offset).isPresent();
        }

        @Override
        public boolean updatePresentation(int offset, TextPresentation presentation) {
            presentation.clear();
            presentation.setDefaultStyleRange(new StyleRange(0, shown.length(), null, null));
            shownAt(offset)
                    .flatMap(ParameterHint::active)
                    .ifPresent(part -> presentation.addStyleRange(
                            new StyleRange(part.getOffset(), part.getLength(), null, null, SWT.BOLD)));
            return true;
        }

        private Optional<ParameterHint> shownAt(int offset) {
            return viewer.flatMap(known -> at(known, offset))
                    .filter(hint -> hint.label().equals(shown));
        }
    }

    /** The server answers this without waiting for a check. */
    static Optional<ParameterHint> at(ITextViewer viewer, int offset) {
        IDocument document = viewer.getDocument();
        return Background.await(Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.signatureHelp(
                                        new SignatureHelpParams(text, Ranges.positionOf(document, offset)))
                                .thenApply(ParameterHint::of),
                        Optional.<ParameterHint>empty()));
    }

    private static Optional<ParameterHint> of(SignatureHelp help) {
        return help.getSignatures().stream()
                .findFirst()
                .map(signature -> new ParameterHint(
                        signature.getLabel(),
                        signature.getParameters().stream()
                                .skip(help.getActiveParameter())
                                .findFirst()
                                .map(parameter -> parameter.getLabel().getRight())
                                .map(ends -> new Region(ends.getFirst(), ends.getSecond() - ends.getFirst()))));
    }
}
