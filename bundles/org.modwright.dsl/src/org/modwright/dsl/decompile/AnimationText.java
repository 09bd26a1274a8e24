package org.modwright.dsl.decompile;

import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FLAGS;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__FRAME_LENGTH;
import static org.modwright.oni.model.mesh.MeshPackage.Literals.OBJECT_ANIMATION__INITIAL_TRANSFORM;

import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.defaults.Pose;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.mesh.KeyFrame;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.schema.layout.Items;

/** The inside of an {@code animation}. */
record AnimationText(Lines out, FieldText fields) {
    void write(ObjectAnimation animation) {
        if (animation.getFlags() != 0) {
            out.line("flags", FieldText.words(animation, OBJECT_ANIMATION__FLAGS, animation.getFlags()));
        }
        if (animation.getFrameCount() != OniDefaults.frameCount(animation.getKeyFrames())) {
            out.line("frames", Integer.toString(animation.getFrameCount()));
        }
        if (animation.getHalfStopFrame() != 0) {
            out.line("half_stop", Integer.toString(animation.getHalfStopFrame()));
        }
        if (!Items.same(animation.getBaseTransform(), new Pose().matrix())) {
            out.line("transform", PoseText.inBraces(animation.getBaseTransform()));
        }
        out.gap();
        for (KeyFrame key : animation.getKeyFrames()) {
            out.line(
                    "key " + key.getTime(),
                    PoseText.position(key.getTranslation()),
                    PoseText.turn(key.getRotation(), new Pose()));
        }
        out.gap();
        if (animation.getFrameLength() != OniDefaults.FRAME_LENGTH) {
            fields.set(animation, OBJECT_ANIMATION__FRAME_LENGTH);
        }
        if (!Items.same(animation.getInitialTransform(), Quaternions.initialTransform(animation))) {
            fields.set(animation, OBJECT_ANIMATION__INITIAL_TRANSFORM);
        }
        fields.residue(animation, animation.eClass().getEAllStructuralFeatures());
    }
}
