package org.modwright.oni.environment;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__FLAGS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__OBJECT_ID;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__POINTS;

import java.util.ArrayList;
import java.util.List;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.QuadArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** The quads of an environment, one at a time. An index that leads nowhere gives a quad without corners. */
public final class QuadTable {
    private static final int UNDRAWN = GunkFlag.INVISIBLE_VALUE
            | GunkFlag.DOOR_FRAME_VALUE
            | GunkFlag.GHOST_VALUE
            | GunkFlag.STAIRS_UP_VALUE
            | GunkFlag.STAIRS_DOWN_VALUE;

    private final float[] points;
    private final Rows quads;

    public QuadTable(Environment world, LinkTargets targets) {
        points = targets.find(world.getPoints(), PointArray.class)
                .map(PointArray::getPositions)
                .orElse(new float[0]);
        quads = Rows.of(targets.find(world.getQuads(), QuadArray.class).map(QuadArray::getQuads), QUAD);
    }

    public int count() {
        return quads.count();
    }

    public boolean has(int quad, GunkFlag flag) {
        return (quads.integer(quad, QUAD__FLAGS) & flag.getValue()) != 0;
    }

    public boolean isDrawn(int quad) {
        return (quads.integer(quad, QUAD__FLAGS) & UNDRAWN) == 0;
    }

    /** The object that it was baked for, or {@link Quads#NO_OBJECT}. */
    public int objectTag(int quad) {
        return quads.integer(quad, QUAD__OBJECT_ID);
    }

    public List<Vector> corners(int quad) {
        int count = has(quad, GunkFlag.TRIANGLE) ? 3 : 4;
        List<Vector> corners = new ArrayList<>(count);
        for (int corner = 0; corner < count; corner++) {
            int point = quads.integer(quad, QUAD__POINTS, corner);
            if (point < 0 || point >= points.length / 3) {
                return List.of();
            }
            corners.add(Vector.at(points, 3 * point));
        }
        return corners;
    }
}
