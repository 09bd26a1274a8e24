package org.modwright.schema.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pairs the items of two lists, so that one which is put in or taken out does not make all after it seem changed. */
final class Alignment {
    /** Items that are paired one by one, from an index of each list. */
    record Run(int first, int second, int length) {
        int firstEnd() {
            return first + length;
        }

        int secondEnd() {
            return second + length;
        }
    }

    @FunctionalInterface
    interface Comparer {
        /** How many fields of two items differ. It may stop counting at the limit. */
        int differences(int first, int second, int limit);
    }

    /** The equal items that follow some edits. */
    private record Trail(Run equal, @Nullable Trail earlier) {
        int pairs() {
            return equal.length + (earlier == null ? 0 : earlier.pairs());
        }
    }

    /** The search takes time with the square of this. Lists that differ more have little in common anyway. */
    private static final int MOST_EDITS = 100;

    private static final int MOST_COUNTED = 100;

    private final int firstLength;
    private final int secondLength;
    private final Comparer comparer;
    private long comparisonsLeft;

    Alignment(int firstLength, int secondLength, Comparer comparer) {
        this.firstLength = firstLength;
        this.secondLength = secondLength;
        this.comparer = comparer;
    }

    /** Leaves over only what one list is longer by, in one piece. */
    List<Run> aroundOneRun() {
        int paired = Math.min(firstLength, secondLength);
        int atEnd = 0;
        while (firstLength != secondLength
                && atEnd < paired
                && areEqual(firstLength - 1 - atEnd, secondLength - 1 - atEnd)) {
            atEnd++;
        }
        return List.of(new Run(0, 0, paired - atEnd), new Run(firstLength - atEnd, secondLength - atEnd, atEnd));
    }

    /** With the fewest items changed, put in or taken out; but none counts as changed if that hides an equal pair. */
    List<Run> closest() {
        return search(true)
                .map(found -> found.earlier == null
                        ? found
                        : search(false)
                                .filter(other -> other.pairs() > found.pairs())
                                .orElse(found))
                .map(this::withChangedItems)
                .orElseGet(this::aroundOneRun);
    }

    /** Ukkonen's search: for each number of edits, the trail that gets farthest with each shift between the lists. */
    private Optional<Trail> search(boolean mayChange) {
        comparisonsLeft = 4L * (firstLength + secondLength) + 4L * MOST_EDITS * MOST_EDITS;
        @Nullable Trail[] trails = {extend(0, 0, null)};
        int finalShift = secondLength - firstLength;
        for (int edits = 0; edits <= MOST_EDITS && comparisonsLeft > 0; edits++) {
            Trail done = withShift(trails, finalShift);
            if (done != null && done.equal.firstEnd() == firstLength) {
                return Optional.of(done);
            }
            @Nullable Trail[] longer = new Trail[trails.length + 2];
            for (int at = 0; at < longer.length; at++) {
                longer[at] = afterOneMoreEdit(trails, at - longer.length / 2, mayChange);
            }
            trails = longer;
        }
        return Optional.empty();
    }

    private static @Nullable Trail withShift(@Nullable Trail[] trails, int shift) {
        return Math.abs(shift) <= trails.length / 2 ? trails[trails.length / 2 + shift] : null;
    }

    private @Nullable Trail afterOneMoreEdit(@Nullable Trail[] trails, int shift, boolean mayChange) {
        Trail best = null;
        int farthest = -1;
        // The edit changes an item, takes one out, or puts one in.
        for (int earlierShift : new int[] {shift, shift + 1, shift - 1}) {
            Trail trail = mayChange || earlierShift != shift ? withShift(trails, earlierShift) : null;
            int first = trail == null ? -1 : trail.equal.firstEnd() + (earlierShift < shift ? 0 : 1);
            if (first > farthest && first <= firstLength && first + shift <= secondLength) {
                best = trail;
                farthest = first;
            }
        }
        return best == null ? null : extend(farthest, farthest + shift, best);
    }

    private Trail extend(int first, int second, @Nullable Trail earlier) {
        int length = 0;
        while (first + length < firstLength
                && second + length < secondLength
                && comparisonsLeft-- > 0
                && areEqual(first + length, second + length)) {
            length++;
        }
        return new Trail(new Run(first, second, length), earlier);
    }

    private boolean areEqual(int first, int second) {
        return comparer.differences(first, second, 1) == 0;
    }

    private List<Run> withChangedItems(Trail last) {
        Deque<Run> equal = new ArrayDeque<>(List.of(last.equal));
        for (Trail trail = last.earlier; trail != null; trail = trail.earlier) {
            if (trail.equal.length > 0) {
                equal.push(trail.equal);
            }
        }
        List<Run> runs = new ArrayList<>();
        Run before = new Run(0, 0, 0);
        for (Run after : equal) {
            runs.addAll(between(before, after));
            runs.add(after);
            before = after;
        }
        return runs;
    }

    /** What one side has more of is left over at the place where the others then differ least. */
    private List<Run> between(Run before, Run after) {
        int firstCount = after.first - before.firstEnd();
        int secondCount = after.second - before.secondEnd();
        int paired = Math.min(firstCount, secondCount);
        int atEnd = 0;
        int gain = 0;
        int bestGain = 0;
        for (int count = 1; count <= paired && firstCount != secondCount; count++) {
            gain += comparer.differences(
                            before.firstEnd() + paired - count, before.secondEnd() + paired - count, MOST_COUNTED)
                    - comparer.differences(after.first - count, after.second - count, MOST_COUNTED);
            if (gain > bestGain) {
                bestGain = gain;
                atEnd = count;
            }
        }
        return List.of(
                new Run(before.firstEnd(), before.secondEnd(), paired - atEnd),
                new Run(after.first - atEnd, after.second - atEnd, atEnd));
    }
}
