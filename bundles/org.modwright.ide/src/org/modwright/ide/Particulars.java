package org.modwright.ide;

/**
 * What a diagnostic's data holds, for a client in this process.
 *
 * @param offset of the finding in a binary; -1 in a text
 */
public record Particulars(boolean repairable, int offset) {}
