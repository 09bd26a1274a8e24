package org.modwright.level.world;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_COLLISION;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_TEXTURE;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.FloatPool;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.level.TooLargeException;
import org.modwright.level.Work;
import org.modwright.level.akev.Columns;
import org.modwright.level.akev.Cube;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.Table;
import org.modwright.level.faces.Shapes;
import org.modwright.level.rooms.Portal;
import org.modwright.level.rooms.RoomPlan;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.base.BaseFactory;
import org.modwright.oni.model.base.Sphere;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.schema.layout.Link;

/** Writes the faces, and after them the portals, as quads with pools of points, planes, UVs and textures. */
final class QuadEncoder {
    private static final int PORTAL_FLAGS = GunkFlag.TRANSPARENT_VALUE
            | GunkFlag.TWO_SIDED_VALUE
            | GunkFlag.NO_COLLISION_VALUE
            | GunkFlag.NO_OCCLUSION_VALUE;

    private final Faces faces;
    private final Table quads;
    private final Table collision;
    private final Table quadTextures;
    private final FloatPool points;
    private final FloatPool uvs;
    private final FloatPool planes;
    private final Map<String, Integer> textures = new LinkedHashMap<>();

    QuadEncoder(Faces faces, RoomPlan plan, Work work) throws TooLargeException {
        this.faces = faces;
        int count = faces.count() + plan.portals().size();
        quads = Table.empty(QUAD, count);
        collision = Table.empty(QUAD_COLLISION, count);
        quadTextures = Table.empty(QUAD_TEXTURE, count);
        points = new FloatPool(3, count + count / 4);
        uvs = new FloatPool(2, count / 8);
        planes = new FloatPool(4, count / 8);
        Shapes shapes = faces.shapes();
        work.together(() -> pool(FaceCutter::points, 3, points, Columns.POINTS), () -> {
            pool(FaceCutter::uvs, 2, uvs, Columns.UVS);
            poolPlanes(shapes, 0);
            poolTextures();
        });
        work.inRanges(faces.count(), (from, to) -> {
            for (int face = from; face < to; face++) {
                describe(
                        shapes,
                        face,
                        face,
                        faces.flags()[face],
                        faces.surface(face).objectTag());
            }
        });
        work.each(faces.partCount(), this::addLight);
        addPortals(plan);
        if (textures.size() > Gunk.MOST_TEXTURES) {
            throw new TooLargeException(
                    WorldRules.BAD_TEXTURE,
                    "the level has " + textures.size() + " textures, but the game can draw " + Gunk.MOST_TEXTURES);
        }
    }

    private void addPortals(RoomPlan plan) {
        List<Portal> portals = plan.portals();
        Shapes shapes = new Shapes(portals.size());
        float[] corners = new float[Shapes.WIDTH];
        for (int index = 0; index < portals.size(); index++) {
            int quad = faces.count() + index;
            for (int corner = 0; corner < 4; corner++) {
                portals.get(index).corners().get(corner).store(corners, 3 * corner);
                quads.set(quad, Columns.UVS + corner, uvs.add(new float[2], 0));
                quads.set(quad, Columns.COLOURS + corner, PolygonList.DEFAULT_LIGHT);
            }
            for (int i = 0; i < corners.length; i++) {
                corners[i] = Math.max(-Cube.REACH, Math.min(Cube.REACH, corners[i]));
            }
            for (int corner = 0; corner < 4; corner++) {
                quads.set(quad, Columns.POINTS + corner, points.add(corners, 3 * corner));
            }
            shapes.set(index, corners, 0, 1, 2, 3);
            describe(shapes, index, quad, plan.kindOf(portals.get(index)) | PORTAL_FLAGS, Quads.NO_OBJECT);
            quadTextures.set(quad, 0, numberOf(WorldCompiler.PORTAL_TEXTURE));
        }

        poolPlanes(shapes, faces.count());
    }

    /** Each vertex of a mesh is looked up once, however many faces have it. */
    private void pool(Function<FaceCutter, float[]> valuesOf, int width, FloatPool pool, int column) {
        for (int part = 0; part < faces.partCount(); part++) {
            float[] values = valuesOf.apply(faces.part(part));
            IntList cut = faces.part(part).faces();
            int[] numbers = new int[values.length / width];
            Arrays.fill(numbers, -1);
            for (int at = 0, quad = faces.startOf(part); at < cut.size(); at += FaceCutter.WIDTH, quad++) {
                for (int corner = 0; corner < 4; corner++) {
                    int vertex = cut.get(at + corner);
                    if (numbers[vertex] < 0) {
                        numbers[vertex] = pool.add(values, width * vertex);
                    }
                    quads.set(quad, column + corner, numbers[vertex]);
                }
            }
        }
    }

    private void addLight(int part) {
        int[] colours = faces.part(part).part().mesh().colours();
        IntList cut = faces.part(part).faces();
        for (int at = 0, quad = faces.startOf(part); at < cut.size(); at += FaceCutter.WIDTH, quad++) {
            for (int corner = 0; corner < 4; corner++) {
                int light =
                        colours.length == 0 ? PolygonList.DEFAULT_LIGHT : colours[cut.get(at + corner)] | Image.OPAQUE;
                quads.set(quad, Columns.COLOURS + corner, light);
            }
        }
    }

    private void poolPlanes(Shapes shapes, int firstQuad) {
        for (int face = 0; face < shapes.count(); face++) {
            collision.set(firstQuad + face, Columns.PLANE, planes.add(shapes.planes(), 4 * face));
        }
    }

    /** Only those that a face uses. */
    private void poolTextures() {
        int[] numbers = new int[faces.surfaces().size()];
        Arrays.fill(numbers, -1);
        for (int face = 0; face < faces.count(); face++) {
            int surface = faces.surfaceNumber(face);
            if (numbers[surface] < 0) {
                numbers[surface] = numberOf(faces.surface(face).texture());
            }
            quadTextures.set(face, 0, numbers[surface]);
        }
    }

    private int numberOf(String texture) {
        return texture.isEmpty() ? Gunk.NO_TEXTURE : textures.computeIfAbsent(texture, fresh -> textures.size());
    }

    private void describe(Shapes shapes, int face, int quad, int flags, int objectTag) {
        boolean isWall = Math.abs(shapes.normal(face, 1)) < Gunk.WALL_SLOPE;
        int derived = (isWall ? GunkFlag.VERTICAL_VALUE : GunkFlag.HORIZONTAL_VALUE)
                | (shapes.isTriangle(face) ? GunkFlag.TRIANGLE_VALUE : 0)
                | Gunk.projectionAlong(shapes.mainAxis(face));
        quads.set(quad, Columns.FLAGS, (flags & ~Gunk.DERIVED) | derived);
        quads.set(quad, Columns.OBJECT_TAG, objectTag);
        for (int i = 0; i < 6; i++) {
            collision.setFloat(quad, Columns.BOX + i, shapes.boxes()[6 * face + i]);
        }
    }

    int addPlane(float[] plane) {
        return planes.add(plane, 0);
    }

    int planeOf(int quad) {
        return collision.get(quad, Columns.PLANE);
    }

    /** Once all planes have been added. */
    void addTo(Environment world) {
        float[] positions = points.toArray();
        Bounds bounds = boundsOf(positions);
        PointArray pointArray = MeshFactory.eINSTANCE.createPointArray();
        pointArray.setPositions(positions);
        pointArray.setBoundingBox(Meshes.box(bounds));
        Sphere sphere = BaseFactory.eINSTANCE.createSphere();
        sphere.setCenter(bounds.min().plus(bounds.max()).times(0.5).toFloats());
        sphere.setRadius(Math.nextUp((float) (bounds.max().minus(bounds.min()).length() / 2)));
        pointArray.setBoundingSphere(sphere);
        world.setPoints(new Link.Local(pointArray));
        world.setBoundingBox(Meshes.box(bounds));
        PlaneArray planeArray = EnvironmentFactory.eINSTANCE.createPlaneArray();
        planeArray.setPlanes(planes.toArray());
        world.setPlanes(new Link.Local(planeArray));
        TexCoordArray uvArray = MeshFactory.eINSTANCE.createTexCoordArray();
        uvArray.setTexCoords(uvs.toArray());
        world.setTextureCoordinates(new Link.Local(uvArray));
        TextureArray textureArray = TextureFactory.eINSTANCE.createTextureArray();
        textures.keySet().forEach(name -> textureArray.getTextures().add(new Link.Named("TXMP", name)));
        world.setTextures(new Link.Local(textureArray));
        world.setQuads(quads.link());
        world.setQuadTextures(quadTextures.link());
        world.setQuadCollision(collision.link());
    }

    private static Bounds boundsOf(float[] positions) {
        float[] min = Arrays.copyOf(positions, 3);
        float[] max = min.clone();
        for (int at = 0; at < positions.length; at += 3) {
            for (int axis = 0; axis < 3; axis++) {
                float value = positions[at + axis];
                min[axis] = value < min[axis] ? value : min[axis];
                max[axis] = value > max[axis] ? value : max[axis];
            }
        }
        return new Bounds(Vector.of(min), Vector.of(max));
    }
}
