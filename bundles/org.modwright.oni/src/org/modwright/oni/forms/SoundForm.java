package org.modwright.oni.forms;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.modwright.oni.model.form.BinaryForm;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** An OSBD. Each older version lacks some stretches of the latest, which then have implied values. */
abstract class SoundForm<T extends BinaryForm> extends DataForm<T> {
    private static final int LATEST = 6;
    private static final int VERSION_END = 12;

    /** The bytes of the latest layout, up to but without {@code end}, that came with a version. */
    record Addition(int version, int start, int end) {}

    private final Class<T> javaType;
    private final List<Addition> additions;

    /** The additions are in the order of their offsets. */
    SoundForm(Class<T> javaType, String partTag, Addition... additions) {
        super(javaType.getSimpleName(), "OSBD", partTag, javaType.getSimpleName());
        this.javaType = javaType;
        this.additions = List.of(additions);
    }

    /** Gives a model what a version without the field implies, where that is not the field's default. */
    void imply(T model, long version) {}

    @Override
    T read(PartInput in) throws UnreadablePartException {
        in.need(VERSION_END, "the header");
        long version = in.numberAt(DiskType.U32, HEADER_SIZE);
        if (version >= LATEST) {
            checkVersion(version, LATEST, HEADER_SIZE);
            return in.struct(type(), javaType);
        }
        byte[] defaults = StructWriter.bytesOf(StructLayout.of(type()).create());
        PartOutput widened = new PartOutput();
        int added = 0;
        for (Addition addition : additions) {
            if (addition.version() > version) {
                widened.add(in.bytes(addition.start() - widened.size(), "version " + version));
                widened.add(Arrays.copyOfRange(defaults, addition.start(), addition.end()));
                added += addition.end() - addition.start();
            }
        }
        widened.add(in.peekRest());
        PartInput latest = PartInput.unplaced(widened.toBytes());
        T model = latest.struct(type(), javaType);
        in.skip(latest.position() - added - in.position(), "version " + version);
        imply(model, version);
        return model;
    }

    @Override
    void write(T model, PartOutput out) {
        byte[] latest = StructWriter.bytesOf(model);
        long version = Integer.toUnsignedLong(
                ByteBuffer.wrap(latest).order(ByteOrder.LITTLE_ENDIAN).getInt(HEADER_SIZE));
        PartOutput narrowed = new PartOutput();
        int from = 0;
        for (Addition addition : additions) {
            if (addition.version() > version) {
                narrowed.add(Arrays.copyOfRange(latest, from, addition.start()));
                from = addition.end();
            }
        }
        narrowed.add(Arrays.copyOfRange(latest, from, latest.length));
        if (version >= LATEST || readsBackAs(narrowed.toBytes(), latest)) {
            out.add(narrowed.toBytes());
        } else {
            out.add(latest);
            out.put(DiskType.U32, HEADER_SIZE, LATEST);
        }
    }

    private boolean readsBackAs(byte[] older, byte[] latest) {
        try {
            return Arrays.equals(StructWriter.bytesOf(read(PartInput.unplaced(older))), latest);
        } catch (UnreadablePartException e) {
            throw new IllegalStateException("a sound that was just written cannot be read", e);
        }
    }
}
