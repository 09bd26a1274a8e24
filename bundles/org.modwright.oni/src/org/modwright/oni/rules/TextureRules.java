package org.modwright.oni.rules;

import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__HEIGHT;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__WIDTH;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.texture.Texture;
import org.modwright.schema.check.Reporter;

/** Mistakes in textures. */
public final class TextureRules {
    static final RuleBook BOOK = new RuleBook("Textures");

    public static final Rule BAD_IMAGE = BOOK.fatal(
            "bad-image",
            "An image file is damaged, is too large, or is stored in a way that Modwright does not read.",
            "Nothing is built from it.",
            "Save it again as PNG.");

    public static final Rule NOT_POWER_OF_TWO = BOOK.warning(
            "txmp-not-power-of-two",
            "The width or the height of a texture is not a power of two.",
            "The game loads it, but may draw it wrongly.",
            "Resize the image, or give the texture a size.");

    public static final Rule SHRUNK = BOOK.warning(
            "image-shrunk",
            "An image that is converted by itself has a side longer than 256 pixels.",
            "It is halved until the released game can take it.",
            "Name the image in a source, which keeps its size. That needs a patched game.");

    private TextureRules() {}

    /** The frames of an animation have the size of the first, which alone is reported. */
    static void check(Instance root, Reporter reporter) {
        if (root instanceof Texture texture) {
            boolean isWidthOdd = Integer.bitCount(texture.getWidth()) > 1;
            if (isWidthOdd || Integer.bitCount(texture.getHeight()) > 1) {
                String message = "the texture is " + texture.getWidth() + " by " + texture.getHeight()
                        + ", but its sides should be powers of two";
                reporter.report(NOT_POWER_OF_TWO, texture, isWidthOdd ? TEXTURE__WIDTH : TEXTURE__HEIGHT, message)
                        .withFix("Make it " + Integer.highestOneBit(texture.getWidth()) + " by "
                                + Integer.highestOneBit(texture.getHeight()));
            }
        }
    }
}
