package org.modwright.workbench.editor;

import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** Content assist for scripts, which also shows the parameters of the call at the caret. */
public final class ScriptCompletions extends Completions {
    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return new char[] {'"'};
    }

    @Override
    public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
        return ParameterHint.at(viewer, offset).stream()
                .map(hint -> new ContextInformation(hint.label(), hint.label()))
                .toArray(IContextInformation[]::new);
    }

    @Override
    public char[] getContextInformationAutoActivationCharacters() {
        return new char[] {'(', ','};
    }

    @Override
    public IContextInformationValidator getContextInformationValidator() {
        return new ParameterHint.Follower();
    }
}
