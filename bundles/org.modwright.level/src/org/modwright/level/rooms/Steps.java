package org.modwright.level.rooms;

import java.util.List;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.Work;
import org.modwright.level.faces.Shapes;
import org.modwright.oni.model.terms.GunkFlag;

/** Characters cannot lift a foot, so whatever they are to climb must not collide with them. */
final class Steps {
    private static final double LEAST_RISE = 0.1;
    private static final double MOST_RISE = 7.5;

    /** How far beyond a room's box its kerbs are looked for. */
    private static final double AROUND_ROOM = 9;

    private Steps() {}

    /** Whatever stands a little out of a ramp that is marked as stairs. */
    static void clearUnderRamps(Scenery scenery) {
        Shapes shapes = scenery.shapes();
        for (int ramp = 0; ramp < shapes.count(); ramp++) {
            if (scenery.has(ramp, GunkFlag.STAIRS_VALUE) && scenery.isFloor(ramp)) {
                Bounds box = Bounds.around(shapes.outline(ramp));
                Bounds above = new Bounds(
                        box.min().plus(Vector.Y.times(LEAST_RISE)), box.max().plus(Vector.Y.times(MOST_RISE)));
                for (int face : scenery.near(above)) {
                    double rise = riseOver(shapes, ramp, face);
                    if (rise > LEAST_RISE
                            && rise <= MOST_RISE
                            && isPlainSolid(scenery, face, 0)
                            && !isLanding(scenery, ramp, face)) {
                        scenery.letCharactersThrough(face);
                    }
                }
            }
        }
    }

    /** A floor whose middle is beyond an end of the ramp. It must bear characters, though the ramp ends a little under it. */
    private static boolean isLanding(Scenery scenery, int ramp, int face) {
        Shapes shapes = scenery.shapes();
        double height = shapes.heightAt(
                ramp,
                (shapes.min(face, 0) + shapes.max(face, 0)) / 2.0,
                (shapes.min(face, 2) + shapes.max(face, 2)) / 2.0);
        return scenery.isFloor(face)
                && (height < shapes.min(ramp, 1) - LEAST_RISE || height > shapes.max(ramp, 1) + LEAST_RISE);
    }

    private static double riseOver(Shapes shapes, int ramp, int face) {
        double rise = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            rise = Math.max(rise, shapes.distance(ramp, face, corner) / shapes.normal(ramp, 1));
        }
        return rise;
    }

    /** Low, upright faces at the floor of a level room. */
    static void clearKerbs(Scenery scenery, List<Floor> floors, Work work) {
        Shapes shapes = scenery.shapes();
        work.each(floors.size(), index -> {
            Floor floor = floors.get(index);
            if (floor.isSloped()) {
                return;
            }
            double level = floor.bounds().max().y();
            for (int face : scenery.near(floor.bounds().grownBy(new Vector(AROUND_ROOM, Scenery.STEP, AROUND_ROOM)))) {
                if (Math.abs(shapes.normal(face, 1)) < 1e-5
                        && shapes.max(face, 1) - shapes.min(face, 1) <= Scenery.STEP
                        && Math.abs(shapes.max(face, 1) - level) <= Scenery.STEP
                        && isPlainSolid(scenery, face, GunkFlag.IMPASSABLE_VALUE)) {
                    scenery.letCharactersThrough(face);
                }
            }
        });
    }

    private static boolean isPlainSolid(Scenery scenery, int face, int exempt) {
        return scenery.isSolid(face) && !scenery.has(face, GunkFlag.STAIRS_VALUE | exempt);
    }
}
