package org.modwright.ide.text;

/**
 * Something that a link can lead to.
 *
 * @param name with its tag
 */
public record Target(String name, String detail, boolean isOfGame) {
    public Target(String name, String detail) {
        this(name, detail, false);
    }
}
