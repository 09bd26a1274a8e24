package org.modwright.level.rules;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ROOM_ARRAY__ROOMS;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Rule;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.akev.Table;
import org.modwright.oni.model.environment.Room;
import org.modwright.schema.check.Reporter;

/** One fault of a compiler can spoil every row of a list, so only the first of a kind is reported, with their number. */
final class Breaches {
    private record Kind(Rule rule, EObject owner, EStructuralFeature list) {}

    private static final class Tally {
        final int index;
        final String message;
        int count;

        Tally(int index, String message) {
            this.index = index;
            this.message = message;
        }
    }

    private final Map<Kind, Tally> tallies = new LinkedHashMap<>();

    void add(Rule rule, EObject owner, EStructuralFeature list, int index, Supplier<String> message) {
        tallies.computeIfAbsent(new Kind(rule, owner, list), first -> new Tally(index, message.get())).count++;
    }

    void add(Rule rule, Table table, int row, Supplier<String> message) {
        add(rule, table.part(), table.list(), row, message);
    }

    /** The words follow the room's number. */
    void addRoom(Rule rule, StoredWorld world, int room, Supplier<String> words) {
        Room model = world.rooms.get(room);
        add(rule, model.eContainer(), ROOM_ARRAY__ROOMS, room, () -> "room " + room + " " + words.get());
    }

    void addAll(Breaches later) {
        later.tallies.forEach((kind, tally) ->
                tallies.computeIfAbsent(kind, first -> new Tally(tally.index, tally.message)).count += tally.count);
    }

    boolean isEmpty() {
        return tallies.isEmpty();
    }

    void report(Function<EObject, Reporter> reporters) {
        tallies.forEach((kind, tally) -> {
            String more = tally.count > 1 ? "; and " + (tally.count - 1) + " more of this kind" : "";
            String remedy = kind.rule.remedy();
            reporters
                    .apply(kind.owner)
                    .report(kind.rule, kind.owner, kind.list, tally.index, tally.message + more)
                    .withFix(remedy.substring(0, remedy.length() - 1));
        });
    }
}
