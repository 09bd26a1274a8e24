package org.modwright.project.level;

import java.util.List;
import org.modwright.oni.Engine;

/**
 * How near a level is to each of the game's limits. A limit on something that is not at hand is left out.
 *
 * @param level its full name; empty for a mod that has only some of its objects
 */
public record Budget(String level, Engine target, List<Line> lines) {
    /** From this share of a limit on, a line is marked. */
    private static final int NEAR_PERCENT = 80;

    /** One limit. Its id never changes, since programs read it. */
    public record Line(String id, String label, int used, int limit) {
        /** Rounded down, but above 100 whenever the limit is passed. */
        public int percent() {
            int share = (int) Math.min(Integer.MAX_VALUE, 100L * used / Math.max(1, limit));
            return isOver() ? Math.max(share, 101) : share;
        }

        public boolean isOver() {
            return used > limit;
        }

        public boolean isNear() {
            return percent() >= NEAR_PERCENT;
        }
    }

    public String title() {
        return "Budget of " + (level.isEmpty() ? "the mod's objects" : level) + ", for " + target.title();
    }
}
