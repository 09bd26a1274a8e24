package org.modwright.geometry.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;

/**
 * Draws one thread's rows. Solid triangles first only mark the pixels at which they are nearest, so that each pixel is
 * coloured once, however many walls lie behind it. Lines and whatever lets the background through follow.
 */
final class Pass {
    private static final int NOTHING = -1;
    private static final int LOADED = 1021;

    /** A triangle that has to be blended. */
    private record Late(Batch batch, int corner, double depth) {}

    private final Frame frame;
    private final Rows rows;
    private final View view;
    private final Matrix screen;
    private final Map<Integer, Integer> tints;
    private final Triangle triangle;
    private final Shader shader;
    private final int[] shaded;
    private final List<Late> late = new ArrayList<>();

    /** The index of the batch and the first corner of each solid triangle that was nearest somewhere. */
    private int[] marked = new int[1024];

    private int markedLength;

    /** Shaders of marked triangles, most of which are met again in the next row. */
    private final Shader[] loaded = new Shader[LOADED];

    private final int[] loadedMarks = new int[LOADED];

    Pass(Frame frame, Rows rows, View view, Map<Integer, Integer> tints) {
        this.frame = frame;
        this.rows = rows;
        this.view = view;
        this.tints = tints;
        screen = view.toScreen();
        triangle = new Triangle(view);
        shader = new Shader(frame);
        shaded = new int[frame.width];
        Arrays.setAll(loaded, slot -> new Shader(frame));
        Arrays.fill(loadedMarks, NOTHING);
    }

    void draw(DisplayList list, int lineWidth) {
        for (int row = rows.from(0); row < frame.height; row = rows.after(row)) {
            Arrays.fill(frame.colours, row * frame.width, (row + 1) * frame.width, NOTHING);
            Arrays.fill(frame.nearness, row * frame.width, (row + 1) * frame.width, 0);
        }
        List<Batch> batches = list.batches().stream()
                .filter(batch -> mayBeSeen(batch.shape().bounds()))
                .toList();
        for (int index = 0; index < batches.size(); index++) {
            if (batches.get(index).shape().kind() == Shape.Kind.TRIANGLES) {
                sort(batches.get(index), index);
            }
        }
        int[] tintOfBatch = batches.stream().mapToInt(this::tintOf).toArray();
        for (int row = rows.from(0); row < frame.height; row = rows.after(row)) {
            shadeMarked(row, batches, tintOfBatch);
        }
        LinePainter lines = new LinePainter(frame, rows, view, lineWidth);
        batches.stream()
                .filter(batch -> batch.shape().kind() == Shape.Kind.LINES)
                .forEach(batch -> lines.draw(batch.shape(), tintOf(batch)));
        late.sort(Comparator.comparingDouble(Late::depth).reversed());
        late.forEach(this::blend);
    }

    private int tintOf(Batch batch) {
        return tints.getOrDefault(batch.item(), 0);
    }

    /** False if all the corners of a box lie beyond one side of the view. */
    private boolean mayBeSeen(Bounds box) {
        int beyond = -1;
        for (int corner = 0; corner < 8 && beyond != 0; corner++) {
            Vector point = screen.apply(Markers.cornerOf(box, corner));
            beyond &= (point.x() < 0 ? 1 : 0)
                    | (point.x() > view.width() * point.z() ? 2 : 0)
                    | (point.y() < 0 ? 4 : 0)
                    | (point.y() > view.height() * point.z() ? 8 : 0)
                    | (point.z() < 0 ? 16 : 0);
        }
        return beyond == 0;
    }

    /** Marks the solid triangles that can be seen, and keeps the others for later. */
    private void sort(Batch batch, int index) {
        Shape shape = batch.shape();
        Paint paint = shape.paint();
        for (int corner = 0; corner < shape.cornerCount(); corner += 3) {
            triangle.load(shape, corner);
            if (!(paint.twoSided() || triangle.facesEye())
                    || !triangle.findBox()
                    || rows.from(triangle.top) >= triangle.bottom) {
                continue;
            }
            if (paint.blend() != Paint.Blend.OPAQUE) {
                double depth = paint.blend() == Paint.Blend.CUTOUT ? Double.MAX_VALUE : triangle.meanDepth();
                late.add(new Late(batch, corner, depth));
            } else if (mark()) {
                if (markedLength == marked.length) {
                    marked = Arrays.copyOf(marked, 2 * markedLength);
                }
                marked[markedLength++] = index;
                marked[markedLength++] = corner;
            }
        }
    }

    /** Until they are shaded, the colours hold positions in the list of marked triangles. */
    private boolean mark() {
        triangle.findEdges();
        int[] marks = frame.colours;
        float[] nearest = frame.nearness;
        int mark = markedLength;
        boolean isSeen = false;
        double step = triangle.nearnessX;
        for (int row = rows.from(triangle.top); row < triangle.bottom; row = rows.after(row)) {
            triangle.findSpan(row);
            double nearness = nearnessAt(triangle.left, row);
            int end = row * frame.width + triangle.right;
            for (int at = row * frame.width + triangle.left; at < end; at++) {
                if ((float) nearness > nearest[at]) {
                    nearest[at] = (float) nearness;
                    marks[at] = mark;
                    isSeen = true;
                }
                nearness += step;
            }
        }
        return isSeen;
    }

    private double nearnessAt(int x, int row) {
        return triangle.nearnessX * (x + 0.5) + triangle.nearnessY * (row + 0.5) + triangle.nearnessAtOrigin;
    }

    private void shadeMarked(int row, List<Batch> batches, int[] tintOfBatch) {
        int[] colours = frame.colours;
        int offset = row * frame.width;
        int right = 0;
        while (right < frame.width) {
            int left = right;
            int mark = colours[offset + left];
            while (right < frame.width && colours[offset + right] == mark) {
                right++;
            }
            if (mark == NOTHING) {
                Arrays.fill(colours, offset + left, offset + right, SoftwareRenderer.BACKGROUND);
            } else {
                int slot = mark / 2 % LOADED;
                if (loadedMarks[slot] != mark) {
                    Shape shape = batches.get(marked[mark]).shape();
                    triangle.load(shape, marked[mark + 1]);
                    triangle.findPlanes();
                    loaded[slot].load(triangle, shape, marked[mark + 1], tintOfBatch[marked[mark]]);
                    loadedMarks[slot] = mark;
                }
                loaded[slot].shade(row, left, right, colours, offset);
            }
        }
        for (int at = offset; at < offset + frame.width; at++) {
            colours[at] |= Image.OPAQUE;
        }
    }

    private void blend(Late next) {
        triangle.load(next.batch().shape(), next.corner());
        triangle.findBox();
        triangle.findEdges();
        shader.load(triangle, next.batch().shape(), next.corner(), tintOf(next.batch()));
        for (int row = rows.from(triangle.top); row < triangle.bottom; row = rows.after(row)) {
            triangle.findSpan(row);
            int offset = row * frame.width;
            for (int x = triangle.left; x < triangle.right; x++) {
                int left = x;
                while (x < triangle.right && (float) nearnessAt(x, row) >= frame.nearness[offset + x]) {
                    x++;
                }
                if (left < x) {
                    shader.shade(row, left, x, shaded, 0);
                }
                for (int seen = left; seen < x; seen++) {
                    shader.blend(offset + seen, shaded[seen], (float) nearnessAt(seen, row));
                }
            }
        }
    }
}
