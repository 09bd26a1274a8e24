package org.modwright.oni;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.finding.Place;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** Copies parts of one file for another, with every instance that they lead to. */
public final class Copies {
    private Copies() {}

    /** The copies get the places of their originals. */
    public static <T extends EObject> List<T> of(Collection<T> parts, Origins from, Origins to) {
        EcoreUtil.Copier copier = new EcoreUtil.Copier();
        List<T> copies = List.copyOf(copier.copyAll(parts));
        Deque<EObject> waiting = new ArrayDeque<>(copies);
        while (!waiting.isEmpty()) {
            for (Slot slot : Slot.links(waiting.remove())) {
                if (slot.link() instanceof Link.Local local) {
                    EObject target = copier.get(local.instance());
                    if (target == null) {
                        target = copier.copy(local.instance());
                        waiting.add(target);
                    }
                    slot.relink(new Link.Local(target));
                }
            }
        }
        to.adopt(from, copier);
        return copies;
    }

    /** Of a part whose own file is none of the sources: all of the copy has one place. */
    public static <T extends Instance> T of(T part, Place place, Origins to) {
        T copy = of(List.of(part), new Origins(place.source()), to).get(0);
        OniFiles.reachableFrom(List.of(copy)).forEach(instance -> to.put(instance, null, index -> place));
        return copy;
    }
}
