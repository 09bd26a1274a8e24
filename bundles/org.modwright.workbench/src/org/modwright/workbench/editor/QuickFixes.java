package org.modwright.workbench.editor;

import org.eclipse.core.resources.IMarker;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.modwright.workbench.language.Problem;

/** Offers a problem's fixes to the Problems view, the hover and the editor. */
public final class QuickFixes implements IMarkerResolutionGenerator2 {
    @Override
    public boolean hasResolutions(IMarker marker) {
        return Problem.of(marker)
                .filter(problem -> problem.repairable() && problem.offset() < 0)
                .isPresent();
    }

    @Override
    public IMarkerResolution[] getResolutions(IMarker marker) {
        return QuickFix.of(marker).toArray(IMarkerResolution[]::new);
    }
}
