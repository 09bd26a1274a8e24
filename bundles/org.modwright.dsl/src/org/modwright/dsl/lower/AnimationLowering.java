package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__FRAMES;
import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__HALF_STOP;
import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__KEYS;
import static org.modwright.dsl.ast.AstPackage.Literals.ANIMATION_DECL__TRANSFORM;
import static org.modwright.dsl.ast.AstPackage.Literals.KEY_DECL__TIME;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.KEY_FRAME__TIME;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__BASE_TRANSFORM;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FLAGS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FRAME_COUNT;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__HALF_STOP_FRAME;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__KEY_FRAMES;

import org.modwright.core.finding.InputRules;
import org.modwright.dsl.ast.AnimationDecl;
import org.modwright.dsl.ast.KeyDecl;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.defaults.Pose;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.schema.layout.DiskType;

/** Object animations. */
final class AnimationLowering {
    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    AnimationLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(ObjectAnimation animation, AnimationDecl syntax) {
        syntax.getKeys().forEach(key -> animation.getKeyFrames().add(lower(key)));
        statements.from(animation, OBJECT_ANIMATION__KEY_FRAMES, syntax, ANIMATION_DECL__KEYS);
        animation.setFrameLength(OniDefaults.FRAME_LENGTH);
        long frames = OniDefaults.frameCount(animation.getKeyFrames());
        if (frames > DiskType.U16.max() && syntax.getFrames() == null) {
            statements.report(
                    InputRules.BAD_VALUE,
                    syntax,
                    "the keys run for " + frames + " frames, but an animation has at most " + DiskType.U16.max());
        }
        animation.setFrameCount((int) frames);
        values.copy(syntax, ANIMATION_DECL__FRAMES, animation, OBJECT_ANIMATION__FRAME_COUNT);
        values.copy(syntax, ANIMATION_DECL__HALF_STOP, animation, OBJECT_ANIMATION__HALF_STOP_FRAME);
        values.copy(syntax, ANIMATION_DECL__FLAGS, animation, OBJECT_ANIMATION__FLAGS);
        Pose base = syntax.getTransform() == null ? new Pose() : Placements.poseOf(syntax.getTransform(), values);
        animation.setBaseTransform(base.matrix());
        statements.from(animation, OBJECT_ANIMATION__BASE_TRANSFORM, syntax, ANIMATION_DECL__TRANSFORM);
        animation.setInitialTransform(Quaternions.initialTransform(animation));
        unit.apply(syntax.getSettings(), animation);
    }

    private KeyFrame lower(KeyDecl syntax) {
        if (syntax.getScale() != null || !syntax.getAxes().isEmpty()) {
            statements
                    .report(InputRules.BAD_VALUE, syntax, "a key has a position and a turn, but no scale or axes")
                    .withFix("Scale the whole animation with transform { scale 2 }");
        }
        KeyFrame key = unit.make(MeshFactory.eINSTANCE.createKeyFrame(), syntax);
        Pose pose = Placements.poseOf(syntax, values);
        key.setRotation(pose.quaternion());
        key.setTranslation(pose.position());
        values.copy(syntax, KEY_DECL__TIME, key, KEY_FRAME__TIME);
        return key;
    }
}
