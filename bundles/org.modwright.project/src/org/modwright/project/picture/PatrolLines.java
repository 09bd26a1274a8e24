package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.Shape;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.project.level.Walks;

/** The way that a patrol path leads, from flag to flag. A flag that is not known is passed over. */
final class PatrolLines {
    private static final int COLOUR = 0xFF80FF80;

    /** Above the floor, and above the arrowheads of flags. */
    private static final Vector LIFT = new Vector(0, 2, 0);

    private PatrolLines() {}

    static List<Shape> of(PatrolPathData path, Map<Integer, Vector> flags) {
        List<Vector> points = new ArrayList<>();
        for (PatrolStep step : path.getPoints()) {
            if (step instanceof PatrolLoop loop) {
                List<Vector> round = loop.getPoints().stream()
                        .flatMap(point -> Walks.goalOf(point, flags).stream())
                        .toList();
                points.addAll(round);
                round.stream().findFirst().ifPresent(points::add);
            } else {
                Walks.goalOf(step, flags).ifPresent(points::add);
            }
        }
        points.replaceAll(LIFT::plus);
        List<Shape> shapes = new ArrayList<>(List.of(Markers.path(points, COLOUR)));
        points.stream()
                .findFirst()
                .ifPresent(start -> shapes.add(Markers.diamond(Matrix.translation(start), 1, COLOUR)));
        return shapes;
    }
}
