package org.modwright.project.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.ProjectSettings;
import org.modwright.project.ship.ModInfo;
import org.modwright.project.ship.OpenPackage;

/** The projects that a modder can start from. Each builds without a finding. */
public enum Starter {
    LEVEL,
    MODEL,
    MOD;

    private static final int LONGEST_NAME = 40;
    private static final String MAIN_SCRIPT = """
            # The game calls this once the level is set up.
            func void main(void)
            {
            \tobj_create 1
            }
            """;

    /** Names the project after its folder, and replaces nothing. Inside a project, it adds no settings. */
    public List<Path> createIn(Path folder) throws IOException {
        String name = nameFor(folder);
        Path source = folder.resolve(name + ".modw");
        if (Files.exists(source, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException(source.getFileName() + " is there already");
        }
        Map<String, byte[]> parts = new LinkedHashMap<>();
        if (this == LEVEL) {
            parts.putAll(StarterWorld.files(name));
            parts.put("scripts/" + name + "/main.bsl", MAIN_SCRIPT.getBytes(UTF_8));
        }
        Optional<Path> project = ProjectSettings.rootAbove(folder);
        if (project.isEmpty()) {
            parts.put(ProjectSettings.FILE_NAME, settings("name = \"" + name + "\"\n"));
        }
        if (this == MOD
                && !OpenPackage.hasInfo(folder)
                && project.map(folder.normalize()::equals).orElse(true)) {
            parts.put(ModInfo.FILE_NAME, ModInfo.starter(name));
        }
        Map<Path, byte[]> files = new LinkedHashMap<>();
        parts.forEach((path, content) -> files.put(folder.resolve(path), content));
        files.keySet().removeIf(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
        List<Path> created =
                Stream.concat(Stream.of(source), files.keySet().stream()).toList();
        // It comes last, so that a run which was cut short can be repeated.
        files.put(source, sourceFor(name));
        SafeFiles.writeAll(files);
        return created;
    }

    /** The modwright.toml of a new project, with some more lines. */
    public static byte[] settings(String lines) {
        return ("format = " + ProjectSettings.FORMAT + "\n" + lines).getBytes(UTF_8);
    }

    private byte[] sourceFor(String name) throws IOException {
        try (InputStream template = Objects.requireNonNull(Starter.class.getResourceAsStream(this + ".modw.txt"))) {
            return new String(template.readAllBytes(), UTF_8)
                    .replace("${name}", name)
                    .getBytes(UTF_8);
        }
    }

    private String nameFor(Path folder) {
        Path last = folder.toAbsolutePath().normalize().getFileName();
        String name = (last == null ? "" : last.toString())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "_")
                .replaceAll("^_|_$", "");
        name = name.substring(0, Math.min(name.length(), LONGEST_NAME));
        if (name.isEmpty()) {
            return toString();
        }
        return Character.isDigit(name.charAt(0)) ? this + "_" + name : name;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
