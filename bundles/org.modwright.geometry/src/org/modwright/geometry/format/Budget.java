package org.modwright.geometry.format;

import org.modwright.core.finding.Place;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Motion;

/** A small file can describe an enormous scene by using its parts again, so what is made of one is counted. */
public final class Budget {
    private static final int MOST_DEPTH = 200;
    private static final int MOST_NODES = 200_000;
    private static final int MOST_FACES = 2_000_000;
    private static final int MOST_NUMBERS = 60_000_000;
    private static final int MOST_KEYS = 1_000_000;

    private long nodes;
    private long faces;
    private long numbers;
    private long keys;

    public void node(int depth, Place place) throws BadModelException {
        check(depth, MOST_DEPTH, "levels of nodes, or a node that holds itself", place);
        check(++nodes, MOST_NODES, "nodes", place);
    }

    public void faces(long count, Place place) throws BadModelException {
        faces += count;
        check(faces, MOST_FACES, "faces", place);
    }

    public void numbers(long count, Place place) throws BadModelException {
        numbers += count;
        check(numbers, MOST_NUMBERS, "numbers", place);
    }

    public void keys(long count, Place place) throws BadModelException {
        keys += count;
        check(keys, MOST_KEYS, "keys at " + Motion.FRAMES_A_SECOND + " a second", place);
    }

    private static void check(long count, int limit, String things, Place place) throws BadModelException {
        if (count > limit) {
            throw new BadModelException(
                    ModelRules.TOO_LARGE,
                    place,
                    "the model has at least " + count + " " + things + "; at most " + limit + " are read");
        }
    }
}
