package org.modwright.project.script;

import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;

/** The mistakes that show only when scripts and their level are read together. */
public final class LinkRules {
    public static final RuleBook BOOK = new RuleBook("Scripts and their level");

    private static final String NOTHING = "The command does nothing.";

    static final Rule NO_SCRIPT_FOLDER = BOOK.warning(
            "onlv-no-script-folder",
            "A level's scripts define no main, or no folder of scripts has the Name that is stored in its ONLV. A mod with no scripts is passed over, unless the game's IGMD lacks the folder too.",
            "The level runs with no logic.",
            "Call the folder by the level's Name, and write main.");
    static final Rule COVERS_UNUSED_ID = BOOK.error(
            "oboa-range-covers-unused-id",
            "A script names the object id 65535, or a range that holds it or has a negative bound.",
            "That is every door leaf and every object without an id. Creating them all crashes the game, and so does killing the leaf of an open door.",
            "Narrow the range to the ids that are meant.");
    static final Rule UNKNOWN_OBJECT_ID = BOOK.warning(
            "oboa-unknown-script-id",
            "A script names an id or a range that no object has, or objects that no obj_create makes.",
            NOTHING,
            "Use an object's id, and call obj_create first.");
    static final Rule CREATED_TWICE = BOOK.warning(
            "oboa-created-twice",
            "A function creates an object again, and nothing kills it between.",
            "A second copy appears, and takes one of the 40 places.",
            "Use obj_show.");
    static final Rule NO_ANIMATION = BOOK.warning(
            "oboa-no-animation",
            "env_anim names objects that have no animation, and get none from env_setanim.",
            "Nothing moves.",
            "Give the object an animation, or call env_setanim first.");
    static final Rule UNKNOWN_QUAD_ID = BOOK.warning(
            "akev-unknown-quad-script-id",
            "A script names an id or a range that no quad of the environment has.",
            "Nothing changes, and env_broken counts it as broken.",
            "Use the script id of some quads.");
    static final Rule UNKNOWN_TAG = BOOK.warning(
            "envp-unknown-tag",
            "A script names a tag that no particle has. Those of an object's particles start with its name and an underscore.",
            NOTHING,
            "Use a particle's tag.");
    static final Rule PARTICLE_TWICE = BOOK.warning(
            "envp-created-twice",
            "A script creates a particle that is there already: from the start, or from earlier in the same function.",
            "Killing it by its tag removes only the first, and the other lingers.",
            "Kill it before creating it again, or send it start.");
    static final Rule UNKNOWN_NAME = BOOK.warning(
            "script-unknown-object",
            "A script names a character, a trigger volume, a patrol path or a talk that the level does not have.",
            NOTHING,
            "Correct the name. Letter case counts.");
    static final Rule UNKNOWN_FUNCTION = BOOK.warning(
            "unknown-script-function",
            "A character, a volume, an event, a talk, a patrol path or a command names a function that the scripts lack, or one of more than 31 characters.",
            "Nothing runs.",
            "Correct the name, or write the function.");
    static final Rule HOOK_SIGNATURE = BOOK.warning(
            "script-hook-signature",
            "A function that the level calls has a first parameter that is no string.",
            "The engine passes a character's name, so the function does not run.",
            "Make the parameter a string, or remove it.");
    static final Rule INSIDE_REPEATS = BOOK.warning(
            "volume-inside-script-repeats",
            "The inside script of a trigger volume is not one-time, and does not switch the volume off.",
            "It is called at every tick, and each call uses up memory. After about 45 seconds no script of any character, volume or event runs again.",
            "Set OneTimeInside, or call trigvolume_enable with 0.");
    static final Rule NEVER_UNLOCKED = BOOK.warning(
            "door-never-unlocked",
            "A door starts locked, and no event or script unlocks or opens it.",
            "Nobody can pass.",
            "Unlock it from a console or a script; or, if it is only scenery, silence the finding.");

    private LinkRules() {}
}
