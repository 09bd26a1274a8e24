package org.modwright.schema.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToIntFunction;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.ByteText;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;

/** Writes structs into a little-endian buffer that is large enough. The offsets of parts are left to the container. */
public final class StructWriter {
    private final ByteBuffer bytes;
    private final ToIntFunction<Link> links;

    /** The function gives the number to store for a link. */
    public StructWriter(ByteBuffer bytes, ToIntFunction<Link> links) {
        this.bytes = bytes;
        this.links = links;
    }

    public static int sizeOf(EObject object) {
        StructLayout layout = StructLayout.of(object);
        int items = layout.tail()
                .map(tail -> tail.length(object) * tail.valueSize())
                .orElse(0);
        return layout.size() + items + layout.spareSize();
    }

    /** A struct by itself, which must have no links. */
    public static byte[] bytesOf(EObject object) {
        byte[] bytes = new byte[sizeOf(object)];
        new StructWriter(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), link -> 0).write(object, 0);
        return bytes;
    }

    /** Puts one value, which is no link and no part, in the place of another. */
    public static void overwrite(byte[] file, int at, FieldLayout field, Object item) {
        new StructWriter(ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN), link -> 0).item(field, item, at);
    }

    public void write(EObject object, int start) {
        write(object, start, null);
    }

    /** At the start of the buffer, and without the items of its {@link StructLayout#plainTail}. */
    public void writeHead(EObject object) {
        write(object, 0, StructLayout.of(object).plainTail().orElse(null));
    }

    private void write(EObject object, int start, @Nullable FieldLayout leftOut) {
        StructLayout layout = StructLayout.of(object);
        bytes.put(start, layout.unusedBytes().image(object));
        layout.code()
                .ifPresent(code ->
                        layout.codeSlot().ifPresent(slot -> slot.type().write(bytes, start + slot.offset(), code)));
        layout.eachCalledFor(object, (field, at) -> item(field, field.item(object, 0), start + at));
        for (FieldLayout field : layout.fields()) {
            if (!field.isPlaced()) {
                continue;
            }
            if (field.hasVariants() && field.codeOffset().isPresent()) {
                long code =
                        StructLayout.of((EObject) field.item(object, 0)).code().orElseThrow();
                DiskType.U32.write(bytes, start + field.codeOffset().getAsInt(), code);
            }
            int length = field.length(object);
            int first = start + layout.offsetOf(field, 0);
            if (field.count().isVariable()) {
                field.count().prefix().write(bytes, start + field.offset(), length);
            }
            if (field.equals(leftOut)) {
                continue;
            }
            if (field.isPlain()) {
                PlainBytes.write(bytes, first, object, field);
            } else if (!field.type().isPart()) {
                for (int i = 0; i < length; i++) {
                    item(field, field.item(object, i), first + i * field.valueSize());
                }
            }
        }
    }

    private void item(FieldLayout field, Object item, int at) {
        if (item instanceof String text) {
            byte[] encoded = ByteText.encode(text + '\0');
            bytes.put(at, encoded, 0, Math.min(encoded.length, field.valueSize()));
        } else if (item instanceof Link link) {
            bytes.putInt(at, links.applyAsInt(link));
        } else if (item instanceof EObject nested) {
            write(nested, at);
        } else {
            field.type().write(bytes, at, item);
        }
    }
}
