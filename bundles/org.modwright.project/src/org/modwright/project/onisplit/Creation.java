package org.modwright.project.onisplit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.media.Sounds;
import org.modwright.oni.media.SubtitleLines;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.data.BinaryData;
import org.modwright.oni.model.data.DataFactory;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.project.EarlyReading;
import org.modwright.project.Form;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** -create and its narrower kinds: .oni files from whatever their extensions say, and from all that those link by path. */
final class Creation {
    /**
     * A file to make .oni files of.
     *
     * @param tag what it is to become, or nothing if its extension decides
     */
    private record Task(Path file, String tag, boolean isLinked) {}

    private static final List<String> BINARY_CLASSES = List.of("OBJC", "PAR3", "TMBD", "ONIE", "SABD");

    private final Job job;
    private final TextureMaker.Options imageOptions;
    private final Deque<Task> waiting = new ArrayDeque<>();
    private final Map<String, Path> sourcesByName = new HashMap<>();

    Creation(Job job) throws BadCallException {
        this.job = job;
        imageOptions = ImportOptions.ofImages(job.call());
    }

    void run() throws BadCallException {
        ImportSettings settings = ImportOptions.ofModels(job.call());
        List<Path> files = job.outputAndFiles();
        EarlyReading<XmlInput> xml =
                new EarlyReading<>(files.stream().filter(Creation::isXml).toList(), file -> readXml(file, settings));
        for (Path file : files) {
            waiting.add(new Task(file, job.call().variant().toUpperCase(Locale.ROOT), false));
        }
        settings.during(() -> {
            while (!waiting.isEmpty()) {
                Task task = waiting.remove();
                job.run(task.file(), (file, findings) -> create(task, xml, findings));
            }
            return job;
        });
    }

    private static boolean isXml(Path file) {
        return FileNames.extension(file).equals("xml");
    }

    /** The settings go with a thread, and this may be another. */
    private static XmlInput readXml(Path file, ImportSettings settings) throws IOException {
        try {
            return settings.during(() -> {
                try {
                    return XmlInput.read(file);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void create(Task task, EarlyReading<XmlInput> xml, Findings findings) throws IOException {
        boolean isXml = isXml(task.file());
        for (Sourced<OniFile> file :
                isXml ? accept(task.file(), xml.take(task.file()), findings) : read(task, findings)) {
            if (!isXml && !findings.hasFatal()) {
                new OniAsset(file).check(Optional.empty(), findings);
            }
            if (!findings.hasFatal() && !hasDanglingLink(task.file(), file.model())) {
                Path earlier = sourcesByName.put(file.model().getName(), task.file());
                if (earlier != null) {
                    job.log()
                            .warn(task.file() + " replaces the "
                                    + Wording.quote(file.model().getName()) + " that was made from " + earlier);
                }
                job.write(file.model());
            }
        }
    }

    private boolean hasDanglingLink(Path source, OniFile file) {
        for (Instance instance : file.getInstances()) {
            for (Slot slot : Slot.links(instance)) {
                if (slot.link() instanceof Link.Dangling link) {
                    job.fail(source + " cannot be encoded, as no instance has the id " + Wording.quote(link.id()));
                    return true;
                }
            }
        }
        return false;
    }

    private List<Sourced<OniFile>> read(Task task, Findings findings) throws IOException {
        Path file = task.file();
        String extension = FileNames.extension(file);

        if (extension.equals("bin")) {
            return listOf(readPart(file, findings));
        }
        if (ImageFormat.ofName(file.toString()).isPresent() && fits(task, "TXMP")) {
            return List.of(
                    TextureMaker.ofImage(file, ImageFormat.readStored(SafeFiles.read(file)), imageOptions, findings));
        }
        Form form = Form.ofAny(file).orElse(Form.ONI);
        if (form.isModel() && (task.isLinked() || fits(task, "M3GM", "TRBS", "OBAN"))) {
            return new ModelCreation(file, findings, job.log()).make(task.tag(), task.isLinked());
        }
        if (form == Form.TXT && fits(task, "SUBT")) {
            return List.of(
                    SubtitleLines.read(file, SubtitleLines.decode(file, SafeFiles.read(file), findings), findings));
        }
        if (form.isMedium() && task.tag().isEmpty()) {
            return listOf(Sounds.read(file, SafeFiles.read(file), form == Form.WAV, findings));
        }
        job.log().warn(file + " is passed over, as " + job.call().word() + " takes no such file");
        return List.of();
    }

    private static List<Sourced<OniFile>> listOf(Optional<Sourced<OniFile>> file) {
        return file.isPresent() ? List.of(file.get()) : List.of();
    }

    private static boolean fits(Task task, String... tags) {
        return task.tag().isEmpty() || List.of(tags).contains(task.tag());
    }

    private List<Sourced<OniFile>> accept(Path file, XmlInput input, Findings findings) {
        input.linked().forEach(this::follow);
        job.warnOf(input.forgiven());
        findings.addAll(input.findings());
        if (input.file().isEmpty() && !findings.hasFatal()) {
            job.fail(job.call().word() + " can make nothing of " + file);
        }
        return listOf(input.file());
    }

    private void follow(Path linked) {
        if (job.addInput(linked)) {
            waiting.add(new Task(linked, "", true));
        }
    }

    /** The bare part of a BINA. OniSplit spells its class forwards in the name. */
    private static Optional<Sourced<OniFile>> readPart(Path file, Findings findings) throws IOException {
        byte[] part = SafeFiles.read(file);
        Origins origins = new Origins(Source.ofBinary(file.toString()));
        String tag = new StringBuilder(new String(part, 0, Math.min(part.length, Templates.TAG_LENGTH), ISO_8859_1))
                .reverse()
                .toString();
        if (!BINARY_CLASSES.contains(tag)) {
            findings.report(
                    InputRules.UNKNOWN_FORMAT,
                    Place.startOf(origins.source()),
                    "a .bin file must start with the tag of a BINA class, backwards: "
                            + Wording.either(BINARY_CLASSES));
            return Optional.empty();
        }
        BinaryData data = StructLayout.blank(DataFactory.eINSTANCE.createBinaryData());
        data.setDataSize(part.length);
        data.setData(part);
        return Optional.of(new Sourced<>(OniFiles.of("BINA" + tag + Binaries.nameOf(file), List.of(data)), origins));
    }
}
