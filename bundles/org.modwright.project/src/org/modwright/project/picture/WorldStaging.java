package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.level.akev.Ground;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.walk.Ways;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.environment.PathGrids;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.environment.RoomHulls;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomArray;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.project.level.Walks;
import org.modwright.schema.check.Origins;

/** An environment's quads, rooms and grids. */
final class WorldStaging {
    private static final int ROOM = 0xFF50C8FF;
    private static final int ROOM_FLOOR = 0x4050C8FF;
    private static final int UNREACHED = 0xFFFF3030;
    private static final int UNREACHED_FLOOR = 0xA0FF3030;
    private static final int PORTAL = 0x60FFA030;
    private static final int UNSEEN = 0x50FF4040;
    private static final int GRID = 0xC0FFFFFF;

    /** Floors and grids are drawn this far above the ground, so that they are seen. */
    private static final double LIFT = 0.4;

    /** An object is where it was baked if its box is this near to that of its quads. */
    private static final double TOLERANCE = 0.25;

    private final Stage stage;
    private final Environment world;
    private final Origins origins;

    WorldStaging(Stage stage, Environment world, Origins origins) {
        this.stage = stage;
        this.world = world;
        this.origins = origins;
    }

    /** Baked quads are left out where their object is drawn, and stay to show where it was if it has been moved. */
    void add(PlacedStaging placed, List<Prop> leaves, WholeLevel level) {
        Place place = origins.placeOf(world);
        List<Vector> leafMiddles = leaves.stream()
                .map(Prop::bounds)
                .map(box -> box.min().plus(box.max()).times(0.5))
                .toList();
        Map<Quads.Group, Mesh> meshes =
                stage.memo().get(List.of("quads", world), stage.targets(), targets -> Quads.meshesOf(world, targets));
        meshes.forEach((group, mesh) -> {
            boolean isDoor = BakedKind.isDoor(group.objectTag());
            Optional<Prop> owner = placed.withTag(group.objectTag());
            Item item = owner.map(Prop::item)
                    .orElseGet(() -> Item.fixed(mesh.name(), layerOf(group, isDoor), place, world));
            Prop baked =
                    Prop.still(item, Optional.of(Node.named(mesh.name()).withMesh(mesh)), shapesOf(group.role(), mesh));
            Bounds box = baked.bounds();
            boolean isDrawn = isDoor
                    ? leafMiddles.stream().anyMatch(middle -> box.overshoot(middle) <= TOLERANCE)
                    : owner.map(Prop::bounds)
                            .filter(live -> areAlike(live, box))
                            .isPresent();
            if (!isDrawn) {
                stage.add(baked);
            }
        });
        stage.props()
                .addAll(stage.memo()
                        .get(List.of("rooms", world, origins.source().name()), stage.targets(), this::rooms));
        addUnreached(level);
    }

    private void addUnreached(WholeLevel level) {
        List<Room> rooms = roomsIn(stage.targets());
        if (rooms.isEmpty()) {
            return;
        }
        Ways ways = stage.memo()
                .get(List.of("ways", world), stage.targets(), targets -> new Ways(new StoredWorld(world, targets)));
        BitSet unreached = Walks.unreachedRooms(level, rooms, ways);
        stage.props()
                .addAll(stage.memo()
                        .get(
                                List.of("unreached", world, origins.source().name(), unreached),
                                stage.targets(),
                                targets -> {
                                    RoomHulls hulls = new RoomHulls(world, targets);
                                    Ground ground = new Ground(new StoredWorld(world, targets));
                                    return unreached.stream()
                                            .mapToObj(index -> {
                                                Room room = rooms.get(index);
                                                Item item = Item.fixed(
                                                        "unreachable room " + index,
                                                        Layer.UNREACHABLE_ROOMS,
                                                        Stage.placeOf(room, origins),
                                                        room);
                                                return Prop.still(
                                                        item,
                                                        Optional.empty(),
                                                        hullOf(
                                                                room,
                                                                hulls.facesOf(room),
                                                                ground,
                                                                UNREACHED,
                                                                UNREACHED_FLOOR));
                                            })
                                            .toList();
                                }));
    }

    private List<Room> roomsIn(LinkTargets targets) {
        return targets.find(world.getRooms(), RoomArray.class)
                .<List<Room>>map(RoomArray::getRooms)
                .orElse(List.of());
    }

    private static List<Shape> hullOf(
            Room room, List<List<Vector>> faces, Ground ground, int edgeColour, int floorColour) {
        Shape.Builder edges = Shape.lines();
        for (List<Vector> face : faces) {
            IntStream.range(0, face.size())
                    .forEach(i -> edges.add(edgeColour, face.get(i), face.get((i + 1) % face.size())));
        }
        return List.of(
                edges.build(),
                cover(room, faces.stream().filter(RoomHulls::isFloor).toList(), ground, Paint.VEIL, floorColour));
    }

    private static Layer layerOf(Quads.Group group, boolean isDoor) {
        return switch (group.role()) {
            case PORTAL -> Layer.ROOMS;
            case UNSEEN -> Layer.INVISIBLE;
            case SEEN -> isDoor ? Layer.DOORS : group.objectTag() == Quads.NO_OBJECT ? Layer.WORLD : Layer.OBJECTS;
        };
    }

    private static boolean areAlike(Bounds one, Bounds other) {
        return one.min().minus(other.min()).length() <= TOLERANCE
                && one.max().minus(other.max()).length() <= TOLERANCE;
    }

    private List<Shape> shapesOf(Quads.Role role, Mesh mesh) {
        if (role == Quads.Role.SEEN) {
            return stage.shapesOf(mesh, Matrix.IDENTITY, material -> {
                Paint paint = stage.paintOf(material);
                return material.transparent()
                        ? paint
                        : new Paint(paint.texture(), Paint.Blend.OPAQUE, paint.twoSided());
            });
        }
        Material veil = Material.PLAIN.withColour(role == Quads.Role.PORTAL ? PORTAL : UNSEEN);
        return stage.shapesOf(
                mesh.withMaterials(Collections.nCopies(mesh.materials().size(), veil)),
                Matrix.IDENTITY,
                material -> Paint.VEIL);
    }

    private List<Prop> rooms(LinkTargets targets) {
        RoomHulls hulls = new RoomHulls(world, targets);
        Ground ground = new Ground(new StoredWorld(world, targets));
        List<Prop> props = new ArrayList<>();
        List<Room> rooms = roomsIn(targets);
        for (int index = 0; index < rooms.size(); index++) {
            Room room = rooms.get(index);
            Place place = Stage.placeOf(room, origins);
            List<List<Vector>> faces = hulls.facesOf(room);
            List<List<Vector>> floors =
                    faces.stream().filter(RoomHulls::isFloor).toList();
            props.add(Prop.still(
                    Item.fixed("room " + index, Layer.ROOMS, place, room),
                    floorNode("room_" + index, floors),
                    hullOf(room, faces, ground, ROOM, ROOM_FLOOR)));
            Item grid = Item.fixed("grid of room " + index, Layer.PATH_GRIDS, place, room);
            PathGrids.imageOf(room)
                    .map(image -> cover(
                            room, floors, ground, new Paint(Sampler.tiles(image), Paint.Blend.ALPHA, false), GRID))
                    .ifPresent(shape -> props.add(Prop.still(grid, Optional.empty(), List.of(shape))));
        }
        return props;
    }

    private static Optional<Node> floorNode(String name, List<List<Vector>> floors) {
        MeshBuilder mesh = new MeshBuilder();
        for (List<Vector> floor : floors) {
            mesh.add(floor.stream().map(MeshBuilder.Corner::at).toList(), Material.PLAIN);
        }
        return mesh.faceCount() == 0
                ? Optional.empty()
                : Optional.of(Node.named(name).withMesh(mesh.build(name)));
    }

    private static Shape cover(Room room, List<List<Vector>> floors, Ground ground, Paint paint, int colour) {
        Vector lift = Vector.Y.times(ground.riseOver(floors) + LIFT);
        Shape.Builder shape = Shape.triangles(paint);
        for (List<Vector> floor : floors) {
            for (int i = 2; i < floor.size(); i++) {
                for (Vector point : List.of(floor.get(0), floor.get(i - 1), floor.get(i))) {
                    shape.add(point.plus(lift), PathGrids.u(room, point), PathGrids.v(room, point), colour);
                }
            }
        }
        return shape.build();
    }
}
