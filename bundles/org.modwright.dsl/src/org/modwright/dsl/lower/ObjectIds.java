package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_REF__NUMBER;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_REF__TARGET;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceRules;
import org.modwright.dsl.ast.ObjectRef;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.dsl.placed.PlacedSource;
import org.modwright.dsl.scoping.PlacedMeanings;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.Slot;

/** Gives the id that a reference to a placed object means. The source's own objects come first, then the mod's. */
final class ObjectIds {
    private final PlacedSource own;
    private final Values values;
    private final ModNames names;
    private @Nullable Map<String, Set<PlacedName>> ofMod;

    ObjectIds(PlacedSource own, Values values, ModNames names) {
        this.own = own;
        this.values = values;
        this.names = names;
    }

    PlacedSource source() {
        return own;
    }

    /** Gives a field the id that the source has for it, if it has one. */
    void copy(ObjectRef reference, Slot slot) {
        DiskType type = slot.field().type();
        slot.set(
                reference.getNumber() == null
                        ? (int) type.valueOf(find(reference, PlacedName::id, type.min(), 2 * type.max() + 1))
                        : values.integer(reference, OBJECT_REF__NUMBER, type));
        values.statements().fromEach(slot.owner(), slot.field().feature(), reference, List.of());
    }

    int number(ObjectRef reference, ToIntFunction<PlacedName> which, long min, long max) {
        return reference.getNumber() == null
                ? find(reference, which, min, max)
                : values.integer(reference, OBJECT_REF__NUMBER, min, max);
    }

    private int find(ObjectRef reference, ToIntFunction<PlacedName> which, long min, long max) {
        Statements statements = values.statements();
        String name = Statements.nameAt(reference, OBJECT_REF__TARGET);
        Optional<ObjectKind> kind = PlacedMeanings.wantedBy(reference);
        if (kind.isEmpty()) {
            statements.report(
                    InputRules.BAD_VALUE, reference, "this needs a number, since its kind of object has no names");
            return (int) Math.max(0, min);
        }
        Set<PlacedName> found = reference.getTarget().eIsProxy()
                ? ofMod().getOrDefault(PlacedName.keyPrefix(kind.get()) + name, Set.of())
                : Set.of(own.nameOf(reference.getTarget()));
        List<Integer> ids =
                found.stream().map(which::applyAsInt).distinct().sorted().toList();
        String subject = kind.get().noun() + " " + Wording.quote(name);
        if (ids.isEmpty()) {
            reportUnknown(reference, kind.get(), name);
        } else if (ids.size() > 1) {
            statements
                    .report(
                            SourceRules.UNKNOWN_NAME,
                            reference,
                            "several sources declare the " + subject + ", with different ids")
                    .withFix("Rename one of them, or write the id");
        } else if (ids.get(0) < min || ids.get(0) > max) {
            statements.report(
                    InputRules.BAD_VALUE,
                    reference,
                    "the " + subject + " has the id " + ids.get(0) + ", but this needs one from " + min + " to " + max);
        } else {
            return ids.get(0);
        }
        return (int) Math.max(0, min);
    }

    private void reportUnknown(ObjectRef reference, ObjectKind kind, String name) {
        List<PlacedName> known = Stream.concat(
                        own.referable().stream().map(own::nameOf),
                        ofMod().values().stream().flatMap(Set::stream))
                .toList();
        List<String> namesakes = known.stream()
                .filter(other -> other.name().equals(name))
                .map(other -> "a " + other.kind().noun())
                .distinct()
                .sorted()
                .toList();
        List<String> right = known.stream()
                .filter(other -> other.kind() == kind)
                .map(PlacedName::name)
                .distinct()
                .sorted()
                .toList();
        Finding finding = values.statements()
                .report(
                        SourceRules.UNKNOWN_NAME,
                        reference,
                        namesakes.isEmpty()
                                ? "the mod has no " + kind.noun() + " called " + Wording.quote(name)
                                : "this needs a " + kind.noun() + ", but " + Wording.quote(name) + " is "
                                        + Wording.either(namesakes));
        if (Spelling.nearest(name, right).isEmpty()) {
            finding.withFix("Declare it in a placed block, or write its id if the game or an XML file has it");
        } else {
            finding.withChoices(name, right);
        }
    }

    private Map<String, Set<PlacedName>> ofMod() {
        if (ofMod == null) {
            ofMod = names.all().stream()
                    .flatMap(name -> PlacedName.decode(name).stream())
                    .collect(Collectors.groupingBy(PlacedName::key, Collectors.toSet()));
        }
        return ofMod;
    }
}
