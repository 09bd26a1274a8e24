package org.modwright.level.world;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.modwright.geometry.IntList;
import org.modwright.level.akev.Parts;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.environment.Environment;

/** The quads that belong to each script id, and to each placed object. */
final class QuadGroups {
    private QuadGroups() {}

    static SortedMap<Integer, int[]> byObject(Faces faces) {
        return group(faces, Surface::objectTag, Quads.NO_OBJECT);
    }

    static void addScriptGroups(Environment world, Faces faces) {
        IntList quads = new IntList();
        IntList ids = new IntList();
        group(faces, Surface::scriptId, Surface.NO_SCRIPT).forEach((id, members) -> {
            for (int quad : members) {
                quads.add(quad);
                ids.add(id);
            }
        });
        world.setScriptQuads(Parts.indices(quads.toArray()));
        world.setScriptQuadIds(Parts.indices(ids.toArray()));
    }

    private static SortedMap<Integer, int[]> group(Faces faces, ToIntFunction<Surface> keyOf, int none) {
        int[] keys = faces.surfaces().stream().mapToInt(keyOf).toArray();
        SortedMap<Integer, IntList> lists = new TreeMap<>();
        for (int face = 0; face < faces.count(); face++) {
            int key = keys[faces.surfaceNumber(face)];
            if (key != none) {
                lists.computeIfAbsent(key, fresh -> new IntList()).add(face);
            }
        }
        SortedMap<Integer, int[]> groups = new TreeMap<>();
        lists.forEach((key, members) -> groups.put(key, members.toArray()));
        return groups;
    }
}
