package org.modwright.geometry.scene;

import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;

/** A scene cannot become what was asked for. The message goes on from the scene's name, which the catcher knows. */
public final class UnfitSceneException extends Exception {
    private final transient Rule rule;
    private final String fix;

    private UnfitSceneException(Rule rule, String message, String fix) {
        super(message, null, false, false);
        this.rule = rule;
        this.fix = fix;
    }

    public static UnfitSceneException tooLarge(String message, String fix) {
        return new UnfitSceneException(ModelRules.TOO_LARGE, message, fix);
    }

    public static UnfitSceneException wrongContent(String message, String fix) {
        return new UnfitSceneException(ModelRules.WRONG_CONTENT, message, fix);
    }

    public static UnfitSceneException noMesh() {
        return wrongContent("has no faces", "Export it with its meshes");
    }

    public void report(Findings findings, Place place, String subject) {
        findings.report(rule, place, subject + " " + getMessage()).withFix(fix);
    }
}
