package org.modwright.level.assembly;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** What can go wrong on the way from a level's sources to its polygons. */
public final class AssemblyRules {
    public static final RuleBook BOOK = new RuleBook("Oni: the sources of a level");

    public static final Rule MISSING_CLASS = BOOK.error(
            "level-missing-class",
            "The class of a door, furniture, a console, a turret or a trigger, or a mesh or animation that the level takes from elsewhere, is not found or has mistakes.",
            "Its shape cannot be baked into the world, so it is neither seen nor felt.",
            "Put it into the mod or the shared folder, or name the game with --game.");
    public static final Rule MISSING_TEXTURE = BOOK.warning(
            "level-missing-texture",
            "Polygons of a level have no texture, no UVs for it, or one for which there is neither an image nor a TXMP.",
            "Without a texture they get a chequered one. A texture that the game lacks too crashes it as it loads the level.",
            "Put the image where the model names it.");
    public static final Rule NO_SCENERY = BOOK.warning(
            "level-no-scenery",
            "A level's models have no faces, or only those that its rooms and objects take.",
            "Nothing is seen, and characters fall.",
            "Export the meshes, and give the rooms a node of their own.");
    public static final Rule UNKNOWN_NODE = BOOK.warning(
            "level-unknown-node",
            "Settings are for a node, a material or a texture that the level's models do not have.",
            "They have no effect.",
            "Correct the name.");
    public static final Rule BAD_PROPERTY = BOOK.warning(
            "level-bad-property",
            "A custom property of a node or a material is misspelt, or has a value that it cannot have; or the name of a marker is misspelt.",
            "It is ignored.",
            "Correct it in the modelling program.");
    public static final Rule IGNORED = BOOK.warning(
            "level-setting-ignored",
            "A master file, or a file that it imports, has an element that means nothing there, or an empty sky.",
            "The element is passed over, and the sky is ONSKnight.",
            "Correct the name, or fill in the value.");

    private AssemblyRules() {}
}
