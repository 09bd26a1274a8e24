package org.modwright.oni.binary;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/**
 * The order in which a file's instances stood in the XML that it was made from, as far as its numbering shows. Written
 * in this order they get the same numbers again, so such a file comes back from XML byte for byte.
 */
final class MentionOrder {
    /** For each instance, by its index, the descriptors that it links to, once each. */
    private final Map<Integer, int[]> targets = new TreeMap<>();

    private final Map<Integer, List<Integer>> mentioners = new HashMap<>();

    /** For each instance that brought descriptors in, the first of those. */
    private final Map<Integer, Integer> firstIntroduced = new HashMap<>();

    private MentionOrder(List<Link> descriptors) {
        Map<Link, Integer> indices = new HashMap<>();
        IntStream.range(0, descriptors.size()).forEach(index -> indices.putIfAbsent(descriptors.get(index), index));
        for (int index = 0; index < descriptors.size(); index++) {
            if (descriptors.get(index) instanceof Link.Local local) {
                int[] linked = Slot.links(local.instance()).stream()
                        .mapToInt(slot -> indices.getOrDefault(slot.link(), 0))
                        .distinct()
                        .toArray();
                targets.put(index, linked);
                for (int target : linked) {
                    mentioners
                            .computeIfAbsent(target, none -> new ArrayList<>())
                            .add(index);
                }
            }
        }
    }

    /** The argument is what each descriptor stands for. If no order explains the numbering, theirs is kept. */
    static List<Instance> of(List<Link> descriptors) {
        List<Instance> instances = new ArrayList<>();
        for (Link descriptor : descriptors) {
            if (descriptor instanceof Link.Local local) {
                instances.add((Instance) local.instance());
            }
        }
        // The first stays the first.
        if (instances.size() <= 2) {
            return instances;
        }
        MentionOrder order = new MentionOrder(descriptors);
        boolean explained = order.explain(descriptors.size());
        return order.targets.keySet().stream()
                .sorted(Comparator.comparingInt(index -> explained && index > 0 ? order.rankOf(index) : index))
                .map(index -> descriptors.get(index).target(Instance.class).orElseThrow())
                .toList();
    }

    /** Finds, for each run of descriptors in turn, an instance that mentions exactly those as new. */
    private boolean explain(int count) {
        int next = 1;
        while (next < count) {
            int introduced = 0;
            for (int candidate : mentioners.getOrDefault(next, List.of())) {
                introduced = candidate < next ? runFrom(next, candidate) : 0;
                if (introduced > 0) {
                    firstIntroduced.put(candidate, next);
                    break;
                }
            }
            if (introduced == 0 && (mentioners.containsKey(next) || !targets.containsKey(next))) {
                return false;
            }
            next += Math.max(1, introduced);
        }
        return true;
    }

    /** How many descriptors the instance brings in, if they are the next ones in their order; else 0. */
    private int runFrom(int next, int instance) {
        int expected = next;
        for (int target : targets.getOrDefault(instance, new int[0])) {
            if (target >= next && target != expected++) {
                return 0;
            }
        }
        return expected - next;
    }

    /** One that brings nothing in goes as soon as it and all that it mentions have their numbers. */
    private int rankOf(int instance) {
        int latest = IntStream.of(targets.getOrDefault(instance, new int[0])).reduce(instance, Math::max);
        return firstIntroduced.containsKey(instance) ? 2 * firstIntroduced.get(instance) : 2 * latest + 1;
    }
}
