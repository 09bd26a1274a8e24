package org.modwright.geometry.format.collada;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.geometry.IntList;
import org.modwright.geometry.format.ModelReader;

/**
 * A COLLADA file with its lists of numbers taken out and read. They are nine tenths of a large one, and so are neither
 * decoded nor passed through the XML parser. A list with anything unusual in it stays, as do all in an unusual encoding.
 */
final class Skeleton {
    private static final byte[] FLOATS = "<float_array".getBytes(US_ASCII);
    private static final byte[] INDICES = "<p>".getBytes(US_ASCII);
    private static final byte[] COUNTS = "<vcount>".getBytes(US_ASCII);

    /** In others, such as UTF-16, a part of a letter may be the byte of a {@code <}. */
    private static final List<Charset> PLAIN_ENCODINGS = List.of(UTF_8, US_ASCII, ISO_8859_1);

    private final Source whole;
    private final Source markup;
    private final List<Object> lists = new ArrayList<>();

    /** For each list, where its tag starts in the markup. */
    private final IntList tags = new IntList();

    /** For each list, where it stood in the markup. */
    private final IntList gaps = new IntList();

    /** For each list, the length of it and of all before it. */
    private final IntList taken = new IntList();

    Skeleton(Source whole, byte[] bytes) {
        this.whole = whole;
        IntList tagsBefore = new IntList();
        markup = PLAIN_ENCODINGS.contains(TextDecoder.charsetOf(bytes))
                ? ModelReader.textOf(whole.name(), takeLists(bytes, tagsBefore))
                : whole;
        // A letter may take several bytes, but the tags are the same.
        String text = markup.text();
        for (int list = 0, passed = 0, at = text.indexOf('<'); list < lists.size(); list++) {
            for (; passed < tagsBefore.get(list); passed++) {
                at = text.indexOf('<', at + 1);
            }
            tags.add(at);
            gaps.add(text.indexOf('>', at) + 1);
        }
    }

    /** Gives what is left. */
    private byte[] takeLists(byte[] bytes, IntList tagsBefore) {
        IntList starts = new IntList();
        int takenSoFar = 0;
        NumberScanner scanner = new NumberScanner(bytes);
        int last = bytes.length - 1;
        while (last >= 0 && bytes[last] != '<') {
            last--;
        }

        for (int at = 0, passed = 0; at < last; at++) {
            if (bytes[at] != '<') {
                continue;
            }
            boolean hasFloats = isAt(bytes, at, FLOATS);
            int start = hasFloats || isAt(bytes, at, INDICES) || isAt(bytes, at, COUNTS) ? contentOf(bytes, at) : -1;
            Object list = start < 0 ? null : hasFloats ? scanner.floatsFrom(start) : scanner.integersFrom(start);
            int end = scanner.end();
            if (list != null && end + 1 < bytes.length && bytes[end + 1] == '/') {
                starts.add(start);
                takenSoFar += end - start;
                lists.add(list);
                tagsBefore.add(passed);
                taken.add(takenSoFar);
                at = end - 1;
            }
            passed++;
        }
        return takenSoFar == 0 ? bytes : withoutLists(bytes, starts, new byte[bytes.length - takenSoFar]);
    }

    private byte[] withoutLists(byte[] bytes, IntList starts, byte[] left) {
        for (int list = 0, size = 0; list <= starts.size(); list++) {
            int shift = list == 0 ? 0 : taken.get(list - 1);
            int end = list < starts.size() ? starts.get(list) - shift : left.length;
            System.arraycopy(bytes, size + shift, left, size, end - size);
            size = end;
        }
        return left;
    }

    private static boolean isAt(byte[] bytes, int at, byte[] word) {
        int matched = 1;
        while (matched < word.length && at + matched < bytes.length && bytes[at + matched] == word[matched]) {
            matched++;
        }
        return matched == word.length;
    }

    /** Where the content of a tag starts, or -1 if it has none. Another tag must follow. */
    private static int contentOf(byte[] bytes, int tag) {
        int at = tag + 1;
        while (bytes[at] != '>' && bytes[at] != '<') {
            at++;
        }
        return bytes[at] == '>' && bytes[at - 1] != '/' ? at + 1 : -1;
    }

    Source markup() {
        return markup;
    }

    /** The floats or the integers that were in the element which starts here. */
    @Nullable
    Object listOf(int tag) {
        int list = tags.countUpTo(tag) - 1;
        return list >= 0 && tags.get(list) == tag ? lists.get(list) : null;
    }

    /** From the markup to the file. */
    Place inFile(Place place) {
        int before = gaps.countUpTo(place.start());
        int shift = before == 0 ? 0 : taken.get(before - 1);
        return new Place(whole, place.start() + shift, place.end() + shift);
    }
}
