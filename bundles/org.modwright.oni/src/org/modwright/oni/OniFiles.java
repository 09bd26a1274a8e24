package org.modwright.oni;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.BaseFactory;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** A file's instances as a graph. */
public final class OniFiles {
    private OniFiles() {}

    public static OniFile of(String name, Collection<? extends Instance> instances) {
        OniFile file = BaseFactory.eINSTANCE.createOniFile();
        file.setName(name);
        file.getInstances().addAll(instances);
        return file;
    }

    public static Instance root(OniFile file) {
        return file.getInstances().get(0);
    }

    /** These instances and all that they lead to, breadth first. */
    public static Set<Instance> reachableFrom(Collection<? extends Instance> starts) {
        Set<Instance> reached = new LinkedHashSet<>(starts);
        Deque<Instance> waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            for (Slot slot : Slot.links(waiting.remove())) {
                slot.link().target(Instance.class).filter(reached::add).ifPresent(waiting::add);
            }
        }
        return reached;
    }

    /** The instances that the first does not lead to, in the order of the file. */
    public static List<Instance> unlinked(OniFile file) {
        if (file.getInstances().size() == 1) {
            return List.of();
        }
        Set<Instance> reached = reachableFrom(List.of(root(file)));
        return file.getInstances().stream()
                .filter(instance -> !reached.contains(instance))
                .toList();
    }

    /** Of the unlinked instances, enough to lead to them all: first those that no other one links to. */
    public static List<Instance> unlinkedHeads(OniFile file) {
        List<Instance> unlinked = unlinked(file);
        Set<Instance> heads = new LinkedHashSet<>(unlinked);
        for (Instance instance : unlinked) {
            Slot.links(instance)
                    .forEach(slot -> slot.link().target(Instance.class).ifPresent(heads::remove));
        }
        Set<Instance> covered = reachableFrom(heads);
        // What is left hangs on a cycle, and is reached from those of it that link to anything.
        unlinked.stream()
                .filter(instance ->
                        !covered.contains(instance) && !Slot.links(instance).isEmpty())
                .forEach(heads::add);
        return List.copyOf(heads);
    }

    /** The names that the file links to, which other files must supply. */
    public static SortedSet<String> needs(OniFile file) {
        SortedSet<String> names = new TreeSet<>();
        for (Instance instance : file.getInstances()) {
            for (Slot slot : Slot.links(instance)) {
                if (slot.link() instanceof Link.Named named) {
                    names.add(named.name());
                }
            }
        }
        return names;
    }

    /** The names of the two files are not compared, since those are the names of the files on disk. */
    public static List<ModelDiff.Difference> differences(OniFile first, OniFile second) {
        if (SpecialForms.of(root(first)).isPresent()
                != SpecialForms.of(root(second)).isPresent()) {
            // One could not be opened as its form, so they meet as they are stored.
            return differences(SpecialForms.plain(first), SpecialForms.plain(second));
        }
        ModelDiff diff = new ModelDiff((a, b) -> leadsToRoot(a, first) && leadsToRoot(b, second))
                .compare(OniNames.tagOf(root(first)), asStored(root(first)), asStored(root(second)));
        // Nothing pairs unlinked instances but their content, and failing that their order.
        List<Instance> firstRest = new ArrayList<>();
        List<Instance> secondRest = new ArrayList<>(unlinkedHeads(second));
        for (Instance instance : unlinkedHeads(first)) {
            secondRest.stream()
                    .filter(other -> ModelDiff.same(instance, other))
                    .findFirst()
                    .ifPresentOrElse(secondRest::remove, () -> firstRest.add(instance));
        }
        for (int i = 0; i < Math.max(firstRest.size(), secondRest.size()); i++) {
            String path = "Unlinked[" + i + "]";
            if (i < firstRest.size() && i < secondRest.size()) {
                diff.compare(path, firstRest.get(i), secondRest.get(i));
            } else {
                diff.add(path, tagAt(firstRest, i), tagAt(secondRest, i));
            }
        }
        return diff.differences();
    }

    /** A file may link to its own named instance directly or by name; a level file cannot tell the two apart. */
    private static boolean leadsToRoot(Link link, OniFile file) {
        return link instanceof Link.Named named
                ? named.name().equals(file.getName())
                : link.equals(new Link.Local(root(file)));
    }

    private static Instance asStored(Instance root) {
        return SpecialForms.of(root).map(form -> form.asStored(root)).orElse(root);
    }

    private static String tagAt(List<Instance> instances, int index) {
        return index < instances.size() ? OniNames.tagOf(instances.get(index)) : "nothing";
    }
}
