package org.modwright.workbench.editor;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.lsp4j.Position;
import org.eclipse.swt.custom.StyleRange;
import org.modwright.workbench.Palette;
import org.modwright.workbench.language.Ranges;

/** The coloured stretches of a text, in order. They move with each edit until the server's next answer. */
final class Tokens {
    static final Tokens NONE = new Tokens(0);

    /** The protocol gives each token as five numbers. */
    private static final int NUMBERS = 5;

    private final int[] starts;
    private final int[] ends;
    private final Palette[] colours;

    private Tokens(int count) {
        starts = new int[count];
        ends = new int[count];
        colours = new Palette[count];
    }

    static Tokens of(IDocument document, List<Integer> data, List<String> types) {
        List<Palette> palette = types.stream()
                .map(type -> Palette.valueOf(type.toUpperCase(Locale.ROOT)))
                .toList();
        Tokens tokens = new Tokens(data.size() / NUMBERS);
        int line = 0;
        int start = 0;
        for (int i = 0; i < tokens.starts.length; i++) {
            int linesDown = data.get(NUMBERS * i);
            line += linesDown;
            start = data.get(NUMBERS * i + 1)
                    + (linesDown == 0 ? start : Ranges.offsetOf(document, new Position(line, 0)));
            tokens.starts[i] = start;
            tokens.ends[i] = start + data.get(NUMBERS * i + 2);
            tokens.colours[i] = palette.get(data.get(NUMBERS * i + 3));
        }
        return tokens;
    }

    /** What is typed inside a token or at its end takes its colour. */
    void follow(int offset, int removed, int added) {
        for (int i = firstEndingFrom(offset); i < starts.length; i++) {
            if (starts[i] >= offset) {
                starts[i] = Math.max(starts[i], offset + removed) + added - removed;
            }
            ends[i] = Math.max(ends[i], offset + removed) + added - removed;
        }
    }

    void paint(TextPresentation presentation, IRegion region) {
        int end = region.getOffset() + region.getLength();
        int painted = region.getOffset();
        for (int i = firstEndingFrom(painted); i < starts.length && starts[i] < end; i++) {
            int from = Math.max(starts[i], painted);
            int to = Math.min(ends[i], end);
            if (from < to) {
                presentation.addStyleRange(new StyleRange(from, to - from, colours[i].colour(), null));
                painted = to;
            }
        }
    }

    /** The stretch outside of which both are alike. */
    Optional<IRegion> differenceFrom(Tokens other) {
        int most = Math.min(starts.length, other.starts.length);
        int head = 0;
        while (head < most && isSame(head, other, head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && isSame(starts.length - 1 - tail, other, other.starts.length - 1 - tail)) {
            tail++;
        }
        int from = Integer.MAX_VALUE;
        int to = 0;
        for (Tokens tokens : List.of(this, other)) {
            if (head < tokens.starts.length - tail) {
                from = Math.min(from, tokens.starts[head]);
                to = Math.max(to, tokens.ends[tokens.ends.length - 1 - tail]);
            }
        }
        return from < to ? Optional.of(new Region(from, to - from)) : Optional.empty();
    }

    private boolean isSame(int index, Tokens other, int otherIndex) {
        return starts[index] == other.starts[otherIndex]
                && ends[index] == other.ends[otherIndex]
                && colours[index] == other.colours[otherIndex];
    }

    private int firstEndingFrom(int offset) {
        int found = Arrays.binarySearch(ends, offset);
        int first = found < 0 ? -found - 1 : found;
        while (first > 0 && ends[first - 1] == offset) {
            first--;
        }
        return first;
    }
}
