package org.modwright.schema.check;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Repair;

/** A repair stated on the file model, so that a rule need not know which form its source has. */
public sealed interface ModelRepair extends Repair {
    Origins origins();

    /** Give whole-number fields of an object one value. */
    record SetNumber(Origins origins, EObject owner, List<EStructuralFeature> fields, int value)
            implements ModelRepair {}

    /** Append blank items to a list until it has this length. */
    record Extend(Origins origins, EObject owner, EStructuralFeature list, int length) implements ModelRepair {}

    /** Replace structs by the ones in the same positions of the second list, which are what would be derived. */
    record Rederive(Origins origins, List<EObject> stale, List<EObject> fresh) implements ModelRepair {}
}
