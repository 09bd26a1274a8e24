package org.modwright.schema.inspect;

import java.util.List;
import org.modwright.core.finding.Place;
import org.modwright.schema.layout.Slot;

/** One number, vector, text or link. */
public final class ValueNode extends Node {
    private final Slot slot;

    ValueNode(Node parent, String label, Slot slot) {
        super(parent, label, parent.origins);
        this.slot = slot;
    }

    public Slot slot() {
        return slot;
    }

    /** Whether its place is that of its own bytes, and not just that of something around it. */
    public boolean isLaidOut() {
        return origins.isLaidOut(slot.owner());
    }

    public Object value() {
        return slot.field().item(slot.owner(), slot.index());
    }

    @Override
    public Place place() {
        return origins.placeOf(slot.owner(), slot.field().feature(), slot.index());
    }

    @Override
    public String typeName() {
        return slot.field().typeName();
    }

    @Override
    public String help() {
        return slot.field().meaning();
    }

    @Override
    public String summary() {
        return "";
    }

    @Override
    public boolean hasChildren() {
        return false;
    }

    @Override
    List<Node> makeChildren() {
        return List.of();
    }

    @Override
    boolean isContiguous() {
        return true;
    }
}
