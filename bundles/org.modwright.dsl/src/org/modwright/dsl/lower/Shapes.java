package org.modwright.dsl.lower;

import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.InputRules;

/** What the faces of both games have in common. */
final class Shapes {
    private Shapes() {}

    static boolean hasRightCorners(EObject face, String shape, int given, Statements statements) {
        int needed = shape.equals("quad") ? 4 : 3;
        if (given != needed) {
            statements.report(
                    InputRules.WRONG_ITEM_COUNT,
                    face,
                    "a " + shape + " has " + needed + " corners, but this one has " + given);
        }
        return given == needed;
    }
}
