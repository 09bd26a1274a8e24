package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bytes that are read a piece at a time, from memory or from a file. */
interface Store {
    long size();

    /** The caller makes sure that the piece is there. Its position is 0, and it is little-endian. */
    ByteBuffer piece(long at, int length);

    static Store of(byte[] bytes, int start, int end) {
        return new Store() {
            @Override
            public long size() {
                return (long) end - start;
            }

            @Override
            public ByteBuffer piece(long at, int length) {
                return ByteBuffer.wrap(bytes, start + (int) at, length).slice().order(ByteOrder.LITTLE_ENDIAN);
            }
        };
    }

    default byte[] copy(long at, int length) {
        byte[] bytes = new byte[length];
        piece(at, length).get(bytes);
        return bytes;
    }
}
