package org.modwright.project.level;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.StoredWorld;
import org.modwright.level.walk.Ways;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.ai.JobKind;
import org.modwright.oni.model.environment.Room;
import org.modwright.oni.model.environment.RoomFlag;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.MoveAndFaceFlag;
import org.modwright.oni.model.patrol.MoveNearFlag;
import org.modwright.oni.model.patrol.MoveThroughFlag;
import org.modwright.oni.model.patrol.MoveThroughPoint;
import org.modwright.oni.model.patrol.MoveToFlag;
import org.modwright.oni.model.patrol.MoveToFlagLookAndWait;
import org.modwright.oni.model.patrol.MoveToPoint;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.oni.model.placed.FlagData;
import org.modwright.oni.rules.CastRules;
import org.modwright.oni.rules.WholeLevel;

/** Where a level's characters start, and where its patrols send them. */
public final class Walks {
    private Walks() {}

    /** In their order, with those of a loop once. */
    static List<PatrolStep> stepsOf(PatrolPathData path) {
        return path.getPoints().stream()
                .<PatrolStep>flatMap(
                        step -> step instanceof PatrolLoop loop ? loop.getPoints().stream() : Stream.of(step))
                .toList();
    }

    /** The id of the flag that a step goes to or looks at. */
    static Optional<Integer> flagOf(PatrolStep step) {
        return Optional.ofNullable(step.eClass().getEStructuralFeature("flagId"))
                .map(feature -> (Integer) step.eGet(feature));
    }

    static boolean goesToFlag(PatrolStep step) {
        return step instanceof MoveToFlag
                || step instanceof MoveAndFaceFlag
                || step instanceof MoveThroughFlag
                || step instanceof MoveNearFlag
                || step instanceof MoveToFlagLookAndWait;
    }

    /** Nothing if the step goes nowhere, or to a flag that is not known. */
    public static Optional<Vector> goalOf(PatrolStep step, Map<Integer, Vector> flags) {
        if (step instanceof MoveToPoint point) {
            return Optional.of(new Vector(point.getX(), point.getY(), point.getZ()));
        }
        if (step instanceof MoveThroughPoint point) {
            return Optional.of(new Vector(point.getX(), point.getY(), point.getZ()));
        }
        return flagOf(step).filter(id -> goesToFlag(step)).map(flags::get);
    }

    /** Of two with one id, the game finds the first. */
    static Map<Integer, Vector> flagsOf(WholeLevel level) {
        Map<Integer, Vector> flags = new HashMap<>();
        level.data(ObjectKind.FLAG, FlagData.class)
                .forEach(flag -> flags.putIfAbsent(flag.getFlagId(), positionOf(flag)));
        return flags;
    }

    static boolean patrols(CharacterData character) {
        return character.getJob().getKind() == JobKind.PATROL_VALUE && !CastRules.isPlayer(character);
    }

    static Vector positionOf(ObjectData data) {
        return Frames.positionOf(WholeLevel.ownerOf(data));
    }

    /**
     * The rooms that are meant for the AI, but to which none can walk from where it is created. While no AI stands in a
     * room, the player stands in for them; while nobody does, there are none.
     */
    public static BitSet unreachedRooms(WholeLevel level, List<Room> rooms, Ways ways) {
        BitSet reached = reachedBy(level, false, ways);
        if (reached.isEmpty()) {
            reached = reachedBy(level, true, ways);
        }
        BitSet unreached = new BitSet();
        for (int index = 0; index < rooms.size() && !reached.isEmpty(); index++) {
            Room room = rooms.get(index);
            unreached.set(
                    index,
                    !reached.get(index)
                            && StoredWorld.has(room, RoomFlag.ROOM)
                            && !StoredWorld.has(room, RoomFlag.NO_AI));
        }
        return unreached;
    }

    /** Where the placed player is, if it stands in for the AI. */
    static Optional<Vector> playerStandingIn(WholeLevel level, Ways ways) {
        return level.data(ObjectKind.CHAR, CharacterData.class).stream()
                .filter(CastRules::isPlayer)
                .findFirst()
                .map(Walks::positionOf)
                .filter(start -> reachedBy(level, false, ways).isEmpty());
    }

    private static BitSet reachedBy(WholeLevel level, boolean isPlayer, Ways ways) {
        Map<Integer, Vector> flags = flagsOf(level);
        Stream<Vector> placed = level.data(ObjectKind.CHAR, CharacterData.class).stream()
                .filter(character -> CastRules.isPlayer(character) == isPlayer)
                .map(Walks::positionOf);
        Stream<Vector> scripted = level.setups().stream()
                .filter(setup -> (setup.getScriptId() == 0) == isPlayer)
                .map(setup -> flags.get(setup.getFlagId()))
                .filter(Objects::nonNull);
        BitSet reached = new BitSet();
        List<Vector> apart = new ArrayList<>();
        Stream.concat(placed, scripted).forEach(start -> {
            if (apart.stream().noneMatch(other -> ways.leads(other, start))) {
                apart.add(start);
                reached.or(ways.roomsReachedFrom(start));
            }
        });
        return reached;
    }
}
