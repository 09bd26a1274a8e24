package org.modwright.level.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;

/** Polygons in world space, counter-clockwise from the front. They may be bent, hollow-sided or without area. */
public final class PolygonList {
    /** The light of a corner that has no colour of its own. */
    public static final int DEFAULT_LIGHT = 0xFFCFCFCF;

    /** @param surfaces for each of the mesh's materials; null leaves its faces out */
    @SuppressWarnings("ArrayRecordComponent")
    record Part(Mesh mesh, Matrix toWorld, @Nullable Surface[] surfaces, boolean pairsTriangles) {}

    private final List<Part> parts = new ArrayList<>();

    /**
     * The mesh is not copied. If the transform mirrors, fronts stay fronts.
     *
     * @param surfaceOfMaterial by the index of the mesh's material; null leaves those faces out
     */
    public void add(Mesh mesh, Matrix toWorld, IntFunction<@Nullable Surface> surfaceOfMaterial) {
        add(mesh, toWorld, surfaceOfMaterial, false);
    }

    /** Likewise, but two triangles that make a flat, convex quad become one, as befits the mesh of a class. */
    public void addPaired(Mesh mesh, Matrix toWorld, IntFunction<@Nullable Surface> surfaceOfMaterial) {
        add(mesh, toWorld, surfaceOfMaterial, true);
    }

    private void add(Mesh mesh, Matrix toWorld, IntFunction<@Nullable Surface> surfaceOfMaterial, boolean pairs) {
        @Nullable Surface[] surfaces = new Surface[mesh.materials().size()];
        Arrays.setAll(surfaces, surfaceOfMaterial);
        parts.add(new Part(mesh, toWorld, surfaces, pairs));
    }

    /** One polygon with any number of corners, no place on its texture and the default light. */
    public void add(List<Vector> corners, Surface surface) {
        MeshBuilder builder = new MeshBuilder();
        builder.add(corners.stream().map(MeshBuilder.Corner::at).toList(), Material.PLAIN);
        add(builder.build(surface.name()), Matrix.IDENTITY, material -> surface);
    }

    public boolean isEmpty() {
        return parts.stream().allMatch(part -> part.mesh.faceCount() == 0);
    }

    PolygonList where(Predicate<Surface> isWanted) {
        PolygonList chosen = new PolygonList();
        for (Part part : parts) {
            if (Arrays.stream(part.surfaces).anyMatch(surface -> surface != null && isWanted.test(surface))) {
                chosen.add(
                        part.mesh,
                        part.toWorld,
                        material -> {
                            Surface surface = part.surfaces[material];
                            return surface != null && isWanted.test(surface) ? surface : null;
                        },
                        part.pairsTriangles);
            }
        }
        return chosen;
    }

    PolygonList plus(PolygonList more) {
        PolygonList both = new PolygonList();
        both.parts.addAll(parts);
        both.parts.addAll(more.parts);
        return both;
    }

    List<Part> parts() {
        return parts;
    }
}
