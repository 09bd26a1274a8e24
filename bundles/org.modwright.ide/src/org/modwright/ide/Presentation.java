package org.modwright.ide;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.modwright.core.text.Source;
import org.modwright.ide.text.Colour;
import org.modwright.ide.text.Proposal;
import org.modwright.ide.text.Span;
import org.modwright.ide.text.Symbol;

/** Proposals, outlines, folds and colours in the protocol's form. */
final class Presentation {
    private Presentation() {}

    /** Proposals keep their order, which puts targets and values before keywords. */
    static List<CompletionItem> itemsOf(Source source, List<Proposal> proposals) {
        List<CompletionItem> items = new ArrayList<>();
        for (Proposal proposal : proposals) {
            CompletionItem item = new CompletionItem(proposal.label());
            item.setKind(
                    switch (proposal.kind()) {
                        case KEYWORD -> CompletionItemKind.Keyword;
                        case FIELD -> CompletionItemKind.Field;
                        case SKELETON -> CompletionItemKind.Snippet;
                        case TARGET -> CompletionItemKind.Reference;
                        case VALUE -> CompletionItemKind.Value;
                    });
            item.setDetail(proposal.detail());
            item.setSortText(Integer.toString(1_000_000 + items.size()));
            // An editor matches what the edit replaces against this, and that may start with the bracket of a tag.
            item.setFilterText(
                    (source.text().startsWith("<", proposal.edit().span().start())
                                            && proposal.edit().text().startsWith("<")
                                    ? "<"
                                    : "")
                            + proposal.label());
            item.setTextEdit(Either.forLeft(
                    Positions.editsOf(source, List.of(proposal.edit())).get(0)));
            items.add(item);
        }
        return items;
    }

    static DocumentSymbol symbolOf(Source source, Symbol symbol) {
        Range start = Positions.rangeOf(
                source, new Span(symbol.whole().start(), symbol.whole().start()));
        List<DocumentSymbol> children =
                symbol.children().stream().map(child -> symbolOf(source, child)).toList();
        return new DocumentSymbol(
                symbol.name(),
                SymbolKind.Object,
                Positions.rangeOf(source, symbol.whole()),
                start,
                symbol.detail(),
                children);
    }

    /** The line that closes a block stays in view. */
    static List<FoldingRange> foldsOf(Source source, List<Span> spans) {
        return spans.stream()
                .map(span -> new FoldingRange(source.lineOf(span.start()) - 1, source.lineOf(span.end()) - 2))
                .filter(fold -> fold.getEndLine() > fold.getStartLine())
                .toList();
    }

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(
                Arrays.stream(Colour.Kind.values())
                        .map(kind -> kind.name().toLowerCase(Locale.ROOT))
                        .toList(),
                List.of());
    }

    /** A token may not span lines, so a long comment becomes one for each. */
    static SemanticTokens tokensOf(Source source, List<Colour> colours) {
        List<Colour.Kind> kinds = List.of(Colour.Kind.values());
        List<Integer> data = new ArrayList<>();
        int lastLine = 1;
        int lastColumn = 1;
        for (Colour colour : colours) {
            for (int start = colour.span().start();
                    start < colour.span().end();
                    start = source.offsetOfLine(source.lineOf(start) + 1)) {
                int line = source.lineOf(start);
                int column = source.columnOf(start);
                int length = source.text()
                        .substring(start, Math.min(colour.span().end(), source.offsetOfLine(line + 1)))
                        .stripTrailing()
                        .length();
                if (length > 0) {
                    data.addAll(List.of(
                            line - lastLine,
                            line == lastLine ? column - lastColumn : column - 1,
                            length,
                            kinds.indexOf(colour.kind()),
                            0));
                    lastLine = line;
                    lastColumn = column;
                }
            }
        }
        return new SemanticTokens(data);
    }
}
