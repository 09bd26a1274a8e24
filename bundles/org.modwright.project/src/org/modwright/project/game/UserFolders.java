package org.modwright.project.game;

import java.nio.file.Path;
import java.util.stream.Stream;

/** Where this system keeps a user's settings and caches. The XDG variables count on every system. */
public record UserFolders(Path settings, Path cache) {
    public static UserFolders current() {
        return new UserFolders(
                folder("XDG_CONFIG_HOME", "APPDATA", "Library/Application Support", ".config"),
                folder("XDG_CACHE_HOME", "LOCALAPPDATA", "Library/Caches", ".cache"));
    }

    private static Path folder(String variable, String onWindows, String onMac, String elsewhere) {
        String system = System.getProperty("os.name");
        return Stream.of(System.getenv(variable), system.startsWith("Windows") ? System.getenv(onWindows) : null)
                .filter(value -> value != null && !value.isBlank())
                .findFirst()
                .map(Path::of)
                .orElseGet(() -> Path.of(System.getProperty("user.home"), system.startsWith("Mac") ? onMac : elsewhere))
                .resolve("modwright");
    }
}
