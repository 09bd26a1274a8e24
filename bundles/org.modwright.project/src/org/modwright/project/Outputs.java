package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.dsl.decompile.OniDecompiler;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.convert.ImageConversion;
import org.modwright.project.convert.Media;

/** Writes assets into one folder, and never one over another or over an input. */
public final class Outputs {
    private final Path folder;
    private final boolean force;
    private final Predicate<Path> isInput;
    private final BiConsumer<Path, IOException> failures;
    private final Map<String, Place> claimed = new HashMap<>();
    private final List<Path> written = new ArrayList<>();

    /** With {@code force}, binaries are written even from input that has errors, and sources are replaced. */
    public Outputs(Path folder, boolean force, Predicate<Path> isInput, BiConsumer<Path, IOException> failures) {
        this.folder = folder;
        this.force = force;
        this.isInput = isInput;
        this.failures = failures;
    }

    public int count() {
        return written.size();
    }

    public List<Path> written() {
        return List.copyOf(written);
    }

    /** Writes each asset under its own name, as a binary and perhaps as XML too. */
    public void build(Input input, boolean withXml) {
        if (input.findings().hasErrors() && !force) {
            return;
        }
        for (Asset asset : input.assets()) {
            String baseName = FileNames.escape(asset.name());
            if (write(input, asset, baseName, asset.binaryForm()) && withXml) {
                write(input, asset, baseName, Form.XML);
            }
        }
    }

    /** Writes each asset of a level file that could be read as a .oni. */
    public void unpack(Input input) {
        for (Asset asset : input.assets()) {
            OniFile stored =
                    SpecialForms.plainUnchanged(((OniAsset) asset).file().model());
            write(
                    input,
                    asset,
                    freeName(asset, Form.ONI) + "." + Form.ONI,
                    file -> SafeFiles.stream(file, out -> OniWriter.write(stored, out)));
        }
    }

    private String freeName(Asset asset, Form form) {
        return OniNames.freeFileName(asset.name(), taken -> isClaimed(taken, form));
    }

    private boolean isClaimed(String baseName, Form form) {
        return claimed.containsKey((baseName + "." + form).toLowerCase(Locale.ROOT));
    }

    /** Writes an input under its base name; or, if it has several assets or is a level file, each under its own name. */
    public void convert(Input input, Form form) {
        boolean isRefused = form.isBinary() && input.findings().hasErrors() && !force;
        for (Asset asset : input.assets()) {
            String baseName =
                    input.assets().size() == 1 ? FileNames.baseName(input.file()) : FileNames.escape(asset.name());
            if (LevelFile.isOne(input.file())) {
                baseName = freeName(asset, form);
            }
            if (form.isBinary() && form != asset.binaryForm()) {
                String reason =
                        Wording.quote(asset.name()) + " is of the other game; its binary form is " + asset.binaryForm();
                failures.accept(folder.resolve(FileNames.baseName(input.file()) + "." + form), new IOException(reason));
            } else if (!isRefused && writeConverted(input, asset, baseName, form) && form != Form.MODW) {
                warnIfRenamed(input, asset, baseName);
            }
        }
    }

    public void refuse(String fileName, IOException reason) {
        failures.accept(folder.resolve(fileName), reason);
    }

    /**
     * Writes a model file, which comes first, and what goes beside it. Models may share an image. A source may name a model
     * in this very folder, so without force only what an earlier export left is replaced; and no image is, since it may
     * have been painted over.
     */
    public void writeModel(Map<String, byte[]> files, Place place, Findings findings) {
        String model = files.keySet().iterator().next();
        Place earlier = claimed.putIfAbsent(model.toLowerCase(Locale.ROOT), place);
        if (earlier != null) {
            reportClash(model, place, earlier, findings);
            return;
        }
        writeShared(files);
    }

    /** The same for files that another input may give too. */
    public void writeShared(Map<String, byte[]> files) {
        Path file = folder;
        try {
            file = SafeFiles.inside(folder, files.keySet().iterator().next());
            boolean isOurExport = Files.isRegularFile(file) && ModelFormat.isOurs(SafeFiles.read(file));
            List<Path> fresh = new ArrayList<>();
            Map<Path, byte[]> changed = new LinkedHashMap<>();
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                file = SafeFiles.inside(folder, entry.getKey());
                if (written.contains(file)) {
                    continue;
                }
                boolean differs = Files.isRegularFile(file) && !Arrays.equals(SafeFiles.read(file), entry.getValue());
                if (differs && isInput.test(file)) {
                    throw new IOException("it is one of the inputs; choose another folder with -o");
                }
                if (differs && !force && (!isOurExport || ImageConversion.isImage(file))) {
                    throw new IOException("a file with other content is there; use --force to replace it");
                }
                fresh.add(file);
                if (differs || !Files.isRegularFile(file)) {
                    changed.put(file, entry.getValue());
                }
            }
            file = fresh.stream().findFirst().orElse(file);
            SafeFiles.writeAll(changed);
            written.addAll(fresh);
        } catch (IOException e) {
            failures.accept(file, e);
        }
    }

    private static void warnIfRenamed(Input input, Asset asset, String baseName) {
        if (asset instanceof OniAsset) {
            String name =
                    OniNames.withTag(asset.name().substring(0, Templates.TAG_LENGTH), FileNames.unescape(baseName));
            if (!name.equals(asset.name())) {
                String message = "the output is named after this file, which makes " + Wording.quote(asset.name())
                        + " into " + Wording.quote(name);
                input.findings()
                        .report(ProjectRules.RENAMED, asset.place(), message)
                        .withFix("Use build, or rename the file");
            }
        }
    }

    private boolean write(Input input, Asset asset, String baseName, Form form) {
        return write(
                input, asset, baseName + "." + form, file -> SafeFiles.stream(file, out -> asset.encode(form, out)));
    }

    private boolean writeConverted(Input input, Asset asset, String baseName, Form form) {
        if (form.isBinary()) {
            return write(input, asset, baseName, form);
        }
        return write(
                input,
                asset,
                baseName + "." + form,
                file -> writeSource(file, out -> {
                    if (form == Form.XML) {
                        asset.encode(form, out);
                    } else {
                        out.write(contentOf(input, asset, form));
                    }
                }));
    }

    @FunctionalInterface
    private interface Writing {
        void into(Path file) throws IOException;
    }

    private boolean write(Input input, Asset asset, String fileName, Writing writing) {
        // Windows and macOS take names that differ in case for one file.
        Place earlier = claimed.putIfAbsent(
                fileName.toLowerCase(Locale.ROOT),
                input.assets().size() == 1 ? asset.place().withoutRest() : asset.place());
        if (earlier != null) {
            reportClash(fileName, asset.place(), earlier, input.findings());
            return false;
        }
        Path file = folder;
        try {
            file = SafeFiles.inside(folder, fileName);
            if (isInput.test(file)) {
                throw new IOException("it is one of the inputs; choose another folder with -o");
            }
            writing.into(file);
            written.add(file);
            return true;
        } catch (IOException e) {
            failures.accept(file, e);
        }
        return false;
    }

    private void writeSource(Path file, SafeFiles.Content content) throws IOException {
        if (force || !Files.isRegularFile(file)) {
            SafeFiles.stream(file, content);
        } else if (!SafeFiles.holds(file, content)) {
            throw new IOException("a source with other content is there; use --force to replace it");
        }
    }

    private byte[] contentOf(Input input, Asset asset, Form form) throws IOException {
        if (form == Form.MODW && Neighbours.collectionIn(asset).isPresent()) {
            return OniDecompiler.decompile(((OniAsset) asset).file().model(), Neighbours.of(input, isInput))
                    .getBytes(UTF_8);
        }
        return form.isMedium() ? Media.encode(asset, form) : asset.encode(form);
    }

    public static void reportClash(String fileName, Place place, Place earlier, Findings findings) {
        findings.report(
                        ProjectRules.DUPLICATE_OUTPUT,
                        place,
                        Wording.quote(fileName) + " is made from another input already")
                .withNote("the other input", earlier);
    }
}
