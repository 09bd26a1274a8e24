package org.modwright.schema.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.io.Relay;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;

/**
 * The XML of one item of a plain list, as fixed markup with gaps for numbers. It is filled in straight from the list's
 * bytes, which is many times quicker than making an object of each item, and gives the same text.
 */
final class RowTemplate {
    private static final int ROWS_AT_A_TIME = 1024;

    private enum Manner {
        INTEGER,
        FLOATS,
        COLOUR,
        /** By names, or in some other way of its own. */
        SPELT,
        /** An attribute, which is left out while it is 0. */
        OPTIONAL
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Gap(byte[] markupBefore, Manner manner, FieldLayout field, int offset) {}

    private final XmlValues values;
    private final FieldLayout list;
    private final List<Gap> gaps = new ArrayList<>();
    private final StringBuilder markup = new StringBuilder();
    private boolean isPossible = true;

    /** The items stand at this depth of the document. */
    RowTemplate(FieldLayout list, int depth, XmlValues values) {
        this.list = list;
        this.values = values;
        addItem(list.xml().itemName(), list, 0, depth);
    }

    private void addItem(String name, FieldLayout field, int offset, int depth) {
        markup.append(XmlModelWriter.lineStart(depth)).append('<').append(name);
        if (field.type() != DiskType.STRUCT) {
            addGap(mannerOf(field), field, offset);
            markup.append("</").append(name).append('>');
            return;
        }
        List<FieldLayout> columns = field.struct().fields();
        for (FieldLayout column : columns) {
            if (column.xml().attribute()) {
                isPossible &= !column.count().isList()
                        && !column.xml().required()
                        && column.blankItem().equals(0);
                addGap(Manner.OPTIONAL, column, offset + column.offset());
            }
        }
        markup.append('>');
        for (FieldLayout column : columns) {
            if (!column.xml().attribute()) {
                addColumn(column, offset + column.offset(), depth + 1);
            }
        }
        markup.append(XmlModelWriter.lineStart(depth)).append("</").append(name).append('>');
    }

    private void addColumn(FieldLayout column, int offset, int depth) {
        isPossible &= column.xml().required() && !column.isInline();
        String name = column.xml().name();
        if (!column.count().isList()) {
            addItem(name, column, offset, depth);
            return;
        }
        markup.append(XmlModelWriter.lineStart(depth)).append('<').append(name).append('>');
        for (int i = 0; i < column.count().fixed(); i++) {
            addItem(column.xml().itemName(), column, offset + i * column.valueSize(), depth + 1);
        }
        markup.append(XmlModelWriter.lineStart(depth)).append("</").append(name).append('>');
    }

    private void addGap(Manner manner, FieldLayout field, int offset) {
        markup.append(manner == Manner.OPTIONAL ? "" : ">");
        gaps.add(new Gap(markup.toString().getBytes(UTF_8), manner, field, offset));
        markup.setLength(0);
    }

    private Manner mannerOf(FieldLayout field) {
        if (field.kind() == DiskType.Kind.FLOATS && field.xml().type() != DiskType.I32) {
            return Manner.FLOATS;
        }
        isPossible &= field.kind() == DiskType.Kind.INTEGER;
        if (field.type() == DiskType.COLOR) {
            return Manner.COLOUR;
        }
        return field.vocabulary() == null
                        && !field.isFraction()
                        && field.annotation("noFlags").isEmpty()
                ? Manner.INTEGER
                : Manner.SPELT;
    }

    /** Whether it can write all these rows. An unusual NaN needs an attribute, for which it has no gap. */
    boolean fits(byte[] rows) {
        for (Gap gap : gaps) {
            if (isPossible && gap.manner == Manner.FLOATS && hasUnusualNan(rows, gap)) {
                return false;
            }
        }
        return isPossible;
    }

    private boolean hasUnusualNan(byte[] rows, Gap gap) {
        int size = gap.field.valueSize();
        int step = list.valueSize();
        for (int first = gap.offset; first < rows.length; first += step) {
            for (int at = first; at < first + size; at += Float.BYTES) {
                // The highest byte alone rules out nearly all.
                if ((rows[at + 3] & 0x7F) == 0x7F && isUnusualNan(bitsAt(rows, at, Float.BYTES))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isUnusualNan(int bits) {
        return (bits & Integer.MAX_VALUE) > 0x7F80_0000 && bits != XmlValues.NAN_BITS;
    }

    /** Adds the rows to what is waiting; but a long list is written on all cores, after that. */
    void write(byte[] rows, XmlBytes waiting, OutputStream out) throws IOException {
        int batch = ROWS_AT_A_TIME * list.valueSize();
        if (rows.length <= 4 * batch) {
            fill(rows, 0, rows.length, waiting);
            return;
        }
        waiting.drainTo(out);
        Relay.run((rows.length - 1) / batch + 1, () -> new Relay.Runner() {
            private final XmlBytes own = new XmlBytes();

            @Override
            public void prepare(int leg) {
                fill(rows, leg * batch, leg * batch + Math.min(batch, rows.length - leg * batch), own);
            }

            @Override
            public void deliver() throws IOException {
                own.drainTo(out);
            }
        });
    }

    private void fill(byte[] rows, int from, int to, XmlBytes out) {
        Gap[] all = gaps.toArray(Gap[]::new);
        byte[] end = markup.toString().getBytes(UTF_8);
        List<Map<Integer, String>> spellings = new ArrayList<>();
        gaps.forEach(gap -> spellings.add(new HashMap<>()));
        int step = list.valueSize();
        for (int row = from; row < to; row += step) {
            for (int i = 0; i < all.length; i++) {
                Gap gap = all[i];
                out.add(gap.markupBefore);
                if (gap.manner == Manner.FLOATS) {
                    fillFloats(rows, row + gap.offset, gap.field.valueSize(), out);
                    continue;
                }
                int bits = bitsAt(rows, row + gap.offset, gap.field.valueSize());
                if (gap.manner == Manner.INTEGER) {
                    out.addInteger(gap.field.xml().type().valueOf((int)
                            gap.field.type().valueOf(bits)));
                } else if (gap.manner == Manner.COLOUR) {
                    fillColour(bits, out);
                } else {
                    fillSpelt(gap, bits, spellings.get(i), out);
                }
            }
            out.add(end);
        }
    }

    private static void fillFloats(byte[] rows, int start, int size, XmlBytes out) {
        for (int at = start; at < start + size; at += Float.BYTES) {
            if (at > start) {
                out.add(' ');
            }
            out.addFloat(bitsAt(rows, at, Float.BYTES));
        }
    }

    private static void fillColour(int colour, XmlBytes out) {
        out.addInteger(colour >>> 16 & 0xFF);
        out.add(' ');
        out.addInteger(colour >>> 8 & 0xFF);
        out.add(' ');
        out.addInteger(colour & 0xFF);
        if (colour >>> 24 != 0xFF) {
            out.add(' ');
            out.addInteger(colour >>> 24);
        }
    }

    private void fillSpelt(Gap gap, int bits, Map<Integer, String> known, XmlBytes out) {
        String text = known.get(bits);
        if (text == null) {
            text = values.format(gap.field, (int) gap.field.type().valueOf(bits));
            if (gap.manner == Manner.OPTIONAL) {
                text = bits == 0 ? "" : " " + gap.field.xml().name() + "=\"" + text + '"';
            }
            known.put(bits, text);
        }
        out.addMarkup(text);
    }

    private static int bitsAt(byte[] rows, int at, int size) {
        int low = rows[at] & 0xFF;
        if (size == Integer.BYTES) {
            return low | (rows[at + 1] & 0xFF) << 8 | (rows[at + 2] & 0xFF) << 16 | rows[at + 3] << 24;
        }
        return size == Short.BYTES ? low | (rows[at + 1] & 0xFF) << 8 : low;
    }
}
