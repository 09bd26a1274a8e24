package org.modwright.workbench;

/** Ids that plugin.xml declares. Workspaces and projects store them, so none may change. */
public final class Ids {
    public static final String BUNDLE = "org.modwright.workbench";
    public static final String PERSPECTIVE = BUNDLE + ".modding";
    public static final String NATURE = BUNDLE + ".mod";
    public static final String BUILDER = BUNDLE + ".builder";
    public static final String PROBLEM = BUNDLE + ".problem";
    public static final String INSPECTOR = BUNDLE + ".inspector";
    public static final String MEDIA = BUNDLE + ".media";
    public static final String PROBLEMS_VIEW = BUNDLE + ".problems";
    public static final String EXPLANATION_VIEW = BUNDLE + ".explanation";
    public static final String PREVIEW_VIEW = BUNDLE + ".preview";
    public static final String LINKS_VIEW = BUNDLE + ".links";
    public static final String BUDGET_VIEW = BUNDLE + ".budget";
    public static final String REFERENCES_VIEW = BUNDLE + ".references";

    public static final String LEVEL_WIZARD = BUNDLE + ".newLevel";
    public static final String MODEL_WIZARD = BUNDLE + ".newModel";
    public static final String MOD_WIZARD = BUNDLE + ".newMod";
    public static final String EXAMPLE_WIZARD = BUNDLE + ".newExample";

    public static final String TEXT_EDITOR = "org.eclipse.ui.genericeditor.GenericEditor";

    private Ids() {}
}
