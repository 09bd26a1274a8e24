package org.modwright.geometry.render;

/** One thread's part of a picture: bands of rows, dealt out in turn so that the work is even. */
record Rows(int share, int shares) {
    private static final int BAND_BITS = 4;

    /** The first of these rows that is not above a row. */
    int from(int row) {
        int band = row >> BAND_BITS;
        int ahead = Math.floorMod(share - band, shares);
        return ahead == 0 ? row : (band + ahead) << BAND_BITS;
    }

    /** The one after one of these rows. */
    int after(int row) {
        int next = row + 1;
        return next % (1 << BAND_BITS) == 0 ? next + ((shares - 1) << BAND_BITS) : next;
    }
}
