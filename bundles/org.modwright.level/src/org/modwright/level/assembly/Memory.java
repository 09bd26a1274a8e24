package org.modwright.level.assembly;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.Later;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Stamp;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.format.ModelPath;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.level.plan.NamedFile;

/** What was made for a level, kept for as long as the files that it was made from stay the same. */
public final class Memory {
    /** Notes which files something is made from. */
    public final class Making {
        private final Findings findings = new Findings();
        private final Map<Path, Object> versions = new HashMap<>();

        private final Function<Path, Object> versionOf;

        private Making(Function<Path, Object> versionOf) {
            this.versionOf = versionOf;
        }

        /** See {@link Memory#expectModel}. */
        public void expectModel(NamedFile named) {
            Memory.this.expectModel(named);
        }

        public Findings findings() {
            return findings;
        }

        /** Call it before the file is read, so that a change meanwhile is noticed. The file need not exist. */
        public void uses(Path file) {
            versions.computeIfAbsent(file, versionOf);
        }

        /** Nothing after a finding. */
        public Optional<byte[]> bytes(NamedFile named) {
            try {
                Path file = SafeFiles.besideSource(named.source(), named.path());
                uses(file);
                return Optional.of(SafeFiles.read(file));
            } catch (IOException e) {
                named.reportUnreadable(e, findings);
                return Optional.empty();
            }
        }

        /** An editor's text comes before the disk's. Nothing after a finding. */
        public Optional<Source> text(NamedFile named) {
            Optional<Path> file = named.resolve();
            file.ifPresent(this::uses);
            String name = file.map(Path::toString).orElse(named.path());
            return file.flatMap(editedTexts)
                    .map(text -> Source.ofText(name, text))
                    .or(() -> bytes(named).map(bytes -> TextDecoder.decode(name, bytes, findings)));
        }
    }

    private record Entry(Object value, Place anchor, Making making) {}

    private final Map<Object, Entry> entries = new HashMap<>();
    private final Set<Object> asked = new HashSet<>();
    private final Map<Object, Later<Entry>> expected = new HashMap<>();
    private Function<Path, Optional<String>> editedTexts = file -> Optional.empty();

    public void use(Workshop workshop) {
        editedTexts = workshop::editedText;
    }

    /**
     * Gives what was made before, and reports its findings again; or makes it.
     *
     * @param key says what is made, and of what besides files. Equal keys must mean values of one type
     * @param anchor the place that asks for it. Findings at that place move with it
     */
    @SuppressWarnings("unchecked")
    public <T> T get(List<?> key, Place anchor, Findings findings, Function<Making, T> maker) {
        takeExpected(key);
        Entry known = entries.get(key);
        if (known == null || !isCurrent(known.making)) {
            entries.remove(key);
            known = make(anchor, new Making(this::versionOf), maker);
            entries.put(key, known);
        }
        asked.add(key);
        Place former = known.anchor;
        findings.addAll(known.making.findings, place -> place.equals(former) ? anchor : place);
        return (T) known.value;
    }

    private static Entry make(Place anchor, Making making, Function<Making, ?> maker) {
        return new Entry(Objects.requireNonNull(maker.apply(making)), anchor, making);
    }

    /** In Oni's unit or not, as its file says. Nothing after a finding. */
    public Optional<Selection> model(NamedFile named, Findings findings) {
        return ModelPath.parse(named.path(), named.place(), findings)
                .flatMap(path -> get(keyOf(named, path), named.place(), findings, readerOf(named, path))
                        .flatMap(scene -> path.select(scene, named.place(), findings)));
    }

    private static List<?> keyOf(NamedFile named, ModelPath path) {
        return List.of("scene", named.source(), path.file());
    }

    private static Function<Making, Optional<Scene>> readerOf(NamedFile named, ModelPath path) {
        return making -> path.sceneToKeep(named.source(), named.place(), making.findings(), making::uses);
    }

    /** Has another core read a model that is not known yet, and will be asked for soon. */
    void expectModel(NamedFile named) {
        ModelPath.parse(named.path())
                .filter(path -> !entries.containsKey(keyOf(named, path)))
                .ifPresent(path -> expected.computeIfAbsent(keyOf(named, path), key -> {
                    ImportSettings settings = ImportSettings.current();
                    return new Later<>(() -> settings.during(
                                    () -> make(named.place(), new Making(Stamp::of), readerOf(named, path))))
                            .start();
                }));
    }

    private void takeExpected(Object key) {
        Later<Entry> task = expected.remove(key);
        if (task != null) {
            entries.put(key, task.get());
        }
    }

    private boolean isCurrent(Making making) {
        return making.versions.entrySet().stream()
                .allMatch(file -> versionOf(file.getKey()).equals(file.getValue()));
    }

    private Object versionOf(Path file) {
        return editedTexts.apply(file).<Object>map(text -> text).orElseGet(() -> Stamp.of(file));
    }

    /** For a change that is known of, since the time of a file may be too coarse to show it. */
    public void forget(Path file) {
        expected.clear();
        entries.values()
                .removeIf(entry -> entry.making.versions.containsKey(file)
                        && !(entry.making.versions.get(file) instanceof String));
    }

    /** Drops what has not been asked for since the last call. */
    public void sweep() {
        entries.keySet().retainAll(asked);
        asked.clear();
        expected.clear();
    }

    public Set<Path> files() {
        return entries.values().stream()
                .flatMap(entry -> entry.making.versions.keySet().stream())
                .collect(Collectors.toSet());
    }
}
