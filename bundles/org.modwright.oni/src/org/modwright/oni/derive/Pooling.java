package org.modwright.oni.derive;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.Instance;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Equal arrays of plain data stored once, as they are in a level that has been packed and unpacked. */
public final class Pooling {
    private record Content(String tag, ByteBuffer bytes) {}

    private Pooling() {}

    /** Points every link to such an array at the first that has the same content. */
    public static void pool(Collection<Instance> instances) {
        Map<Content, Instance> firsts = new HashMap<>();
        for (Instance instance : instances) {
            for (Slot slot : Slot.links(instance)) {
                slot.link()
                        .target(Instance.class)
                        .filter(Pooling::isPoolable)
                        .ifPresent(array -> slot.relink(
                                new Link.Local(firsts.computeIfAbsent(contentOf(array), content -> array))));
            }
        }
    }

    public static boolean hasNoEqualArrays(Collection<Instance> instances) {
        return instances.stream()
                        .filter(Pooling::isPoolable)
                        .map(Pooling::contentOf)
                        .distinct()
                        .count()
                == instances.stream().filter(Pooling::isPoolable).count();
    }

    public static boolean isPoolable(Instance instance) {
        return StructLayout.of(instance).isPooled();
    }

    private static Content contentOf(Instance array) {
        return new Content(OniNames.tagOf(array), ByteBuffer.wrap(StructWriter.bytesOf(array)));
    }
}
