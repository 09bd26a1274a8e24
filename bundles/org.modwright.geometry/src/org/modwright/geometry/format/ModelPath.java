package org.modwright.geometry.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;

/**
 * How a source names a model: {@code models/crane.glb}, or {@code models/crane.glb#arm} for a part of it.
 *
 * @param part the name of a node or of an animation; empty for the whole file
 */
public record ModelPath(String file, String part) {
    private static final Pattern EXTENSION = Pattern.compile("\\.(?i:gltf|glb|dae|obj)");
    private static final Pattern FORM = Pattern.compile("(?s)(.*?" + EXTENSION + ")(?:#(.*))?");

    public static boolean isMentionedIn(String text) {
        return EXTENSION.matcher(text).find();
    }

    /** Whether a file is of a kind that holds a part of a model. */
    public static boolean mayBeCompanion(Path file) {
        return List.of("bin", "glbin", "glbuf", "mtl").contains(FileNames.extension(file));
    }

    /** Nothing if it names no kind of model file. */
    public static Optional<ModelPath> parse(String text) {
        Matcher form = FORM.matcher(text);
        return form.matches()
                ? Optional.of(new ModelPath(form.group(1), form.group(2) == null ? "" : form.group(2)))
                : Optional.empty();
    }

    /** Reads what a text names, and reports at its place whatever is wrong. */
    public static Optional<Selection> load(String text, Path source, Place place, Findings findings) {
        return parse(text, place, findings)
                .flatMap(named ->
                        named.scene(source, place, findings).flatMap(scene -> named.select(scene, place, findings)));
    }

    /** Nothing after a finding. */
    public static Optional<ModelPath> parse(String text, Place place, Findings findings) {
        Optional<ModelPath> path = parse(text);
        if (path.isEmpty()) {
            findings.report(
                            InputRules.MISSING_FILE,
                            place,
                            Wording.quote(text) + " is no kind of model that Modwright reads")
                    .withFix("Export it as .glb, .gltf, .dae or .obj, and name that file");
        }
        return path;
    }

    public Optional<Scene> scene(Path source, Place place, Findings findings) {
        return scene(source, place, findings, ModelReader::readAgain);
    }

    /** For a caller that keeps the scene by itself. It is told of each file that the scene is made from. */
    public Optional<Scene> sceneToKeep(Path source, Place place, Findings findings, Consumer<Path> used) {
        return scene(source, place, findings, (model, inModel) -> ModelReader.readFor(source, model, inModel, used));
    }

    private interface Reader {
        Optional<Scene> read(Path model, Findings findings) throws IOException;
    }

    private Optional<Scene> scene(Path source, Place place, Findings findings, Reader reader) {
        Findings inModel = new Findings();
        try {
            return reader.read(SafeFiles.besideSource(source, file), inModel);
        } catch (IOException e) {
            findings.report(
                    InputRules.MISSING_FILE, place, "cannot read " + Wording.quote(file) + ": " + SafeFiles.reason(e));
            return Optional.empty();
        } finally {
            for (Finding found : inModel.all()) {
                Finding here = findings.report(
                                found.rule(), place, "in " + Wording.quote(file) + ", " + found.message())
                        .withNote("in the model file", found.place());
                Optional.ofNullable(found.fix()).ifPresent(here::withFix);
            }
        }
    }

    public Optional<Selection> select(Scene scene, Place place, Findings findings) {
        Optional<Selection> selection = part.isEmpty() ? Optional.of(Selection.all(scene)) : Selection.of(scene, part);
        if (selection.isEmpty()) {
            findings.report(
                            ModelRules.WRONG_CONTENT,
                            place,
                            Wording.quote(file) + " has no node or animation called " + Wording.quote(part))
                    .withChoices(part, partsOf(scene));
        }
        return selection;
    }

    /** All that may follow the {@code #}. */
    public static List<String> partsOf(Scene scene) {
        return Stream.concat(scene.nodes().map(Node::name), scene.clips().stream())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
