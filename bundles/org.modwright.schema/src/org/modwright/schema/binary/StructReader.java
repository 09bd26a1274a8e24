package org.modwright.schema.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.UnusedBytes;
import org.modwright.schema.layout.Vocabulary;

/**
 * Reads structs from the bytes of a file. The caller first makes sure, by {@link StructLayout#sizeIn}, that they are there, and
 * afterwards fills in the parts.
 */
public final class StructReader {
    private final ByteBuffer bytes;
    private final int base;
    private final Origins origins;
    private final IntFunction<Link> links;

    /** The function gives the link that a stored number means. */
    public StructReader(byte[] file, Origins origins, IntFunction<Link> links) {
        this(file, 0, origins, links);
    }

    /** For a piece of a file, which starts at {@code base} in it. Offsets count from the start of the piece. */
    public StructReader(byte[] piece, int base, Origins origins, IntFunction<Link> links) {
        this.bytes = ByteBuffer.wrap(piece).order(ByteOrder.LITTLE_ENDIAN);
        this.base = base;
        this.origins = origins;
        this.links = links;
    }

    /** The bytes that a struct needs, with the items that its count promises. Its fixed part must be in the file. */
    public long sizeAt(StructLayout layout, int start) {
        return layout.sizeIn(bytes, start);
    }

    public long lengthAt(FieldLayout field, int start) {
        return field.lengthIn(bytes, start);
    }

    public void readInto(EObject object, int start) {
        readInto(object, start, null);
    }

    /** For a piece that starts with the struct, and lacks the items of its {@link StructLayout#plainTail}. */
    public void readHeadInto(EObject object) {
        readInto(object, 0, StructLayout.of(object).plainTail().orElse(null));
    }

    private void readInto(EObject object, int start, @Nullable FieldLayout leftOut) {
        StructLayout layout = StructLayout.of(object);
        origins.startsAt(object, base + start);
        byte[] unused = layout.unusedBytes().usualImage();
        for (UnusedBytes.Range gap : layout.unusedBytes().padding()) {
            bytes.get(start + gap.start(), unused, gap.start(), gap.end() - gap.start());
        }
        for (FieldLayout field : layout.fields()) {
            if (field.isPlaced() && field.hasVariants()) {
                int at = start + field.offset();
                StructLayout variant = field.codeOffset().isPresent()
                        ? variantWithCodeAt(
                                field.struct(),
                                DiskType.U32,
                                start + field.codeOffset().getAsInt())
                        : variantAt(field.struct(), at);
                field.set(object, List.of(read(variant, at)));
            } else if (field.isPlaced() && !field.type().isPart() && !field.equals(leftOut)) {
                readField(object, field, start + layout.offsetOf(field, 0), (int) lengthAt(field, start));
                if (field.type() == DiskType.STR) {
                    keepRubbishAfterTexts(field, start, unused);
                }
            }
        }
        layout.eachCalledFor(object, (field, at) -> {
            field.set(object, List.of(item(field, start + at)));
            origins.put(
                    object,
                    field.feature(),
                    index -> new Place(origins.source(), base + start + at, base + start + at + field.valueSize()));
            Arrays.fill(unused, at, at + field.valueSize(), (byte) 0);
        });
        layout.unusedBytes().keep(object, unused);
    }

    /** The class of the struct at an offset: the one declared, or the variant of it that its code names. */
    public StructLayout variantAt(StructLayout declared, int start) {
        if (!declared.type().isAbstract()) {
            return declared;
        }
        StructLayout.CodeSlot slot = declared.codeSlot().orElseThrow();
        return variantWithCodeAt(declared, slot.type(), start + slot.offset());
    }

    private StructLayout variantWithCodeAt(StructLayout declared, DiskType type, int at) {
        long code = type.valueOf(type.readInteger(bytes, at));
        return declared.variants()
                .withCode(code)
                .orElseThrow(() -> new UnknownVariantException(
                        at, "no " + Vocabulary.wordFor(declared.name()).replace('_', ' ') + " has the type " + code));
    }

    private void readField(EObject object, FieldLayout field, int first, int length) {
        if (field.isPlain()) {
            PlainBytes.read(bytes, first, length, object, field);
            return;
        }
        if (!field.count().isVariable() && field.type() == DiskType.STRUCT && field.length(object) == length) {
            for (int i = 0; i < length; i++) {
                readInto((EObject) field.item(object, i), first + i * field.valueSize());
            }
            return;
        }
        if (!field.count().isList()) {
            field.setOnly(object, item(field, first));
            return;
        }
        List<Object> items = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            items.add(item(field, first + i * field.valueSize()));
        }
        field.set(object, items);
    }

    private Object item(FieldLayout field, int at) {
        return switch (field.kind()) {
            case INTEGER, LONG, FLOATS -> field.type().read(bytes, at);
            case TEXT -> ByteText.decode(bytes.array(), at, textLength(at, field.valueSize()));
            case LINK -> links.apply(bytes.getInt(at));
            case STRUCT -> read(field.struct(), at);
            case BYTES -> throw new IllegalStateException(field.name() + " has no fixed size, so it cannot be placed");
        };
    }

    public EObject read(StructLayout layout, int start) {
        EObject object = layout.create();
        readInto(object, start);
        return object;
    }

    public float[] floats(int at, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = bytes.getFloat(at + i * Float.BYTES);
        }
        return values;
    }

    private int textLength(int at, int room) {
        int length = 0;
        while (length < room && bytes.get(at + length) != 0) {
            length++;
        }
        return length;
    }

    private void keepRubbishAfterTexts(FieldLayout field, int start, byte[] unused) {
        for (int i = 0; i < field.count().fixed(); i++) {
            int offset = field.offset() + i * field.valueSize();
            int length = textLength(start + offset, field.valueSize());
            bytes.get(start + offset + length, unused, offset + length, field.valueSize() - length);
        }
    }
}
