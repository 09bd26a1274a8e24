package org.modwright.schema.binary;

/** The bytes have a code that no variant has. Only structs with variants can cause it. */
public final class UnknownVariantException extends RuntimeException {
    private final int offset;

    UnknownVariantException(int offset, String message) {
        super(message, null, false, false);
        this.offset = offset;
    }

    /** Of the code, in the bytes that were being read. */
    public int offset() {
        return offset;
    }
}
