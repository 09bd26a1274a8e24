package org.modwright.oni.forms;

import static org.modwright.oni.model.audio.AudioPackage.Literals.SOUND_GROUP;

import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.model.audio.GroupFlag;
import org.modwright.oni.model.audio.SoundGroup;

/** OSGr. */
final class GroupForm extends SoundForm<SoundGroup> {
    /** Before there were flags, a group of this many samples never played one twice running. */
    private static final int ENOUGH_TO_VARY = 4;

    GroupForm() {
        super(SoundGroup.class, "rGSO", new Addition(2, 12, 16), new Addition(3, 16, 20), new Addition(6, 20, 24));
    }

    @Override
    public EClass type() {
        return SOUND_GROUP;
    }

    @Override
    void imply(SoundGroup group, long version) {
        group.setFlags(group.getPermutations().size() >= ENOUGH_TO_VARY ? GroupFlag.PREVENT_REPEAT_VALUE : 0);
    }
}
