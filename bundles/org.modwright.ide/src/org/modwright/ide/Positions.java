package org.modwright.ide;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Span;

/** Between paths and offsets, and the protocol's addresses, lines and columns. */
final class Positions {
    private Positions() {}

    /** Nothing for a text that is no file, such as an editor's unsaved tab. */
    static Optional<Path> pathOf(String uri) {
        try {
            return Optional.of(URI.create(uri))
                    .filter(parsed -> "file".equals(parsed.getScheme()))
                    .map(Path::of)
                    .map(Path::normalize);
        } catch (IllegalArgumentException | FileSystemNotFoundException notAFile) {
            return Optional.empty();
        }
    }

    static String uriOf(Path file) {
        return file.toUri().toString();
    }

    /** A column beyond the end of its line means that end. */
    static int offsetOf(Source source, Position position) {
        int offset = source.offsetOfLine(position.getLine() + 1);
        String text = source.text();
        for (int left = position.getCharacter();
                left > 0 && offset < text.length() && "\r\n".indexOf(text.charAt(offset)) < 0;
                left--) {
            offset++;
        }
        return offset;
    }

    static Position positionOf(Source source, int offset) {
        return new Position(source.lineOf(offset) - 1, source.columnOf(offset) - 1);
    }

    static Range rangeOf(Source source, Span span) {
        return new Range(positionOf(source, span.start()), positionOf(source, span.end()));
    }

    /** Only the first line of a long statement is marked; a binary is marked at its start. */
    static Range rangeOf(Place place) {
        Source source = place.source();
        if (!source.isText()) {
            return rangeOf(source, new Span(0, 0));
        }
        int lineEnd =
                source.offsetOfLine(place.line()) + source.line(place.line()).length();
        return rangeOf(source, new Span(place.start(), Math.max(place.start(), Math.min(place.end(), lineEnd))));
    }

    /** New lines end as those of the text do. */
    static List<TextEdit> editsOf(Source source, List<Edit> edits) {
        boolean windows = source.text().startsWith("\r\n", source.offsetOfLine(2) - 2);
        return edits.stream()
                .map(edit -> new TextEdit(
                        rangeOf(source, edit.span()),
                        windows ? edit.text().replace("\r\n", "\n").replace("\n", "\r\n") : edit.text()))
                .toList();
    }
}
