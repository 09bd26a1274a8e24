package org.modwright.project.level;

import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.level.akev.Ground;
import org.modwright.level.akev.Tile;
import org.modwright.level.walk.Ways;
import org.modwright.oni.Limits;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.patrol.MoveNearFlag;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.oni.rules.WholeLevel;

/** What would otherwise show only in play. */
public final class PlayRules {
    public static final RuleBook BOOK = new RuleBook("Oni: playing a level");

    static final Rule OUTSIDE_ROOMS = BOOK.warning(
            "placed-outside-rooms",
            "A character or a flag stands in none of the level's rooms. A flag that patrols only look or fire at may.",
            "The AI finds no way to or from there, and chr_create makes no character at such a flag.",
            "Move it onto the floor of a room, or give that place a room. A floor that faces down gets none.");
    static final Rule IN_OBSTACLE = BOOK.warning(
            "character-in-obstacle",
            "A character stands on the floor inside something solid, more than two tiles from any that the path grid has free.",
            "The AI finds no way to or from there.",
            "Move it into the open.");
    static final Rule NO_FLOOR = BOOK.warning(
            "character-without-floor",
            "A character stands in a room, but has nothing solid under it. A room may reach past its floor, or below it.",
            "It falls out of the level.",
            "Move it onto the floor.");
    private static final Rule BLOCKED = BOOK.warning(
            "patrol-blocked",
            "Even with every door open, the path grids have no way from one goal of a patrol to the next, or from a character to its patrol.",
            "The character finds no path, and never gets there.",
            "Move the goal, clear the way, or join the rooms by a portal.");
    private static final Rule UNREACHABLE = BOOK.info(
            "room-unreachable",
            "Even with every door open, no AI can walk to a room from where it is created. It is a warning if a ramp beside the room faces down.",
            "A player who gets there is not followed. That is as it should be on a roof or a crate.",
            "Join it to a neighbour by a portal, or clear the way. The layer unreachable-rooms shows it.");
    private static final Rule CROWDED = BOOK.warning(
            "akev-too-many-visible-quads",
            "One room holds more than 8,192 drawn quads, or more than 2,048 transparent ones. What is seen through its openings is not counted.",
            "When all are in view, the rest are not drawn; so many transparent ones are reported to crash the game.",
            "Use fewer polygons there, or divide the space by walls.");

    /** Looking for a cause takes over a hundred searches of the octree. */
    private static final int MOST_ROOMS_EXPLAINED = 50;

    private record Goal(String label, Vector point) {}

    private final WholeLevel level;
    private final Terrain terrain;
    private final Map<Integer, Vector> flags;

    private PlayRules(WholeLevel level, Terrain terrain) {
        this.level = level;
        this.terrain = terrain;
        flags = Walks.flagsOf(level);
    }

    /** An environment without rooms is reported as such, and not once more for all that stands in it. */
    static void check(WholeLevel level, Terrain terrain) {
        if (terrain.rooms().isEmpty()) {
            return;
        }
        PlayRules rules = new PlayRules(level, terrain);
        rules.checkCrowds();
        new Footing(level, terrain).check();
        rules.checkPatrols();
        if (level.knows(ObjectKind.CHAR)) {
            rules.checkReach();
        }
    }

    private void checkReach() {
        int[] unreached = Walks.unreachedRooms(level, terrain.rooms(), terrain.ways()).stream()
                .toArray();
        if (unreached.length == 0) {
            return;
        }
        String advice =
                "If it should be reached, look for a wall, a gap or a low ceiling on the way; the layer path-grids shows it"
                        + Walks.playerStandingIn(level, terrain.ways())
                                .map(start ->
                                        ". The way starts where the player does, so see too that nothing shuts in "
                                                + Terrain.rounded(start))
                                .orElse("");
        for (int index = 0; index < unreached.length; index++) {
            int room = unreached[index];
            Finding finding = level.report(
                            UNREACHABLE, terrain.rooms().get(room), "no AI can walk to " + terrain.describe(room))
                    .withFix(advice);
            if (index < MOST_ROOMS_EXPLAINED) {
                nameCause(finding, terrain.boundsOf(room));
            }
        }
    }

    private void nameCause(Finding finding, Bounds room) {
        Ground ground = terrain.ground();
        Optional<Vector> flipped = ground.flippedRampBeside(room);
        if (flipped.isPresent()) {
            finding.as(Severity.WARNING)
                    .withFix("The ramp beside it at " + Terrain.rounded(flipped.get())
                            + " faces down, so it is taken for a ceiling. If that is the way in, flip its normals");
        } else {
            ground.tooSteepBeside(room)
                    .ifPresent(slope -> finding.withFix("The slope beside it at " + Terrain.rounded(slope.near())
                            + " has " + Math.round(slope.degrees())
                            + " degrees. If that is the way in, flatten it to less than 60"));
        }
    }

    private void checkCrowds() {
        if (terrain.quadCount() > Limits.VISIBLE_QUADS) {
            checkCrowd(terrain.drawn(), "drawn", Limits.VISIBLE_QUADS);
        }
        if (terrain.quadCount() > Limits.VISIBLE_TRANSPARENT_QUADS) {
            checkCrowd(terrain.transparent(), "transparent", Limits.VISIBLE_TRANSPARENT_QUADS);
        }
    }

    private void checkCrowd(Crowd crowd, String kind, int most) {
        if (crowd.quads() > most) {
            level.report(
                    CROWDED,
                    terrain.rooms().get(crowd.room()),
                    terrain.describe(crowd.room()) + " holds " + crowd.quads() + " " + kind
                            + " quads, but the game can show " + most + " at once");
        }
    }

    private void checkPatrols() {
        Map<Integer, Optional<Goal>> firstGoals = new HashMap<>();
        for (PatrolPathData path : level.data(ObjectKind.PATR, PatrolPathData.class)) {
            firstGoals.putIfAbsent(path.getPatrolId(), checkLegs(path));
        }
        for (CharacterData character : level.data(ObjectKind.CHAR, CharacterData.class)) {
            Vector feet = Walks.positionOf(character);
            firstGoals
                    .getOrDefault(character.getJob().getPatrolPathId(), Optional.empty())
                    .filter(goal -> Walks.patrols(character)
                            && terrain.ways().roomAt(feet).isPresent())
                    .filter(goal -> !terrain.ways().leads(feet, goal.point()))
                    .ifPresent(goal -> level.report(
                            BLOCKED,
                            WholeLevel.ownerOf(character).getHeader(),
                            OBJECT_HEADER__POSITION,
                            WholeLevel.describe(WholeLevel.ownerOf(character)) + " cannot walk to " + goal.label()
                                    + ", where its patrol starts: "
                                    + troubleAt(feet)
                                            .map(trouble -> "it stands " + trouble)
                                            .orElseGet(() -> gap(feet, goal.point()))));
        }
    }

    /** Gives the first goal that can be stood on. Every way leads both ways, so a loop is sound if its legs are. */
    private Optional<Goal> checkLegs(PatrolPathData path) {
        String subject = WholeLevel.describe(WholeLevel.ownerOf(path));
        Goal first = null;
        Goal last = null;
        for (PatrolStep step : Walks.stepsOf(path)) {
            Vector point = Walks.goalOf(step, flags).orElse(null);
            if (point == null) {
                continue;
            }
            Goal goal = new Goal(
                    Walks.flagOf(step)
                            .map(id -> "flag " + id + " at " + Terrain.rounded(point))
                            .orElseGet(() -> Terrain.rounded(point)),
                    point);
            Optional<String> trouble = troubleAt(point);
            if (trouble.isPresent()) {
                // To get near a flag, nobody needs to stand on it.
                if (!(step instanceof MoveNearFlag)) {
                    level.report(BLOCKED, step, subject + " leads to " + goal.label() + ", which is " + trouble.get());
                }
                continue;
            }
            if (last != null && !terrain.ways().leads(last.point(), point)) {
                level.report(
                        BLOCKED,
                        step,
                        subject + " cannot be walked from " + last.label() + " to " + goal.label() + ": "
                                + gap(last.point(), point));
            }
            first = first == null ? goal : first;
            last = goal;
        }
        return Optional.ofNullable(first);
    }

    /** Why no walk can start or end at a point. */
    private Optional<String> troubleAt(Vector feet) {
        Ways ways = terrain.ways();
        if (ways.leads(feet, feet)) {
            return Optional.empty();
        }
        return Optional.of(ways.tileAt(feet)
                .map(tile -> tile.isWalkable()
                        ? "in a room that is closed to the AI"
                        : tile == Tile.DANGER ? "on ground that the path grid marks as danger" : "in an obstacle")
                .orElse("in no room"));
    }

    private String gap(Vector from, Vector to) {
        int start = terrain.ways().roomAt(from).orElseThrow();
        int end = terrain.ways().roomAt(to).orElseThrow();
        return terrain.ways().roomsReachedFrom(from).get(end)
                ? "obstacles or danger divide room " + end
                : "no open passage leads from room " + start + " to room " + end;
    }
}
