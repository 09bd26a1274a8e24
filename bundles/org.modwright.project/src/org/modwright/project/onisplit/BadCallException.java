package org.modwright.project.onisplit;

/** The arguments cannot be carried out. The message is a whole sentence for the user, without its full stop. */
final class BadCallException extends Exception {
    private static final long serialVersionUID = 1;

    BadCallException(String message) {
        super(message);
    }
}
