package org.modwright.oni.environment;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_TEXTURE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD_TEXTURE__TEXTURE;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__COLORS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__FLAGS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__OBJECT_ID;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__POINTS;
import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.QUAD__TEXTURE_COORDINATES;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.QuadArray;
import org.modwright.oni.model.environment.QuadTextureArray;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.oni.model.mesh.TexCoordArray;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.scene.MeshScenes;

/** The quads of a level, as meshes. */
public final class Quads {
    /** The object tag of quads that belong to no placed object. */
    public static final int NO_OBJECT = -1;

    static final int PORTAL = GunkFlag.GHOST_VALUE | GunkFlag.STAIRS_UP_VALUE | GunkFlag.STAIRS_DOWN_VALUE;
    static final int UNSEEN = GunkFlag.INVISIBLE_VALUE | GunkFlag.DOOR_FRAME_VALUE;

    public enum Role {
        SEEN,
        /** Collides, or marks something for the compiler. */
        UNSEEN,
        /** Joins two rooms. */
        PORTAL
    }

    /** Only quads that are seen are told apart by their object. */
    public record Group(Role role, int objectTag) {}

    /** Its material has the texture alone. */
    public record Quad(int index, List<MeshBuilder.Corner> corners, Material material, int flags, int objectTag) {}

    private final float[] points;
    private final float[] uvs;
    private final Rows quads;
    private final Rows quadTextures;
    private final List<Material> textures;

    private Quads(Environment world, LinkTargets targets) {
        points = targets.find(world.getPoints(), PointArray.class)
                .map(PointArray::getPositions)
                .orElse(new float[0]);
        uvs = targets.find(world.getTextureCoordinates(), TexCoordArray.class)
                .map(TexCoordArray::getTexCoords)
                .orElse(new float[0]);
        quads = Rows.of(targets.find(world.getQuads(), QuadArray.class).map(QuadArray::getQuads), QUAD);
        quadTextures = Rows.of(
                targets.find(world.getQuadTextures(), QuadTextureArray.class).map(QuadTextureArray::getQuads),
                QUAD_TEXTURE);
        textures = targets.find(world.getTextures(), TextureArray.class).stream()
                .flatMap(array -> array.getTextures().stream())
                .map(MeshScenes::materialOf)
                .toList();
    }

    /** In the order in which the groups first occur. */
    public static Map<Group, Mesh> meshesOf(Environment world, LinkTargets targets) {
        Map<Group, MeshBuilder> builders = new LinkedHashMap<>();
        forEach(world, targets, quad -> {
            Role role = (quad.flags & PORTAL) != 0 ? Role.PORTAL : (quad.flags & UNSEEN) != 0 ? Role.UNSEEN : Role.SEEN;
            builders.computeIfAbsent(
                            new Group(role, role == Role.SEEN ? quad.objectTag : NO_OBJECT), first -> new MeshBuilder())
                    .add(quad.corners, withSides(quad.material, quad.flags));
        });
        Map<Group, Mesh> meshes = new LinkedHashMap<>();
        builders.forEach((group, builder) -> meshes.put(group, builder.build(nameOf(group))));
        return meshes;
    }

    /** One whose points are missing is passed over. */
    public static void forEach(Environment world, LinkTargets targets, Consumer<Quad> visitor) {
        Quads reader = new Quads(world, targets);
        for (int quad = 0; quad < reader.quads.count(); quad++) {
            reader.visit(quad, visitor);
        }
    }

    private static String nameOf(Group group) {
        return switch (group.role()) {
            case UNSEEN -> "invisible";
            case PORTAL -> "portals";
            case SEEN ->
                group.objectTag() == NO_OBJECT
                        ? "world"
                        : BakedKind.of(group.objectTag()).map(BakedKind::word).orElse("object") + "_"
                                + BakedKind.idOf(group.objectTag());
        };
    }

    private void visit(int quad, Consumer<Quad> visitor) {
        int flags = quads.integer(quad, QUAD__FLAGS);
        List<MeshBuilder.Corner> corners = new ArrayList<>();
        for (int corner = 0; corner < ((flags & GunkFlag.TRIANGLE_VALUE) == 0 ? 4 : 3); corner++) {
            int point = quads.integer(quad, QUAD__POINTS, corner);
            int uv = quads.integer(quad, QUAD__TEXTURE_COORDINATES, corner);
            if (point < 0 || point >= points.length / 3) {
                return;
            }
            boolean isMapped = uv >= 0 && uv < uvs.length / 2;
            corners.add(new MeshBuilder.Corner(
                    Vector.at(points, 3 * point),
                    Vector.ZERO,
                    isMapped ? uvs[2 * uv] : 0,
                    isMapped ? uvs[2 * uv + 1] : 0,
                    quads.integer(quad, QUAD__COLORS, corner) | Image.OPAQUE));
        }
        int index = quadTextures.has(quad) ? quadTextures.integer(quad, QUAD_TEXTURE__TEXTURE) : textures.size();
        Material material = index < textures.size() ? textures.get(index) : Material.PLAIN;
        visitor.accept(new Quad(quad, corners, material, flags, quads.integer(quad, QUAD__OBJECT_ID)));
    }

    /** Its name then tells it from the same texture with other sides. */
    public static Material withSides(Material material, int flags) {
        boolean isTransparent = (flags & GunkFlag.TRANSPARENT_VALUE) != 0;
        if (!isTransparent && (flags & GunkFlag.TWO_SIDED_VALUE) == 0) {
            return material;
        }
        return material.withSides(true, isTransparent)
                .withName(material.name() + (isTransparent ? "+transparent" : "+two_sided"));
    }
}
