package org.modwright.project.patch;

import org.modwright.core.finding.BadValueException;

/** How many characters a patch may still add. Each command can multiply what the last one added, so a few would fill any memory. */
final class Allowance {
    private static final int MEGABYTES = 4;
    private static final int TIMES = 10;

    private long left;

    /** The size is that of the patch and its asset together. */
    Allowance(long size) {
        left = MEGABYTES * 1_000_000L + TIMES * size;
    }

    void spend(long characters) throws BadValueException {
        left -= characters;
        if (left < 0) {
            throw new BadValueException("adds too much: a patch may add " + MEGABYTES + " MB, and " + TIMES
                    + " times the size of itself and its asset");
        }
    }
}
