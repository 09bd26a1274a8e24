package org.modwright.level.trees;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.TRANSPARENCY_NODE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntUnaryOperator;
import org.modwright.geometry.IntList;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Table;
import org.modwright.level.faces.Shapes;

/** Sorts transparent quads by each other's planes. Each has one node: one that straddles a plane goes with its middle. */
public final class TransparencyBuilder {
    private static final int NONE = -1;
    private static final double THICKNESS = 0.01;
    private static final int CANDIDATES = 8;
    private static final int SAMPLES = 24;

    /** Quads that are to hang from a column of a node. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Branch(int parent, int column, int[] quads) {}

    private final Shapes shapes;
    private final IntUnaryOperator planeOf;
    private final Table nodes;
    private final Deque<Branch> waiting = new ArrayDeque<>();
    private int count;

    /** No plane of a ball divides the rest. When such shapes have used this up, lists are just halved. */
    private long testsLeft;

    private TransparencyBuilder(Shapes shapes, int quads, IntUnaryOperator planeOf) {
        this.shapes = shapes;
        this.planeOf = planeOf;
        nodes = Table.empty(TRANSPARENCY_NODE, quads);
        testsLeft = 10_000_000 + 64L * quads;
    }

    public static Table build(Shapes shapes, int[] quads, IntUnaryOperator planeOf) {
        TransparencyBuilder builder = new TransparencyBuilder(shapes, quads.length, planeOf);
        builder.waiting.add(new Branch(NONE, 0, quads));
        while (!builder.waiting.isEmpty()) {
            Branch branch = builder.waiting.remove();
            if (branch.quads.length > 0) {
                builder.grow(branch);
            }
        }
        return builder.nodes;
    }

    private void grow(Branch branch) {
        int splitter = bestOf(branch.quads);
        int node = add(splitter, branch.parent, branch.column);
        IntList below = new IntList();
        IntList above = new IntList();
        int last = node;
        int behind = Columns.BELOW;
        testsLeft -= branch.quads.length;
        for (int quad : branch.quads) {
            if (quad == splitter) {
                continue;
            }
            if (testsLeft < 0) {
                (below.size() <= above.size() ? below : above).add(quad);
            } else if (liesIn(splitter, quad)) {
                // Those in one plane form a chain, since none of them would divide the rest again.
                last = add(quad, last, behind);
                boolean isTurned =
                        shapes.plane(quad).normal().dot(shapes.plane(splitter).normal()) < 0;
                behind = isTurned ? Columns.ABOVE : Columns.BELOW;
            } else {
                (sideOf(splitter, quad) > 0 ? above : below).add(quad);
            }
        }
        waiting.add(new Branch(last, behind, below.toArray()));
        waiting.add(new Branch(node, Columns.ABOVE, above.toArray()));
    }

    private int add(int quad, int parent, int column) {
        nodes.set(count, Columns.SORTED_QUAD, quad);
        nodes.set(count, Columns.SORTED_PLANE, planeOf.applyAsInt(quad));
        nodes.set(count, Columns.BELOW, NONE);
        nodes.set(count, Columns.ABOVE, NONE);
        if (parent != NONE) {
            nodes.set(parent, column, count);
        }
        return count++;
    }

    /** Of a few, the one that cuts the fewest and leaves the sides most even. */
    private int bestOf(int[] quads) {
        int best = quads[0];
        int leastCost = Integer.MAX_VALUE;
        for (int i = 0; i < quads.length; i += 1 + quads.length / CANDIDATES) {
            int tilt = 0;
            int cuts = 0;
            for (int j = 0; j < quads.length; j += 1 + quads.length / SAMPLES) {
                tilt += sideOf(quads[i], quads[j]) > THICKNESS ? 1 : -1;
                cuts += isCut(quads[i], quads[j]) ? 1 : 0;
            }
            if (Math.abs(tilt) + 4 * cuts < leastCost) {
                leastCost = Math.abs(tilt) + 4 * cuts;
                best = quads[i];
            }
        }
        return best;
    }

    private double sideOf(int splitter, int quad) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            sum += shapes.distance(splitter, quad, corner);
        }
        return sum;
    }

    private boolean liesIn(int splitter, int quad) {
        return !reaches(splitter, quad, 1) && !reaches(splitter, quad, -1);
    }

    private boolean isCut(int splitter, int quad) {
        return reaches(splitter, quad, 1) && reaches(splitter, quad, -1);
    }

    private boolean reaches(int splitter, int quad, int side) {
        for (int corner = 0; corner < 4; corner++) {
            if (side * shapes.distance(splitter, quad, corner) > THICKNESS) {
                return true;
            }
        }
        return false;
    }
}
