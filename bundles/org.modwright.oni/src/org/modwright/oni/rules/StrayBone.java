package org.modwright.oni.rules;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.level.Corpse;

/** A bone of a corpse that lies farther from one that it is joined to than any limb is long. */
record StrayBone(Bone bone, Bone neighbour, double distance) {
    /** More than twice a thigh. */
    private static final double LONGEST_LIMB = 10;

    /** For a giant, as a multiple of the median length of its own limbs. */
    private static final double LONGEST_SHARE = 5;

    static Optional<StrayBone> of(Corpse corpse) {
        List<Vector> bones = Corpses.bonePositions(corpse);
        List<Integer> byLength = IntStream.range(1, Math.min(bones.size(), Corpses.PARENTS.size()))
                .boxed()
                .sorted(Comparator.comparingDouble(bone -> lengthTo(bone, bones)))
                .toList();
        if (byLength.isEmpty()) {
            return Optional.empty();
        }
        int child = byLength.get(byLength.size() - 1);
        int parent = Corpses.PARENTS.get(child);
        double length = lengthTo(child, bones);
        double usual = lengthTo(byLength.get(byLength.size() / 2), bones);
        if (!Double.isFinite(length) || length <= Math.max(LONGEST_LIMB, LONGEST_SHARE * usual)) {
            return Optional.empty();
        }
        return Optional.of(
                remoteness(child, bones) > remoteness(parent, bones)
                        ? new StrayBone(Bone.get(child), Bone.get(parent), length)
                        : new StrayBone(Bone.get(parent), Bone.get(child), length));
    }

    private static double lengthTo(int bone, List<Vector> bones) {
        return bones.get(bone).minus(bones.get(Corpses.PARENTS.get(bone))).length();
    }

    private static double remoteness(int bone, List<Vector> bones) {
        return bones.stream()
                .mapToDouble(other -> other.minus(bones.get(bone)).length())
                .sum();
    }
}
