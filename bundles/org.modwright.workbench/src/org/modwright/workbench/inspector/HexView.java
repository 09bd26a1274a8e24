package org.modwright.workbench.inspector;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.ScrollBar;
import org.modwright.workbench.Palette;

/** Shows bytes, sixteen to a row. Only the rows in view are drawn, so a file of any size costs the same. */
final class HexView {
    /** A stretch of bytes; the end is exclusive. */
    record Stretch(int start, int end) {
        boolean holds(int offset) {
            return start <= offset && offset < end;
        }
    }

    private static final int ROW = 16;

    /** In characters from the left. */
    private static final int HEX_COLUMN = 9;

    private static final int TEXT_COLUMN = HEX_COLUMN + 3 * ROW + 1;
    private static final int MARGIN = 6;

    private final Canvas canvas;
    private final ScrollBar bar;
    private final IntConsumer picked;
    private byte[] bytes = new byte[0];
    private List<Stretch> marked = List.of();
    private Stretch selected = new Stretch(0, 0);
    private double characterWidth = 1;
    private int rowHeight = 1;

    /** The listener is told the offset that the user clicks on or moves to. */
    HexView(Composite parent, IntConsumer picked) {
        this.picked = picked;
        canvas = new Canvas(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
        bar = canvas.getVerticalBar();
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> fitScrollBar());
        canvas.addListener(SWT.MouseDown, event -> click(event.x, event.y));
        canvas.addListener(SWT.KeyDown, event -> move(event.keyCode));
        canvas.addTraverseListener(event ->
                event.doit = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
        bar.addListener(SWT.Selection, event -> canvas.redraw());
        Palette.whenChanged(canvas, canvas::redraw);
        GC measure = new GC(canvas);
        measure(measure);
        measure.dispose();
    }

    Control control() {
        return canvas;
    }

    int preferredWidth() {
        return left(TEXT_COLUMN + ROW) + MARGIN + bar.getSize().x;
    }

    void show(byte[] content, List<Stretch> findings) {
        bytes = content;
        marked = findings;
        fitScrollBar();
        canvas.redraw();
    }

    void select(Stretch stretch, boolean reveal) {
        selected = stretch;
        int row = stretch.start() / ROW;
        if (reveal && (row < bar.getSelection() || row >= bar.getSelection() + rowsInView())) {
            bar.setSelection(Math.max(0, row - rowsInView() / 3));
        }
        canvas.redraw();
    }

    private void measure(GC gc) {
        gc.setFont(JFaceResources.getTextFont());
        characterWidth = gc.stringExtent("0".repeat(TEXT_COLUMN)).x / (double) TEXT_COLUMN;
        rowHeight = gc.getFontMetrics().getHeight() + 2;
    }

    private int rowsInView() {
        return Math.max(1, canvas.getClientArea().height / rowHeight);
    }

    private void fitScrollBar() {
        bar.setValues(
                bar.getSelection(), 0, Math.max(1, (bytes.length + ROW - 1) / ROW), rowsInView(), 1, rowsInView());
    }

    private int left(int column) {
        return MARGIN + (int) Math.round(column * characterWidth);
    }

    private void paint(GC gc) {
        measure(gc);
        gc.setBackground(Palette.PAPER.colour());
        gc.fillRectangle(canvas.getClientArea());
        int first = bar.getSelection() * ROW;
        int end = (int) Math.min(bytes.length, first + (rowsInView() + 1L) * ROW);
        List<Stretch> inView = marked.stream()
                .filter(stretch -> stretch.start() < end && stretch.end() > first)
                .toList();
        for (int offset = first; offset < end; offset++) {
            int at = offset;
            int top = (offset - first) / ROW * rowHeight;
            if (offset % ROW == 0) {
                gc.setForeground(Palette.MUTED.colour());
                gc.drawString(String.format(Locale.ROOT, "%07x", offset), left(0), top + 1, true);
            }
            paintByte(gc, offset, top, inView.stream().anyMatch(stretch -> stretch.holds(at)));
        }
    }

    private void paintByte(GC gc, int offset, int top, boolean isMarked) {
        int hex = HEX_COLUMN + 3 * (offset % ROW);
        int text = TEXT_COLUMN + offset % ROW;
        int start = left(hex) - (int) (characterWidth / 2);
        int width = left(hex + 3) - left(hex);
        if (selected.holds(offset)) {
            gc.setBackground(Palette.SELECTED.colour());
            gc.fillRectangle(start, top, width, rowHeight);
            gc.fillRectangle(left(text), top, left(text + 1) - left(text), rowHeight);
        }
        if (isMarked) {
            gc.setBackground(Palette.MARKED.colour());
            gc.fillRectangle(start, top + rowHeight - 2, width, 2);
        }
        byte value = bytes[offset];
        gc.setForeground((value == 0 && !selected.holds(offset) ? Palette.MUTED : Palette.INK).colour());
        gc.drawString(HexFormat.of().toHexDigits(value), left(hex), top + 1, true);
        gc.drawString(value >= ' ' && value <= '~' ? Character.toString(value) : ".", left(text), top + 1, true);
    }

    private void click(int x, int y) {
        double column = (x - MARGIN) / characterWidth;
        int inRow = (int) (column >= TEXT_COLUMN ? column - TEXT_COLUMN : (column - HEX_COLUMN + 0.5) / 3);
        canvas.setFocus();
        pick((bar.getSelection() + y / rowHeight) * ROW + Math.max(0, Math.min(ROW - 1, inRow)));
    }

    private void move(int key) {
        int target = switch (key) {
            case SWT.ARROW_LEFT -> selected.start() - 1;
            case SWT.ARROW_RIGHT -> selected.end();
            case SWT.ARROW_UP -> selected.start() - ROW;
            case SWT.ARROW_DOWN -> Math.max(selected.end(), selected.start() + ROW);
            case SWT.PAGE_UP -> Math.max(0, selected.start() - ROW * rowsInView());
            case SWT.PAGE_DOWN -> Math.min(bytes.length - 1, selected.start() + ROW * rowsInView());
            case SWT.HOME -> 0;
            case SWT.END -> bytes.length - 1;
            default -> -1;
        };
        pick(target);
    }

    private void pick(int offset) {
        if (offset >= 0 && offset < bytes.length) {
            select(new Stretch(offset, offset + 1), true);
            picked.accept(offset);
        }
    }
}
