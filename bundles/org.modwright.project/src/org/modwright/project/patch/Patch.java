package org.modwright.project.patch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;
import org.modwright.project.Wildcard;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The commands of one .oni-patch file. */
public final class Patch {
    public static final String EXTENSION = "oni-patch";

    /** One command. The files are the pattern of its targets, which counts unless they are named; it may be empty. */
    record Step(Place place, String files, Selector selector, Change change) {}

    private final Source source;
    private final List<Step> steps;
    private final boolean hasScript;

    Patch(Source source, List<Step> steps, boolean hasScript) {
        this.source = source;
        this.steps = steps;
        this.hasScript = hasScript;
    }

    /** By the extension, in any letter case. */
    public static boolean isOne(Path file) {
        return List.of(EXTENSION, "patch").contains(FileNames.extension(file));
    }

    /** After a fatal finding it lacks the commands at fault, and must not be applied. */
    public static Patch read(Path file, byte[] bytes, Findings findings) {
        return new PatchReader(TextDecoder.decode(file.toString(), bytes, findings), findings).read();
    }

    public Place place() {
        return Place.startOf(source);
    }

    /** The name of the asset that it is for, which is that of its file. */
    public String name() {
        return FileNames.unescape(FileNames.baseName(Path.of(source.name())));
    }

    /** Those of the names that it is for. Unless one is its very name, a hyphen stands for any run of characters. */
    public List<String> targetsAmong(Collection<String> names) {
        String name = name();
        if (names.contains(name)) {
            return List.of(name);
        }
        return !name.contains("-")
                ? List.of()
                : names.stream()
                        .filter(other -> Wildcard.matches(name, '-', other))
                        .sorted()
                        .toList();
    }

    /** The XML files that its commands name with {@code Files}, from its own folder and within its project. */
    SortedMap<Path, Patch> byNamedFiles() throws IOException {
        SortedMap<Path, List<Step>> named = new TreeMap<>();
        for (Step step : steps) {
            for (Path file : step.files().isEmpty() ? List.<Path>of() : filesOf(step)) {
                named.computeIfAbsent(file, first -> new ArrayList<>()).add(step);
            }
        }
        SortedMap<Path, Patch> patches = new TreeMap<>();
        named.forEach((file, own) -> patches.put(file, new Patch(source, own, hasScript)));
        return patches;
    }

    private List<Path> filesOf(Step step) throws IOException {
        String path = step.files().replace('\\', '/');
        int cut = path.lastIndexOf('/') + 1;
        String pattern = path.substring(cut).toLowerCase(Locale.ROOT);
        Path folder = ProjectFolder.inside(Path.of(source.name()), path.substring(0, cut) + ".")
                .orElseThrow(() -> new IOException(Wording.quote(path) + " lies outside the patch's project"));
        List<Path> files = Folders.filesIn(folder.resolve("."), 1, Optional.empty(), (file, failure) -> {}).stream()
                .map(Path::normalize)
                .filter(file -> FileNames.extension(file).equals("xml"))
                .filter(file -> Wildcard.matches(
                        pattern, '*', String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT)))
                .toList();
        if (files.isEmpty()) {
            throw new IOException("no XML file is called " + Wording.quote(path) + ", as line "
                    + step.place().line() + " has it");
        }
        return files;
    }

    boolean hasScript() {
        return hasScript;
    }

    List<Step> steps() {
        return steps;
    }

    /** Gives the step at which XmlTools would stop, if there is one. */
    Optional<Step> applyTo(Element root, String name, Change.Watcher watcher, Findings findings) {
        Allowance allowance = new Allowance(source.text().length() + Elements.sizeOf(root, 0));
        for (Step step : steps) {
            try {
                List<Node> matches = step.selector().select(root);
                if (matches.isEmpty()) {
                    Finding finding = findings.report(
                            PatchRules.NO_MATCH,
                            step.place(),
                            Wording.quote(name) + " has nothing that matches " + step.selector());
                    if (!(step.change() instanceof ValueChange)) {
                        return Optional.of(step);
                    }
                    finding.as(Severity.WARNING);
                }
                step.change().apply(matches, watcher, allowance);
            } catch (BadValueException e) {
                findings.report(
                        PatchRules.BAD_PATCH,
                        step.place(),
                        "in " + Wording.quote(name) + ", the command " + e.getMessage());
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }
}
