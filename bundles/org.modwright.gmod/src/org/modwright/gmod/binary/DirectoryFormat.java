package org.modwright.gmod.binary;

/** The two forms of the directory, which differ in the width of a section's id. */
enum DirectoryFormat {
    CURRENT(0x1e63faf9, Integer.BYTES),
    OLD(0x19cbe829, Short.BYTES);

    /** The magic number and the count of sections. */
    static final int HEADER_SIZE = 8;

    final int magic;
    final int idSize;

    DirectoryFormat(int magic, int idSize) {
        this.magic = magic;
        this.idSize = idSize;
    }

    int entrySize() {
        return idSize + Integer.BYTES;
    }
}
