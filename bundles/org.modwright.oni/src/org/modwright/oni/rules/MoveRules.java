package org.modwright.oni.rules;

import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__LENGTH;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__MAX_Y;
import static org.modwright.oni.model.motion.MotionPackage.Literals.ATTACK_EXTENT__MIN_Y;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__BOTTOM;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BODY_POSITION__HEIGHT;
import static org.modwright.oni.model.motion.MotionPackage.Literals.BONE_TRACK__BONE;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__ATTACK_RING;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__EXACT_REACH;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__HEIGHTS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__POSITIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__ROTATIONS;
import static org.modwright.oni.model.motion.MotionPackage.Literals.CHARACTER_ANIMATION__VELOCITIES;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.level.Bone;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.BodyPosition;
import org.modwright.oni.model.motion.BoneTrack;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MoveAttack;
import org.modwright.oni.motion.AnimationCodec;
import org.modwright.oni.motion.Keys;
import org.modwright.oni.motion.Reaches;
import org.modwright.oni.motion.Steps;
import org.modwright.oni.motion.Thinning;
import org.modwright.oni.motion.Timeline;
import org.modwright.oni.motion.Tracks;
import org.modwright.schema.check.Reporter;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;

/** TRAM. */
final class MoveRules {
    static final RuleBook BOOK = new RuleBook("Oni: animations of characters (TRAM)");

    static final Rule FRAMES_DISAGREE = BOOK.fatal(
            "tram-frames-disagree",
            "The heights, the positions or the keys of a bone are for another number of frames than the velocities.",
            "The file has one count for them all, so the game would read on into other data.",
            "Add or remove items, or change how long the keys last.");

    static final Rule NOT_STORED = BOOK.warning(
            "tram-not-stored",
            "An attack, a particle, a sound, a footstep or damage starts after the last frame, or a ring has no attack.",
            "It could never happen, and is left out, as OniSplit leaves it out.",
            "Move it or remove it; or set KeepUnused to store it all the same.");

    static final Rule WRONG_EXTENTS = BOOK.warning(
            "tram-extents-disagree",
            "An attack does not have one extent for each of its frames.",
            "The AI misjudges the reach of the blow, both to use it and to dodge it.",
            "Add or remove extents.");

    static final Rule WRONG_BONES = BOOK.warning(
            "tram-wrong-bones",
            "An animation does not have 19 bones, or a bone has the name of another place in the list.",
            "The game gives the keys to the bones of a body in their order.",
            "List all 19, from the pelvis to the right fist.");

    static final Rule ALTERED = BOOK.warning(
            "tram-value-altered",
            "A length does not fit in 16 bits of hundredths, or a quaternion key is one that OniSplit's conversion mirrors.",
            "The file holds another value than the one that was meant.",
            "Make the length smaller. Give the keys as Euler angles, or set KeepQuaternions.");

    private static final int MOST_FRAMES = 0xFFFF;

    private final CharacterAnimation move;
    private final Reporter reporter;
    private final int frames;

    private MoveRules(CharacterAnimation move, Reporter reporter) {
        this.move = move;
        this.reporter = reporter;
        frames = Timeline.frameCount(move);
    }

    static void check(CharacterAnimation move, Reporter reporter) {
        MoveRules rules = new MoveRules(move, reporter);
        int fatalBefore = reporter.findings().fatalCount();
        rules.checkCounts();
        rules.checkTracks();
        if (reporter.findings().fatalCount() == fatalBefore) {
            rules.checkRoomForKeys();
            rules.checkEvents();
            move.getAttacks().forEach(rules::checkExtents);
            for (BodyPosition position : move.getPositions()) {
                rules.checkFits(Steps.DISTANCE, position, BODY_POSITION__HEIGHT);
                rules.checkFits(Steps.OFFSET, position, BODY_POSITION__BOTTOM);
            }
        }
    }

    private void checkCounts() {
        if (frames > MOST_FRAMES) {
            reporter.report(
                    InputRules.WRONG_ITEM_COUNT,
                    move,
                    "this has " + frames + " frames, but the file has room for " + MOST_FRAMES);
        }
        for (EStructuralFeature feature : List.of(CHARACTER_ANIMATION__HEIGHTS, CHARACTER_ANIMATION__POSITIONS)) {
            FieldLayout field = StructLayout.of(move).field(feature);
            if (field.length(move) > 0 && field.length(move) != frames) {
                reporter.report(
                        FRAMES_DISAGREE,
                        move,
                        feature,
                        field.name() + " has " + Wording.count(field.length(move), "item") + ", but "
                                + lengthInWords());
            }
        }
        for (EObject section : AnimationCodec.sectionsOf(move)) {
            for (FieldLayout field : StructLayout.of(section).fields()) {
                AnimationCodec.countOf(field)
                        .map(count -> count.type().max())
                        .filter(most -> field.length(section) > most)
                        .ifPresent(most -> reporter.report(
                                InputRules.WRONG_ITEM_COUNT,
                                section,
                                field.feature(),
                                field.name() + " has " + field.length(section) + " items, but the file has room for "
                                        + most));
            }
        }
        int exactSize = move.getExactReach().length;
        if (exactSize != 0 && exactSize != Reaches.EXACT_SIZE) {
            reporter.report(
                            InputRules.BAD_VALUE,
                            move,
                            CHARACTER_ANIMATION__EXACT_REACH,
                            "ExactReach needs " + Reaches.EXACT_SIZE + " bytes, but has " + exactSize)
                    .withFix("Remove it, so that it is worked out from the extents");
        }
    }

    private String lengthInWords() {
        return (move.getVelocities().length > 0 ? "the velocities make " : "the animation has ")
                + Wording.count(frames, "frame");
    }

    private void checkTracks() {
        List<BoneTrack> tracks = move.getRotations();
        if (tracks.size() != Bone.VALUES.size()) {
            reporter.report(
                    WRONG_BONES,
                    move,
                    CHARACTER_ANIMATION__ROTATIONS,
                    "this turns " + Wording.count(tracks.size(), "bone") + ", but a character has "
                            + Bone.VALUES.size());
        }
        // If every bone has one other length, it is the velocities that are wrong.
        List<Integer> lengths = tracks.stream()
                .map(track -> Keys.of(track).frameCount())
                .distinct()
                .toList();
        boolean allDisagree = tracks.size() > 1 && lengths.size() == 1 && lengths.get(0) != frames;
        if (allDisagree) {
            reporter.report(
                    FRAMES_DISAGREE,
                    move,
                    CHARACTER_ANIMATION__VELOCITIES,
                    "the keys of every bone last " + Wording.count(lengths.get(0), "frame") + ", but "
                            + lengthInWords());
        }
        boolean quaternions = !tracks.isEmpty() && Keys.of(tracks.get(0)).areQuaternions();
        for (int bone = 0; bone < tracks.size() && !allDisagree; bone++) {
            BoneTrack track = tracks.get(bone);
            String subject = Bone.get(bone) == null
                    ? "bone " + bone
                    : "the bone " + Vocabulary.wordFor(Bone.get(bone).getName());
            if (track.getBone() >= 0 && track.getBone() != bone) {
                reporter.report(
                        WRONG_BONES,
                        track,
                        BONE_TRACK__BONE,
                        "this place in the list is that of " + subject + ", whatever it is called");
            }
            if ((quaternions ? track.getEulerKeys() : track.getQuaternionKeys()).length > 0) {
                reporter.report(
                        InputRules.REPEATED_FIELD,
                        track,
                        "Euler keys and quaternion keys cannot be mixed in one animation");
                return;
            }
            checkKeys(track, subject);
        }
    }

    private void checkKeys(BoneTrack track, String subject) {
        Keys keys = Keys.of(track);
        for (int index = 0; index < keys.all().size(); index++) {
            float[] key = keys.all().get(index);
            if (key[0] != (float) Keys.framesOf(key)) {
                reporter.report(
                        InputRules.BAD_VALUE,
                        track,
                        keys.feature(),
                        index,
                        "a key starts with a whole number of frames from 0 to " + Keys.LONGEST + ", not with "
                                + Numbers.format(key[0]));
                return;
            }
            if (keys.areQuaternions() && Thinning.appliesTo(move) && Thinning.mirrors(key)) {
                reporter.report(
                        ALTERED,
                        track,
                        keys.feature(),
                        index,
                        "this key is near a quarter turn about y, where its turn about x is stored with the wrong sign");
            }
        }
        int count = keys.all().size();
        if (count == 0) {
            reporter.report(FRAMES_DISAGREE, track, subject + " has no key");
        } else if (keys.frameCount() != frames) {
            reporter.report(
                    FRAMES_DISAGREE,
                    track,
                    "the keys of " + subject + " last " + Wording.count(keys.frameCount(), "frame") + ", but "
                            + lengthInWords());
        } else if (count > 1
                && Keys.framesOf(keys.all().get(count - 2))
                                + Keys.framesOf(keys.all().get(count - 1))
                        <= 1) {
            reporter.report(
                            FRAMES_DISAGREE,
                            track,
                            keys.feature(),
                            count - 1,
                            "this key comes after the one on the last frame")
                    .withFix("Remove it");
        }
    }

    private void checkRoomForKeys() {
        long offset = Tracks.lastOffset(move);
        if (offset > Tracks.LAST_OFFSET) {
            reporter.report(
                            InputRules.WRONG_ITEM_COUNT,
                            move,
                            CHARACTER_ANIMATION__ROTATIONS,
                            "the keys before the last bone take " + offset + " bytes, but the file has room for "
                                    + Tracks.LAST_OFFSET)
                    .withFix("Use fewer keys, or split the animation");
        }
    }

    private void checkEvents() {
        if (move.getKeepUnused() != 0) {
            return;
        }
        for (EObject event : move.eContents()) {
            if (Timeline.isLate(move, event)) {
                String reason = move.getHeights().length == 0
                        ? "an animation without Heights has no events"
                        : "this starts at frame " + Timeline.startOf(event).orElseThrow() + ", but the last is "
                                + (frames - 1);
                reporter.report(NOT_STORED, event, reason + ", so it is left out");
            }
        }
        if (Timeline.hasIdleRing(move)) {
            reporter.report(
                    NOT_STORED, move, CHARACTER_ANIMATION__ATTACK_RING, "there is no attack, so the ring is left out");
        }
    }

    private void checkExtents(MoveAttack attack) {
        int wanted = Math.max(0, attack.getEnd() - attack.getStart() + 1);
        if (attack.getExtents().size() != wanted) {
            reporter.report(
                    WRONG_EXTENTS,
                    attack,
                    "the attack lasts " + Wording.count(wanted, "frame") + ", but has "
                            + Wording.count(attack.getExtents().size(), "extent"));
        }
        for (AttackExtent extent : attack.getExtents()) {
            checkFits(Steps.DISTANCE, extent, ATTACK_EXTENT__LENGTH);
            checkFits(Steps.OFFSET, extent, ATTACK_EXTENT__MIN_Y);
            checkFits(Steps.OFFSET, extent, ATTACK_EXTENT__MAX_Y);
        }
    }

    private void checkFits(Steps steps, EObject owner, EStructuralFeature feature) {
        float value = (Float) owner.eGet(feature);
        if (Float.isFinite(value) && !steps.holds(value)) {
            String range = steps == Steps.DISTANCE ? "0 to 655.35" : "-327.68 to 327.67";
            reporter.report(
                    ALTERED,
                    owner,
                    feature,
                    Numbers.format(value) + " wraps around, because the file holds only " + range);
        }
    }
}
