package org.modwright.schema.inspect;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** An instance, or a struct inside one. */
public final class StructNode extends Node {
    private final EObject object;
    private final StructLayout layout;

    public StructNode(@Nullable Node parent, String label, Origins origins, EObject object) {
        super(parent, label, origins);
        this.object = object;
        layout = StructLayout.of(object);
    }

    public EObject object() {
        return object;
    }

    @Override
    public Place place() {
        Place fixed = origins.placeOf(object);
        if (layout.size() == 0) {
            return spanOfChildren();
        }
        int items = layout.tail()
                .filter(tail -> fixed.end() - fixed.start() == layout.size())
                .map(tail -> tail.length(object) * tail.valueSize())
                .orElse(0);
        return new Place(fixed.source(), fixed.start(), fixed.end() + items);
    }

    @Override
    public String typeName() {
        return layout.type().getName();
    }

    @Override
    public String help() {
        return layout.help();
    }

    /** Its first text, which is usually its name. */
    @Override
    public String summary() {
        return layout.fields().stream()
                .filter(field ->
                        field.kind() == DiskType.Kind.TEXT && !field.count().isList())
                .map(field -> ByteText.printable((String) field.item(object, 0)))
                .findFirst()
                .orElse("");
    }

    @Override
    public boolean hasChildren() {
        return !layout.fields().isEmpty();
    }

    @Override
    List<Node> makeChildren() {
        return layout.fields().stream()
                .map(field -> field.count().isList()
                        ? new ListNode(this, field.name(), object, field, 0, field.length(object))
                        : ListNode.item(this, field.name(), new Slot(object, field, 0)))
                .toList();
    }

    @Override
    boolean isContiguous() {
        return isContiguous(layout);
    }

    static boolean isContiguous(StructLayout layout) {
        return !layout.hasRawBytes()
                && !layout.type().isAbstract()
                && layout.fields().stream()
                        .allMatch(field ->
                                field.isPlaced() && (field.type() != DiskType.STRUCT || isContiguous(field.struct())));
    }
}
