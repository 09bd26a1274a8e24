package org.modwright.ide;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Stamp;
import org.modwright.core.text.Source;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.image.Image;
import org.modwright.gmod.Gtx;
import org.modwright.project.Form;
import org.modwright.project.convert.ModelExport;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.TexturePreview;

/** Previews of model and image files, as they are on disk. The last one is kept until its file changes. */
final class ArtPreviews {
    private record Known(Path file, Stamp stamp, Preview preview) {}

    private Optional<Known> last = Optional.empty();

    /** Nothing for a file of any other kind. */
    Optional<Preview> of(Path file) {
        Optional<Form> form = Form.ofAny(file).filter(found -> found.isModel() || found.isImage());
        if (form.isEmpty()) {
            return Optional.empty();
        }
        Stamp stamp = Stamp.of(file);
        last = last.filter(known -> known.file.equals(file) && known.stamp.equals(stamp))
                .or(() -> Optional.of(new Known(file, stamp, read(file, form.get()))));
        return last.map(Known::preview);
    }

    private static Preview read(Path file, Form form) {
        String name = String.valueOf(file.getFileName());
        try {
            if (form.isImage()) {
                Image image = Gtx.read(file);
                TexturePreview texture = new TexturePreview(List.of(image), 1, image.width() + " × " + image.height());
                return new Preview(name, Optional.empty(), Optional.of(texture), List.of(), false);
            }
            Findings findings = new Findings();
            Place place = Place.startOf(Source.ofBinary(file.toString()));
            Optional<Picture> picture = ModelReader.read(file, SafeFiles.read(file), findings)
                    .map(scene -> Pictures.of(ModelExport.ofModelFile(file, scene), place));
            return picture.isPresent()
                    ? new Preview(name, picture, Optional.empty(), List.of(), false)
                    : unreadable(
                            name,
                            findings.all().stream()
                                    .filter(finding -> finding.rule().fatal())
                                    .map(Finding::message)
                                    .findFirst()
                                    .orElse("it is damaged"));
        } catch (IOException e) {
            return unreadable(name, SafeFiles.reason(e));
        }
    }

    /** The view shows the name, and so the reason. */
    private static Preview unreadable(String name, String reason) {
        return new Preview("Cannot read " + name + ": " + reason, Optional.empty(), Optional.empty(), List.of(), false);
    }
}
