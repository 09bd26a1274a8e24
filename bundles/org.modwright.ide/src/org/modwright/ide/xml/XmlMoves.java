package org.modwright.ide.xml;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.ide.text.Edit;
import org.modwright.ide.text.Move;
import org.modwright.ide.text.Span;

/** Changes every number that places a thing: its position and rotation, its matrices and its box. */
record XmlMoves(String text, Move move) {
    private static final Pattern NUMBER = Pattern.compile("<!--(?s:.*?)-->|([^\\s<]+)");

    List<Edit> editsIn(Tag thing) {
        // A placed object stands where its header says; positions in the rest of it are relative, or others'.
        Tag own = thing.children.stream()
                .filter(child -> child.name.equals("Header"))
                .findFirst()
                .orElse(thing);
        return own.children.stream().flatMap(child -> editsOf(child).stream()).toList();
    }

    private List<Edit> editsOf(Tag tag) {
        if (tag.name.equals("BoundingBox") && tag.children.size() == 2) {
            List<Span> corners = tag.children.stream()
                    .flatMap(corner -> numbersIn(corner).stream())
                    .toList();
            return corners.size() == 6 ? Move.rewrite(text, corners, this::carriedBox) : List.of();
        }
        if (!tag.children.isEmpty()) {
            return editsIn(tag);
        }
        List<Span> numbers = numbersIn(tag);
        if (numbers.size() == Matrix.WIDTH) {
            return Move.rewrite(text, numbers, move::carriedMatrix);
        }
        if (tag.name.equals("Position") && numbers.size() == 3) {
            return Move.rewrite(text, numbers, move::shifted);
        }
        boolean isRotation =
                move.turns() && tag.name.equals("Rotation") && (numbers.size() == 3 || numbers.size() == 4);
        return isRotation
                ? Move.rewrite(text, numbers, numbers.size() == 3 ? move::turnedXyz : move::turnedQuaternion)
                : List.of();
    }

    private double[] carriedBox(double[] box) {
        Bounds bounds = Bounds.around(IntStream.range(0, 8)
                .mapToObj(corner -> move.carried(
                        new Vector(box[3 * (corner & 1)], box[1 + 3 * (corner >> 1 & 1)], box[2 + 3 * (corner >> 2)])))
                .toList());
        return Stream.of(bounds.min(), bounds.max())
                .map(Move::numbersOf)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    private List<Span> numbersIn(Tag tag) {
        return NUMBER.matcher(text)
                .region(tag.contentStart, tag.contentEnd)
                .results()
                .filter(found -> found.start(1) >= 0)
                .map(found -> new Span(found.start(), found.end()))
                .toList();
    }
}
