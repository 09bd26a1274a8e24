package org.modwright.oni.rules;

import static org.modwright.oni.model.mesh.MeshPackage.Literals.KEY_FRAME__TIME;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FRAME_COUNT;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__HALF_STOP_FRAME;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__KEY_FRAMES;

import java.util.List;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.schema.check.Reporter;

/** OBAN. */
final class AnimationRules {
    static final RuleBook BOOK = new RuleBook("Oni: object animations (OBAN)");

    static final Rule KEYS_DO_NOT_SPAN = BOOK.error(
            "oban-keys-do-not-span",
            "There is no key at frame 0, or none at or after the last frame.",
            "Before the first key the game reads the header as a key; after the last it follows pointers that were never set.",
            "Add a key, or lower the frame count.");
    static final Rule KEYS_UNORDERED = BOOK.warning(
            "oban-keys-unordered",
            "A key's time is not after that of the key before it.",
            "The key is skipped.",
            "Sort the keys.");
    static final Rule STOP_OUT_OF_RANGE = BOOK.warning(
            "oban-door-stop-out-of-range",
            "HalfStopFrame is set, and is not below the frame count.",
            "A door with this animation never finishes opening, so it never closes by itself. Other objects ignore it.",
            "Set it to the frame at which the door stands open, usually half the count.");

    private AnimationRules() {}

    static void check(Instance instance, Reporter reporter) {
        if (!(instance instanceof ObjectAnimation animation)) {
            return;
        }
        int frames = animation.getFrameCount();
        int stop = animation.getHalfStopFrame();
        if (stop != 0 && stop >= frames) {
            String message = "a door would stand open at frame " + stop + ", but the animation has "
                    + Wording.count(frames, "frame");
            reporter.report(STOP_OUT_OF_RANGE, animation, OBJECT_ANIMATION__HALF_STOP_FRAME, message)
                    .withFix("Set it to " + frames / 2)
                    .withRepair(reporter.setNumber(animation, frames / 2, OBJECT_ANIMATION__HALF_STOP_FRAME));
        }
        List<KeyFrame> keys = animation.getKeyFrames();
        if (keys.isEmpty()) {
            reporter.report(KEYS_DO_NOT_SPAN, animation, OBJECT_ANIMATION__KEY_FRAMES, "the animation has no keys")
                    .withFix("Add a key at frame 0");
            return;
        }
        int latest = keys.get(0).getTime();
        if (latest > 0) {
            reporter.report(
                            KEYS_DO_NOT_SPAN,
                            keys.get(0),
                            KEY_FRAME__TIME,
                            "the first key is at frame " + latest + ", not 0")
                    .withFix("Add a key at frame 0 before it");
        }
        for (KeyFrame key : keys.subList(1, keys.size())) {
            if (key.getTime() <= latest) {
                String message = "the key at frame " + key.getTime() + " comes after one at frame " + latest;
                reporter.report(KEYS_UNORDERED, key, KEY_FRAME__TIME, message)
                        .withFix("Sort the keys, with one to a frame");
            }
            latest = Math.max(latest, key.getTime());
        }
        if (latest < frames - 1) {
            String message = "the animation runs to frame " + (frames - 1) + ", but its last key is at frame " + latest;
            reporter.report(KEYS_DO_NOT_SPAN, animation, OBJECT_ANIMATION__FRAME_COUNT, message)
                    .withFix("Add a key at frame " + (frames - 1) + ", or set the frame count to " + (latest + 1));
        }
    }
}
