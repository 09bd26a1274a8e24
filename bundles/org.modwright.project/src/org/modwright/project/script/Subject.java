package org.modwright.project.script;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.modwright.bsl.builtin.Formal;
import org.modwright.oni.forms.ObjectKind;

/** A kind of thing in a level that scripts name. */
public enum Subject {
    OBJECT("object with the script id", true, null, "object-script-id"),
    QUADS("quads with the script id", true, null, "quad-script-id"),
    FLAG("flag", true, ObjectKind.FLAG, "flag-id"),
    DOOR("door", true, ObjectKind.DOOR, "door-id"),
    CONSOLE("console", true, ObjectKind.CONS, "console-id"),
    TRIGGER("trigger", true, ObjectKind.TRIG, "trigger-id"),
    TURRET("turret", true, ObjectKind.TURR, "turret-id"),
    VOLUME_ID("trigger volume", true, ObjectKind.TRGV, "trigger-volume-id"),
    CHARACTER_ID("character with the script id", true, null, "aisa-script-id", "character"),
    VOLUME("trigger volume", false, ObjectKind.TRGV, "trigger-volume-name"),
    PATROL_PATH("patrol path", false, ObjectKind.PATR, "patrol-path-name"),
    TALK("talk", false, ObjectKind.NEUT, "neutral-name"),
    CHARACTER("character", false, ObjectKind.CHAR, "character", "character-name"),
    PARTICLE("particle with the tag", false, ObjectKind.PART, "particle-tag");

    private static final Map<String, List<Subject>> BY_TARGET = new ConcurrentHashMap<>();

    private final String noun;
    private final boolean isNumber;
    private final @Nullable ObjectKind kind;
    private final String targets;

    Subject(String noun, boolean isNumber, @Nullable ObjectKind kind, String... targets) {
        this.noun = noun;
        this.isNumber = isNumber;
        this.kind = kind;
        this.targets = " " + String.join(" ", targets) + " ";
    }

    /** What an argument for a parameter may name; a character has both a name and a number. */
    public static List<Subject> of(Formal parameter) {
        return BY_TARGET.computeIfAbsent(
                parameter.target(),
                target -> Stream.of(values())
                        .filter(subject -> subject.targets.contains(" " + target + " "))
                        .toList());
    }

    /** It reads well before an id or a name. */
    public String noun() {
        return noun;
    }

    public boolean isNumber() {
        return isNumber;
    }

    /** The placed objects that are such things. */
    Optional<ObjectKind> kind() {
        return Optional.ofNullable(kind);
    }
}
