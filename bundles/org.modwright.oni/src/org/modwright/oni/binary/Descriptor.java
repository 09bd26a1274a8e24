package org.modwright.oni.binary;

import java.nio.ByteBuffer;

/**
 * One entry of a file's table of instances.
 *
 * @param dataOffset from the start of the data table to the instance's ninth byte
 */
record Descriptor(String tag, int dataOffset, int nameOffset, int size, int flags) {
    static Descriptor at(ByteBuffer table, int at) {
        return new Descriptor(
                Container.tagOf(table.getInt(at)),
                table.getInt(at + 4),
                table.getInt(at + 8),
                table.getInt(at + 12),
                table.getInt(at + 16));
    }

    static Descriptor ofPlaceholder(String tag, int nameOffset) {
        return new Descriptor(tag, 0, nameOffset, 0, Container.PLACEHOLDER);
    }

    boolean isNamed() {
        return (flags & Container.UNNAMED) == 0;
    }

    boolean hasData() {
        return (flags & Container.PLACEHOLDER) == 0 && dataOffset != 0 && size != 0;
    }

    /** Where the instance starts in its file. */
    long start(long dataTable) {
        return dataTable + Integer.toUnsignedLong(dataOffset) - Container.PREAMBLE_SIZE;
    }

    /** The bytes that it claims, as far as the file has them. */
    long room(long dataTable, long fileSize) {
        long start = start(dataTable);
        return start < Container.HEADER_SIZE
                ? 0
                : Math.max(0, Math.min(Integer.toUnsignedLong(size), fileSize - start));
    }

    void writeTo(ByteBuffer out) {
        out.putInt(Container.bitsOf(tag))
                .putInt(dataOffset)
                .putInt(nameOffset)
                .putInt(size)
                .putInt(flags);
    }
}
