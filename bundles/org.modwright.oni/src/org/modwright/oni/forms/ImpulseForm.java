package org.modwright.oni.forms;

import static org.modwright.oni.model.audio.AudioPackage.Literals.IMPULSE_SOUND;

import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.model.audio.ImpulseSound;

/** OSIm. */
final class ImpulseForm extends SoundForm<ImpulseSound> {
    ImpulseForm() {
        super(
                ImpulseSound.class,
                "mISO",
                new Addition(4, 68, 104),
                new Addition(5, 104, 108),
                new Addition(6, 108, 112));
    }

    @Override
    public EClass type() {
        return IMPULSE_SOUND;
    }
}
