package org.modwright.dsl.decompile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** A point of a patrol path or an event: its class, its first value, and the others after their names. */
record StepText(Lines out, FieldText fields, ObjectNames names) {
    void write(EObject step) {
        if (step instanceof PatrolLoop loop) {
            out.block("loop", () -> loop.getPoints().forEach(this::write));
            return;
        }
        StructLayout layout = StructLayout.of(step);
        List<FieldLayout> rest = layout.fields();
        List<String> words = new ArrayList<>(List.of(Vocabulary.wordFor(layout.name())));
        if (!rest.isEmpty() && rest.get(0).name().equals("X")) {
            words.add(rest.stream()
                    .limit(3)
                    .map(axis -> value(new Slot(step, axis, 0)))
                    .collect(Collectors.joining(", ", "(", ")")));
            rest = rest.subList(3, rest.size());
        }
        for (FieldLayout field : rest) {
            words.add(words.size() == 1 ? "" : Vocabulary.wordFor(field.name()));
            words.add(value(new Slot(step, field, 0)));
        }
        String line = Lines.words(words.toArray(String[]::new));
        if (layout.unusedBytes().areUnusual(step)) {
            out.shortBlock(line, () -> fields.unusedBytes("set", step));
        } else {
            out.line(line);
        }
    }

    /** As a statement takes it: an object by its name, and flags without brackets. */
    String value(Slot slot) {
        FieldLayout field = slot.field();
        if (slot.item() instanceof String text) {
            return Literals.name(text);
        }
        if (slot.item() instanceof Integer number && field.type() != DiskType.COLOR) {
            return ObjectKind.referredToBy(field)
                    .map(kind -> names.reference(kind, number))
                    .orElseGet(() -> FieldText.words(slot.owner(), field.feature(), number));
        }
        return fields.value(field, slot.item());
    }
}
