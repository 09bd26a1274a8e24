package org.modwright.schema.inspect;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;

/** A list, or a run of its items. A long one is split into runs, so that no node has many children. */
final class ListNode extends Node {
    private static final int MOST_CHILDREN = 100;

    private final EObject owner;
    private final FieldLayout field;
    private final int from;
    private final int to;

    ListNode(Node parent, String label, EObject owner, FieldLayout field, int from, int to) {
        super(parent, label, parent.origins);
        this.owner = owner;
        this.field = field;
        this.from = from;
        this.to = to;
    }

    static Node item(Node parent, String label, Slot slot) {
        if (slot.field().type() != DiskType.STRUCT) {
            return new ValueNode(parent, label, slot);
        }
        EObject struct = (EObject) slot.item();
        return new StructNode(
                parent, label, slot.field().isPacked() ? parent.origins.ofRow(slot, struct) : parent.origins, struct);
    }

    @Override
    public Place place() {
        if (from == to) {
            return countPlace();
        }
        Place first = item(this, "", new Slot(owner, field, from)).place();
        Place last = item(this, "", new Slot(owner, field, to - 1)).place();
        return new Place(first.source(), Math.min(first.start(), last.start()), Math.max(first.end(), last.end()));
    }

    private Place countPlace() {
        return origins.placeOf(owner, field.feature(), Origins.WHOLE);
    }

    @Override
    boolean holds(int start, int end) {
        boolean ownsCount =
                parent() instanceof StructNode && (field.isPlaced() || origins.isStated(owner, field.feature()));
        return super.holds(start, end) || (ownsCount && covers(countPlace(), start, end));
    }

    @Override
    public String typeName() {
        return field.typeName() + "[]";
    }

    @Override
    public String help() {
        return field.meaning();
    }

    @Override
    public String summary() {
        return Wording.count(to - from, "item");
    }

    @Override
    public boolean hasChildren() {
        return to > from;
    }

    @Override
    List<Node> makeChildren() {
        int step = 1;
        while ((long) step * MOST_CHILDREN < to - from) {
            step *= MOST_CHILDREN;
        }
        List<Node> children = new ArrayList<>();
        for (int index = from; index < to; index += step) {
            int end = Math.min(to, index + step);
            children.add(
                    step == 1
                            ? item(this, "[" + index + "]", new Slot(owner, field, index))
                            : new ListNode(this, "[" + index + " to " + (end - 1) + "]", owner, field, index, end));
        }
        return children;
    }

    @Override
    boolean isContiguous() {
        return field.type() != DiskType.STRUCT || (field.isPlaced() && StructNode.isContiguous(field.struct()));
    }
}
