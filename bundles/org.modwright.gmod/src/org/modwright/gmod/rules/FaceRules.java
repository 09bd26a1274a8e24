package org.modwright.gmod.rules;

import static org.modwright.gmod.model.GmodPackage.Literals.CORNER__UV;
import static org.modwright.gmod.model.GmodPackage.Literals.CORNER__VERTEX;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE__FLAGS;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE__NORMAL;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE__TEXTURE_SCALE;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__FACES;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.Vector;
import org.modwright.gmod.Faces;
import org.modwright.gmod.model.Corner;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Model;
import org.modwright.schema.check.Reporter;

/** Faces. Their shapes are judged in the first frame, as the game has one normal for all frames. */
final class FaceRules {
    static final RuleBook BOOK = new RuleBook("Golgotha: faces");

    private static final String RECOMPUTE = "Recompute it. In the language, leave it out.";

    static final Rule TOO_FEW_CORNERS = BOOK.error(
            "too-few-corners",
            "One of a face's first three corners is 65535, which marks a triangle only in the fourth.",
            "Drawing overruns memory.",
            "Give the corner a vertex, or remove the face.");
    static final Rule INDEX_OUT_OF_RANGE = BOOK.error(
            "vertex-index-out-of-range",
            "A corner names a vertex that the model does not have.",
            "The game reads outside the vertices, and may write outside its drawing buffer.",
            "Correct the index; they count from 0.");
    static final Rule NO_FACES = BOOK.warning("no-faces", "The model has no faces.", "Nothing is drawn.", "Add faces.");
    static final Rule NON_FINITE_UV = BOOK.warning(
            "non-finite-uv",
            "A corner's u or v is NaN or infinite.",
            "What the face shows is undefined.",
            "Give it a value from 0 to 1.");
    static final Rule UV_OUT_OF_RANGE = BOOK.warning(
            "uv-out-of-range",
            "A corner's u or v is more than 0.001 outside 0 to 1.",
            "The game does not tile textures, so the edge of the image smears.",
            "Keep to 0 to 1, splitting the face if the texture should repeat.");
    static final Rule BAD_SCALE = BOOK.warning(
            "bad-texture-scale",
            "A face's texture scale is not a finite number above 0.",
            "The game picks the wrong mip level.",
            RECOMPUTE);
    static final Rule NON_FINITE_NORMAL = BOOK.warning(
            "non-finite-normal",
            "A normal of a face or a vertex holds NaN or infinity.",
            "The face vanishes, or is lit wrongly.",
            RECOMPUTE);
    static final Rule NORMAL_NOT_UNIT = BOOK.warning(
            "face-normal-not-unit",
            "The length of a face's normal is more than 0.01 from 1.",
            "If it is zero, the face is never drawn or hit.",
            RECOMPUTE);
    static final Rule AGAINST_WINDING = BOOK.warning(
            "normal-against-winding",
            "A face's normal points away from the side on which its corners run counter-clockwise.",
            "The face is seen from the wrong side.",
            "Reverse the corners, or recompute the normal.");
    static final Rule STALE_NORMAL = BOOK.warning(
            "stale-face-normal",
            "A face's normal is more than about 8 degrees off that of its corners.",
            "The face appears and vanishes at the wrong angle.",
            RECOMPUTE);
    static final Rule FOLDED = BOOK.warning(
            "folded-quad",
            "The halves of a quad meet at more than 60 degrees.",
            "One normal shows or hides both halves.",
            "Split it into two triangles.");
    static final Rule ZERO_AREA =
            BOOK.info("zero-area-face", "A face has no area.", "It cannot be seen.", "Remove it.");
    static final Rule REPEATED_CORNER = BOOK.info(
            "repeated-corner",
            "A face names a vertex twice.",
            "It is drawn as a triangle, or not at all.",
            "Make it a triangle.");
    static final Rule DUPLICATE = BOOK.info(
            "duplicate-face",
            "A face has the corners of an earlier one, in the same order around it.",
            "It is drawn twice.",
            "Remove one.");
    static final Rule SELECTED = BOOK.info(
            "selected-flag", "A face was selected in Maxtool when the file was saved.", "Nothing.", "Clear the flag.");
    static final Rule INVALID = BOOK.info(
            "invalid-flag",
            "Maxtool marked a face as degenerate or folded.",
            "Nothing.",
            "Mend the face, and clear the flag.");
    static final Rule UNKNOWN_FLAGS =
            BOOK.info("unknown-flag-bits", "A face has one of the upper 8 flag bits set.", "Nothing.", "Clear them.");

    static final double UNIT_TOLERANCE = 0.01;

    private static final double UV_TOLERANCE = 0.001;
    private static final double LEAST_AREA = 1e-9;
    private static final double FRESH_COSINE = 0.99;
    private static final double FLAT_COSINE = 0.5;

    private final Reporter reporter;
    private final int vertexCount;
    private final List<Vector> positions;
    private final Map<Long, Integer> firstWithCorners = new HashMap<>();

    private FaceRules(Model model, Reporter reporter) {
        this.reporter = reporter;
        vertexCount = model.getVertexCount();
        positions = Faces.restPositions(model);
    }

    static void check(Model model, Reporter reporter) {
        if (model.getFaces().isEmpty()) {
            reporter.report(NO_FACES, model, MODEL__FACES, "the model has no faces");
        }
        FaceRules rules = new FaceRules(model, reporter);
        for (int index = 0; index < model.getFaces().size(); index++) {
            Face face = model.getFaces().get(index);
            String subject = "face " + index;
            rules.checkCorners(face, index, subject);
            rules.checkTexturing(face, subject);
            rules.checkShape(face, subject);
            rules.checkFlags(face, subject);
        }
    }

    private void checkCorners(Face face, int index, String subject) {
        List<Corner> corners = Faces.usedCorners(face);
        boolean repeats = false;
        for (int i = 0; i < corners.size(); i++) {
            int vertex = corners.get(i).getVertex();
            if (vertex == Faces.NO_VERTEX) {
                String message = "corner " + i + " of " + subject + " is 65535, which only the fourth may be";
                reporter.report(TOO_FEW_CORNERS, corners.get(i), CORNER__VERTEX, message);
            } else if (vertex >= vertexCount) {
                String message =
                        subject + " uses vertex " + vertex + ", but the model has " + vertexCount + ", counted from 0";
                reporter.report(INDEX_OUT_OF_RANGE, corners.get(i), CORNER__VERTEX, message);
            }
            for (int earlier = 0; earlier < i; earlier++) {
                repeats |= corners.get(earlier).getVertex() == vertex;
            }
        }
        if (repeats) {
            reporter.report(REPEATED_CORNER, face, subject + " uses a vertex twice");
        }
        Integer twin = firstWithCorners.putIfAbsent(cycleOf(corners), index);
        if (twin != null) {
            reporter.report(DUPLICATE, face, subject + " has the corners of face " + twin);
        }
    }

    /** The vertices packed into one number, the same whichever corner comes first. */
    private static long cycleOf(List<Corner> corners) {
        long least = Long.MAX_VALUE;
        for (int first = 0; first < corners.size(); first++) {
            long packed = Faces.NO_VERTEX;
            for (int i = 0; i < corners.size(); i++) {
                packed = packed << Short.SIZE
                        | corners.get((first + i) % corners.size()).getVertex();
            }
            least = Math.min(least, packed);
        }
        return least;
    }

    private void checkTexturing(Face face, String subject) {
        Corner notFinite = null;
        Corner outside = null;
        for (Corner corner : Faces.usedCorners(face)) {
            for (float value : corner.getUv()) {
                if (!Float.isFinite(value)) {
                    notFinite = notFinite == null ? corner : notFinite;
                } else if (value < -UV_TOLERANCE || value > 1 + UV_TOLERANCE) {
                    outside = outside == null ? corner : outside;
                }
            }
        }
        if (notFinite != null) {
            reporter.report(
                    NON_FINITE_UV, notFinite, CORNER__UV, subject + " has the UV " + Numbers.tuple(notFinite.getUv()));
        }
        if (outside != null) {
            String message = subject + " has the UV " + Numbers.tuple(outside.getUv()) + ", outside 0 to 1";
            reporter.report(UV_OUT_OF_RANGE, outside, CORNER__UV, message);
        }
        float scale = face.getTextureScale();
        if (!Float.isFinite(scale) || scale <= 0) {
            reporter.report(
                            BAD_SCALE,
                            face,
                            FACE__TEXTURE_SCALE,
                            subject + " has the texture scale " + Numbers.format(scale))
                    .withFix("Set it to " + Numbers.format(Faces.textureScale(face, positions)));
        }
    }

    private void checkShape(Face face, String subject) {
        List<Vector> corners = Faces.cornerPositions(face, positions);
        Vector computed = Faces.areaNormal(corners);
        Vector stored = Vector.of(face.getNormal());
        if (!stored.isFinite()) {
            reportNormal(NON_FINITE_NORMAL, face, "the normal of " + subject + " is not finite");
        } else if (Math.abs(stored.length() - 1) > UNIT_TOLERANCE) {
            reportNormal(
                    NORMAL_NOT_UNIT,
                    face,
                    "the normal of " + subject + " has the length " + Numbers.format((float) stored.length()));
        }
        if (corners.isEmpty() || !computed.isFinite()) {
            return;
        }
        if (computed.length() <= LEAST_AREA) {
            reporter.report(ZERO_AREA, face, subject + " has no area");
            return;
        }
        double agreement = cosine(stored, computed);
        if (agreement < 0) {
            reportNormal(AGAINST_WINDING, face, "the normal of " + subject + " points out of its back");
        } else if (agreement < FRESH_COSINE) {
            reportNormal(STALE_NORMAL, face, "the normal of " + subject + " does not fit its corners");
        }
        if (corners.size() == 4) {
            Vector first = Vector.normalOf(corners.get(0), corners.get(1), corners.get(2));
            Vector second = Vector.normalOf(corners.get(0), corners.get(2), corners.get(3));
            if (cosine(first, second) < FLAT_COSINE) {
                reporter.report(FOLDED, face, subject + " is folded by more than 60 degrees")
                        .withFix("Split it into two triangles");
            }
        }
    }

    /** NaN, which is below nothing, if either has no direction. */
    private static double cosine(Vector a, Vector b) {
        return a.length() <= LEAST_AREA || b.length() <= LEAST_AREA ? Double.NaN : a.dot(b) / (a.length() * b.length());
    }

    private void reportNormal(Rule rule, Face face, String message) {
        reporter.report(rule, face, FACE__NORMAL, message)
                .withFix("Set it to " + Numbers.tuple(Faces.normal(face, positions)));
    }

    private void checkFlags(Face face, String subject) {
        if ((face.getFlags() & Faces.SELECTED) != 0) {
            reporter.report(SELECTED, face, FACE__FLAGS, subject + " is still marked as selected");
        }
        if ((face.getFlags() & Faces.INVALID) != 0) {
            reporter.report(INVALID, face, FACE__FLAGS, subject + " is marked as invalid");
        }
        if ((face.getFlags() & Faces.UNKNOWN_FLAGS) != 0) {
            reporter.report(UNKNOWN_FLAGS, face, FACE__FLAGS, subject + " has flag bits that mean nothing");
        }
    }
}
