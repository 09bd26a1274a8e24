package org.modwright.oni.motion;

import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__BODY_PART_COUNT;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__COMPRESSION_SIZE;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__DURATION;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__FINAL_ROTATION;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__FRAME_COUNT;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__HEIGHTS;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__POSITIONS;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__REACH;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__THROW_SOURCE;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.PACKED_ANIMATION__VELOCITIES;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.REACH__ALTERNATE_MOVE_DIRECTION;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.REACH__EXTENTS;
import static org.modwright.oni.model.animation.AnimationPackage.Literals.REACH__RING;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__ALTERNATE_DIRECTION;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__ATTACK_RING;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__DURATION_EXCESS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__EXACT_REACH;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__FINAL_ROTATION;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__HEIGHTS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__KEEP_QUATERNIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__POSITIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__ROTATIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__VELOCITIES;
import static org.modwright.oni.model.motion.MotionPackage.Literals.THROW_SOURCE;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.oni.forms.PartInput;
import org.modwright.oni.forms.PartOutput;
import org.modwright.oni.forms.UnreadablePartException;
import org.modwright.oni.model.animation.AnimationFactory;
import org.modwright.oni.model.animation.PackedAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MotionFactory;
import org.modwright.oni.model.motion.ThrowSource;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.PlainBytes;
import org.modwright.schema.layout.StructLayout;

/**
 * Between an animation and its stored form. A field with the key {@code stored} is the stored field of that name; a list
 * with the key {@code part} is the part and the count of those names.
 */
public final class AnimationCodec {
    private AnimationCodec() {}

    private static FieldLayout storedField(String name) {
        return StructLayout.of(PACKED_ANIMATION).field(PACKED_ANIMATION.getEStructuralFeature(name));
    }

    /** The field that counts the items of a list, if there is one. */
    public static Optional<FieldLayout> countOf(FieldLayout list) {
        return Optional.of(list.annotation("part"))
                .filter(names -> !names.isEmpty())
                .map(names -> storedField(names.substring(names.indexOf(' ') + 1)));
    }

    private static FieldLayout partOf(FieldLayout list) {
        return storedField(
                list.annotation("part").substring(0, list.annotation("part").indexOf(' ')));
    }

    /** The animation and the groups of its fields. */
    public static List<EObject> sectionsOf(CharacterAnimation move) {
        return List.of(
                move,
                move.getLookup(),
                move.getAtomic(),
                move.getInvulnerable(),
                move.getOverlay(),
                move.getPause(),
                move.getInterpolation());
    }

    /** Whole numbers keep their bits, though one side may take them as signed. */
    private static void copy(EObject from, FieldLayout source, EObject to, FieldLayout target) {
        Object value = from.eGet(source.feature());
        to.eSet(
                target.feature(),
                value instanceof Integer bits ? (Object) (int) target.type().valueOf(bits) : value);
    }

    public static PackedAnimation encode(CharacterAnimation move) {
        PackedAnimation plain = StructLayout.blank(AnimationFactory.eINSTANCE.createPackedAnimation());
        plain.setUnusedBytes(move.getUnusedBytes());
        for (EObject section : sectionsOf(move)) {
            for (FieldLayout field : StructLayout.of(section).fields()) {
                if (!field.annotation("stored").isEmpty()) {
                    copy(section, field, plain, storedField(field.annotation("stored")));
                }
                countOf(field).ifPresent(count -> {
                    List<EObject> rows = Timeline.stored(
                            move,
                            IntStream.range(0, field.length(section))
                                    .mapToObj(i -> (EObject) field.item(section, i))
                                    .toList());
                    PartOutput out = new PartOutput();
                    rows.forEach(out::add);
                    plain.eSet(partOf(field).feature(), out.toBytes());
                    plain.eSet(count.feature(), rows.size());
                });
            }
        }
        StructLayout layout = StructLayout.of(move);
        plain.setFrameCount(Timeline.frameCount(move));
        plain.setDuration((plain.getFrameCount() + move.getDurationExcess()) & 0xFFFF);
        boolean isExact = move.getExactRotation() != 0
                && Float.compare(Degrees.behind(move.getExactRotation()), move.getFinalRotation()) == 0;
        plain.setFinalRotation(isExact ? move.getExactRotation() : Degrees.toRadians(move.getFinalRotation()));
        plain.setHeights(PlainBytes.of(move, layout.field(CHARACTER_ANIMATION__HEIGHTS)));
        plain.setVelocities(PlainBytes.of(move, layout.field(CHARACTER_ANIMATION__VELOCITIES)));
        plain.setPositions(Travel.write(move));
        plain.setThrowSource(
                isBlank(move.getThrowSource()) ? new byte[0] : StructWriter.bytesOf(move.getThrowSource()));
        plain.setReach(Reaches.write(move));
        Tracks.write(move, plain);
        return plain;
    }

    public static boolean isBlank(ThrowSource source) {
        return StructLayout.of(source).isBlank(source);
    }

    /** Each part must have the length that the fields give it, or be empty. */
    public static CharacterAnimation decode(PackedAnimation plain, Origins origins) throws UnreadablePartException {
        CharacterAnimation move = StructLayout.blank(MotionFactory.eINSTANCE.createCharacterAnimation());
        move.setUnusedBytes(plain.getUnusedBytes());
        for (EObject section : sectionsOf(move)) {
            for (FieldLayout field : StructLayout.of(section).fields()) {
                readField(plain, section, field, origins);
            }
        }
        readFloats(Part.of(plain, PACKED_ANIMATION__HEIGHTS, origins), move, CHARACTER_ANIMATION__HEIGHTS);
        readFloats(Part.of(plain, PACKED_ANIMATION__VELOCITIES, origins), move, CHARACTER_ANIMATION__VELOCITIES);
        Tracks.read(plain, move, origins);
        Travel.read(Part.of(plain, PACKED_ANIMATION__POSITIONS, origins), move);
        Extents.read(Part.of(plain.getReach(), REACH__EXTENTS, origins), move.getAttacks());
        for (ThrowSource source :
                Part.of(plain, PACKED_ANIMATION__THROW_SOURCE, origins).rows(THROW_SOURCE, ThrowSource.class)) {
            source.setKeepEmpty(isBlank(source) ? 1 : 0);
            move.setThrowSource(source);
        }
        readDerived(plain, move);
        placeDerived(plain, move, origins);
        checkNothingLost(plain, move);
        return move;
    }

    private static void readField(PackedAnimation plain, EObject section, FieldLayout field, Origins origins)
            throws UnreadablePartException {
        if (!field.annotation("stored").isEmpty()) {
            FieldLayout stored = storedField(field.annotation("stored"));
            copy(plain, stored, section, field);
            origins.put(section, field.feature(), index -> origins.placeOf(plain, stored.feature(), index));
        }
        Optional<FieldLayout> count = countOf(field);
        if (count.isPresent()) {
            field.set(
                    section,
                    Part.of(plain, partOf(field).feature(), origins)
                            .rows(field.struct().type(), EObject.class));
            origins.put(
                    section,
                    field.feature(),
                    index -> origins.placeOf(plain, count.get().feature(), Origins.WHOLE));
        }
    }

    private static void readFloats(Part part, CharacterAnimation move, EStructuralFeature feature) {
        FieldLayout field = StructLayout.of(move).field(feature);
        PlainBytes.set(move, field, part.content());
        part.holds(move, feature, 0, field.valueSize(), field.valueSize());
    }

    private static void readDerived(PackedAnimation plain, CharacterAnimation move) {
        move.setDurationExcess((short) (plain.getDuration() - plain.getFrameCount()));
        move.setFinalRotation(Degrees.behind(plain.getFinalRotation()));
        if (Degrees.toRadians(move.getFinalRotation()) != plain.getFinalRotation()) {
            move.setExactRotation(plain.getFinalRotation());
        }
        move.setAlternateDirection(plain.getReach().getAlternateMoveDirection());
        move.setAttackRing(plain.getReach().getRing());
        boolean hasLate = move.eContents().stream().anyMatch(event -> Timeline.isLate(move, event));
        move.setKeepUnused(hasLate || Timeline.hasIdleRing(move) ? 1 : 0);
        Reaches.read(plain.getReach(), move);
    }

    private static void placeDerived(PackedAnimation plain, CharacterAnimation move, Origins origins) {
        origins.put(move, null, index -> origins.placeOf(plain));
        Map.of(
                        CHARACTER_ANIMATION__FINAL_ROTATION, PACKED_ANIMATION__FINAL_ROTATION,
                        CHARACTER_ANIMATION__DURATION_EXCESS, PACKED_ANIMATION__DURATION,
                        CHARACTER_ANIMATION__KEEP_QUATERNIONS, PACKED_ANIMATION__COMPRESSION_SIZE,
                        CHARACTER_ANIMATION__ROTATIONS, PACKED_ANIMATION__BODY_PART_COUNT,
                        CHARACTER_ANIMATION__POSITIONS, PACKED_ANIMATION__FRAME_COUNT,
                        CHARACTER_ANIMATION__EXACT_REACH, PACKED_ANIMATION__REACH)
                .forEach((own, stored) ->
                        origins.put(move, own, index -> origins.placeOf(plain, stored, Origins.WHOLE)));
        origins.put(
                move, CHARACTER_ANIMATION__ATTACK_RING, index -> origins.placeOf(plain.getReach(), REACH__RING, index));
        origins.put(
                move,
                CHARACTER_ANIMATION__ALTERNATE_DIRECTION,
                index -> origins.placeOf(plain.getReach(), REACH__ALTERNATE_MOVE_DIRECTION, index));
    }

    /** Where each bone's keys lie in their part does not count. */
    private static void checkNothingLost(PackedAnimation plain, CharacterAnimation move)
            throws UnreadablePartException {
        PackedAnimation again = encode(move);
        again.setRotations(plain.getRotations());
        for (ModelDiff.Difference difference :
                new ModelDiff().compare("", plain, again).differences()) {
            if (!difference.path().startsWith("DirectAnimations")) {
                throw PartInput.unusual(
                        0,
                        "its " + difference.path() + " is " + difference.first() + ", where its parts call for "
                                + difference.second());
            }
        }
    }
}
