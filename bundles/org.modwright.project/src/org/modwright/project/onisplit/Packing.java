package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.sound.MacSound;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Sourced;

/** -import and pack. Whatever can be read is packed, so every rule only warns. */
final class Packing {
    private static final Map<String, Platform> TYPES = Map.of(
            "nosep", Platform.WINDOWS,
            "pc", Platform.WINDOWS,
            "sep", Platform.MAC,
            "pcdemo", Platform.MAC,
            "macintel", Platform.MAC,
            "ppc", Platform.MAC);

    private final Job job;
    private final Binaries binaries;
    private final Map<String, Sourced<OniFile>> chosen = new TreeMap<>();

    Packing(Job job, Binaries binaries) {
        this.job = job;
        this.binaries = binaries;
    }

    void run() throws BadCallException {
        Call call = job.call();
        boolean isImport = call.command() == Command.IMPORT;
        String type = isImport ? call.variant() : call.value("-type:").orElse("");
        if (!type.isEmpty() && !TYPES.containsKey(type)) {
            throw new BadCallException("-type: has no value " + Wording.quote(type) + "; use "
                    + Wording.either(new TreeSet<>(TYPES.keySet())));
        }
        List<String> operands = call.operands(isImport ? 2 : 1, Integer.MAX_VALUE);
        Path output = BatchPaths.path(isImport ? operands.get(operands.size() - 1) : call.required("-out"));
        read(isImport ? operands.subList(0, operands.size() - 1) : operands, isImport);
        if (!job.addInput(output)) {
            throw new BadCallException("cannot write " + output + ": it is one of the inputs");
        }
        if (job.hasFailed()) {
            return;
        }
        if (chosen.isEmpty()) {
            throw new BadCallException("found no .oni file to pack");
        }
        Platform platform = type.isEmpty() ? platformOfSounds() : TYPES.getOrDefault(type, Platform.WINDOWS);
        for (Sourced<OniFile> file : chosen.values()) {
            check(file, platform);
            setByteOrder(file.model(), type.equals("ppc"));
        }
        if (!job.hasFailed()) {
            write(output, platform);
        }
    }

    /** From the last to the first, so that a file that is replaced by one of the same name is not even read. */
    private void read(List<String> operands, boolean onlyFolders) throws BadCallException {
        for (int i = operands.size() - 1; i >= 0; i--) {
            List<Path> files = new ArrayList<>(filesOf(operands.get(i), onlyFolders));
            Set<String> later = Set.copyOf(chosen.keySet());
            files.removeIf(file -> !job.addInput(file) || later.contains(Binaries.nameOf(file)));
            binaries.each(files, name -> !later.contains(name), (file, home, findings) -> {
                Sourced<OniFile> first = chosen.putIfAbsent(file.model().getName(), file);
                if (first != null) {
                    job.log()
                            .warn(home + " is left out, as "
                                    + first.origins().source().name() + " has the same name");
                }
            });
        }
    }

    private List<Path> filesOf(String operand, boolean onlyFolders) throws BadCallException {
        List<Path> files = onlyFolders ? List.of() : BatchPaths.files(operand);
        if (files.isEmpty() && !operand.contains("*") && !operand.contains("?")) {
            files = Binaries.oniFilesIn(BatchPaths.path(operand), !onlyFolders);
        }
        if (files.isEmpty()) {
            job.log().warn("found no .oni file in " + Wording.quote(operand));
        }
        return files;
    }

    private Platform platformOfSounds() throws BadCallException {
        for (Sourced<OniFile> file : chosen.values()) {
            if (file.model().getName().startsWith("SNDD")) {
                return OniFiles.root(file.model()) instanceof MacSound ? Platform.MAC : Platform.WINDOWS;
            }
        }
        throw new BadCallException("there is no sound to tell the platform by; use "
                + (job.call().command() == Command.IMPORT
                        ? "-import:nosep for Windows, or -import:sep"
                        : "-type:nosep for Windows, or -type:sep")
                + " for the Mac");
    }

    private void check(Sourced<OniFile> file, Platform platform) {
        Findings findings = new Findings();
        DatWriter.checkPlatform(file, platform, findings);
        job.report(Path.of(file.origins().source().name()), findings);
        if (job.log().showsWarnings()) {
            Findings warnings = new Findings();
            new OniAsset(file).check(Optional.empty(), warnings);
            job.warnOf(warnings);
        }
    }

    /** The bytes of an RGBA pixel are in one order everywhere, so a PowerPC must not swap them. */
    private static void setByteOrder(OniFile file, boolean forPowerPc) {
        for (Instance instance : file.getInstances()) {
            if (instance instanceof Texture texture && texture.getFormat() == PixelFormat.RGBA_VALUE) {
                int others = texture.getFlags() & ~TextureFlag.SWAP_BYTES_VALUE;
                texture.setFlags(forPowerPc ? others : others | TextureFlag.SWAP_BYTES_VALUE);
            }
        }
    }

    private void write(Path output, Platform platform) {
        try {
            LevelFileName.of(output);
        } catch (BadValueException e) {
            job.log().warn("the game would not load " + output + ": its name " + e.getMessage());
        }
        try {
            List<OniFile> models = chosen.values().stream().map(Sourced::model).toList();
            job.wrote(DatWriter.write(models, output, LevelFileName.nearest(output), platform));
        } catch (IOException e) {
            job.fail("cannot write " + output + ": " + SafeFiles.reason(e));
        }
    }
}
