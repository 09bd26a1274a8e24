package org.modwright.oni.media;

/** Says why a sound file cannot be read. */
final class BadSoundException extends Exception {
    private final int offset;

    BadSoundException(int offset, String message) {
        super(message, null, false, false);
        this.offset = offset;
    }

    int offset() {
        return offset;
    }
}
