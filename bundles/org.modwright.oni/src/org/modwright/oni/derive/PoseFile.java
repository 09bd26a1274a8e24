package org.modwright.oni.derive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.model.level.Corpse;
import org.modwright.schema.layout.Link;

/** The file that the game's {@code make_corpse} command writes: a class name, 19 matrices and a box. */
public final class PoseFile {
    private static final int SIZE = 1068;
    private static final int CLASS_NAME_SIZE = 128;
    private static final int MATRICES_AT = 132;
    private static final int LONGEST_CORPSE_NAME = 31;

    private PoseFile() {}

    /** Reads the file that a source names. Like OniSplit, it calls the corpse after the file. */
    public static Optional<Corpse> read(Path source, String path, Place place, Findings findings) {
        if (path.isBlank()) {
            findings.report(InputRules.MISSING_FILE, place, "the path of the pose is missing");
            return Optional.empty();
        }
        try {
            Path file = SafeFiles.besideSource(source, path);
            byte[] bytes = SafeFiles.read(file);
            if (bytes.length != SIZE) {
                throw new IOException("it has " + bytes.length + " bytes, but make_corpse writes " + SIZE);
            }
            return Optional.of(decode(String.valueOf(file.getFileName()), bytes));
        } catch (IOException e) {
            String message = "cannot read the pose " + Wording.quote(path) + ": " + SafeFiles.reason(e);
            findings.report(InputRules.MISSING_FILE, place, message);
            return Optional.empty();
        }
    }

    private static Corpse decode(String fileName, byte[] bytes) {
        Corpse corpse = Corpses.empty();
        byte[] name = ByteText.encode(fileName);
        corpse.setName(ByteText.decode(Arrays.copyOf(name, Math.min(name.length, LONGEST_CORPSE_NAME))));
        String className = ByteText.decode(bytes, 0, CLASS_NAME_SIZE).split("\0", -1)[0];
        corpse.setCharacterClass(
                className.isEmpty() ? Link.NONE : new Link.Named("ONCC", className.replaceFirst("^ONCC", "")));
        ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(MATRICES_AT)
                .asFloatBuffer()
                .get(corpse.getTransforms())
                .get(corpse.getBoundingBox().getMin())
                .get(corpse.getBoundingBox().getMax());
        return corpse;
    }
}
