package org.modwright.level.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.IntList;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.level.Work;
import org.modwright.level.akev.Cube;
import org.modwright.level.faces.Shapes;
import org.modwright.level.rules.WorldRules;

/** A list of polygons after cutting: every face flat, convex and in the world. */
final class Faces {
    private static final int MOST_REPORTED = 10;

    private final List<FaceCutter> parts;
    private final int[] starts;
    private final Shapes shapes;
    private final int[] flags;
    private final int[] surfaceOfFace;
    private final List<Surface> surfaces = new ArrayList<>();

    Faces(PolygonList polygons, Work work) {
        List<PolygonList.Part> given = polygons.parts();
        parts = work.map(given.size(), part -> new FaceCutter(given.get(part)));
        starts = new int[parts.size() + 1];
        int[][] numbers = new int[parts.size()][];
        for (int part = 0; part < parts.size(); part++) {
            starts[part + 1] = starts[part] + parts.get(part).faces().size() / FaceCutter.WIDTH;
            numbers[part] = number(given.get(part));
        }
        int count = starts[parts.size()];
        shapes = new Shapes(count);
        flags = new int[count];
        surfaceOfFace = new int[count];

        work.each(parts.size(), part -> fill(parts.get(part), starts[part], numbers[part]));
    }

    private int[] number(PolygonList.Part part) {
        int[] numbers = new int[part.surfaces().length];
        for (int material = 0; material < numbers.length; material++) {
            Surface surface = part.surfaces()[material];
            if (surface != null) {
                numbers[material] = surfaces.size();
                surfaces.add(surface);
            }
        }
        return numbers;
    }

    private void fill(FaceCutter part, int start, int[] surfaceNumbers) {
        IntList cut = part.faces();

        for (int at = 0, face = start; at < cut.size(); at += FaceCutter.WIDTH, face++) {
            shapes.set(face, part.points(), cut.get(at), cut.get(at + 1), cut.get(at + 2), cut.get(at + 3));
            surfaceOfFace[face] = surfaceNumbers[cut.get(at + 4)];
            flags[face] = surfaces.get(surfaceOfFace[face]).flags();
        }
    }

    /** Reports the meshes that do not, once for each model. */
    boolean liesInWorld(Findings findings) {
        Map<Place, List<FaceCutter>> strays = parts.stream()
                .filter(part -> part.strayVertex() != Mesh.NO_VERTEX)
                .collect(Collectors.groupingBy(
                        part -> part.straySurface().place(), LinkedHashMap::new, Collectors.toList()));
        strays.entrySet().stream().limit(MOST_REPORTED).forEach(ofPlace -> {
            FaceCutter first = ofPlace.getValue().get(0);
            int others = ofPlace.getValue().size() - 1;
            Vector corner = Vector.at(first.points(), 3 * first.strayVertex());
            findings.report(
                            WorldRules.OUTSIDE_WORLD,
                            ofPlace.getKey(),
                            Wording.quote(first.straySurface().name()) + " has a corner at "
                                    + Numbers.tuple(corner.toFloats()) + ", but the world ends " + Cube.REACH
                                    + " units from the origin"
                                    + (others == 0 ? "" : "; and " + others + " more of this kind"))
                    .withFix("Move it nearer to the origin, or check the model's unit: 10 world units are a metre");
        });
        return strays.isEmpty();
    }

    int count() {
        return flags.length;
    }

    Shapes shapes() {
        return shapes;
    }

    /** Those of each face, to which the compiler adds. */
    int[] flags() {
        return flags;
    }

    FaceCutter part(int index) {
        return parts.get(index);
    }

    List<Surface> surfaces() {
        return surfaces;
    }

    int surfaceNumber(int face) {
        return surfaceOfFace[face];
    }

    Surface surface(int face) {
        return surfaces.get(surfaceOfFace[face]);
    }

    /** The mesh that has a face, or an empty one just before it. */
    int partOf(int face) {
        int found = Arrays.binarySearch(starts, face);
        return found < 0 ? -found - 2 : found;
    }

    int partCount() {
        return parts.size();
    }

    /** The first face of a mesh, or for the count of meshes that of faces. */
    int startOf(int part) {
        return starts[part];
    }
}
