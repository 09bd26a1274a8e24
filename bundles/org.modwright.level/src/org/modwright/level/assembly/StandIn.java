package org.modwright.level.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.scene.MeshImport;
import org.modwright.oni.scene.MeshScenes;

/**
 * A node that is baked in place of a class's own shape. Where it stands and how it is turned do not count.
 *
 * @param unit the length of 1 in its parent's coordinates, in Oni's unit
 */
public record StandIn(Node node, double unit, Place place) {
    ClassShapes.Shape toShape(Findings findings) {
        List<ClassShapes.Part> parts = new ArrayList<>();
        add(node, Matrix.of(unit, Rotation.NONE, Vector.ZERO), 0, parts, findings);
        return new ClassShapes.Shape(
                parts, List.of(), Placement.of(node.transform()).scale());
    }

    /** Wherever its source names it. */
    boolean isLike(StandIn other) {
        return unit == other.unit && node.equals(other.node);
    }

    private void add(Node part, Matrix toOwn, int inherited, List<ClassShapes.Part> parts, Findings findings) {
        int flags = inherited | CustomProperties.of(part, place, findings).flags();
        Mesh own = part.mesh();
        try {
            for (org.modwright.oni.model.mesh.Mesh stored : own == null
                    ? List.<org.modwright.oni.model.mesh.Mesh>of()
                    : MeshImport.several(List.of(own.transformed(toOwn)))) {
                MeshScenes.of("", stored, name -> Optional.empty())
                        .ifPresent(mesh -> parts.add(new ClassShapes.Part(stored, mesh, flags)));
            }
        } catch (UnfitSceneException e) {
            e.report(findings, place, Wording.quote(part.name()));
        }
        part.children().forEach(child -> add(child, child.transform().then(toOwn), flags, parts, findings));
    }
}
