package org.modwright.oni.binary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/**
 * The order in which a file's instances stood in the XML that it was made from, as far as its numbering shows. Written
 * in this order they get the same numbers again, so such a file comes back from XML byte for byte.
 */
final class MentionOrder {
    private MentionOrder() {}

    /** The argument is what each descriptor stands for. */
    static List<Instance> of(List<Link> descriptors) {
        Map<Link, Integer> indices = new HashMap<>();
        for (int index = 0; index < descriptors.size(); index++) {
            indices.putIfAbsent(descriptors.get(index), index);
        }
        record Ranked(Instance instance, int rank) {}
        List<Ranked> ranked = new ArrayList<>();
        Set<Link> mentioned = new HashSet<>();
        for (int index = 0; index < descriptors.size(); index++) {
            if (descriptors.get(index) instanceof Link.Local local) {
                // An instance stood where the first descriptor that it brought in was numbered.
                int firstNew = Integer.MAX_VALUE;
                for (Slot slot : Slot.links(local.instance())) {
                    int target = indices.getOrDefault(slot.link(), -1);
                    if (target > index && mentioned.add(slot.link())) {
                        firstNew = Math.min(firstNew, target);
                    }
                }
                ranked.add(new Ranked((Instance) local.instance(), index == 0 || firstNew == Integer.MAX_VALUE ? index : firstNew));
            }
        }
        return ranked.stream().sorted(Comparator.comparingInt(Ranked::rank)).map(Ranked::instance).toList();
    }
}
