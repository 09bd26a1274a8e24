package org.modwright.dsl;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.modwright.level.plan.WorldPlan;
import org.modwright.schema.check.Origins;

/**
 * What one declaration builds.
 *
 * @param name with its tag, if it is Oni's
 * @param model an Oni file or a Golgotha model
 * @param world for a level whose environment is a model; the level is then not complete until that is compiled
 */
public record Unit(String name, EObject model, Origins origins, Optional<WorldPlan> world) {
    public Unit(String name, EObject model, Origins origins) {
        this(name, model, origins, Optional.empty());
    }
}
