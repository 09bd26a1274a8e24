package org.modwright.project.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.project.TomlText;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/** The user's own setting of where the game is and how it is started, which the command, the server and the workbench share. */
public record GameSetting(UserFolders folders) {
    private static final String GAME = "game";
    private static final String PLAY = "play";

    public Path file() {
        return folders.settings().resolve("settings.toml");
    }

    public Optional<Path> read() throws IOException {
        try {
            return valueOf(GAME, "C:\\Games\\Oni").map(file()::resolveSibling);
        } catch (InvalidPathException invalid) {
            throw new IOException(file() + " names no valid path", invalid);
        }
    }

    public void write(Optional<Path> game) throws IOException {
        set(GAME, game.map(folder -> folder.toAbsolutePath().toString()));
    }

    /** The command line that starts the game. No project can set it, so that no mod can make play run a program. */
    public Optional<String> command() throws IOException {
        return valueOf(PLAY, "Oni.exe -debugfiles");
    }

    public void writeCommand(String command) throws IOException {
        set(PLAY, Optional.of(command));
    }

    private Optional<String> valueOf(String key, String example) throws IOException {
        if (!Files.exists(file())) {
            return Optional.empty();
        }
        TomlParseResult toml = TomlText.parse(text());
        Object value = toml.get(key);
        if (toml.hasErrors() || !(value == null || value instanceof String)) {
            throw new IOException(file() + " should have a line such as: " + key + " = '" + example + "'");
        }
        return Optional.ofNullable((String) value);
    }

    /** Whatever else the file says stays. */
    private void set(String key, Optional<String> value) throws IOException {
        String line = value.map(text -> key + " = \"" + Toml.tomlEscape(text) + "\"\n")
                .orElse("");
        String others = Files.exists(file()) ? text().replaceAll("(?m)^[ \\t]*" + key + "[ \\t]*=.*\\R?", "") : "";
        SafeFiles.replace(file(), (line + others).getBytes(UTF_8));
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
