package org.modwright.ide;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import org.modwright.core.text.Source;
import org.modwright.project.Folders;
import org.modwright.project.LiveMod;
import org.modwright.project.convert.ImageConversion;
import org.modwright.project.game.Game;

/**
 * The editor's texts and the mods that they belong to. Texts change at once, on the protocol's thread. Everything else
 * happens on one worker, which takes all the edits that have piled up together, so typing never queues checks.
 */
final class Workspace {
    /** A text that the editor has open. */
    record Open(Source source, int version) {}

    private final ExecutorService worker = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "modwright-check");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, fault) ->
                client().logMessage(new MessageParams(MessageType.Error, "This is a fault in Modwright: " + fault)));
        return thread;
    });
    private final Map<Path, Open> texts = new ConcurrentHashMap<>();
    private final Set<Path> edited = ConcurrentHashMap.newKeySet();
    private final Set<Path> folders = ConcurrentHashMap.newKeySet();
    private final Map<Path, OpenMod> mods = new ConcurrentHashMap<>();
    private final AtomicInteger imageVersion = new AtomicInteger();

    private volatile @Nullable LanguageClient client;
    private volatile GameTargets gameTargets = new GameTargets(Game.NONE);

    void connect(LanguageClient editor) {
        client = editor;
    }

    LanguageClient client() {
        return Objects.requireNonNull(client, "no editor is connected");
    }

    Optional<Open> text(Path file) {
        return Optional.ofNullable(texts.get(file));
    }

    void setText(Path file, Optional<Open> text) {
        text.ifPresentOrElse(open -> texts.put(file, open), () -> texts.remove(file));
        edited.add(file);
        later(() -> {});
    }

    /** It grows whenever an image changes on disk, which is no change to a GMOD that shows it. */
    int imageVersion() {
        return imageVersion.get();
    }

    void changedOnDisk(Path file) {
        if (ImageConversion.isImage(file)) {
            imageVersion.incrementAndGet();
        }
        // New or removed settings move files from one mod to another.
        boolean tookModsAway = !Files.exists(file) && mods.keySet().stream().anyMatch(root -> root.startsWith(file));
        later(LiveMod.isSettings(file) || tookModsAway ? this::reload : () -> touch(file));
    }

    void changeFolders(Collection<Path> added, Collection<Path> removed) {
        folders.removeAll(removed);
        folders.addAll(added);
        later(this::reload);
    }

    /** The game is fetched on the worker, so that no check runs without it meanwhile. */
    void useGame(Supplier<Game> game) {
        later(() -> {
            gameTargets = new GameTargets(game.get());
            reload();
        });
    }

    GameTargets gameTargets() {
        return gameTargets;
    }

    /** Answers on the worker, once every edit so far has been checked. */
    <T> CompletableFuture<T> ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(
                () -> {
                    refresh();
                    return question.get();
                },
                worker);
    }

    /** On the worker only, since it may read a whole mod. */
    OpenMod modOf(Path file) {
        Path root = rootOf(file);
        return mods.computeIfAbsent(root, unknown -> {
            boolean inDepth = folders.contains(root) || LiveMod.projectOf(file).isPresent();
            return new OpenMod(new LiveMod(root, inDepth, gameTargets.game()), gameTargets.game());
        });
    }

    Optional<OpenMod> knownModOf(Path file) {
        return Optional.ofNullable(mods.get(rootOf(file)));
    }

    Collection<OpenMod> mods() {
        return mods.values();
    }

    void stop() {
        worker.shutdown();
    }

    /** A file's mod is its project; or else the editor's folder that holds it; or else the files beside it. */
    private Path rootOf(Path file) {
        return LiveMod.projectOf(file)
                .or(() -> folders.stream().filter(file::startsWith).max(Comparator.comparingInt(Path::getNameCount)))
                .orElseGet(() -> Folders.parentOf(file));
    }

    private void touch(Path file) {
        if (!Folders.passesOver(rootOf(file), file)) {
            modOf(file).change().touch(file);
        }
    }

    private void reload() {
        mods.values().forEach(mod -> mod.withdrawDiagnostics(client()));
        mods.clear();
        for (Path folder : folders) {
            Folders.filesIn(folder, Integer.MAX_VALUE, Optional.empty(), (file, failure) -> {})
                    .forEach(this::modOf);
        }
        edited.addAll(texts.keySet());
    }

    /** The check queues behind the changes that are already waiting, so that one check covers them all. */
    private void later(Runnable change) {
        onWorker(() -> {
            change.run();
            onWorker(this::refresh);
        });
    }

    private void onWorker(Runnable task) {
        if (!worker.isShutdown()) {
            worker.execute(task);
        }
    }

    private void refresh() {
        Map<Path, Integer> versions = new HashMap<>();
        for (Path file : List.copyOf(edited)) {
            edited.remove(file);
            LiveMod mod = modOf(file).change();
            Open open = texts.get(file);
            if (open == null) {
                mod.close(file);
            } else {
                mod.edit(file, open.source().text());
                versions.put(file, open.version());
            }
        }
        mods.values().forEach(mod -> mod.refresh(client(), versions));
    }
}
