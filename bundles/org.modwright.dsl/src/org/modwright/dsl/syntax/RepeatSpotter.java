package org.modwright.dsl.syntax;

import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;

/** The parser keeps the last of two statements for one thing. This marks where it did, as searching for that is slow. */
public class RepeatSpotter extends DefaultEcoreElementFactory {
    private static final class Mark extends AdapterImpl {}

    public static boolean hasRepeat(EObject syntax) {
        for (Adapter adapter : syntax.eAdapters()) {
            if (adapter instanceof Mark) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void set(EObject object, String feature, Object value, String ruleName, INode node) {
        if (object.eIsSet(object.eClass().getEStructuralFeature(feature)) && !hasRepeat(object)) {
            object.eAdapters().add(new Mark());
        }
        super.set(object, feature, value, ruleName, node);
    }
}
