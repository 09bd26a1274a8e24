package org.modwright.oni.derive;

import java.util.List;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.base.Box;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.schema.layout.StructLayout;

/** The slots, counts and boxes of a CRSA. */
public final class Corpses {
    /** The bone that each hangs on, in the order of the matrices. The pelvis has none. */
    public static final List<Integer> PARENTS = List.of(0, 0, 1, 2, 0, 4, 5, 0, 7, 8, 9, 9, 11, 12, 13, 9, 15, 16, 17);

    /** Both Bungie's importer and OniSplit make at least this many slots. */
    private static final int LEAST_CAPACITY = 20;

    private static final int LEAST_FREE_SLOTS = 5;

    /** A bone is a point at a joint; the head, hands and feet reach about this far beyond theirs. */
    private static final Vector FLESH = new Vector(3, 3, 3);

    private Corpses() {}

    public static Corpse empty() {
        return StructLayout.blank(LevelFactory.eINSTANCE.createCorpse());
    }

    public static int usualCapacity(int used) {
        return Math.max(LEAST_CAPACITY, used + LEAST_FREE_SLOTS);
    }

    /** Fixed corpses first, then the others, then empty slots up to the capacity. */
    public static void arrange(CorpseArray array, List<Corpse> fixed, List<Corpse> deletable, int capacity) {
        array.setFixedCount(fixed.size());
        array.setUsedCount(fixed.size() + deletable.size());
        array.getCorpses().addAll(fixed);
        array.getCorpses().addAll(deletable);
        while (array.getCorpses().size() < capacity) {
            array.getCorpses().add(empty());
        }
    }

    public static List<Vector> bonePositions(Corpse corpse) {
        return Bounds.points(corpse.getTransforms(), Matrix.ORIGIN, Matrix.WIDTH);
    }

    public static Box boxAround(Corpse corpse) {
        return Meshes.box(Bounds.around(bonePositions(corpse)).grownBy(FLESH));
    }
}
