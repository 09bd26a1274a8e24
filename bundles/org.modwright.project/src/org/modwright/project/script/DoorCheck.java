package org.modwright.project.script;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.bsl.check.Invocation;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.placed.DoorData;
import org.modwright.oni.model.placed.PlacedDoorFlag;
import org.modwright.oni.model.placed.PlacedPackage;
import org.modwright.oni.model.placed.UnlockDoor;
import org.modwright.oni.rules.WholeLevel;

/** Finds the doors that stay locked. */
record DoorCheck(WholeLevel level, LevelReporter reporter) {
    private static final int ALL = -1;

    /** Reports on a part of a level. */
    interface LevelReporter {
        Finding report(Rule rule, EObject part, Place place, String message);
    }

    void check(List<Invocation> calls) {
        for (DoorData door : stayingLocked(calls)) {
            reporter.report(
                            LinkRules.NEVER_UNLOCKED,
                            door,
                            level.placeOf(door, PlacedPackage.Literals.DOOR_DATA__FLAGS),
                            "door " + door.getDoorId()
                                    + " starts locked, and no event or script of this mod unlocks it")
                    .withFix("Unlock it from a console, or call door_unlock " + door.getDoorId());
        }
    }

    List<DoorData> stayingLocked(List<Invocation> calls) {
        Set<Integer> unlocked = new HashSet<>();
        for (Invocation call : calls) {
            if (call.isCommand("door_unlock", "door_open")) {
                // An id that is known only when the script runs may be any door's.
                unlocked.add((int) (short) call.number(0).orElse(ALL));
            }
        }
        Stream.of(ObjectKind.DOOR, ObjectKind.CONS, ObjectKind.TRIG)
                .flatMap(kind -> level.objects(kind).stream())
                .flatMap(object ->
                        ObjectKind.eventsOf(ObjectKind.dataOf(object)).stream().flatMap(List::stream))
                .filter(UnlockDoor.class::isInstance)
                .forEach(event -> unlocked.add((int) (short) ((UnlockDoor) event).getTargetId()));
        return level.data(ObjectKind.DOOR, DoorData.class).stream()
                .filter(door -> (door.getFlags() & PlacedDoorFlag.INITIAL_LOCKED_VALUE) != 0
                        && (door.getFlags() & PlacedDoorFlag.INITIAL_OPEN_VALUE) == 0)
                .filter(door -> !unlocked.contains(ALL) && !unlocked.contains(door.getDoorId()))
                .toList();
    }
}
