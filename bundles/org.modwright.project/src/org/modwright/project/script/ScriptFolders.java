package org.modwright.project.script;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.bsl.Script;
import org.modwright.core.io.Trees;
import org.modwright.project.Folders;
import org.modwright.project.game.Game;
import org.modwright.project.game.PlayRecord;

/** Where the game keeps its own scripts, and whether a mod's are loaded with them. */
public final class ScriptFolders {
    /** In a folder of scripts, it says that the game's own are not wanted there. */
    public static final String IGNORE_OTHERS = "ignore.txt";

    private static final String OF_GAME = "IGMD";

    private ScriptFolders() {}

    static boolean standsAlone(Path folder) {
        return child(folder, IGNORE_OTHERS).isPresent();
    }

    static boolean areIn(Game game) {
        return dataFoldersOf(game).findAny().isPresent();
    }

    /** As they were before {@code play} installed a mod. */
    static List<Path> ofGame(Game game, String levelName) {
        Map<String, Path> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Path data : dataFoldersOf(game).toList()) {
            PlayRecord played = new PlayRecord(data);
            Stream.concat(
                            scriptsIn(played.backups(), levelName),
                            scriptsIn(data, levelName).flatMap(file -> played.original(file).stream()))
                    .forEach(file -> byName.putIfAbsent(ModScripts.nameOf(file), file));
        }
        return List.copyOf(byName.values());
    }

    /** The game may be named by its GameDataFolder, or by the folder above that. */
    private static Stream<Path> dataFoldersOf(Game game) {
        return game.folders().stream()
                .map(folder -> child(folder, PlayRecord.DATA_FOLDER).orElse(folder))
                .filter(data -> child(data, OF_GAME).isPresent());
    }

    private static Stream<Path> scriptsIn(Path data, String levelName) {
        return child(data, OF_GAME).flatMap(all -> child(all, levelName)).stream()
                .flatMap(folder ->
                        Folders.filesIn(folder, 1, Optional.empty(), Script::isOne, (file, failure) -> {}).stream())
                .map(file -> file.toAbsolutePath().normalize());
    }

    private static Optional<Path> child(Path folder, String name) {
        try {
            return Optional.of(Trees.child(folder, name)).filter(Files::exists);
        } catch (IOException unlisted) {
            return Optional.empty();
        }
    }
}
