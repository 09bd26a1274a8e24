package org.modwright.oni.forms;

import static org.modwright.oni.model.audio.AudioPackage.Literals.AMBIENT_SOUND;

import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.model.audio.AmbientSound;

/** OSAm. */
final class AmbientForm extends SoundForm<AmbientSound> {
    AmbientForm() {
        super(AmbientSound.class, "mASO", new Addition(5, 200, 204), new Addition(6, 204, 208));
    }

    @Override
    public EClass type() {
        return AMBIENT_SOUND;
    }
}
