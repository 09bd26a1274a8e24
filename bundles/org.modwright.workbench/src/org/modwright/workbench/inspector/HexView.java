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

/** Shows bytes, sixteen to a row if they fit. Only the rows in view are drawn, so a file of any size costs the same. */
final class HexView {
    /** A stretch of bytes; the end is exclusive. */
    record Stretch(int start, int end) {
        boolean holds(int offset) {
            return start <= offset && offset < end;
        }
    }

    private static final int LONG_ROW = 16;
    private static final int SHORT_ROW = 8;

    /** In characters from the left. */
    private static final int HEX_COLUMN = 9;

    private static final int MARGIN = 6;

    /** So many characters are measured together, since a width is given in whole points. */
    private static final int SAMPLE = 64;

    private final Canvas canvas;
    private final ScrollBar bar;
    private final IntConsumer picked;
    private byte[] bytes = new byte[0];
    private List<Stretch> marked = List.of();
    private Stretch selected = new Stretch(0, 0);
    private double characterWidth = 1;
    private int rowHeight = 1;
    private int rowLength = LONG_ROW;

    /** The listener is told the offset that the user clicks on or moves to. */
    HexView(Composite parent, IntConsumer picked) {
        this.picked = picked;
        canvas = new Canvas(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
        bar = canvas.getVerticalBar();
        canvas.addPaintListener(event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> fitRows());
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

    /** With long rows, and their characters. */
    int preferredWidth() {
        return widthUpTo(textColumn(LONG_ROW) + LONG_ROW);
    }

    /** With short rows, and only their digits. */
    int leastWidth() {
        return widthUpTo(textColumn(SHORT_ROW));
    }

    void show(byte[] content, List<Stretch> findings) {
        bytes = content;
        marked = findings;
        fitRows();
    }

    void select(Stretch stretch, boolean reveal) {
        selected = stretch;
        int row = stretch.start() / rowLength;
        if (reveal && (row < bar.getSelection() || row >= bar.getSelection() + rowsInView())) {
            bar.setSelection(Math.max(0, row - rowsInView() / 3));
        }
        canvas.redraw();
    }

    private void measure(GC gc) {
        gc.setFont(JFaceResources.getTextFont());
        characterWidth = gc.stringExtent("0".repeat(SAMPLE)).x / (double) SAMPLE;
        rowHeight = gc.getFontMetrics().getHeight() + 2;
    }

    private int rowsInView() {
        return Math.max(1, canvas.getClientArea().height / rowHeight);
    }

    /** The first byte in view stays so. */
    private void fitRows() {
        int first = bar.getSelection() * rowLength;
        rowLength = canvas.getSize().x < widthUpTo(textColumn(LONG_ROW)) ? SHORT_ROW : LONG_ROW;
        int rows = Math.max(1, (bytes.length + rowLength - 1) / rowLength);
        bar.setValues(first / rowLength, 0, rows, rowsInView(), 1, rowsInView());
        canvas.redraw();
    }

    private static int textColumn(int rowLength) {
        return HEX_COLUMN + 3 * rowLength + 1;
    }

    private int widthUpTo(int column) {
        return left(column) + MARGIN + bar.getSize().x;
    }

    private int left(int column) {
        return MARGIN + (int) Math.round(column * characterWidth);
    }

    private void paint(GC gc) {
        measure(gc);
        gc.setBackground(Palette.PAPER.colour());
        gc.fillRectangle(canvas.getClientArea());
        int first = bar.getSelection() * rowLength;
        int end = (int) Math.min(bytes.length, first + (rowsInView() + 1L) * rowLength);
        List<Stretch> inView = marked.stream()
                .filter(stretch -> stretch.start() < end && stretch.end() > first)
                .toList();
        for (int offset = first; offset < end; offset++) {
            int at = offset;
            int top = (offset - first) / rowLength * rowHeight;
            if (offset % rowLength == 0) {
                gc.setForeground(Palette.MUTED.colour());
                gc.drawString(String.format(Locale.ROOT, "%07x", offset), left(0), top + 1, true);
            }
            paintByte(gc, offset, top, inView.stream().anyMatch(stretch -> stretch.holds(at)));
        }
    }

    private void paintByte(GC gc, int offset, int top, boolean isMarked) {
        int hex = HEX_COLUMN + 3 * (offset % rowLength);
        int text = textColumn(rowLength) + offset % rowLength;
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
        int text = textColumn(rowLength);
        int inRow = (int) (column >= text ? column - text : (column - HEX_COLUMN + 0.5) / 3);
        canvas.setFocus();
        pick((bar.getSelection() + y / rowHeight) * rowLength + Math.max(0, Math.min(rowLength - 1, inRow)));
    }

    private void move(int key) {
        int target = switch (key) {
            case SWT.ARROW_LEFT -> selected.start() - 1;
            case SWT.ARROW_RIGHT -> selected.end();
            case SWT.ARROW_UP -> selected.start() - rowLength;
            case SWT.ARROW_DOWN -> Math.max(selected.end(), selected.start() + rowLength);
            case SWT.PAGE_UP -> Math.max(0, selected.start() - rowLength * rowsInView());
            case SWT.PAGE_DOWN -> Math.min(bytes.length - 1, selected.start() + rowLength * rowsInView());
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
