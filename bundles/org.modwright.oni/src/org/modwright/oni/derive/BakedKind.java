package org.modwright.oni.derive;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of placed object that have quads in the world. A quad map packs a kind and an id into one number. */
public enum BakedKind {
    DOOR(3),
    FURNITURE(5),
    TRIGGER(13),
    TURRET(14),
    CONSOLE(15);

    public static final int LARGEST_ID = 0xFFFFFF;

    private static final int ID_BITS = 24;

    private final int number;

    BakedKind(int number) {
        this.number = number;
    }

    public static int numberOf(int objectId) {
        return objectId >>> ID_BITS;
    }

    public static int idOf(int objectId) {
        return objectId & LARGEST_ID;
    }

    public static int pack(int kindNumber, int id) {
        return kindNumber << ID_BITS | id;
    }

    public static Optional<BakedKind> of(int objectId) {
        return Arrays.stream(values())
                .filter(kind -> kind.number == numberOf(objectId))
                .findFirst();
    }

    public static boolean isDoor(int objectId) {
        return numberOf(objectId) == DOOR.number;
    }

    /** For messages: {@code door object 8}. */
    public static String describe(int objectId) {
        return of(objectId).map(kind -> kind.word() + " ").orElse("") + "object " + idOf(objectId);
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(BakedKind::word).toList();
    }

    public int number() {
        return number;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
