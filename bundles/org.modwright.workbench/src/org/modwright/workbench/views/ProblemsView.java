package org.modwright.workbench.views;

import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.views.markers.MarkerField;
import org.eclipse.ui.views.markers.MarkerItem;
import org.eclipse.ui.views.markers.MarkerSupportView;
import org.modwright.workbench.Ids;

/** The platform's list of problems, but with a column for the rule, and no groups to expand first. */
public final class ProblemsView extends MarkerSupportView {
    public ProblemsView() {
        super(Ids.PROBLEMS_VIEW + "Content");
    }

    /** The id that {@code modwright explain} takes, and that the settings silence. */
    public static final class RuleColumn extends MarkerField {
        private static final int CHARACTERS = 18;

        @Override
        public String getValue(MarkerItem item) {
            return item.getAttributeValue("rule", "");
        }

        @Override
        public int getDefaultColumnWidth(Control control) {
            return super.getDefaultColumnWidth(control) * CHARACTERS / 15;
        }
    }
}
