package org.modwright.level.assembly;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Rotation;
import org.modwright.oni.Copies;
import org.modwright.oni.OniFiles;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.QuadMap;
import org.modwright.oni.model.level.QuadMapEntry;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** Makes a copy of a drafted ONLV with what follows from the world: door leaves, furniture's particles and the quad map. */
final class LevelFinish {
    private final Origins origins;
    private final Level level;
    private final Map<Mesh, Mesh> classMeshes = new HashMap<>();

    private LevelFinish(Sourced<OniFile> draft) {
        origins = new Origins(draft.origins().source());
        level = (Level) Copies.of(List.of(OniFiles.root(draft.model())), draft.origins(), origins)
                .get(0);
    }

    static Sourced<OniFile> of(Sourced<OniFile> draft, Baking baking, SortedMap<Integer, int[]> quadsOfObjects) {
        LevelFinish finish = new LevelFinish(draft);
        finish.level
                .getObjects()
                .target(ObjectArray.class)
                .ifPresent(array -> finish.addLeaves(array, baking.leaves()));
        finish.level
                .getParticles()
                .target(ParticleArray.class)
                .ifPresent(array -> baking.sparks()
                        .forEach(spark ->
                                array.getParticles().add(finish.at(spark.place(), EcoreUtil.copy(spark.particle())))));
        finish.level
                .getObjectQuadMap()
                .target(QuadMap.class)
                .ifPresent(map -> finish.addQuads(map, baking, quadsOfObjects));
        return new Sourced<>(
                OniFiles.of(draft.model().getName(), OniFiles.reachableFrom(List.of(finish.level))), finish.origins);
    }

    /** A leaf that the source states stands; but if it has no geometry, its door gives it that and its place. */
    private void addLeaves(ObjectArray array, List<Baking.Leaf> leaves) {
        List<LevelObject> objects = array.getObjects();
        Map<Integer, LevelObject> stated = new HashMap<>();
        objects.forEach(object -> stated.putIfAbsent(object.getDoorId(), object));
        int used = objects.size();
        while (used > 0 && LevelObjects.isSpare(objects.get(used - 1))) {
            used--;
        }
        for (Baking.Leaf leaf : leaves) {
            LevelObject object = leaf.doorId() == 0 ? null : stated.get(leaf.doorId());
            if (object == null) {
                object = objectOf(leaf);
                objects.add(used++, object);
            }
            if (object.getGeometry().isNone()) {
                object.setGeometry(new Link.Local(meshesOf(leaf)));
                object.setTransform(leaf.transform().toFloats());
            }
        }
    }

    private MeshArray meshesOf(Baking.Leaf leaf) {
        MeshArray meshes = at(leaf.place(), blank(MeshFactory.eINSTANCE.createMeshArray()));
        for (ClassShapes.Part part : leaf.parts()) {
            // Each leaf has its own mesh, on arrays that all leaves of the class share.
            Mesh mesh = at(
                    leaf.place(),
                    EcoreUtil.copy(classMeshes.computeIfAbsent(
                            part.stored(), stored -> Copies.of(stored, leaf.place(), origins))));
            if (!leaf.texture().isEmpty()) {
                mesh.setTexture(new Link.Named("TXMP", leaf.texture()));
            }
            meshes.getGeometries().add(new Link.Local(mesh));
        }
        return meshes;
    }

    private LevelObject objectOf(Baking.Leaf leaf) {
        LevelObject object = at(leaf.place(), blank(LevelFactory.eINSTANCE.createLevelObject()));
        object.setFlags(ObjectFlag.IN_USE_VALUE | ObjectFlag.FACE_COLLISION_VALUE);
        object.setDoorId(leaf.doorId());
        object.setScriptId(LevelObjects.UNUSED_SCRIPT_ID);
        object.setRotation(Quaternions.stored(Rotation.NONE));
        object.setScale(1);
        object.setName(LevelObjects.doorLeafName(leaf.doorId()));
        return object;
    }

    /** An outdated world may have quads of objects that are gone. */
    private void addQuads(QuadMap map, Baking baking, SortedMap<Integer, int[]> quadsOfObjects) {
        Map<Integer, Place> places = new HashMap<>();
        baking.pieces().stream()
                .flatMap(Piece::usedSurfaces)
                .forEach(surface -> places.putIfAbsent(surface.objectTag(), surface.place()));
        quadsOfObjects.forEach((tag, quads) -> {
            Place place = places.get(tag);
            if (place != null) {
                IndexArray list = at(place, blank(MeshFactory.eINSTANCE.createIndexArray()));
                list.setIndices(quads);
                QuadMapEntry entry = at(place, blank(LevelFactory.eINSTANCE.createQuadMapEntry()));
                entry.setObjectId(tag);
                entry.setQuadList(new Link.Local(list));
                map.getElements().add(entry);
            }
        });
    }

    private <T extends EObject> T at(Place place, T made) {
        origins.put(made, null, index -> place);
        if (made instanceof Instance instance) {
            instance.setLabel("of this object");
        }
        return made;
    }
}
