package org.modwright.project.play;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Arguments;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.binary.GameFolder;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Folders;
import org.modwright.project.LevelFile;
import org.modwright.project.Mod;
import org.modwright.project.Progress;
import org.modwright.project.game.Game;
import org.modwright.project.game.GameSetting;
import org.modwright.project.game.PlayRecord;
import org.modwright.project.game.UserFolders;
import org.modwright.project.ship.LevelFiles;
import org.modwright.project.ship.Shipment;
import org.modwright.project.ship.ShipmentReader;

/** Builds a mod, installs it into the user's game and starts that; and takes it out again. */
public final class Play {
    private static final String LEVEL_ZERO = "level0_Final";

    /** Is told what happens. */
    public interface Listener extends Progress {
        void found(Findings findings);

        void said(String line);
    }

    private final UserFolders user;
    private final List<Path> gameFolders;
    private final Path data;
    private final Listener listener;

    /** The first of the folders is the game's; with none, the user's setting names it. */
    public Play(UserFolders user, List<Path> named, Listener listener) throws IOException {
        this.user = user;
        this.listener = listener;
        GameSetting setting = new GameSetting(user);
        gameFolders = named.isEmpty() ? setting.read().stream().toList() : named;
        if (gameFolders.isEmpty()) {
            throw new IOException(
                    "it is not known where the game is; name its folder with --game, or in " + setting.file());
        }
        Path folder = gameFolders.get(0).toAbsolutePath().normalize();
        Path inner = Trees.child(folder, PlayRecord.DATA_FOLDER);
        data = Files.isDirectory(inner) ? inner : folder;
        if (!Files.isDirectory(data)
                || !(String.valueOf(data.getFileName()).equalsIgnoreCase(PlayRecord.DATA_FOLDER)
                        || Files.exists(new PlayRecord(data).folder())
                        || Files.exists(Trees.child(data, LEVEL_ZERO + ".dat")))) {
            throw new IOException("there is no " + PlayRecord.DATA_FOLDER + " in " + gameFolders.get(0));
        }
    }

    /** This command line, or else the user's setting, made ready to start in the game's folder. No shell sees it. */
    public ProcessBuilder launcher(Optional<String> given) throws IOException {
        GameSetting setting = new GameSetting(user);
        String commandLine = (given.isPresent() ? given : setting.command())
                .orElseThrow(() ->
                        new IOException("it is not known what starts the game; give --command, or write a line such as"
                                + " play = 'wine Oni.exe' into " + setting.file()));
        try {
            List<String> words = new ArrayList<>(Arguments.split(commandLine));
            if (words.isEmpty()) {
                throw new BadValueException("is empty");
            }
            Path home = Folders.parentOf(data);
            Path own = SafeFiles.inside(home, words.get(0));
            words.set(0, Files.isRegularFile(own) ? own.toString() : words.get(0));
            return new ProcessBuilder(words).directory(home.toFile());
        } catch (BadValueException e) {
            throw new IOException("the command that starts the game " + e.getMessage(), e);
        }
    }

    /** Nothing if the mod has errors; the game is then as it was before. */
    public Optional<Process> run(Path mod, boolean force, ProcessBuilder launcher) throws IOException {
        try (Installation installation = new Installation(data, user, () -> {})) {
            try {
                installation.mend();
                if (!install(mod, force, installation)) {
                    return Optional.empty();
                }
                return Optional.of(start(launcher, installation));
            } finally {
                tellOfKept(installation);
            }
        } catch (FileSystemException e) {
            throw withItsFile(e);
        }
    }

    private boolean install(Path mod, boolean force, Installation installation) throws IOException {
        // The installer's folder holds other copies of the levels, which the game does not load.
        Game game = Game.open(
                Stream.concat(Stream.of(data), gameFolders.stream().skip(1)).toList(), user.cache());
        Shipment shipment;
        try {
            shipment = ShipmentReader.read(mod, Mod.Purpose.BUILD, game, Optional.of(data), listener);
        } catch (IOException e) {
            throw new IOException("at " + mod + ", " + SafeFiles.reason(e), e);
        }
        Platform platform = Files.exists(Trees.child(data, LEVEL_ZERO + ".sep")) ? Platform.MAC : Platform.WINDOWS;
        LevelFiles levels = new LevelFiles(shipment, game, platform);
        shipment.findings().forEach(listener::found);
        if (!shipment.isFit(force)) {
            return false;
        }
        Map<String, byte[]> files = levels.laidOver(this::original);
        if (files.isEmpty()) {
            throw new IOException("found nothing of Oni's to install in " + mod);
        }
        leaveOwnFiles(files, mod);
        Findings ofFolder = new Findings();
        for (PlayRecord.Entry entry : installation.install(files)) {
            Path file = data.resolve(entry.path());
            switch (entry.action()) {
                case ADD -> listener.said("added " + entry.path());
                case REPLACE -> listener.said("replaced " + entry.path());
                case REMOVE -> listener.said("set aside " + entry.path());
                case FOLDER -> {}
            }
            if (entry.action() == PlayRecord.Action.ADD && LevelFile.isOne(file)) {
                GameFolder.check(file, Place.startOf(Source.ofBinary(file.toString())), ofFolder);
            }
        }
        listener.found(ofFolder);
        if (ofFolder.hasErrors() && !force) {
            installation.restore();
            return false;
        }
        return true;
    }

    /** A mod may lie in the game's folder, or be linked into it. Were its files replaced, a restore would undo later edits. */
    private void leaveOwnFiles(Map<String, byte[]> files, Path mod) throws IOException {
        Path own = Folders.key(mod);
        Path game = Folders.key(data);
        for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
            Path target = data;
            for (String name : file.getKey().split("/", -1)) {
                target = Trees.child(Folders.key(target), name);
            }
            if (target.startsWith(own) && !(game.startsWith(own) && target.startsWith(game))) {
                if (!Files.isRegularFile(target) || !Arrays.equals(SafeFiles.read(target), file.getValue())) {
                    throw new IOException(
                            "the game's " + file.getKey() + " would be written to " + target
                                    + ", which is in the mod itself; keep the mod outside the game's folder, with no link to it");
                }
                files.remove(file.getKey());
                listener.said("left " + file.getKey() + ", which is the mod's own file");
            }
        }
    }

    private Optional<Path> original(String name) {
        try {
            return new PlayRecord(data).original(Trees.child(data, name));
        } catch (IOException unlisted) {
            return Optional.empty();
        }
    }

    private static Process start(ProcessBuilder launcher, Installation installation) throws IOException {
        try {
            return launcher.start();
        } catch (IOException e) {
            installation.restore();
            throw new IOException(
                    "the command " + Wording.quote(launcher.command().get(0)) + " is no program in "
                            + launcher.directory() + " or on the path, so the mod was taken out again",
                    e);
        }
    }

    /** A sentence on a game that has ended. */
    public static String endOf(Process game) {
        return "The game's command ended" + (game.exitValue() == 0 ? "." : " with status " + game.exitValue() + ".");
    }

    /** Says in a sentence what it has done. */
    public String restore() throws IOException {
        try (Installation installation = new Installation(data, user, () -> {})) {
            int count = installation.restore();
            tellOfKept(installation);
            return count == 0
                    ? "Nothing is installed in " + data + "."
                    : "Restored " + Wording.count(count, "file") + " in " + data + ".";
        } catch (FileSystemException e) {
            throw withItsFile(e);
        }
    }

    private static IOException withItsFile(FileSystemException failure) {
        return new IOException("at " + failure.getFile() + ", " + SafeFiles.reason(failure), failure);
    }

    private void tellOfKept(Installation installation) {
        installation
                .kept()
                .forEach(copy -> listener.said(copy.getFileName()
                        + " had been changed in the game's folder; that version is kept as " + copy));
    }
}
