package org.modwright.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code --textures}, for the commands that look for the images of a GMOD. */
final class TexturesOption {
    @Option(
            names = "--textures",
            paramLabel = "DIR",
            order = 80,
            description = "Golgotha's folder, or the g_compressed in it, where a GMOD's textures are looked for.")
    Optional<Path> folder = Optional.empty();

    Optional<String> mistake() {
        return folder.filter(given -> !Files.isDirectory(given))
                .map(given -> "--textures needs a folder, but " + given + " is none");
    }
}
