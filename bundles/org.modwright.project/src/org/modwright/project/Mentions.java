package org.modwright.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.oni.forms.NameFields;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** Where files name others, by a link or in a text. What is found is kept while the same files are asked about again. */
final class Mentions {
    private Map<OniFile, List<Slot>> earlier = Map.of();
    private Map<OniFile, List<Slot>> asked = new HashMap<>();

    static List<Slot> in(OniFile file) {
        List<Slot> slots = new ArrayList<>();
        for (Instance instance : file.getInstances()) {
            Slot.links(instance).stream()
                    .filter(slot -> slot.link() instanceof Link.Named)
                    .forEach(slots::add);
            slots.addAll(NameFields.slotsIn(instance));
        }
        return slots;
    }

    List<Slot> of(OniFile file) {
        return asked.computeIfAbsent(file, unasked -> earlier.containsKey(file) ? earlier.get(file) : in(file));
    }

    /** Forgets the files that were not asked about since the last time. */
    void sweep() {
        earlier = asked;
        asked = new HashMap<>();
    }
}
