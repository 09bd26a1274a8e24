package org.modwright.oni.binary;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.io.FileNames;

/**
 * What the name of a level file tells the game.
 *
 * @param suffix {@code Final} for the level itself, anything else for a plug-in that is loaded with it
 */
public record LevelFileName(int level, String suffix) {
    /** The most .dat files that the unpatched game can hold. */
    public static final int MOST_FILES = 16;

    private static final String FINAL = "Final";
    private static final int LONGEST_NAME = 31;
    public static final int HIGHEST_LEVEL = 126;
    private static final Pattern NAME = Pattern.compile("level(\\d{1,9})_([ -~]+)\\.dat");

    /** The exception says why the game would not find a file of this name. */
    public static LevelFileName of(Path file) throws BadValueException {
        String name = String.valueOf(file.getFileName());
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw new BadValueException("is not of the form levelN_Final.dat, or levelN_Name.dat for a plug-in");
        }
        if (name.length() > LONGEST_NAME) {
            throw new BadValueException("has " + name.length() + " characters, but the game takes " + LONGEST_NAME);
        }
        LevelFileName parsed = new LevelFileName(Integer.parseInt(parts.group(1)), parts.group(2));
        if (parsed.level > HIGHEST_LEVEL) {
            throw new BadValueException("is for level " + parsed.level + ", but the highest is " + HIGHEST_LEVEL);
        }
        if (parsed.isPlugIn() && parsed.fileId() == parsed.ofLevelItself().fileId()) {
            throw new BadValueException("has a suffix from which the game computes the same file id as from Final");
        }
        return parsed;
    }

    /** Nothing if the game would not find a file of this name. */
    public static Optional<LevelFileName> find(Path file) {
        try {
            return Optional.of(of(file));
        } catch (BadValueException noLevelFile) {
            return Optional.empty();
        }
    }

    /** What a name says even if the game would not find it; failing all, level 0. */
    public static LevelFileName nearest(Path file) {
        Matcher parts = NAME.matcher(FileNames.baseName(file).replaceFirst("(?i)^level", "level") + ".dat");
        return parts.matches()
                ? new LevelFileName(Integer.parseInt(parts.group(1)), parts.group(2))
                : new LevelFileName(0, FINAL);
    }

    public boolean isPlugIn() {
        return !suffix.equals(FINAL);
    }

    /** Whether it is a plug-in only by its letter case. */
    boolean isMiscased() {
        return isPlugIn() && suffix.equalsIgnoreCase(FINAL);
    }

    public LevelFileName ofLevelItself() {
        return new LevelFileName(level, FINAL);
    }

    /** What every instance is stamped with, and by which the game finds the file that it came from. */
    public int fileId() {
        int sum = 0;
        for (int i = 0; isPlugIn() && i < suffix.length(); i++) {
            sum += (i + 1) * (Character.toUpperCase(suffix.charAt(i)) - ('A' - 1));
        }
        return level << 25 | (sum & 0xFF_FFFF) << 1 | 1;
    }

    /** The .raw or the .sep that goes with a .dat. */
    public static Path beside(Path dat, String extension) {
        return dat.resolveSibling(FileNames.baseName(dat) + "." + extension);
    }

    @Override
    public String toString() {
        return "level" + level + "_" + suffix + ".dat";
    }
}
