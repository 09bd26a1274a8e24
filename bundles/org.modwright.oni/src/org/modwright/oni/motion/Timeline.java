package org.modwright.oni.motion;

import java.util.List;
import java.util.OptionalInt;
import org.eclipse.emf.ecore.EObject;
import org.modwright.oni.model.animation.MoveFlag;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.Footstep;
import org.modwright.oni.model.motion.MoveAttack;
import org.modwright.oni.model.motion.MoveParticle;
import org.modwright.oni.model.motion.MoveSound;
import org.modwright.oni.model.motion.SelfDamage;
import org.modwright.schema.layout.Items;

/** How long an animation is, and which of its events happen within it. */
public final class Timeline {
    private Timeline() {}

    public static int frameCount(CharacterAnimation move) {
        if (move.getVelocities().length > 0) {
            return move.getVelocities().length / 2;
        }
        return move.getRotations().isEmpty()
                ? Math.max(move.getHeights().length, move.getPositions().size())
                : Keys.of(move.getRotations().get(0)).frameCount();
    }

    /** Whether OniSplit would leave an event out. It goes by the heights, and lets damage come one frame later. */
    public static boolean isLate(CharacterAnimation move, EObject event) {
        int end = move.getHeights().length + (event instanceof SelfDamage ? 1 : 0);
        return startOf(event).stream().anyMatch(frame -> frame >= end);
    }

    /** Nothing for what is stored wherever it starts. */
    public static OptionalInt startOf(EObject event) {
        if (event instanceof MoveAttack attack) {
            return OptionalInt.of(attack.getStart());
        }
        if (event instanceof MoveParticle particle) {
            return OptionalInt.of(particle.getStart());
        }
        if (event instanceof MoveSound sound) {
            return OptionalInt.of(sound.getStart());
        }
        if (event instanceof Footstep step) {
            return OptionalInt.of(step.getFrame());
        }
        return event instanceof SelfDamage damage ? OptionalInt.of(damage.getFrame()) : OptionalInt.empty();
    }

    static <T extends EObject> List<T> stored(CharacterAnimation move, List<T> events) {
        return events.stream()
                .filter(event -> move.getKeepUnused() != 0 || !isLate(move, event))
                .toList();
    }

    public static boolean hasIdleRing(CharacterAnimation move) {
        return move.getAttacks().isEmpty() && !Items.same(move.getAttackRing(), new float[move.getAttackRing().length]);
    }

    public static boolean isOverlay(CharacterAnimation move) {
        return (move.getFlags() & MoveFlag.OVERLAY_VALUE) != 0;
    }
}
