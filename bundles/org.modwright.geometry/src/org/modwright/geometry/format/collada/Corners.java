package org.modwright.geometry.format.collada;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.ModelRules;

/** Makes vertices of the corners of one list of faces. */
final class Corners {
    private static final Map<String, Integer> WIDTHS = Map.of("POSITION", 3, "NORMAL", 3, "TEXCOORD", 2, "COLOR", 3);
    private static final int MOST_REMEMBERED = 1 << 12;

    /** A source, and where its index stands among those of a corner. */
    private record Input(Document.Table table, int offset) {}

    private final @Nullable Input position;
    private final @Nullable Input normal;
    private final @Nullable Input uv;
    private final @Nullable Input colour;
    private final int stride;
    private final @Nullable Matrix shape;
    private final float[] row = new float[MeshBuilder.WIDTH];

    Corners(Element faces, Document document, Matrix shape) throws BadModelException {
        Map<String, Input> inputs = new HashMap<>();
        int widest = 1;
        for (Element input : faces.children("input")) {
            int offset = Math.min(input.count("offset", 0), Short.MAX_VALUE);
            widest = Math.max(widest, offset + 1);
            boolean isVertex = input.attribute("semantic").equals("VERTEX");
            for (Element each :
                    isVertex ? document.follow(input, "source", "vertices").children("input") : List.of(input)) {
                Integer width = WIDTHS.get(each.attribute("semantic"));
                if (width != null && !inputs.containsKey(each.attribute("semantic"))) {
                    inputs.put(each.attribute("semantic"), new Input(document.table(each, width), offset));
                }
            }
        }
        position = inputs.get("POSITION");
        normal = inputs.get("NORMAL");
        uv = inputs.get("TEXCOORD");
        colour = inputs.get("COLOR");
        stride = widest;
        this.shape = shape.equals(Matrix.IDENTITY) ? null : shape;
    }

    /** The vertex of each corner of a {@code <p>}. */
    int[] addTo(MeshBuilder builder, Element list, Budget budget) throws BadModelException {
        int[] indices = list.integers();
        if (position == null) {
            throw list.wrong("has no VERTEX input with a POSITION");
        }
        if (indices.length % stride != 0) {
            throw list.wrong("has " + indices.length + " indices, but each corner takes " + stride);
        }
        budget.numbers(indices.length, list.place());
        int[] vertices = new int[indices.length / stride];
        // By the low bits of its position's index, an earlier corner. Most corners repeat one of a face just before.
        int[] earlier = new int[Math.min(MOST_REMEMBERED, 2 * Integer.highestOneBit(vertices.length))];
        for (int corner = 0; corner < vertices.length; corner++) {
            int slot = indices[corner * stride + position.offset] & (earlier.length - 1);
            boolean isRepeated = corner > 0 && areSame(indices, corner * stride, earlier[slot] * stride);
            vertices[corner] =
                    isRepeated ? vertices[earlier[slot]] : add(builder, position, indices, corner * stride, list);
            earlier[slot] = corner;
        }
        return vertices;
    }

    private boolean areSame(int[] indices, int first, int second) {
        for (int i = 0; i < stride; i++) {
            if (indices[first + i] != indices[second + i]) {
                return false;
            }
        }
        return true;
    }

    private int add(MeshBuilder builder, Input place, int[] indices, int at, Element list) throws BadModelException {
        int light = Material.WHITE;
        if (uv != null) {
            int start = startOf(uv, indices, at, list);
            row[MeshBuilder.UV] = uv.table.values()[start];
            row[MeshBuilder.UV + 1] = ModelText.flipped(uv.table.values()[start + 1]);
        }
        if (colour != null) {
            light = Rgba.pack(colour.table.values(), startOf(colour, indices, at, list), colour.table.width());
        }
        copy(place.table.values(), startOf(place, indices, at, list), 0);
        if (normal != null) {
            copy(normal.table.values(), startOf(normal, indices, at, list), MeshBuilder.NORMAL);
        }
        if (shape != null) {
            shape.apply(Vector.at(row, 0)).store(row, 0);
            shape.forNormals().turn(Vector.at(row, MeshBuilder.NORMAL)).store(row, MeshBuilder.NORMAL);
        }
        return builder.vertex(row, light);
    }

    private void copy(float[] values, int from, int to) {
        row[to] = values[from] + 0f;
        row[to + 1] = values[from + 1] + 0f;
        row[to + 2] = values[from + 2] + 0f;
    }

    private static int startOf(Input input, int[] indices, int corner, Element list) throws BadModelException {
        int index = indices[corner + input.offset];
        if (index < 0 || index >= input.table.count()) {
            throw beyond(input.table, index, corner + input.offset, list);
        }
        return input.table.offsetOf(index);
    }

    private static BadModelException beyond(Document.Table table, int index, int at, Element list) {
        return new BadModelException(
                ModelRules.BAD_INDEX,
                list.place(),
                list + " has the index " + index + " as its number " + (at + 1) + ", but " + Wording.quote(table.id())
                        + " has " + Wording.count(table.count(), "item") + ", counted from 0");
    }
}
