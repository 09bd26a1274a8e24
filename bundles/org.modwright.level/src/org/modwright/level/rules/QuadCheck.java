package org.modwright.level.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.IntList;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Leaves;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.faces.Clipper;
import org.modwright.level.faces.Shapes;
import org.modwright.oni.model.terms.GunkFlag;

/** The shape of each quad, and whether the trees have it. For one thread. */
final class QuadCheck extends Coverage {
    /** OniSplit rounds a normal to four decimals, which at the edge of the world moves its plane about this far. */
    private static final double MOST_FLAW = 0.75;

    private static final double ROUNDING = 0.02;

    /** A quad that spans more than this is worth an exact test against the nodes above the leaves. */
    private static final int LARGE = 4 * Cube.SMALLEST;

    static final int MOST_AT_ONCE = 8192;

    private final Breaches breaches;
    private final BitSet sorted;

    private final Shapes shape = new Shapes(1);
    private final float[] box = shape.boxes();
    private final Clipper clipper = new Clipper();
    private int quad;
    private int flags;

    QuadCheck(StoredWorld world, int[] nodes, BitSet sorted, Breaches breaches) {
        super(world, nodes);
        this.sorted = sorted;
        this.breaches = breaches;
    }

    /** Those that the transparency tree reaches from its root. */
    static BitSet sortedQuads(StoredWorld world) {
        BitSet quads = new BitSet();
        BitSet nodes = new BitSet();
        IntList open = new IntList();
        open.add(0);
        while (!open.isEmpty()) {
            int node = open.removeLast();
            if (world.transparency.has(node) && !nodes.get(node)) {
                nodes.set(node);
                quads.set(world.transparency.get(node, Columns.SORTED_QUAD));
                open.add(world.transparency.get(node, Columns.BELOW));
                open.add(world.transparency.get(node, Columns.ABOVE));
            }
        }
        return quads;
    }

    void checkFrom(int first, boolean hasOctree) {
        for (quad = first; quad < Math.min(world.quads.count(), first + MOST_AT_ONCE); quad++) {
            checkQuad(hasOctree);
        }
    }

    private void checkQuad(boolean hasOctree) {
        flags = world.flags(quad);
        shape.set(0, world.points, point(0), point(1), point(2), point(3));
        if (!liesInWorld()) {
            report(
                    WorldRules.OUTSIDE_WORLD,
                    () -> "reaches outside the world, which ends " + Cube.REACH + " units from the origin");
            return;
        }
        String flaw = flaw();
        String mismatch = flaw == null ? mismatch() : null;
        if (flaw != null) {
            report(WorldRules.MISSHAPEN, () -> flaw);
        } else if (mismatch != null) {
            report(WorldRules.WRONG_FLAGS, () -> mismatch);
        }
        if ((flags & (Gunk.UNDRAWN | GunkFlag.TRANSPARENT_VALUE)) == GunkFlag.TRANSPARENT_VALUE && !sorted.get(quad)) {
            report(WorldRules.UNSORTED, () -> "is transparent, but not in the transparency tree");
        }
        Cube gap = hasOctree && isSeenOrFelt() && shape.hasArea(0) ? gapIn(box, isWorthPruning()) : null;
        if (gap != null) {
            report(WorldRules.QUAD_UNLISTED, () -> "is missing from the octree in " + gap);
        }
    }

    private boolean isWorthPruning() {
        return !shape.fillsBox(0) && box[3] - box[0] + box[4] - box[1] + box[5] - box[2] >= LARGE;
    }

    private int point(int corner) {
        return world.quads.get(quad, Columns.POINTS + corner);
    }

    private boolean has(int anyOfFlags) {
        return (flags & anyOfFlags) != 0;
    }

    private boolean isSeenOrFelt() {
        return !has(Gunk.MARKER) && !(has(GunkFlag.INVISIBLE_VALUE) && has(GunkFlag.NO_COLLISION_VALUE));
    }

    private boolean liesInWorld() {
        for (float coordinate : shape.corners()) {
            if (!(coordinate >= -Cube.REACH && coordinate <= Cube.REACH)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable String flaw() {
        if (!shape.hasArea(0)) {
            return "has no area";
        }
        if (shape.flaw(0) > MOST_FLAW) {
            return "is bent or hollow-sided";
        }
        for (int axis = 0; axis < 3; axis++) {
            if (!(world.collision.getFloat(quad, Columns.BOX + axis) <= box[axis] + ROUNDING
                    && world.collision.getFloat(quad, Columns.BOX + 3 + axis) >= box[3 + axis] - ROUNDING)) {
                return "reaches outside its box";
            }
        }
        return flawOfPlane(world.collision.get(quad, Columns.PLANE));
    }

    private @Nullable String flawOfPlane(int index) {
        int at = 4 * (index & Integer.MAX_VALUE);
        float x = world.planes[at];
        float y = world.planes[at + 1];
        float z = world.planes[at + 2];
        if (!(Math.abs(x * x + y * y + z * z - 1) <= ROUNDING)) {
            return "has a plane whose normal is not of unit length";
        }
        float[] corners = shape.corners();
        for (int i = 0; i < Shapes.WIDTH; i += 3) {
            float distance = x * corners[i] + y * corners[i + 1] + z * corners[i + 2] + world.planes[at + 3];
            if (!(Math.abs(distance) <= MOST_FLAW)) {
                return "does not lie on its plane";
            }
        }
        float agreement = x * shape.normal(0, 0) + y * shape.normal(0, 1) + z * shape.normal(0, 2);
        return (index < 0 ? -agreement : agreement) < 0 ? "has a plane that faces against its winding" : null;
    }

    private @Nullable String mismatch() {
        if (has(GunkFlag.TRIANGLE_VALUE) && !shape.isTriangle(0)) {
            return "has four corners, but the flag Triangle";
        }
        if (!has(GunkFlag.TRIANGLE_VALUE) && point(2) == point(3)) {
            return "has three corners, but not the flag Triangle";
        }
        // Bungie's importer and OniSplit disagree about the slopes between these two.
        float up = Math.abs(shape.normal(0, 1));
        boolean isHorizontal = has(GunkFlag.HORIZONTAL_VALUE);
        if (isHorizontal == has(GunkFlag.VERTICAL_VALUE)
                || (isHorizontal ? up < Gunk.WALL_SLOPE - ROUNDING : up > Gunk.FLOOR_SLOPE + ROUNDING)) {
            return "must have the flag "
                    + (up < Gunk.WALL_SLOPE ? "Vertical, and not Horizontal" : "Horizontal, and not Vertical");
        }
        float largest = Math.abs(shape.normal(0, shape.mainAxis(0)));
        for (int axis = 0; axis < 3; axis++) {
            if ((flags & Gunk.PROJECTION) == Gunk.projectionAlong(axis)
                    && Math.abs(shape.normal(0, axis)) >= largest / 2) {
                return null;
            }
        }
        return "has projection bits that do not name the plane on which it is largest";
    }

    @Override
    boolean isListedIn(int leaf) {
        int run = world.leaves.get(leaf, Columns.QUAD_RUN);
        return Leaves.quadCount(run) > 0 && holds(world.quadLists, Leaves.quadStart(run), Leaves.quadCount(run), quad);
    }

    @Override
    boolean reachesInto(Cube cube) {
        if (shape.fillsBox(0)) {
            return true;
        }
        // A bent quad has no one surface, so it must reach in by more than it is bent.
        double reach = cube.width() / 2.0 - DEPTH - 2 * shape.flaw(0);
        clipper.start(shape, 0);
        for (int axis = 0; axis < 3; axis++) {
            double x = axis == 0 ? 1 : 0;
            double y = axis == 1 ? 1 : 0;
            double z = axis == 2 ? 1 : 0;
            if (!isFlat(box, axis)
                    && !(clipper.keep(x, y, z, reach - cube.middle(axis))
                            && clipper.keep(-x, -y, -z, reach + cube.middle(axis)))) {
                return false;
            }
        }
        return true;
    }

    private void report(Rule rule, Supplier<String> words) {
        breaches.add(
                rule,
                world.quads,
                quad,
                () -> "quad " + quad + " at " + Numbers.tuple(Arrays.copyOf(shape.corners(), 3)) + " " + words.get());
    }
}
