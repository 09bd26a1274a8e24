package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Bytes that are read a piece at a time, from memory or from a file. */
interface Store {
    long size();

    /** The caller makes sure that the piece is there. Its position is 0, and it is little-endian. */
    ByteBuffer piece(long at, int length);

    static Store of(byte[] bytes) {
        return new Store() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public ByteBuffer piece(long at, int length) {
                return ByteBuffer.wrap(bytes, (int) at, length).slice().order(ByteOrder.LITTLE_ENDIAN);
            }
        };
    }

    default byte[] copy(long at, int length) {
        byte[] bytes = new byte[length];
        piece(at, length).get(bytes);
        return bytes;
    }

    /** All from an offset on. */
    default Store from(long start) {
        Store whole = this;
        return new Store() {
            @Override
            public long size() {
                return whole.size() - start;
            }

            @Override
            public ByteBuffer piece(long at, int length) {
                return whole.piece(start + at, length);
            }

            @Override
            public byte[] copy(long at, int length) {
                return whole.copy(start + at, length);
            }
        };
    }
}
