package org.modwright.project.onisplit;

import java.util.List;
import java.util.Locale;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.texture.Textures;
import org.modwright.project.Form;
import org.modwright.project.LevelFile;
import org.modwright.project.OniAsset;
import org.modwright.project.Wildcard;
import org.modwright.project.convert.Media;

/** The commands that make one file, or one line, of each named instance. */
final class Extraction {
    private final Job job;
    private final Binaries binaries;

    Extraction(Job job, Binaries binaries) {
        this.job = job;
        this.binaries = binaries;
    }

    void unpack() throws BadCallException {
        List<String> patterns = job.call().values("-export:");
        binaries.each(
                job.outputAndFiles(),
                name -> patterns.isEmpty()
                        || patterns.stream().anyMatch(part -> Wildcard.matches("*" + part + "*", '*', name)),
                (file, home, findings) -> job.write(file.model()));
    }

    void list() throws BadCallException {
        job.each(job.files(job.call().operands(1, Integer.MAX_VALUE)), (file, findings) -> {
            if (LevelFile.isOne(file)) {
                binaries.open(file, findings)
                        .ifPresent(level ->
                                level.entries().forEach(entry -> job.log().print(entry.name())));
            } else {
                OniReader.read(file, findings)
                        .ifPresent(read -> job.log().print(read.model().getName()));
            }
        });
    }

    /** Of an animated texture, only the first frame. */
    void images() throws BadCallException {
        String extension = "." + job.call().variant();
        ImageFormat format = ImageFormat.ofName(extension).orElseThrow();
        binaries.each(job.outputAndFiles(), name -> name.startsWith("TXMP"), (file, home, findings) -> {
            Texture texture = (Texture) OniFiles.root(file.model());
            job.write(
                    job.fileNameOf(file.model().getName()) + extension,
                    out -> out.write(format.write(Textures.stored(texture))));
        });
    }

    void media() throws BadCallException {
        Form form = Form.valueOf(job.call().variant().toUpperCase(Locale.ROOT));
        binaries.each(
                job.outputAndFiles(),
                name -> name.startsWith(Media.tagOf(form)),
                (file, home, findings) -> job.write(
                        job.fileNameOf(file.model().getName()) + "." + form,
                        out -> out.write(Media.encode(new OniAsset(file), form))));
    }
}
