package org.modwright.level.unpack;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;

/** The floors and portals of a level, as the nodes of a model of rooms. */
final class RoomNodes {
    private static final Material FLOOR = Material.PLAIN.withName("room").withColour(0xFF50C8FF);
    private static final Material PORTAL =
            Material.PLAIN.withName("portal").withColour(0xFFFFA030).withSides(true, false);
    private static final double SEAM_HEIGHT = 20;
    private static final double TOLERANCE = 0.1;

    private final List<Node> floors = new ArrayList<>();
    private final List<Node> portals = new ArrayList<>();

    /** A room that is not convex has several floors, each of which becomes a room. Portals along their seams keep them joined. */
    void addRoom(List<List<Vector>> pieces) {
        for (int index = 0; index < pieces.size(); index++) {
            List<Vector> piece = pieces.get(index);
            floors.add(nodeOf("room_" + floors.size(), List.of(piece), FLOOR));
            pieces.subList(0, index).forEach(other -> addSeams(piece, other));
        }
    }

    void addPortal(List<Vector> corners) {
        portals.add(nodeOf("portal_" + portals.size(), List.of(corners), PORTAL));
    }

    List<Node> nodes() {
        return Stream.concat(floors.stream(), portals.stream()).toList();
    }

    private void addSeams(List<Vector> one, List<Vector> other) {
        for (int corner = 0; corner < one.size(); corner++) {
            Vector start = one.get(corner);
            Vector edge = one.get((corner + 1) % one.size()).minus(start);
            Vector along = edge.unitOr(Vector.X);
            DoubleSummaryStatistics reach = other.stream()
                    .map(point -> point.minus(start))
                    .filter(offset -> offset.cross(along).length() < TOLERANCE)
                    .mapToDouble(along::dot)
                    .summaryStatistics();
            double from = Math.max(0, reach.getMin());
            double to = Math.min(edge.length(), reach.getMax());
            if (to - from > 1) {
                Vector left = start.plus(along.times(from));
                Vector right = start.plus(along.times(to));
                Vector up = Vector.Y.times(SEAM_HEIGHT);
                addPortal(List.of(left, right, right.plus(up), left.plus(up)));
            }
        }
    }

    private static Node nodeOf(String name, List<List<Vector>> faces, Material material) {
        MeshBuilder mesh = new MeshBuilder();
        faces.forEach(face -> mesh.add(face.stream().map(MeshBuilder.Corner::at).toList(), material));
        return Node.named(name).withMesh(mesh.build(name));
    }

    /** As the model of a master file has them. */
    void addDrawn(String name, List<List<Vector>> faces) {
        floors.add(nodeOf(name, faces, FLOOR));
    }
}
