package org.modwright.oni.xml;

import java.util.List;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.LevelFactory;

/**
 * The corpses of a level project.
 *
 * @param entries how many were listed, empty ones included
 */
public record CorpseList(List<Corpse> fixed, List<Corpse> deletable, int entries) {
    /** With the slots that OniSplit would give it. It takes the corpses in, so it can be made once. */
    public CorpseArray toArray() {
        CorpseArray array = LevelFactory.eINSTANCE.createCorpseArray();
        Corpses.arrange(
                array, fixed, deletable, Math.max(entries, Corpses.usualCapacity(fixed.size() + deletable.size())));
        return array;
    }
}
