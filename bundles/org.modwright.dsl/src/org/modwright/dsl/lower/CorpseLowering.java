package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__BONES;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__BOUNDS;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__CHARACTER_CLASS;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_DECL__POSE;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_LIST__CAPACITY;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_LIST__CORPSES;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_LIST__FIXED_COUNT;
import static org.modwright.dsl.ast.AstPackage.Literals.CORPSE_LIST__USED_COUNT;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__CORPSES;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__FIXED_COUNT;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY__USED_COUNT;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__BOUNDING_BOX;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__TRANSFORMS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.ast.BoneDecl;
import org.modwright.dsl.ast.CorpseDecl;
import org.modwright.dsl.ast.CorpseList;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.derive.PoseFile;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;

/** Corpses, their poses, and the counts that follow from the list. */
final class CorpseLowering {
    /** 72 MB of slots. The format counts to 2^32, but a slip of the finger should not fill the disk. */
    private static final int MOST_SPARE_CAPACITY = 0xFFFF;

    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    CorpseLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(CorpseArray array, CorpseList syntax) {
        List<Corpse> fixed = new ArrayList<>();
        List<Corpse> others = new ArrayList<>();
        syntax.getCorpses().forEach(corpse -> (corpse.isFixed() ? fixed : others).add(lower(corpse)));
        int listed = syntax.getCorpses().size();
        int capacity = Corpses.usualCapacity(listed);
        if (syntax.getCapacity() != null) {
            capacity = values.integer(syntax, CORPSE_LIST__CAPACITY, 0, Math.max(listed, MOST_SPARE_CAPACITY));
            statements.origins().put(array, null, index -> statements.placeOf(syntax, CORPSE_LIST__CAPACITY));
        }
        if (capacity < listed) {
            String message = "the capacity is " + capacity + ", but the list has " + Wording.count(listed, "corpse");
            statements
                    .report(InputRules.WRONG_ITEM_COUNT, syntax, CORPSE_LIST__CAPACITY, message)
                    .withFix("Leave the capacity out, or make it " + Corpses.usualCapacity(listed));
        }
        Corpses.arrange(array, fixed, others, capacity);
        values.copy(syntax, CORPSE_LIST__FIXED_COUNT, array, CORPSE_ARRAY__FIXED_COUNT);
        values.copy(syntax, CORPSE_LIST__USED_COUNT, array, CORPSE_ARRAY__USED_COUNT);
        statements.from(array, CORPSE_ARRAY__CORPSES, syntax, CORPSE_LIST__CORPSES);
        unit.apply(syntax.getSettings(), array);
    }

    private Corpse lower(CorpseDecl syntax) {
        Optional<Corpse> posed = syntax.getPose() == null
                ? Optional.empty()
                : PoseFile.read(
                        unit.file(),
                        syntax.getPose(),
                        statements.placeOf(syntax, CORPSE_DECL__POSE),
                        statements.findings());
        Corpse corpse = statements.from(posed.orElseGet(Corpses::empty), syntax);
        values.copy(syntax, CORPSE_DECL__NAME, corpse, CORPSE__NAME);
        unit.copyLink(syntax, CORPSE_DECL__CHARACTER_CLASS, corpse, CORPSE__CHARACTER_CLASS);
        new FramePose(syntax, values, unit.names()).apply(corpse);
        placeBones(corpse, syntax);
        if (Placements.isPlaced(syntax)) {
            move(corpse, syntax);
        }
        if (syntax.getBounds() != null) {
            corpse.setBoundingBox(MeshLowering.box(syntax.getBounds(), values));
            statements.from(corpse, CORPSE__BOUNDING_BOX, syntax, CORPSE_DECL__BOUNDS);
        } else if (syntax.getAnimation() != null || !syntax.getBones().isEmpty() || Placements.isPlaced(syntax)) {
            corpse.setBoundingBox(Corpses.boxAround(corpse));
        }
        unit.apply(syntax.getSettings(), corpse);
        return corpse;
    }

    private void placeBones(Corpse corpse, CorpseDecl syntax) {
        BitSet given = new BitSet();
        int mistakesBefore = statements.findings().fatalCount();
        for (BoneDecl bone : syntax.getBones()) {
            int index = values.term(bone.getBone(), OniDefaults.BONES);
            if (given.get(index) && statements.findings().fatalCount() == mistakesBefore) {
                statements.report(
                        InputRules.REPEATED_FIELD,
                        bone.getBone(),
                        "the bone " + bone.getBone().getText() + " is given twice");
            }
            given.set(index);
            float[] matrix = Placements.poseOf(bone.getTransform(), values).matrix();
            System.arraycopy(matrix, 0, corpse.getTransforms(), index * Matrix.WIDTH, Matrix.WIDTH);
        }
        statements.from(corpse, CORPSE__TRANSFORMS, syntax, CORPSE_DECL__BONES);
        boolean isComplete = given.cardinality() == OniDefaults.BONE_COUNT
                || syntax.getPose() != null
                || syntax.getAnimation() != null
                || syntax.getFrame() != null
                || syntax.getBody() != null
                || (syntax.isSlot() && given.isEmpty());
        if (!isComplete && statements.findings().fatalCount() == mistakesBefore) {
            String message = given.isEmpty()
                    ? "the corpse has no pose"
                    : "the corpse has " + given.cardinality() + " of its " + OniDefaults.BONE_COUNT
                            + " bones; the first that it lacks is "
                            + OniDefaults.BONES.words().get(given.nextClearBit(0));
            statements
                    .report(InputRules.MISSING_FIELD, syntax, message)
                    .withFix("Name an animation, or a file from make_corpse with pose \"...\", or give every bone");
        }
    }

    /**
     * Turns the body about its pelvis, and then brings the pelvis to the position, if one is given. A pose from an
     * animation has a ground, so it is the point under the pelvis that goes there.
     */
    private void move(Corpse corpse, CorpseDecl syntax) {
        Vector pivot =
                syntax.getAnimation() == null ? Corpses.bonePositions(corpse).get(0) : Vector.ZERO;
        Matrix change = Matrix.translation(pivot.times(-1))
                .then(Matrix.at(Placements.poseOf(syntax, values).matrix(), 0))
                .then(Matrix.translation(syntax.getPosition() == null ? pivot : Vector.ZERO));
        for (int at = 0; at < corpse.getTransforms().length; at += Matrix.WIDTH) {
            Matrix.at(corpse.getTransforms(), at).then(change).store(corpse.getTransforms(), at);
        }
    }
}
