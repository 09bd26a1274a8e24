package org.modwright.workbench.editor;

import java.util.List;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;
import org.modwright.workbench.Background;
import org.modwright.workbench.language.Ranges;
import org.modwright.workbench.language.Server;

/** Content assist. The Generic Editor asks for proposals off the UI thread. */
public class Completions implements IContentAssistProcessor {
    @Override
    public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
        IDocument document = viewer.getDocument();
        int length = document.getLength();
        List<CompletionItem> items = Background.await(Server.get()
                .ask(
                        document,
                        (texts, text) -> texts.completion(
                                        new CompletionParams(text, Ranges.positionOf(document, offset)))
                                .thenApply(Either::getLeft),
                        List.<CompletionItem>of()));
        return items.stream()
                .map(item -> new Completion(
                        item,
                        Ranges.regionOf(document, item.getTextEdit().getLeft().getRange()),
                        length))
                .filter(completion -> completion.validate(document, offset, null))
                .toArray(ICompletionProposal[]::new);
    }

    @Override
    public char[] getCompletionProposalAutoActivationCharacters() {
        return new char[] {'<', '>', '#', '@'};
    }

    @Override
    public IContextInformation @Nullable [] computeContextInformation(ITextViewer viewer, int offset) {
        return null;
    }

    @Override
    public char @Nullable [] getContextInformationAutoActivationCharacters() {
        return null;
    }

    @Override
    public @Nullable String getErrorMessage() {
        return null;
    }

    @Override
    public @Nullable IContextInformationValidator getContextInformationValidator() {
        return null;
    }
}
