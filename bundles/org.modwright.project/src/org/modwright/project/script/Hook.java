package org.modwright.project.script;

import java.util.Locale;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.schema.layout.FieldLayout;

/**
 * A place where a level names a function for the engine to call.
 *
 * @param written the name, or a patrol script's number
 * @param owner such as {@code character 'guard'}
 */
public record Hook(String function, String written, String owner, EObject holder, Place place) {
    /** A level stores no longer a name. */
    public static final int LONGEST_NAME = 31;

    public static final String PATROL_PREFIX = "patrolscript";

    private static final Set<String> HOLDERS =
            Set.of("AiScripts", "CharacterScripts", "VolumeScripts", "NeutralScript", "RunScript");

    /** Whether a field holds the name of a function. */
    public static boolean isOne(FieldLayout field) {
        return HOLDERS.contains(field.feature().getEContainingClass().getName());
    }

    static String patrolScript(int number) {
        return String.format(Locale.ROOT, PATROL_PREFIX + "%04d", number);
    }
}
