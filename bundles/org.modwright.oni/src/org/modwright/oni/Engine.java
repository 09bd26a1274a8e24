package org.modwright.oni;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The builds of the game that a mod can be made for, and the limits in which they differ. */
public enum Engine {
    ORIGINAL("the original game", 256),
    ANNIVERSARY("the Anniversary Edition", 512),
    MAC("the patched Mac game", 512);

    private final String title;
    private final int longestTextureSide;

    Engine(String title, int longestTextureSide) {
        this.title = title;
        this.longestTextureSide = longestTextureSide;
    }

    public static Optional<Engine> named(String word) {
        return Stream.of(values())
                .filter(engine -> engine.toString().equals(word))
                .findFirst();
    }

    public static List<String> words() {
        return Stream.of(values()).map(Engine::toString).toList();
    }

    public String title() {
        return title;
    }

    /** The patches state no ceiling, so theirs is the largest size in common use. */
    public int longestTextureSide() {
        return longestTextureSide;
    }

    /** Whether it takes plug-ins, and textures of 32 bits with alpha. */
    public boolean isPatched() {
        return this != ORIGINAL;
    }

    /** As modwright.toml spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
