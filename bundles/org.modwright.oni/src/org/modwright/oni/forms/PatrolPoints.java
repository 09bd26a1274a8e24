package org.modwright.oni.forms;

import static org.modwright.oni.model.patrol.PatrolPackage.Literals.PATROL_POINT;

import java.util.List;
import org.modwright.oni.model.patrol.LoopFrom;
import org.modwright.oni.model.patrol.PatrolFactory;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolPoint;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.oni.model.patrol.Restart;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** The points of a patrol path. On disk a loop is a point that leads back to an earlier one. */
public final class PatrolPoints {
    private static final int COUNT_AT = 32;

    private PatrolPoints() {}

    /** How many points the file holds. */
    public static int countOf(PatrolPathData path) {
        return path.getPoints().stream()
                .mapToInt(step ->
                        step instanceof PatrolLoop loop ? loop.getPoints().size() + 1 : 1)
                .sum();
    }

    static void read(PatrolPathData path, int start, PartInput in) throws UnreadablePartException {
        List<PatrolPoint> points =
                in.structs(in.numberAt(DiskType.U32, start + COUNT_AT), PATROL_POINT, PatrolPoint.class);
        int last = points.size() - 1;
        int first = last < 0 ? -1 : targetOf(points.get(last));
        if (first < 0 || first > last) {
            path.getPoints().addAll(points);
            return;
        }
        PatrolLoop loop = StructLayout.blank(PatrolFactory.eINSTANCE.createPatrolLoop());
        loop.getPoints().addAll(points.subList(first, last));
        path.getPoints().addAll(points.subList(0, first));
        path.getPoints().add(loop);
    }

    /** Negative unless the point is the one that a loop would be written with. */
    private static int targetOf(PatrolPoint point) {
        if (point instanceof LoopFrom jump && jump.getPoint() > 0) {
            return jump.getPoint();
        }
        return point instanceof Restart ? 0 : -1;
    }

    static void write(PatrolPathData path, int start, PartOutput out) {
        int index = 0;
        for (PatrolStep step : path.getPoints()) {
            if (step instanceof PatrolLoop loop) {
                loop.getPoints().forEach(out::add);
                LoopFrom jump = StructLayout.blank(PatrolFactory.eINSTANCE.createLoopFrom());
                jump.setPoint(index);
                out.add(index == 0 ? PatrolFactory.eINSTANCE.createRestart() : jump);
                index += loop.getPoints().size();
            } else {
                out.add(step);
            }
            index++;
        }
        out.put(DiskType.U32, start + COUNT_AT, index);
    }
}
