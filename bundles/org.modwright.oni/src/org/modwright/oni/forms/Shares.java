package org.modwright.oni.forms;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.text.Wording;

/** Hands out the items of a table to the owners that give a first index and a count. */
final class Shares<T extends EObject> {
    private final List<T> table;
    private final String noun;
    private final BitSet used = new BitSet();
    private long handedOut;

    Shares(List<T> table, String noun) {
        this.table = table;
        this.noun = noun;
    }

    /** An item that has an owner already is copied. The offset is that of the claim. */
    List<T> take(long first, long count, int at) throws UnreadablePartException {
        if (count > 0 && (first < 0 || first + count > table.size())) {
            throw PartInput.damaged(
                    at,
                    "it asks for " + Wording.count(count, noun) + " from index " + first + ", but has " + table.size());
        }
        handedOut += count;
        if (handedOut > (long) table.size() * Byte.SIZE) {
            throw PartInput.unusual(at, "it uses each " + noun + " over and over");
        }
        List<T> items = new ArrayList<>();
        for (int index = (int) first; items.size() < count; index++) {
            items.add(used.get(index) ? EcoreUtil.copy(table.get(index)) : table.get(index));
            used.set(index);
        }
        return items;
    }

    /** The model has no place for an item that nothing owns. */
    void checkAllTaken(int at) throws UnreadablePartException {
        if (used.cardinality() < table.size()) {
            throw PartInput.unusual(at, "nothing uses the " + noun + " at index " + used.nextClearBit(0));
        }
    }
}
