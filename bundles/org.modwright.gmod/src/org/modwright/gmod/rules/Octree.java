package org.modwright.gmod.rules;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** Walks the spatial index that a fork of the game adds. Its nodes lie one after another, each before its children. */
final class Octree {
    /** What is wrong, and how far into the section. */
    record Fault(int offset, String message) {}

    private static final int VERSION = 1;
    private static final int HEADER_SIZE = 4;
    private static final int MARKER_AT = 36;
    private static final int MARKER = 0xDEADBEEF;
    private static final int LENGTH_AT = 40;
    private static final int LIST_AT = 44;
    private static final int CHILDREN = 8;

    private Octree() {}

    static Optional<Fault> firstFault(byte[] section, int faceCount) {
        ByteBuffer bytes = ByteBuffer.wrap(section).order(ByteOrder.LITTLE_ENDIAN);
        if (section.length >= Short.BYTES && bytes.getShort(0) != VERSION) {
            return Optional.empty();
        }
        int node = HEADER_SIZE;
        for (long waiting = 1; waiting > 0; waiting--) {
            long length = node + LIST_AT > section.length ? 0 : Integer.toUnsignedLong(bytes.getInt(node + LENGTH_AT));
            long end = node + LIST_AT + length * Short.BYTES + CHILDREN * Integer.BYTES;
            if (end > section.length) {
                return Optional.of(new Fault(
                        Math.min(node, section.length), "a node of the octree runs past the end of its section"));
            }
            if (bytes.getInt(node + MARKER_AT) != MARKER) {
                return Optional.of(new Fault(node + MARKER_AT, "a node of the octree lacks the marker 0xdeadbeef"));
            }
            bytes.position(node + LIST_AT);
            for (long i = 0; i < length; i++) {
                int at = bytes.position();
                int face = Short.toUnsignedInt(bytes.getShort());
                if (face >= faceCount) {
                    return Optional.of(
                            new Fault(at, "the octree lists face " + face + ", but the model has " + faceCount));
                }
            }
            for (int child = 0; child < CHILDREN; child++) {
                waiting += bytes.getInt() == 0 ? 0 : 1;
            }
            node = (int) end;
        }
        return Optional.empty();
    }
}
