package org.modwright.oni.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.placed.PlacedTriggerVolume;
import org.modwright.oni.model.placed.VolumeFlag;

/** Finds the most trigger volumes that have some space in common. */
public final class VolumeOverlap {
    /** Volumes that only touch, or overlap by a rounding error, have nothing in common. */
    private static final double MARGIN = 0.05;

    /** Bounds the search, which is for a clique. Real levels need a few hundred trials. */
    private static final int MOST_TRIALS = 20_000;

    private record Solid(PlacedTriggerVolume volume, Bounds box, List<Plane> sides) {}

    private List<Solid> deepest = List.of();
    private int trials;

    private VolumeOverlap() {}

    /** Of those that are enabled at the start, in their order. It stops at one more than the game has room for. */
    public static List<PlacedTriggerVolume> deepestOf(List<PlacedObject> objects) {
        List<Solid> solids = objects.stream()
                .filter(PlacedTriggerVolume.class::isInstance)
                .map(PlacedTriggerVolume.class::cast)
                .filter(volume -> (volume.getData().getFlags() & VolumeFlag.DISABLED_VALUE) == 0)
                .map(VolumeOverlap::solidOf)
                .filter(VolumeOverlap::holdsSpace)
                .toList();
        VolumeOverlap search = new VolumeOverlap();
        search.extend(List.of(), solids);
        return search.deepest.stream().map(Solid::volume).toList();
    }

    private void extend(List<Solid> chosen, List<Solid> candidates) {
        deepest = chosen.size() > deepest.size() ? chosen : deepest;
        for (int i = 0; chosen.size() + candidates.size() - i > deepest.size() && i < candidates.size(); i++) {
            if (deepest.size() > Limits.VOLUMES_AT_A_POINT || trials++ > MOST_TRIALS) {
                return;
            }
            Solid next = candidates.get(i);
            List<Solid> more = Stream.concat(chosen.stream(), Stream.of(next)).toList();
            if (chosen.isEmpty() || shareSpace(more)) {
                List<Solid> near = new ArrayList<>();
                for (int later = i + 1; later < candidates.size(); later++) {
                    if (meet(next.box(), candidates.get(later).box())) {
                        near.add(candidates.get(later));
                    }
                }
                extend(more, near);
            }
        }
    }

    private static boolean holdsSpace(Solid solid) {
        float[] size = solid.volume().getData().getSize();
        return Math.min(Math.abs(size[0]), Math.min(Math.abs(size[1]), Math.abs(size[2]))) > 2 * MARGIN;
    }

    private static boolean meet(Bounds one, Bounds other) {
        return one.min().x() <= other.max().x()
                && other.min().x() <= one.max().x()
                && one.min().z() <= other.max().z()
                && other.min().z() <= one.max().z()
                && one.min().y() <= other.max().y()
                && other.min().y() <= one.max().y();
    }

    private static boolean shareSpace(List<Solid> solids) {
        List<Plane> sides =
                solids.stream().flatMap(solid -> solid.sides().stream()).toList();
        return !Plane.facesWithin(solids.get(0).box(), sides).isEmpty();
    }

    private static Solid solidOf(PlacedTriggerVolume volume) {
        Matrix frame = Frames.of(volume);
        float[] size = volume.getData().getSize();
        List<Vector> axes = List.of(frame.x(), frame.y(), frame.z());
        List<Plane> sides = new ArrayList<>();
        List<Vector> corners = new ArrayList<>(List.of(frame.origin()));
        for (int i = 0; i < axes.size(); i++) {
            Vector axis = axes.get(i);
            Vector edge = axis.times(size[i]);
            double start = axis.dot(frame.origin());
            sides.add(new Plane(axis, -(start + Math.max(0, size[i]) - MARGIN)));
            sides.add(new Plane(axis, -(start + Math.min(0, size[i]) + MARGIN)).flipped());
            corners.addAll(corners.stream().map(edge::plus).toList());
        }
        return new Solid(volume, Bounds.around(corners), sides);
    }
}
