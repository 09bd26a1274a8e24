package org.modwright.ide.text;

/** Thrown by a {@link Mention} that cannot take a new name. The message is for the user. */
public final class RenameRefusal extends RuntimeException {
    public RenameRefusal(String reason) {
        super(reason, null, false, false);
    }
}
