package org.modwright.level.unpack;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.modwright.core.finding.Findings;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.Piece;
import org.modwright.level.assembly.Scenery;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.world.PolygonList;
import org.modwright.oni.model.base.OniFile;

/**
 * What a level can be compiled from, besides its placed objects and its textures. The nodes are in Oni's unit.
 *
 * @param level an ONLV without what follows from the world and the placed objects
 * @param rooms none if they are to be derived
 * @param shapes that stand in for classes which were not at hand
 */
public record LevelParts(OniFile level, List<Node> scenery, List<Node> rooms, List<Node> shapes) {
    /** The models keep their nodes' names, and take the master's settings as custom properties. */
    public static LevelParts of(LevelDraft draft, Memory memory) {
        SurfaceNodes scenery = new SurfaceNodes();
        RoomNodes rooms = new RoomNodes();
        for (Piece piece : Scenery.of(draft.world(), memory, new Findings()).pieces()) {
            Mesh mesh = piece.mesh().transformed(piece.toWorld());
            List<List<Vector>> drawn = new ArrayList<>();
            for (int face = 0; face < mesh.faceCount(); face++) {
                List<MeshBuilder.Corner> corners = cornersOf(mesh, face);
                piece.surfaces().get(mesh.faceMaterials()[face]).ifPresent(surface -> {
                    if (piece.role() == Piece.Role.ROOMS) {
                        drawn.add(corners.stream()
                                .map(MeshBuilder.Corner::position)
                                .toList());
                    } else {
                        scenery.add(surface.name(), corners, surface.texture(), surface.flags(), surface.scriptId());
                    }
                });
            }
            if (!drawn.isEmpty()) {
                rooms.addDrawn(piece.usedSurfaces().findFirst().orElseThrow().name(), drawn);
            }
        }
        return new LevelParts(draft.level().model(), scenery.nodes(), rooms.nodes(), List.of());
    }

    private static List<MeshBuilder.Corner> cornersOf(Mesh mesh, int face) {
        return IntStream.range(0, mesh.cornerCount(face))
                .mapToObj(corner -> MeshBuilder.Corner.of(mesh, mesh.vertex(face, corner)))
                .map(corner -> new MeshBuilder.Corner(
                        corner.position(),
                        Vector.ZERO,
                        corner.u(),
                        corner.v(),
                        mesh.colours().length == 0 ? PolygonList.DEFAULT_LIGHT : corner.colour()))
                .toList();
    }
}
