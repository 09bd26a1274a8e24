package org.modwright.dsl.placed;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.EcoreUtil2;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.dsl.ast.PlacedBlock;
import org.modwright.dsl.ast.PlacedDecl;
import org.modwright.dsl.ast.SourceFile;
import org.modwright.dsl.scoping.PlacedMeanings;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.schema.layout.DiskType;

/**
 * The placed objects of one source: their collections and their ids. Stored sources rely on how ids are derived, so
 * that must not change. After a syntax error any part of the tree may be missing.
 */
public final class PlacedSource {
    private final Map<String, List<PlacedDecl>> collections = new LinkedHashMap<>();
    private final Map<PlacedDecl, Integer> ids = new HashMap<>();
    private final Map<PlacedDecl, Integer> objectIds = new HashMap<>();
    private final List<PlacedDecl> all = new ArrayList<>();

    public PlacedSource(SourceFile root) {
        for (PlacedBlock block : EcoreUtil2.typeSelect(root.getDeclarations(), PlacedBlock.class)) {
            Optional<String> collection = nameOf(block);
            collection.ifPresent(this::membersOf);
            for (PlacedDecl object : block.getObjects()) {
                if (object.getKind() != null) {
                    membersOf(collection.orElseGet(() -> kindOf(object).collectionName()))
                            .add(object);
                    all.add(object);
                }
            }
        }
        collections.values().forEach(this::deriveObjectIds);
        all.stream()
                .collect(Collectors.groupingBy(PlacedSource::kindOf))
                .forEach((kind, objects) -> deriveIds(kind.hasId() ? objects : List.of()));
    }

    /** The one collection that a named block builds. */
    public static Optional<String> nameOf(PlacedBlock block) {
        return Optional.ofNullable(block.getName()).map(heading()::fullName);
    }

    public static SpecialForm.Heading heading() {
        return SpecialForms.named("ObjectCollection").orElseThrow().heading();
    }

    public static ObjectKind kindOf(PlacedDecl object) {
        return PlacedMeanings.kindOf(object.eClass());
    }

    /** Whether anything can refer to it: by its id, or as the owner of quads. */
    public static boolean isReferable(PlacedDecl object) {
        return object.getKind() != null
                && object.getName() != null
                && (kindOf(object).hasId() || kindOf(object) == ObjectKind.FURN);
    }

    private List<PlacedDecl> membersOf(String collection) {
        return collections.computeIfAbsent(collection, fresh -> new ArrayList<>());
    }

    /** One more than that of the object before it. */
    private void deriveObjectIds(List<PlacedDecl> members) {
        int previous = 0;
        for (PlacedDecl object : members) {
            previous = stated(object, "objectId").orElse(previous + 1);
            objectIds.put(object, previous);
        }
    }

    /** The lowest that is free, from 1. */
    private void deriveIds(List<PlacedDecl> objects) {
        objects.forEach(object -> stated(object, PlacedStatements.ID).ifPresent(id -> ids.put(object, id)));
        Set<Integer> taken =
                objects.stream().filter(ids::containsKey).map(ids::get).collect(Collectors.toSet());
        int next = 1;
        for (PlacedDecl object : objects) {
            if (!ids.containsKey(object)) {
                while (taken.contains(next)) {
                    next++;
                }
                ids.put(object, next++);
            }
        }
    }

    private static Optional<Integer> stated(PlacedDecl object, String part) {
        try {
            return object.eGet(object.eClass().getEStructuralFeature(part)) instanceof String number
                    ? Optional.of((int) Numbers.parseInteger(number, Integer.MIN_VALUE, DiskType.U32.max()))
                    : Optional.empty();
        } catch (BadValueException reportedByLowering) {
            return Optional.empty();
        }
    }

    /** By their full names. */
    public Map<String, List<PlacedDecl>> collections() {
        return collections;
    }

    public List<PlacedDecl> referable() {
        return all.stream().filter(PlacedSource::isReferable).toList();
    }

    public PlacedName nameOf(PlacedDecl object) {
        return new PlacedName(
                kindOf(object),
                String.valueOf(object.getName()),
                ids.getOrDefault(object, 0),
                objectIds.getOrDefault(object, 0));
    }

    /** What the source adds to the names of its mod. */
    public List<String> modNames() {
        return Stream.concat(
                        collections.keySet().stream(),
                        referable().stream().map(object -> nameOf(object).encode()))
                .toList();
    }
}
