package org.modwright.level.rooms;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Gunk;
import org.modwright.level.faces.FaceIndex;
import org.modwright.level.faces.Shapes;
import org.modwright.oni.model.terms.GunkFlag;

/** The faces of a level, as characters meet them. */
public final class Scenery {
    /** What a character steps over. */
    static final double STEP = 4;

    private final Shapes shapes;
    private final int[] flags;
    private final IntUnaryOperator objectTags;
    private final FaceIndex index;

    /** The flags are changed in place, where characters are to climb. */
    public Scenery(Shapes shapes, int[] flags, IntUnaryOperator objectTags) {
        this.shapes = shapes;
        this.flags = flags;
        this.objectTags = objectTags;
        index = new FaceIndex(shapes.boxes(), face -> isSolid(face) || has(face, GunkFlag.DANGER_VALUE));
    }

    Shapes shapes() {
        return shapes;
    }

    int objectTag(int face) {
        return objectTags.applyAsInt(face);
    }

    boolean has(int face, int anyOfFlags) {
        return (flags[face] & anyOfFlags) != 0;
    }

    boolean isSolid(int face) {
        return !has(face, Gunk.PASSABLE);
    }

    /** A ramp over steps is never seen, so it is often made facing down. */
    boolean isFloor(int face) {
        float up = shapes.normal(face, 1);
        return isSolid(face) && (has(face, GunkFlag.STAIRS_VALUE) ? Math.abs(up) : up) > Gunk.FLOOR_SLOPE;
    }

    /** Threads that do this to one face at once all write the same value. */
    void letCharactersThrough(int face) {
        flags[face] |= GunkFlag.NO_CHARACTER_COLLISION_VALUE;
    }

    /** Of those that were solid at first, or mark danger. */
    int[] near(Bounds bounds) {
        return index.meeting(bounds);
    }

    boolean blocks(Vector from, Vector to) {
        for (int face : near(Bounds.around(List.of(from, to)))) {
            if (isSolid(face) && shapes.isCrossedBy(face, from, to)) {
                return true;
            }
        }
        return false;
    }
}
