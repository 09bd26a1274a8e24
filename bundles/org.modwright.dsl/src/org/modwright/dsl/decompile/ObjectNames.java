package org.modwright.dsl.decompile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.modwright.dsl.placed.PlacedStatements;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.schema.layout.FieldLayout;

/** The names under which decompiled objects are declared, and by which others refer to them. */
final class ObjectNames {
    private record Id(ObjectKind kind, int id) {}

    private final Map<PlacedObject, String> declared = new HashMap<>();
    private final Map<Id, String> byId = new HashMap<>();

    /** The collections are all that will be sources side by side. A type that two of them hold is referred to by id. */
    ObjectNames(List<ObjectCollection> collections) {
        Map<ObjectKind, Integer> holders = new HashMap<>();
        for (ObjectCollection collection : collections) {
            collection.getObjects().stream()
                    .collect(Collectors.groupingBy(ObjectKind::of))
                    .forEach((kind, objects) -> {
                        holders.merge(kind, 1, Integer::sum);
                        kind.idField().ifPresent(id -> name(kind, id, objects));
                    });
        }
        byId.keySet().removeIf(id -> holders.getOrDefault(id.kind(), 0) > 1);
    }

    private void name(ObjectKind kind, FieldLayout idField, List<PlacedObject> objects) {
        UniqueNames madeUp = new UniqueNames();
        objects.forEach(object -> storedName(object).ifPresent(madeUp::reserve));
        Set<String> taken = new HashSet<>();
        for (PlacedObject object : objects) {
            int id = (Integer) idField.item(ObjectKind.dataOf(object), 0);
            Optional<String> stored = storedName(object);
            if (!stored.equals(Optional.of(""))) {
                String name =
                        stored.filter(taken::add).orElseGet(() -> madeUp.like(stored.orElse(kind.word()) + " " + id));
                declared.put(object, name);
                byId.putIfAbsent(new Id(kind, id), name);
            }
        }
    }

    private static Optional<String> storedName(PlacedObject object) {
        return PlacedStatements.nameField(ObjectKind.of(object))
                .map(field -> (String) field.item(ObjectKind.dataOf(object), 0));
    }

    /** Empty if it needs none. */
    String of(PlacedObject object) {
        return declared.getOrDefault(object, storedName(object).orElse(""));
    }

    String reference(ObjectKind kind, int id) {
        String name = byId.get(new Id(kind, id));
        return name == null ? Integer.toString(id) : Literals.name(name);
    }
}
