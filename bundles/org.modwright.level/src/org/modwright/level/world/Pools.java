package org.modwright.level.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.FloatPool;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Vector;
import org.modwright.level.TooLargeException;
import org.modwright.level.akev.Gunk;
import org.modwright.level.rules.WorldRules;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.model.base.BaseFactory;
import org.modwright.oni.model.base.Sphere;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.EnvironmentFactory;
import org.modwright.oni.model.environment.PlaneArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.schema.layout.Link;

/** The points, UVs, planes and textures of a world, each once, and numbered in the order of their first use. */
final class Pools {
    private final Faces faces;
    private final FloatPool points;
    private final FloatPool uvs;
    private final FloatPool planes;
    private final Map<String, Integer> textures = new LinkedHashMap<>();

    /** For each mesh, the numbers of those of its vertices that a face has. */
    private final List<int[]> pointsOfParts = new ArrayList<>();

    private final List<int[]> uvsOfParts = new ArrayList<>();
    private final int[] planeOfFace;
    private final int[] textureOfSurface;

    Pools(Faces faces) {
        this.faces = faces;
        int count = faces.count();
        points = new FloatPool(3, count + count / 4);
        uvs = new FloatPool(2, count / 8);
        planes = new FloatPool(4, count / 8);
        planeOfFace = new int[count];
        textureOfSurface = new int[faces.surfaces().size()];
    }

    /** It needs nothing of the rooms, and comes before all else that is added. */
    void addFaces() {
        for (int part = 0; part < faces.partCount(); part++) {
            addVertices(faces.part(part));
        }
        Arrays.fill(textureOfSurface, -1);
        for (int face = 0; face < planeOfFace.length; face++) {
            planeOfFace[face] = plane(faces.shapes().planes(), 4 * face);
            if (textureOfSurface[faces.surfaceNumber(face)] < 0) {
                textureOfSurface[faces.surfaceNumber(face)] =
                        texture(faces.surface(face).texture());
            }
        }
    }

    /** Each is looked up once, however many faces have it. */
    private void addVertices(FaceCutter part) {
        IntList cut = part.faces();
        float[] given = part.part().mesh().uvs();
        float[] uv = new float[2];
        int[] pointOf = new int[part.points().length / 3];
        int[] uvOf = new int[pointOf.length];
        Arrays.fill(pointOf, -1);
        for (int at = 0; at < cut.size(); at += FaceCutter.WIDTH) {
            for (int corner = 0; corner < 4; corner++) {
                int vertex = cut.get(at + corner);
                if (pointOf[vertex] < 0) {
                    pointOf[vertex] = point(part.points(), 3 * vertex);
                    if (given.length > 0) {
                        uv[0] = given[2 * vertex] + 0f;
                        uv[1] = given[2 * vertex + 1] + 0f;
                    }
                    uvOf[vertex] = uv(uv);
                }
            }
        }
        pointsOfParts.add(pointOf);
        uvsOfParts.add(uvOf);
    }

    int point(float[] values, int offset) {
        return points.add(values, offset);
    }

    int uv(float[] values) {
        return uvs.add(values, 0);
    }

    int plane(float[] values, int offset) {
        return planes.add(values, offset);
    }

    int texture(String name) {
        return name.isEmpty() ? Gunk.NO_TEXTURE : textures.computeIfAbsent(name, fresh -> textures.size());
    }

    int[] pointsOf(int part) {
        return pointsOfParts.get(part);
    }

    int[] uvsOf(int part) {
        return uvsOfParts.get(part);
    }

    int planeOf(int face) {
        return planeOfFace[face];
    }

    int textureOf(int face) {
        return textureOfSurface[faces.surfaceNumber(face)];
    }

    void checkLimits() throws TooLargeException {
        if (textures.size() > Gunk.MOST_TEXTURES) {
            throw new TooLargeException(
                    WorldRules.BAD_TEXTURE,
                    "the level has " + textures.size() + " textures, but the game can draw " + Gunk.MOST_TEXTURES);
        }
    }

    /** Once all have been added. */
    void addTo(Environment world) {
        float[] positions = points.toArray();
        Bounds bounds = boundsOf(positions);
        PointArray pointArray = MeshFactory.eINSTANCE.createPointArray();
        pointArray.setPositions(positions);
        pointArray.setBoundingBox(Meshes.box(bounds));
        Sphere sphere = BaseFactory.eINSTANCE.createSphere();
        sphere.setCenter(bounds.middle().toFloats());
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
