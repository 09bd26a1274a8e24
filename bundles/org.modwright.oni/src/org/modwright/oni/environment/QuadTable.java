package org.modwright.oni.environment;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__FLAGS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__OBJECT_ID;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__POINTS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.modwright.geometry.Vector;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.QuadArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.LinkTargets;

/** The quads of an environment, one at a time. An index that leads nowhere gives a quad without corners. */
public final class QuadTable {
    private final float[] points;
    private final Rows quads;
    private final int flagsAt;
    private final int objectAt;
    private final int pointsAt;

    public QuadTable(Environment world, LinkTargets targets) {
        points = targets.find(world.getPoints(), PointArray.class)
                .map(PointArray::getPositions)
                .orElse(new float[0]);
        quads = Rows.of(targets.find(world.getQuads(), QuadArray.class).map(QuadArray::getQuads), QUAD);
        flagsAt = quads.layout().field(QUAD__FLAGS).offset();
        objectAt = quads.layout().field(QUAD__OBJECT_ID).offset();
        pointsAt = quads.layout().field(QUAD__POINTS).offset();
    }

    public int count() {
        return quads.count();
    }

    public boolean has(int quad, GunkFlag flag) {
        return (quads.wordAt(quad, flagsAt) & flag.getValue()) != 0;
    }

    public boolean isDrawn(int quad) {
        return (quads.wordAt(quad, flagsAt) & (Quads.PORTAL | Quads.UNSEEN)) == 0;
    }

    /** The object that it was baked for, or {@link Quads#NO_OBJECT}. */
    public int objectTag(int quad) {
        return quads.wordAt(quad, objectAt);
    }

    /** The quads that were baked for some object. */
    public BitSet tagged() {
        byte[] bytes = quads.array();
        BitSet tagged = new BitSet();
        for (int quad = 0, count = count(), size = quads.layout().size(); quad < count; quad++) {
            if (Rows.intAt(bytes, quad * size + objectAt) != Quads.NO_OBJECT) {
                tagged.set(quad);
            }
        }
        return tagged;
    }

    /** For each quad that is wanted, x, y and z halfway along a diagonal. */
    public float[] middles(IntPredicate isWanted) {
        int count = count();
        float[] middles = new float[3 * Math.min(count, 1024)];
        int size = 0;
        for (int quad = 0; quad < count; quad++) {
            if (!isWanted.test(quad)) {
                continue;
            }
            int first = quads.wordAt(quad, pointsAt);
            int third = quads.wordAt(quad, pointsAt + 2 * Integer.BYTES);
            if (Math.min(first, third) >= 0 && Math.max(first, third) < points.length / 3) {
                middles = size < middles.length ? middles : Arrays.copyOf(middles, Math.min(3 * count, 8 * size));
                for (int axis = 0; axis < 3; axis++) {
                    middles[size++] = (points[3 * first + axis] + points[3 * third + axis]) / 2;
                }
            }
        }
        return Arrays.copyOf(middles, size);
    }

    public List<Vector> corners(int quad) {
        int count = has(quad, GunkFlag.TRIANGLE) ? 3 : 4;
        List<Vector> corners = new ArrayList<>(count);
        for (int corner = 0; corner < count; corner++) {
            int point = quads.wordAt(quad, pointsAt + corner * Integer.BYTES);
            if (point < 0 || point >= points.length / 3) {
                return List.of();
            }
            corners.add(Vector.at(points, 3 * point));
        }
        return corners;
    }
}
