package org.modwright.gmod.rules;

import static org.modwright.gmod.model.GmodPackage.Literals.TEXTURE_ANIMATION__COLUMNS;
import static org.modwright.gmod.model.GmodPackage.Literals.TEXTURE_ANIMATION__FACE;
import static org.modwright.gmod.model.GmodPackage.Literals.TEXTURE_ANIMATION__SPEED;

import java.util.HashMap;
import java.util.Map;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.Vector;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.schema.check.Reporter;

/** Pans and flip-books. */
final class TextureAnimationRules {
    static final RuleBook BOOK = new RuleBook("Golgotha: texture animations");

    static final Rule FACE_OUT_OF_RANGE = BOOK.error(
            "animated-face-out-of-range",
            "A texture animation names a face that the model does not have.",
            "The game reads outside the faces, and writes there when it draws.",
            "Correct the index, or remove the animation.");
    static final Rule ZERO_COLUMNS = BOOK.error(
            "zero-columns",
            "A flip-book has no columns.",
            "The game divides by zero.",
            "Give the number of cells in a row of the sheet.");
    static final Rule DUPLICATE = BOOK.warning(
            "duplicate-texture-animation", "Two texture animations name one face.", "The last wins.", "Remove one.");
    static final Rule BAD_RATE = BOOK.warning(
            "bad-animation-rate",
            "A speed or a step is not finite, or a flip-book's speed is below 0.",
            "The UVs leave the sheet.",
            "Correct the number.");

    private TextureAnimationRules() {}

    static void check(Model model, Reporter reporter) {
        Map<Integer, TextureAnimation> byFace = new HashMap<>();
        for (TextureAnimation animation : model.getTextureAnimations()) {
            int face = animation.getFace();
            boolean isFlipBook = animation.getFrameCount() > 0;
            if (face >= model.getFaces().size()) {
                String message = "face " + face + " is animated, but the model has "
                        + model.getFaces().size() + ", counted from 0";
                reporter.report(FACE_OUT_OF_RANGE, animation, TEXTURE_ANIMATION__FACE, message);
            }
            TextureAnimation first = byFace.putIfAbsent(face, animation);
            if (first != null) {
                reporter.report(DUPLICATE, animation, TEXTURE_ANIMATION__FACE, "face " + face + " is animated twice")
                        .withNote("the animation that is lost", reporter.placeOf(first, TEXTURE_ANIMATION__FACE));
            }
            if (isFlipBook && animation.getColumns() == 0) {
                reporter.report(ZERO_COLUMNS, animation, TEXTURE_ANIMATION__COLUMNS, "the flip-book has no columns");
            }
            float speed = animation.getSpeed();
            float[] step = animation.getStep();
            if (!new Vector(speed, step[0], step[1]).isFinite() || (isFlipBook && speed < 0)) {
                String message = "the speed " + Numbers.format(speed) + " and the step " + Numbers.tuple(step)
                        + " take the UVs off the sheet";
                reporter.report(BAD_RATE, animation, TEXTURE_ANIMATION__SPEED, message);
            }
        }
    }
}
