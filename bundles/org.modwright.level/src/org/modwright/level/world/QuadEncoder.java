package org.modwright.level.world;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_COLLISION;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_TEXTURE;

import org.modwright.geometry.IntList;
import org.modwright.geometry.image.Image;
import org.modwright.level.Work;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Table;
import org.modwright.level.faces.Shapes;
import org.modwright.level.rooms.Portal;
import org.modwright.level.rooms.RoomPlan;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.terms.GunkFlag;

/** Writes the faces, and after them the portals, as quads . */
final class QuadEncoder {
    private static final int PORTAL_FLAGS = GunkFlag.TRANSPARENT_VALUE
            | GunkFlag.TWO_SIDED_VALUE
            | GunkFlag.NO_COLLISION_VALUE
            | GunkFlag.NO_OCCLUSION_VALUE;

    private final Faces faces;
    private final Pools pools;
    private final Table quads;
    private final Table collision;
    private final Table quadTextures;

    QuadEncoder(Faces faces, RoomPlan plan, Pools pools, Work work) {
        this.faces = faces;
        this.pools = pools;
        int count = faces.count() + plan.portals().size();
        quads = Table.empty(QUAD, count);
        collision = Table.empty(QUAD_COLLISION, count);
        quadTextures = Table.empty(QUAD_TEXTURE, count);
        work.inRanges(faces.count(), this::addFaces);
        addPortals(plan);
    }

    private void addFaces(int from, int to) {
        Row row = new Row(from);
        for (int face = from, part = faces.partOf(from); face < to; part++) {
            IntList cut = faces.part(part).faces();
            int[] colours = faces.part(part).part().mesh().colours();
            int[] points = pools.pointsOf(part);
            int[] uvs = pools.uvsOf(part);
            for (int at = FaceCutter.WIDTH * (face - faces.startOf(part));
                    at < cut.size() && face < to;
                    at += FaceCutter.WIDTH, face++) {
                for (int corner = 0; corner < 4; corner++) {
                    int vertex = cut.get(at + corner);
                    row.setCorner(
                            corner,
                            points[vertex],
                            uvs[vertex],
                            colours.length == 0 ? PolygonList.DEFAULT_LIGHT : colours[vertex] | Image.OPAQUE);
                }
                row.setShape(faces.shapes(), face, faces.flags()[face], pools.planeOf(face));
                row.finish(pools.textureOf(face), faces.surface(face).objectTag());
            }
        }
        row.flush();
    }

    private void addPortals(RoomPlan plan) {
        Row row = new Row(faces.count());
        Shapes shape = new Shapes(1);
        float[] corners = new float[Shapes.WIDTH];
        for (Portal portal : plan.portals()) {
            for (int corner = 0; corner < 4; corner++) {
                portal.corners().get(corner).store(corners, 3 * corner);
                for (int at = 3 * corner; at < 3 * corner + 3; at++) {
                    corners[at] = Math.max(-Cube.REACH, Math.min(Cube.REACH, corners[at]));
                }
                row.setCorner(
                        corner, pools.point(corners, 3 * corner), pools.uv(new float[2]), PolygonList.DEFAULT_LIGHT);
            }
            shape.set(0, corners, 0, 1, 2, 3);
            row.setShape(shape, 0, plan.kindOf(portal) | PORTAL_FLAGS, pools.plane(shape.planes(), 0));
            row.finish(pools.texture(WorldCompiler.PORTAL_TEXTURE), Quads.NO_OBJECT);
        }
        row.flush();
    }

    void addTo(Environment world) {
        world.setQuads(quads.link());
        world.setQuadTextures(quadTextures.link());
        world.setQuadCollision(collision.link());
    }

    /** One quad after another, in all three lists. */
    private final class Row {
        private final Table.Filler quad;
        private final Table.Filler collided;
        private final Table.Filler textured;

        Row(int first) {
            quad = quads.fillerFrom(first);
            collided = collision.fillerFrom(first);
            textured = quadTextures.fillerFrom(first);
        }

        void setCorner(int corner, int point, int uv, int light) {
            quad.set(Columns.POINTS + corner, point);
            quad.set(Columns.UVS + corner, uv);
            quad.set(Columns.COLOURS + corner, light);
        }

        void setShape(Shapes shapes, int face, int flags, int plane) {
            boolean isWall = Math.abs(shapes.normal(face, 1)) < Gunk.WALL_SLOPE;
            int derived = (isWall ? GunkFlag.VERTICAL_VALUE : GunkFlag.HORIZONTAL_VALUE)
                    | (shapes.isTriangle(face) ? GunkFlag.TRIANGLE_VALUE : 0)
                    | Gunk.projectionAlong(shapes.mainAxis(face));
            quad.set(Columns.FLAGS, (flags & ~Gunk.DERIVED) | derived);
            collided.set(Columns.PLANE, plane);
            for (int i = 0; i < 6; i++) {
                collided.set(Columns.BOX + i, Float.floatToRawIntBits(shapes.boxes()[6 * face + i]));
            }
        }

        void finish(int texture, int objectTag) {
            quad.set(Columns.OBJECT_TAG, objectTag);
            textured.set(0, texture);
            quad.next();
            collided.next();
            textured.next();
        }

        void flush() {
            quad.flush();
            collided.flush();
            textured.flush();
        }
    }
}
