package org.modwright.project.onisplit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.assembly.MarkerTextures;
import org.modwright.level.world.Surface;
import org.modwright.level.world.WorldCompiler;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.environment.RoomHulls;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.scene.LinkTargets;

/** An AKEV as OniSplit's set of model files: the scenery, the markers, each script id, each kind of object, and the rooms. */
final class EnvironmentModels {
    private static final int KIND_LETTERS = 4;

    private final Environment world;
    private final LinkTargets targets;
    private final StoredWorld stored;
    private final ModelFiles models;

    /** Of markers and grids, by the names of their textures. */
    private final Map<String, Material.Picture> pictures = new HashMap<>();

    EnvironmentModels(Environment world, LinkTargets targets, ModelFiles models) {
        this.world = world;
        this.targets = targets;
        this.models = models;
        stored = new StoredWorld(world, targets);
    }

    void writeAll(String baseName, ModelFormat format) {
        Map<Integer, Integer> scriptIds = stored.scriptIds();
        Map<String, Map<String, MeshBuilder>> files = new LinkedHashMap<>();
        Quads.forEach(world, targets, quad -> {
            if ((quad.flags() & Gunk.PORTAL) != 0) {
                return;
            }
            Optional<String> kind =
                    BakedKind.of(quad.objectTag()).map(found -> found.word().substring(0, KIND_LETTERS));
            Optional<String> marker = kind.isPresent()
                    ? Optional.empty()
                    : MarkerTextures.markerFor(quad.material().texture(), quad.flags());
            int scriptId = scriptIds.getOrDefault(quad.index(), Surface.NO_SCRIPT);
            Optional<String> script = Optional.of("script_" + scriptId).filter(name -> scriptId != Surface.NO_SCRIPT);
            files.computeIfAbsent(
                            kind.or(() -> script).orElse(marker.isPresent() ? "env_markers" : "env"),
                            first -> new LinkedHashMap<>())
                    .computeIfAbsent(
                            kind.map(word -> word + "_" + BakedKind.idOf(quad.objectTag()))
                                    .or(() -> script)
                                    .orElse("world"),
                            first -> new MeshBuilder())
                    .add(
                            quad.corners(),
                            marker.map(this::marker).orElseGet(() -> Quads.withSides(quad.material(), quad.flags())));
        });
        files.forEach((part, meshes) -> {
            List<Node> nodes = new ArrayList<>();
            meshes.forEach((name, mesh) -> nodes.add(nodeOf(name, mesh)));
            models.write(baseName + "_" + part, format, nodes, pictures);
        });
        writeRooms(baseName, format);
    }

    void writeRooms(String baseName, ModelFormat format) {
        List<Node> nodes = new ArrayList<>();
        RoomHulls hulls = new RoomHulls(world, targets);
        for (int index = 0; index < stored.rooms.size(); index++) {
            Room room = stored.rooms.get(index);
            Material grid =
                    pictured(String.format(Locale.ROOT, "bnv_grid_%03d", index), "grids/", PathGrids.imageOf(room));
            MeshBuilder mesh = new MeshBuilder();
            for (List<Vector> floor : hulls.floorsOf(room)) {
                mesh.add(floor.stream().map(point -> cornerOf(room, point)).toList(), grid);
            }
            if (mesh.faceCount() > 0) {
                nodes.add(nodeOf("room_" + index, mesh));
            }
        }
        int floors = nodes.size();
        Quads.forEach(world, targets, quad -> {
            if ((quad.flags() & Gunk.PORTAL) != 0) {
                MeshBuilder mesh = new MeshBuilder();
                mesh.add(quad.corners(), marker(WorldCompiler.PORTAL_TEXTURE));
                nodes.add(nodeOf("ghost_" + (nodes.size() - floors), mesh));
            }
        });
        if (!nodes.isEmpty()) {
            models.write(baseName + "_bnv", format, nodes, pictures);
        }
    }

    private static MeshBuilder.Corner cornerOf(Room room, Vector point) {
        float u = PathGrids.u(room, point);
        float v = PathGrids.v(room, point);
        return Float.isFinite(u + v)
                ? new MeshBuilder.Corner(point, Vector.ZERO, u, v, Material.WHITE)
                : MeshBuilder.Corner.at(point);
    }

    private Material marker(String texture) {
        return pictures.containsKey(texture)
                ? Material.textured(texture)
                : pictured(texture, "markers/", MarkerTextures.imageOf(texture));
    }

    private Material pictured(String texture, String folder, Optional<Image> image) {
        image.ifPresent(found ->
                pictures.put(texture, new Material.Picture(folder + texture + ".tga", ImageFormat.TGA.write(found))));
        return Material.textured(texture);
    }

    private static Node nodeOf(String name, MeshBuilder mesh) {
        return Node.named(name).withMesh(mesh.build(name));
    }
}
