package org.modwright.oni.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** The constants of a .oni file; docs/formats.md gives the whole layout. */
final class Container {
    static final long WINDOWS_CHECKSUM = 0x0003BCDF33DC271FL;
    static final long MAC_CHECKSUM = 0x0003BCDF23C13061L;
    static final String ONI_VERSION = "VR32";
    static final String DAT_VERSION = "VR31";

    static final int HEADER_SIZE = 64;
    static final int VERSION_AT = 0x08;
    static final int SIZES_AT = 0x0C;
    static final int COUNT_AT = 0x14;
    static final int DATA_TABLE_AT = 0x20;
    static final int NAME_TABLE_AT = 0x28;
    static final int RAW_TABLE_AT = 0x30;

    static final int DESCRIPTOR_SIZE = 20;
    static final int TEMPLATE_DESCRIPTOR_SIZE = 16;
    static final int NAME_DESCRIPTOR_SIZE = 8;
    static final int UNNAMED = 1;
    static final int PLACEHOLDER = 2;

    /** An instance's own id and its file's, which come before the byte that its descriptor points at. */
    static final int PREAMBLE_SIZE = 8;

    static final int ALIGNMENT = 32;

    private Container() {}

    static int align(int size) {
        return (int) align((long) size);
    }

    static long align(long size) {
        return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }

    static int idOf(int index) {
        return index << Byte.SIZE | 1;
    }

    static int indexOf(int id) {
        return id >>> Byte.SIZE;
    }

    static String tagOf(int bits) {
        return new String(ByteBuffer.allocate(Integer.BYTES).putInt(bits).array(), ISO_8859_1);
    }

    static int bitsOf(String tag) {
        return ByteBuffer.wrap(tag.getBytes(ISO_8859_1)).getInt();
    }
}
