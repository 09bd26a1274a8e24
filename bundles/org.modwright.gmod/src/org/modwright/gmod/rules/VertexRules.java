package org.modwright.gmod.rules;

import static org.modwright.gmod.model.GmodPackage.Literals.FRAME__VERTICES;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__ANIMATIONS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__VERTEX_COUNT;
import static org.modwright.gmod.model.GmodPackage.Literals.MOUNT__POSITION;

import java.util.BitSet;
import java.util.List;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Vector;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.schema.check.Reporter;

/** Vertices, the frames that hold them, and the positions of mounts. */
final class VertexRules {
    static final RuleBook BOOK = new RuleBook("Golgotha: vertices");

    static final Rule TOO_MANY = BOOK.error(
            "too-many-vertices",
            "The model has more than 512 vertices.",
            "Drawing it overruns the stack of the original game. The later fork copes.",
            "Split the model. For the fork, build with --force or silence the rule.");
    static final Rule NO_FRAMES = BOOK.error(
            "no-frames",
            "The model has no animation, or an animation has no frame.",
            "The game crashes when it draws the model.",
            "Add a frame.");
    static final Rule NON_FINITE_POSITION = BOOK.error(
            "non-finite-position",
            "A vertex or a mount has NaN or infinity in its position.",
            "The model's drawing, size and collisions are undefined.",
            "Give it a real position.");
    static final Rule NORMAL_NOT_UNIT = BOOK.warning(
            "vertex-normal-not-unit",
            "The length of a vertex's normal is more than 0.01 from 1.",
            "The vertex is too bright or too dark.",
            "Recompute it. In the language, leave it out.");
    static final Rule EXPORTER_NORMALS = BOOK.warning(
            "exporter-normals",
            "A frame has normals of the wrong length, and each has y equal to z: the game's exporter wrote y, z, z.",
            "The model is lit from the wrong direction.",
            "Recompute the frame's normals. In the language, leave them out.");
    static final Rule UNUSED = BOOK.info(
            "unused-vertex",
            "No face uses a vertex.",
            "It counts towards the limit of 512 and towards the model's radius.",
            "Remove it.");
    static final Rule EXTRA_ANIMATION = BOOK.info(
            "extra-animation",
            "The model has more than one animation.",
            "The game loads them all, but draws only the first.",
            "Put all frames into the first.");

    private static final int MOST_VERTICES = 512;

    private VertexRules() {}

    static void check(Model model, Reporter reporter) {
        if (model.getVertexCount() > MOST_VERTICES) {
            String message = "the model has " + model.getVertexCount()
                    + " vertices, but the original game has room for " + MOST_VERTICES;
            reporter.report(TOO_MANY, model, MODEL__VERTEX_COUNT, message).withFix("Split the model");
        }
        List<Animation> animations = model.getAnimations();
        if (animations.isEmpty()) {
            reporter.report(NO_FRAMES, model, MODEL__ANIMATIONS, "the model has no animation, and so no vertices")
                    .withFix("Add an animation with one frame");
        } else if (animations.size() > 1) {
            reporter.report(
                    EXTRA_ANIMATION,
                    animations.get(1),
                    "the game draws only the first of the " + animations.size() + " animations");
        }
        for (Animation animation : animations) {
            if (animation.getFrames().isEmpty()) {
                reporter.report(
                        NO_FRAMES, animation, "animation " + Wording.quote(animation.getName()) + " has no frame");
            }
            animation.getFrames().forEach(frame -> checkFrame(frame, model.getVertexCount(), reporter));
        }
        if (!Faces.restPositions(model).isEmpty()) {
            checkUse(model, animations.get(0).getFrames().get(0), reporter);
        }
        for (Mount mount : model.getMounts()) {
            if (!Vector.of(mount.getPosition()).isFinite()) {
                String message =
                        "mount " + Wording.quote(mount.getName()) + " is at " + Numbers.tuple(mount.getPosition());
                reporter.report(NON_FINITE_POSITION, mount, MOUNT__POSITION, message);
            }
        }
    }

    private static void checkFrame(Frame frame, int expected, Reporter reporter) {
        float[] values = frame.getVertices();
        int count = values.length / Gmods.VERTEX_WIDTH;
        if (count != expected) {
            String message =
                    "this frame has " + Wording.count(count, "vertex", "vertices") + ", but the model has " + expected;
            reporter.report(InputRules.WRONG_ITEM_COUNT, frame, FRAME__VERTICES, message)
                    .withFix("List every vertex in every frame");
        }
        boolean anyNotUnit = false;
        boolean allLikeExporters = true;
        for (int i = 0; i < count; i++) {
            Vector position = Vector.at(values, i * Gmods.VERTEX_WIDTH);
            Vector normal = Vector.at(values, i * Gmods.VERTEX_WIDTH + 3);
            if (!position.isFinite()) {
                String message = "vertex " + i + " is at " + Numbers.tuple(position.toFloats());
                reporter.report(NON_FINITE_POSITION, frame, FRAME__VERTICES, i, message);
            }
            if (!normal.isFinite()) {
                reporter.report(
                        FaceRules.NON_FINITE_NORMAL,
                        frame,
                        FRAME__VERTICES,
                        i,
                        "the normal of vertex " + i + " is not finite");
            } else if (Math.abs(normal.length() - 1) > FaceRules.UNIT_TOLERANCE) {
                String message =
                        "the normal of vertex " + i + " has the length " + Numbers.format((float) normal.length());
                reporter.report(NORMAL_NOT_UNIT, frame, FRAME__VERTICES, i, message);
                anyNotUnit = true;
            }
            allLikeExporters &= normal.y() == normal.z();
        }
        if (anyNotUnit && allLikeExporters) {
            reporter.report(
                            EXPORTER_NORMALS,
                            frame,
                            FRAME__VERTICES,
                            "every normal of this frame has y equal to z, as the exporter's bug leaves them")
                    .withFix("Recompute the normals");
        }
    }

    private static void checkUse(Model model, Frame rest, Reporter reporter) {
        BitSet used = new BitSet();
        model.getFaces().forEach(face -> Faces.usedCorners(face).forEach(corner -> used.set(corner.getVertex())));
        int count = rest.getVertices().length / Gmods.VERTEX_WIDTH;
        for (int vertex = used.nextClearBit(0); vertex < count; vertex = used.nextClearBit(vertex + 1)) {
            reporter.report(UNUSED, rest, FRAME__VERTICES, vertex, "no face uses vertex " + vertex);
        }
    }
}
