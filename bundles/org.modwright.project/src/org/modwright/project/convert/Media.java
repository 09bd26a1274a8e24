package org.modwright.project.convert;

import java.io.IOException;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.media.Sounds;
import org.modwright.oni.media.SubtitleLines;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.sound.Subtitles;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.OniAsset;

/** Assets in the forms of other programs: sounds as WAV and AIFF, and subtitles as lines of text. */
public final class Media {
    private Media() {}

    public static String tagOf(Form form) {
        return form == Form.TXT ? "SUBT" : "SNDD";
    }

    public static boolean fits(Asset asset, Form form) {
        return asset instanceof OniAsset && asset.name().startsWith(tagOf(form));
    }

    /** The exception says why the form cannot hold the asset. */
    public static byte[] encode(Asset asset, Form form) throws IOException {
        try {
            if (!fits(asset, form)) {
                throw new BadValueException("is no " + tagOf(form) + ", and only those convert to " + form);
            }
            Instance root = OniFiles.root(((OniAsset) asset).file().model());
            if (form != Form.TXT) {
                return form == Form.WAV ? Sounds.toWave(root) : Sounds.toAiff(root);
            }
            if (root instanceof Subtitles table) {
                return SubtitleLines.write(table);
            }
            throw new BadValueException("has entries that cannot be read");
        } catch (BadValueException e) {
            throw new IOException(Wording.quote(asset.name()) + " " + e.getMessage(), e);
        }
    }
}
