package org.modwright.project.level;

import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_HEADER__POSITION;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Plane;
import org.modwright.geometry.Vector;
import org.modwright.oni.Limits;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.ai.CharacterData;
import org.modwright.oni.model.form.ObjectData;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.oni.model.placed.FlagData;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.oni.scene.OniScenes;

/** Checks where a level's characters and flags stand, and works out how to move one that stands badly. */
record Footing(WholeLevel level, Terrain terrain) {
    private static final String FLIPPED = "The floor there faces down, so it is taken for a ceiling: flip its normals";

    private static final double HIGH_OVER_FLOOR = 10;

    /** What stands higher over the floor than this may be on top of an obstacle. */
    private static final double STEP = 4;

    void check() {
        Set<Integer> onlySeen = new HashSet<>();
        List<PatrolStep> steps = level.data(ObjectKind.PATR, PatrolPathData.class).stream()
                .flatMap(path -> Walks.stepsOf(path).stream())
                .toList();
        steps.forEach(step -> Walks.flagOf(step).ifPresent(onlySeen::add));
        steps.stream()
                .filter(Walks::goesToFlag)
                .forEach(step -> Walks.flagOf(step).ifPresent(onlySeen::remove));
        level.setups().forEach(setup -> onlySeen.remove(setup.getFlagId()));

        for (CharacterData character : level.data(ObjectKind.CHAR, CharacterData.class)) {
            checkPlace(character);
            checkSpace(character);
            checkFloor(character);
        }
        level.data(ObjectKind.FLAG, FlagData.class).stream()
                .filter(flag -> !onlySeen.contains(flag.getFlagId()))
                .forEach(this::checkPlace);
    }

    private boolean isNobodyGrounded() {
        List<CharacterData> characters = level.data(ObjectKind.CHAR, CharacterData.class);
        return !characters.isEmpty()
                && characters.stream()
                        .noneMatch(character -> isOverFloor(Walks.positionOf(character), HIGH_OVER_FLOOR));
    }

    private boolean isOverFloor(Vector feet, double atMost) {
        return terrain.ways().roomAt(feet).stream()
                .anyMatch(room ->
                        Plane.at(terrain.rooms().get(room).getFloor(), 0).valueAt(feet) <= atMost);
    }

    /** One that patrols is told that it cannot start. */
    private void checkSpace(CharacterData character) {
        Vector feet = Walks.positionOf(character);
        if (!Walks.patrols(character) && terrain.ways().isWalledIn(feet) && isOverFloor(feet, STEP)) {
            PlacedObject object = WholeLevel.ownerOf(character);
            level.report(
                            PlayRules.IN_OBSTACLE,
                            object.getHeader(),
                            OBJECT_HEADER__POSITION,
                            WholeLevel.describe(object) + " stands inside a wall or another obstacle")
                    .withFix("Move it into the open; the layer path-grids shows obstacles in red");
        }
    }

    private void checkFloor(CharacterData character) {
        Vector feet = Walks.positionOf(character);
        terrain.ways().roomAt(feet).stream()
                .filter(room -> !terrain.ground().carries(feet))
                .forEach(room -> level.report(
                                PlayRules.NO_FLOOR,
                                WholeLevel.ownerOf(character).getHeader(),
                                OBJECT_HEADER__POSITION,
                                WholeLevel.describe(WholeLevel.ownerOf(character)) + " has no floor under it")
                        .withFix(
                                terrain.ground().isUpsideDown(feet)
                                        ? FLIPPED
                                        : floorInLine(feet, room)
                                                .map(floor -> wayOnto(floor, feet))
                                                .orElse("Move it onto the floor")));
    }

    private void checkPlace(ObjectData data) {
        Vector feet = Walks.positionOf(data);
        boolean isInWorld = new Bounds(Vector.ZERO, Vector.ZERO).overshoot(feet) <= Limits.REACH;
        if (isInWorld && terrain.ways().roomAt(feet).isEmpty()) {
            PlacedObject object = WholeLevel.ownerOf(data);
            level.report(
                            PlayRules.OUTSIDE_ROOMS,
                            object.getHeader(),
                            OBJECT_HEADER__POSITION,
                            WholeLevel.describe(object) + " stands in no room")
                    .withFix(terrain.ground().isUpsideDown(feet) ? FLIPPED : wayIntoRoom(feet));
        }
    }

    private String wayIntoRoom(Vector feet) {
        int nearest = IntStream.range(0, terrain.rooms().size())
                .boxed()
                .min(Comparator.comparingDouble(room -> distanceTo(terrain.boundsOf(room), feet)))
                .orElseThrow();
        Optional<Vector> floor = floorInLine(feet, nearest);
        boolean isNearMiss = floor.filter(point -> Math.abs(point.y() - feet.y()) <= HIGH_OVER_FLOOR)
                .isPresent();
        return floor.map(point -> wayOnto(point, feet))
                        .orElseGet(() -> "Move it into one; the nearest is " + terrain.describe(nearest))
                + (isNearMiss ? "" : doubtOfModel());
    }

    private Optional<Vector> floorInLine(Vector feet, int room) {
        return terrain.ground()
                .inLineWith(feet, terrain.boundsOf(room))
                .filter(floor -> terrain.ways().roomAt(floor).isPresent());
    }

    private static String wayOnto(Vector floor, Vector feet) {
        return "Move it " + (floor.y() > feet.y() ? "up" : "down") + " onto the floor, which is at y = "
                + Numbers.format(Math.round(floor.y() * 10) / 10f);
    }

    /** While nobody stands on a floor, the model may be at fault. Its size shows whether it is. */
    private String doubtOfModel() {
        return level.environment()
                .filter(world -> isNobodyGrounded())
                .map(world -> Meshes.bounds(world.getBoundingBox()))
                .map(box -> box.max().minus(box.min()).times(OniScenes.METRES_PER_UNIT))
                .map(size -> String.format(
                        Locale.ROOT,
                        ". The level is %.1f by %.1f metres, and %.1f high; if it should not be, export it with +Y up, and in metres, or as OBJ with Scale 10",
                        size.x(),
                        size.z(),
                        size.y()))
                .orElse("");
    }

    private static double distanceTo(Bounds box, Vector point) {
        Vector below = box.min().minus(point);
        Vector above = point.minus(box.max());
        return new Vector(
                        Math.max(0, Math.max(below.x(), above.x())),
                        Math.max(0, Math.max(below.y(), above.y())),
                        Math.max(0, Math.max(below.z(), above.z())))
                .length();
    }
}
