package org.modwright.level.rooms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.modwright.core.finding.Rule;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Gunk;
import org.modwright.level.faces.Shapes;
import org.modwright.level.rules.WorldRules;

/** What a modder drew as floors and portals, told apart by their slope. */
public final class RoomModel {
    private static final double LEAST_PORTAL_HEIGHT = 1;
    private static final double ROUNDING = 0.1;

    /** Reports on the object that a face belongs to. The words follow its name. */
    @FunctionalInterface
    public interface Complaints {
        void report(Rule rule, int face, String words);
    }

    private final Complaints complaints;
    private final List<Piece> floorQuads = new ArrayList<>();
    private final List<List<Piece>> floorTriangles = new ArrayList<>();
    private final List<Piece> portals = new ArrayList<>();

    public RoomModel(Complaints complaints) {
        this.complaints = complaints;
    }

    /** The faces of one mesh, from one up to another. Triangles are joined only within a mesh. */
    public void add(Shapes shapes, int[] flags, int from, int to) {
        List<Piece> lying = new ArrayList<>();
        List<Piece> standing = new ArrayList<>();
        List<Piece> upright = new ArrayList<>();
        for (int face = from; face < to; face++) {
            List<Vector> outline = Outlines.withoutStraightCorners(shapes.outline(face));
            Piece piece = new Piece(outline, face);
            if (Math.abs(shapes.normal(face, 1)) < Gunk.WALL_SLOPE) {
                (shapes.isTriangle(face) ? standing : upright).add(piece);
            } else if ((flags[face] & Gunk.PORTAL) != 0) {
                leaveOut(piece, "that does not stand upright");
            } else {
                if (shapes.normal(face, 1) < 0) {
                    Collections.reverse(outline);
                }
                (shapes.isTriangle(face) ? lying : floorQuads).add(piece);
            }
        }
        if (!lying.isEmpty()) {
            floorTriangles.add(lying);
        }
        upright.addAll(TriangleMerger.merge(standing, (a, b) -> sideways(a, b) < ROUNDING));
        upright.sort(Comparator.comparingInt(Piece::face));
        upright.forEach(this::addPortal);
    }

    private static double sideways(Vector a, Vector b) {
        return new Vector(a.x() - b.x(), 0, a.z() - b.z()).length();
    }

    private void addPortal(Piece piece) {
        Bounds box = Bounds.around(piece.outline());
        if (box.max().y() - box.min().y() < LEAST_PORTAL_HEIGHT) {
            leaveOut(piece, "that is less than 1 unit high");
        } else {
            portals.add(new Piece(cornersOf(piece, box), piece.face()));
        }
    }

    /** Its own if it is a quad that stands on an edge, and else those of the rectangle around it. */
    private static List<Vector> cornersOf(Piece piece, Bounds box) {
        List<Vector> corners = new ArrayList<>(piece.outline());
        for (int turn = 0; turn < 4 && corners.size() == 4; turn++) {
            double base = Math.max(corners.get(0).y(), corners.get(1).y());
            if (base + ROUNDING < Math.min(corners.get(2).y(), corners.get(3).y())
                    && sideways(corners.get(0), corners.get(1)) > ROUNDING
                    && corners.stream().allMatch(corner -> isInPlane(piece, corner))) {
                return corners;
            }
            Collections.rotate(corners, 1);
        }
        Comparator<Vector> along = Comparator.comparingDouble(Vector.Y.cross(piece.normal())::dot);
        Vector from = Collections.min(corners, along);
        Vector to = Collections.max(corners, along);
        return Portal.standingOn(
                new Vector(from.x(), box.min().y(), from.z()),
                new Vector(to.x(), box.min().y(), to.z()),
                box.max().y() - box.min().y());
    }

    private static boolean isInPlane(Piece piece, Vector corner) {
        return Math.abs(piece.normal().dot(corner.minus(piece.outline().get(0)))) < ROUNDING / 2;
    }

    void leaveOut(Piece portal, String why) {
        Bounds box = Bounds.around(portal.outline());
        Vector middle = box.middle();
        complaints.report(
                WorldRules.UNUSED_PORTAL,
                portal.face(),
                "has a portal at " + Numbers.tuple(middle.toFloats()) + " " + why + ", so it is left out");
    }

    boolean hasFloor() {
        return !floorQuads.isEmpty() || !floorTriangles.isEmpty();
    }

    List<Piece> floorQuads() {
        return floorQuads;
    }

    /** Those of each mesh. */
    List<List<Piece>> floorTriangles() {
        return floorTriangles;
    }

    /** Each with four corners, of which the first two are the lowest. */
    List<Piece> portals() {
        return portals;
    }
}
