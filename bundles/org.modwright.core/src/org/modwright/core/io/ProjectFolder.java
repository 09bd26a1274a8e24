package org.modwright.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The folder beyond which a file that came from elsewhere may not reach. */
public final class ProjectFolder {
    public static final String SETTINGS = "modwright.toml";

    /** A drive, a network share or a URL, none of which is absolute on every system. */
    private static final Pattern ELSEWHERE = Pattern.compile("(?s)([A-Za-z][\\w+.-]*:|[/\\\\]{2}).*");

    private ProjectFolder() {}

    /** What a file names from its own folder, unless that is outside its project, by its path or through a link. */
    public static Optional<Path> inside(Path file, String relative) throws IOException {
        return inside(file, relative, file);
    }

    /** The same, where a source names the file: the project is then the nearest folder that holds both of theirs. */
    public static Optional<Path> inside(Path file, String relative, Path source) throws IOException {
        if (ELSEWHERE.matcher(relative).matches()) {
            return Optional.empty();
        }
        Path root = around(source);
        Path own = around(file);
        while (!own.startsWith(root) && root.getParent() != null) {
            root = root.getParent();
        }
        Path named = SafeFiles.besideSource(file, relative);
        boolean isInside = named.toAbsolutePath().normalize().startsWith(root)
                && (!Files.exists(named) || named.toRealPath().startsWith(root.toRealPath()));
        return isInside ? Optional.of(named) : Optional.empty();
    }

    /** The nearest folder with settings; for a loose file, its own. */
    private static Path around(Path file) {
        Path own = file.toAbsolutePath().resolveSibling(".").normalize();
        for (Path folder = own; folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve(SETTINGS))) {
                return folder;
            }
        }
        return own;
    }
}
