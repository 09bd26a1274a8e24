package org.modwright.workbench.language;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Between a document's offsets and the server's lines and columns. A place beyond the text means its end. */
public final class Ranges {
    private Ranges() {}

    public static int offsetOf(IDocument document, Position position) {
        try {
            IRegion line = document.getLineInformation(position.getLine());
            return line.getOffset() + Math.min(position.getCharacter(), line.getLength());
        } catch (BadLocationException beyond) {
            return document.getLength();
        }
    }

    public static Position positionOf(IDocument document, int offset) {
        try {
            int line = document.getLineOfOffset(offset);
            return new Position(line, offset - document.getLineOffset(line));
        } catch (BadLocationException beyond) {
            return new Position(document.getNumberOfLines(), 0);
        }
    }

    public static IRegion regionOf(IDocument document, Range range) {
        int start = offsetOf(document, range.getStart());
        return new Region(start, Math.max(0, offsetOf(document, range.getEnd()) - start));
    }

    /** The name or number around an offset, which may be empty. */
    public static IRegion wordAt(IDocument document, int offset) {
        int start = offset;
        int end = offset;
        while (isWordPart(document, start - 1)) {
            start--;
        }
        while (isWordPart(document, end)) {
            end++;
        }
        return new Region(start, end - start);
    }

    public static String textOf(IDocument document, IRegion region) {
        try {
            return document.get(region.getOffset(), region.getLength());
        } catch (BadLocationException beyond) {
            return "";
        }
    }

    /** Changes whenever the text does. */
    public static long stampOf(IDocument document) {
        return ((IDocumentExtension4) document).getModificationStamp();
    }

    private static boolean isWordPart(IDocument document, int offset) {
        return textOf(document, new Region(offset, 1)).matches("[\\p{L}\\p{N}_#]");
    }
}
