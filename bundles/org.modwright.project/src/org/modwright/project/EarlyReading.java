package org.modwright.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EcorePackage;
import org.modwright.core.io.Ahead;

/** Reads the small files of a batch on the other cores, before their turn. */
public final class EarlyReading<R> {
    /** In bytes. Many files that are read early are in memory at once. */
    private static final int LARGEST = 1 << 21;

    /** What is done to a file by itself, on any thread. */
    @FunctionalInterface
    public interface Reader<R> {
        R read(Path file) throws IOException;
    }

    private final Reader<R> reader;
    private final Ahead<Path, Optional<R>> ahead;

    public EarlyReading(List<Path> files, Reader<R> reader) {
        this.reader = reader;
        ahead = ahead(files, this::readIfSmall);
    }

    /** For any work on models. */
    static <T, R> Ahead<T, R> ahead(List<T> items, Function<T, R> work) {
        if (items.size() > 1) {
            // The classes of Ecore wait for each other as they are initialised, so two threads must not start that at
            // once.
            EcorePackage.eINSTANCE.eClass();
        }
        return new Ahead<>(items, work);
    }

    /** A file that was not foreseen is read now. */
    public R take(Path file) throws IOException {
        Optional<R> early = ahead.resultOf(file);
        return early.isPresent() ? early.get() : reader.read(file);
    }

    private Optional<R> readIfSmall(Path file) {
        try {
            return Files.size(file) > LARGEST ? Optional.empty() : Optional.of(reader.read(file));
        } catch (IOException metAgainInItsTurn) {
            return Optional.empty();
        }
    }
}
