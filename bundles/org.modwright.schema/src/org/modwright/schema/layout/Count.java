package org.modwright.schema.layout;

/**
 * How many values a field holds.
 *
 * @param fixed the number, if the layout settles it
 * @param prefixSize the bytes of the count that the file holds instead, or 0
 */
public record Count(boolean isList, int fixed, int prefixSize) {
    static Count parse(String word) {
        return switch (word) {
            case "" -> new Count(false, 1, 0);
            case "var16" -> new Count(true, 0, Short.BYTES);
            case "var32" -> new Count(true, 0, Integer.BYTES);
            default -> new Count(true, Integer.parseInt(word), 0);
        };
    }

    public boolean isVariable() {
        return prefixSize > 0;
    }

    /** The type of the count that the file holds. */
    public DiskType prefix() {
        return prefixSize == Short.BYTES ? DiskType.U16 : DiskType.U32;
    }

    public int most() {
        if (!isVariable()) {
            return fixed;
        }
        return prefixSize == Short.BYTES ? 0xFFFF : Integer.MAX_VALUE;
    }
}
