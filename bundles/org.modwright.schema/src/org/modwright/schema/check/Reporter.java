package org.modwright.schema.check;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.schema.layout.Slot;

/** Lets a rule name a part of the file model, and places the finding in whichever source that came from. */
public record Reporter(Origins origins, Findings findings) {
    public Finding report(Rule rule, EObject object, String message) {
        return findings.report(rule, origins.placeOf(object), message);
    }

    public Finding report(Rule rule, EObject owner, EStructuralFeature feature, String message) {
        return report(rule, owner, feature, Origins.WHOLE, message);
    }

    public Finding report(Rule rule, EObject owner, EStructuralFeature feature, int index, String message) {
        return findings.report(rule, origins.placeOf(owner, feature, index), message);
    }

    public Finding report(Rule rule, Slot slot, String message) {
        return report(rule, slot.owner(), slot.field().feature(), slot.index(), message);
    }

    /** Whether the field has a finding of this rule already. */
    public boolean hasReported(Rule rule, Slot slot) {
        Place place = origins.placeOf(slot.owner(), slot.field().feature(), slot.index());
        return findings.all().stream()
                .anyMatch(finding -> finding.rule().equals(rule)
                        && finding.place().start() < place.end()
                        && place.start() < finding.place().end());
    }

    public ModelRepair setNumber(EObject owner, int value, EStructuralFeature... fields) {
        return new ModelRepair.SetNumber(origins, owner, List.of(fields), value);
    }

    public ModelRepair extend(EObject owner, EStructuralFeature list, int length) {
        return new ModelRepair.Extend(origins, owner, list, length);
    }

    public ModelRepair rederive(List<EObject> stale, List<EObject> fresh) {
        return new ModelRepair.Rederive(origins, stale, fresh);
    }

    public Place placeOf(EObject owner, EStructuralFeature feature) {
        return origins.placeOf(owner, feature, Origins.WHOLE);
    }
}
