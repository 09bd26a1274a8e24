package org.modwright.geometry.format;

import java.util.Map;
import java.util.TreeMap;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.geometry.scene.Scene;

/** Takes NaN and infinity out of a scene, on its way in or out. Normals are left to whoever completes them. */
final class FiniteScene {
    private final Map<String, Integer> replaced = new TreeMap<>();

    private FiniteScene() {}

    static Scene of(Scene scene, Findings findings, Place place) {
        FiniteScene cleaner = new FiniteScene();
        Scene finite = scene.mapMeshes(cleaner::clean).mapNodes(cleaner::clean);
        cleaner.replaced.forEach((thing, count) -> findings.report(
                ModelRules.REPLACED_NUMBER,
                place,
                "replaced " + Wording.count(count, thing) + " of " + Wording.quote(scene.name())
                        + " that held NaN or infinity"));
        return finite;
    }

    private Mesh clean(Mesh mesh) {
        return mesh.withVertices(
                clean(mesh.positions(), 3, "position"),
                mesh.normals(),
                clean(mesh.uvs(), 2, "UV"),
                mesh.morphs().stream()
                        .map(morph ->
                                new Mesh.Morph(morph.name(), clean(morph.positions(), 3, "position"), morph.normals()))
                        .toList());
    }

    private float[] clean(float[] values, int width, String thing) {
        float[] clean = values;
        int lastItem = -1;
        for (int at = 0; at < clean.length; at++) {
            if (!Float.isFinite(clean[at])) {
                clean = lastItem < 0 ? values.clone() : clean;
                clean[at] = 0;
                replaced.merge(thing, at / width == lastItem ? 0 : 1, Integer::sum);
                lastItem = at / width;
            }
        }
        return clean;
    }

    private Node clean(Node node) {
        return node.withTransform(isFinite(node.transform()) ? node.transform() : Matrix.IDENTITY)
                .withMotions(node.motions().stream()
                        .map(motion ->
                                motion.map(key -> isFinite(key.toMatrix()) ? key : Placement.of(Matrix.IDENTITY)))
                        .toList());
    }

    private boolean isFinite(Matrix matrix) {
        for (float value : matrix.toFloats()) {
            if (!Float.isFinite(value)) {
                replaced.merge("transform", 1, Integer::sum);
                return false;
            }
        }
        return true;
    }
}
