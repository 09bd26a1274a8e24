package org.modwright.geometry.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.geometry.format.collada.ColladaReader;
import org.modwright.geometry.format.gltf.GltfReader;
import org.modwright.geometry.format.obj.ObjReader;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Scene;
import org.modwright.schema.xml.MalformedXmlException;

/** Reads a model file of any format. */
public final class ModelReader {
    private record Known(Scene scene, Findings findings, Map<Path, byte[]> files, ImportSettings settings) {}

    /** A source that names a model is compiled at every key stroke, and comparing bytes is far quicker than parsing. */
    private static final Map<Path, SoftReference<Known>> KNOWN = new ConcurrentHashMap<>();

    private ModelReader() {}

    /** Nothing after a fatal finding. The file has the extension of a {@link ModelFormat}. */
    public static Optional<Scene> read(Path file, byte[] bytes, Findings findings) {
        return read(file, bytes, findings, new Companions(file, findings));
    }

    /** For a caller that keeps the scene by itself. It is told of each file that the scene is made from. */
    static Optional<Scene> readFor(Path source, Path file, Findings findings, Consumer<Path> used) throws IOException {
        used.accept(file);
        Companions companions = new Companions(file, source, findings);
        Optional<Scene> scene = read(file, SafeFiles.read(file), findings, companions);
        companions.filesRead().keySet().forEach(used);
        return scene;
    }

    /** The same, without parsing again a file that has not changed. */
    static Optional<Scene> readAgain(Path file, Findings findings) throws IOException {
        SoftReference<Known> kept = KNOWN.get(file);
        Known known = kept == null ? null : kept.get();
        if (known != null && known.settings.equals(ImportSettings.current()) && isCurrent(known)) {
            findings.addAll(known.findings, UnaryOperator.identity());
            return Optional.of(known.scene);
        }
        KNOWN.remove(file);
        byte[] bytes = SafeFiles.read(file);
        Companions companions = new Companions(file, findings);
        Optional<Scene> scene = read(file, bytes, findings, companions);
        companions.filesRead().put(file, bytes);
        // Materials that are missing may come, which no comparison of bytes would show.
        boolean lacksMaterials = ModelFormat.of(file).orElseThrow() == ModelFormat.OBJ
                && findings.all().stream().anyMatch(found -> found.rule().equals(ModelRules.MISSING_COMPANION));
        if (scene.isPresent() && !lacksMaterials) {
            KNOWN.put(
                    file,
                    new SoftReference<>(
                            new Known(scene.get(), findings.copy(), companions.filesRead(), ImportSettings.current())));
        }
        return scene;
    }

    private static boolean isCurrent(Known known) {
        try {
            for (Map.Entry<Path, byte[]> file : known.files.entrySet()) {
                if (!Arrays.equals(SafeFiles.read(file.getKey()), file.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (IOException gone) {
            return false;
        }
    }

    private static Optional<Scene> read(Path file, byte[] bytes, Findings findings, Companions companions) {
        String name = FileNames.unescape(FileNames.baseName(file));
        int fatalBefore = findings.fatalCount();
        try {
            ModelFormat format = ModelFormat.of(file).orElseThrow();
            boolean isBinary = format == ModelFormat.GLB || (format == ModelFormat.GLTF && GltfReader.isBinary(bytes));
            Source source = isBinary
                    ? Source.ofBinary(file.toString())
                    : Source.ofLaterText(
                            file.toString(),
                            () -> textOf(file.toString(), bytes).text());
            Scene scene = switch (format) {
                case GLTF, GLB -> GltfReader.read(name, source, bytes, companions, findings);
                case DAE -> ColladaReader.read(name, source, bytes, companions, findings);
                case OBJ -> new ObjReader(source, companions, findings).read(name);
            };
            companions.reportForeignImages();
            Namesakes namesakes = Namesakes.inOneModel(findings);
            scene.materials().forEach(material -> namesakes.add(material, file, Place.startOf(source)));
            return Optional.of(FiniteScene.of(scene, findings, Place.startOf(source)))
                    .filter(whole -> findings.fatalCount() == fatalBefore)
                    .map(ImportSettings.current().change());
        } catch (BadModelException e) {
            e.report(findings);
            return Optional.empty();
        } catch (MalformedXmlException reported) {
            return Optional.empty();
        }
    }

    /** Old exporters write names in their system's code page, which is no reason to refuse the geometry. */
    public static Source textOf(String name, byte[] bytes) {
        Findings decoding = new Findings();
        Source source = TextDecoder.decode(name, bytes, decoding);
        return decoding.hasFatal() ? Source.ofText(name, new String(bytes, ISO_8859_1)) : source;
    }
}
