package org.modwright.level.assembly;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.scene.Mesh;
import org.modwright.level.world.Surface;
import org.modwright.level.world.WorldInput;

/**
 * A mesh at its place in the world.
 *
 * @param surfaces for each of its materials; nothing leaves those faces out
 */
public record Piece(Role role, Mesh mesh, Matrix toWorld, List<Optional<Surface>> surfaces) {
    public enum Role {
        SCENERY,
        /** Scenery whose triangles are paired into quads. */
        PAIRED,
        ROOMS
    }

    void addTo(WorldInput input) {
        IntFunction<@Nullable Surface> surface =
                material -> surfaces.get(material).orElse(null);
        switch (role) {
            case SCENERY -> input.scenery().add(mesh, toWorld, surface);
            case PAIRED -> input.scenery().addPaired(mesh, toWorld, surface);
            case ROOMS -> input.rooms().add(mesh, toWorld, surface);
        }
    }

    public Stream<Surface> usedSurfaces() {
        return surfaces.stream().flatMap(Optional::stream);
    }

    /** Whether both give the same polygons, wherever their sources say so. */
    boolean isLike(Piece other) {
        return role == other.role
                && toWorld.equals(other.toWorld)
                && Arrays.equals(mesh.positions(), other.mesh.positions())
                && Arrays.equals(mesh.uvs(), other.mesh.uvs())
                && Arrays.equals(mesh.colours(), other.mesh.colours())
                && Arrays.equals(mesh.faces(), other.mesh.faces())
                && Arrays.equals(mesh.faceMaterials(), other.mesh.faceMaterials())
                && withoutPlaces().equals(other.withoutPlaces());
    }

    private List<List<?>> withoutPlaces() {
        return surfaces.stream()
                .<List<?>>map(surface -> surface.<List<?>>map(used ->
                                List.of(used.texture(), used.flags(), used.scriptId(), used.objectTag(), used.name()))
                        .orElse(List.of()))
                .toList();
    }
}
