package org.modwright.oni.forms;

/** Says why a part has to stay as its bytes. The message goes on from "… is kept as bytes, because". */
public final class UnreadablePartException extends Exception {
    private final int offset;
    private final boolean damaged;

    /**
     * @param offset from the start of the part
     * @param damaged whether the game could not read it either
     */
    public UnreadablePartException(int offset, boolean damaged, String reason) {
        super(reason, null, false, false);
        this.offset = offset;
        this.damaged = damaged;
    }

    public int offset() {
        return offset;
    }

    public boolean isDamaged() {
        return damaged;
    }
}
