package org.modwright.core.finding;

import java.util.Locale;
import org.modwright.core.text.Source;

/** A stretch of a file: characters of a text, or bytes of a binary. The end is exclusive. */
public record Place(Source source, int start, int end) {
    public static Place startOf(Source source) {
        return new Place(source, 0, 0);
    }

    /** For one that is kept while many other files are read: it holds on to no text after its end. */
    public Place withoutRest() {
        return source.isText()
                ? new Place(
                        Source.ofText(
                                source.name(),
                                source.text()
                                        .substring(
                                                0, Math.min(end, source.text().length()))),
                        start,
                        end)
                : this;
    }

    public int line() {
        return source.lineOf(start);
    }

    public int column() {
        return source.columnOf(start);
    }

    @Override
    public String toString() {
        return source.isText()
                ? source.name() + ":" + line() + ":" + column()
                : String.format(Locale.ROOT, "%s@0x%x", source.name(), start);
    }
}
