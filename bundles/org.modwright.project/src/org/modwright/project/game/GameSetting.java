package org.modwright.project.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/** The user's own setting of where the game is, which the command, the server and the workbench share. */
public record GameSetting(UserFolders folders) {
    private static final String KEY = "game";
    private static final Pattern LINE = Pattern.compile("(?m)^[ \\t]*" + KEY + "[ \\t]*=.*\\R?");

    public Path file() {
        return folders.settings().resolve("settings.toml");
    }

    public Optional<Path> read() throws IOException {
        if (!Files.exists(file())) {
            return Optional.empty();
        }
        TomlParseResult toml = Toml.parse(text());
        Object value = toml.get(KEY);
        if (toml.hasErrors() || !(value == null || value instanceof String)) {
            throw new IOException(file() + " should have a line such as: " + KEY + " = 'C:\\Games\\Oni'");
        }
        try {
            return Optional.ofNullable((String) value).map(file()::resolveSibling);
        } catch (InvalidPathException invalid) {
            throw new IOException(file() + " names no valid path", invalid);
        }
    }

    /** Whatever else the file says stays. */
    public void write(Optional<Path> game) throws IOException {
        String line = game.map(folder ->
                        KEY + " = \"" + Toml.tomlEscape(folder.toAbsolutePath().toString()) + "\"\n")
                .orElse("");
        SafeFiles.replace(
                file(), (line + (Files.exists(file()) ? LINE.matcher(text()).replaceAll("") : "")).getBytes(UTF_8));
    }

    /** The folders that are named; or else that of the setting; or else no game. */
    public Game open(List<Path> named) throws IOException {
        if (!named.isEmpty()) {
            return Game.open(named, folders.cache());
        }
        Optional<Path> set = read();
        if (set.isPresent() && !Files.isDirectory(set.get())) {
            throw new IOException("there is no folder " + set.get() + ", which " + file() + " names");
        }
        return set.isEmpty() ? Game.NONE : Game.open(List.of(set.get()), folders.cache());
    }

    private String text() throws IOException {
        return TextDecoder.decode(file().toString(), SafeFiles.read(file()), new Findings())
                .text();
    }
}
