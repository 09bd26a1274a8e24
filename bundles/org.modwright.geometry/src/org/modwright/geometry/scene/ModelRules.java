package org.modwright.geometry.scene;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** What can go wrong on the way from or to a glTF, COLLADA or OBJ file. */
public final class ModelRules {
    public static final RuleBook BOOK = new RuleBook("Model files");

    private static final String NEVER_BUILT = "Nothing is built from the model.";

    public static final Rule BAD_MODEL = BOOK.fatal(
            "bad-model",
            "A model file is cut short, lacks a part that it needs, or has a value of the wrong kind.",
            NEVER_BUILT,
            "Export it again.");
    public static final Rule BAD_INDEX = BOOK.fatal(
            "model-bad-index",
            "An index or an id in a model file leads to no vertex, node or other part.",
            NEVER_BUILT,
            "Export it again.");
    public static final Rule OUTSIDE_PROJECT = BOOK.fatal(
            "model-outside-project",
            "A model file needs a buffer or materials from outside its project, or outside its folder if it is in none.",
            "That file is never opened, so a model from elsewhere cannot copy private files into a mod.",
            "Move the file beside the model, or export as .glb.");
    public static final Rule MISSING_COMPANION = BOOK.warning(
            "model-companion-unread",
            "A model file names an image outside its project, or an OBJ names materials that are not there.",
            "The geometry is read. Such an image is looked for beside the model instead; without materials, faces have no texture.",
            "Put the file beside the model, and export with relative paths.");
    public static final Rule NAMESAKES = BOOK.warning(
            "model-image-namesakes",
            "Two materials of a model, or of a level's models, have different images with the same name.",
            "A texture is known by that name alone, so all those faces show one of the images.",
            "Rename one of the image files.");
    public static final Rule WRONG_CONTENT = BOOK.fatal(
            "model-wrong-content",
            "A model lacks what is asked of it: the node, a mesh, an animation, or the 19 parts of a body.",
            NEVER_BUILT,
            "Name another node after #, or export what is missing.");
    public static final Rule TOO_LARGE = BOOK.fatal(
            "model-too-large",
            "A model has more vertices, faces, textures or frames than its target holds, and cannot be split there.",
            NEVER_BUILT,
            "Simplify it, or make an M3GA or furniture of it, which may have several meshes.");
    public static final Rule SPLIT = BOOK.info(
            "model-split",
            "A model became several meshes, since one has a single texture and a limited size.",
            "It looks the same.",
            "Nothing need be changed.");
    public static final Rule DETAIL_LOST = BOOK.warning(
            "model-detail-lost",
            "Something in a model has no place in what it is turned into, such as frames in an OBJ or a skin in a game.",
            "The rest is converted.",
            "Use glTF for export, which holds the most.");
    public static final Rule REPLACED_NUMBER = BOOK.warning(
            "model-number-replaced",
            "A UV, a position or a transform of a model is NaN or infinite.",
            "It is replaced by 0, or by no transform, since other programs refuse such a file.",
            "Mend the faces concerned.");

    private ModelRules() {}
}
