package org.modwright.schema.layout;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Wording;

/**
 * The bytes of a struct that belong to no value: padding, and whatever follows the zero that ends a text. An object
 * keeps them as an image of the whole struct, over which its fields are written. As text they are runs such as
 * {@code 8:adde*6}: an offset, bytes in hexadecimal, and perhaps how often those repeat.
 */
public final class UnusedBytes {
    /** What the text forms call them. */
    public static final String NAME = "UnusedBytes";

    private static final Pattern RUN = Pattern.compile("(\\d{1,6}):(\\p{XDigit}++)(?:\\*(\\d{1,6}))?");
    private static final HexFormat HEX = HexFormat.of();

    /** A stretch of padding; the end is exclusive. */
    public record Range(int start, int end) {}

    private final @Nullable EStructuralFeature feature;
    private final List<Range> padding;
    private final byte[] fill;

    UnusedBytes(@Nullable EStructuralFeature feature, int size, List<Range> padding, String fillRuns) {
        this.feature = feature;
        this.padding = padding;
        try {
            fill = overlay(new byte[size], fillRuns);
        } catch (BadValueException e) {
            throw new IllegalStateException("the fill of a layout " + e.getMessage(), e);
        }
    }

    /** Whether objects of the class have a place for them. */
    public boolean areKept() {
        return feature != null;
    }

    public List<Range> padding() {
        return padding;
    }

    public boolean areUnusual(EObject object) {
        return feature != null && object.eGet(feature) != null;
    }

    public byte[] usualImage() {
        return fill.clone();
    }

    public byte[] image(EObject object) {
        return feature != null && object.eGet(feature) instanceof byte[] kept ? kept : fill;
    }

    public void keep(EObject object, byte[] image) {
        if (feature != null) {
            object.eSet(feature, Arrays.equals(image, fill) ? null : image);
        }
    }

    public void parse(EObject object, String runs) throws BadValueException {
        keep(object, overlay(usualImage(), runs));
    }

    public String format(EObject object) {
        byte[] image = image(object);
        StringJoiner runs = new StringJoiner(" ");
        int start = 0;
        while (start < image.length) {
            int end = start;
            while (end < image.length && image[end] != fill[end]) {
                end++;
            }
            if (end > start) {
                runs.add(start + ":" + formatRun(Arrays.copyOfRange(image, start, end)));
            }
            start = end + 1;
        }
        return runs.toString();
    }

    private static String formatRun(byte[] run) {
        for (int period = 1; period <= 2 && 2 * period < run.length; period++) {
            if (run.length % period == 0 && Arrays.equals(run, 0, run.length - period, run, period, run.length)) {
                return HEX.formatHex(run, 0, period) + "*" + run.length / period;
            }
        }
        return HEX.formatHex(run);
    }

    private static byte[] overlay(byte[] image, String runs) throws BadValueException {
        for (String run : runs.isBlank() ? new String[0] : runs.strip().split("\\s+", -1)) {
            Matcher parts = RUN.matcher(run);
            if (!parts.matches() || parts.group(2).length() % 2 != 0) {
                throw new BadValueException("needs runs such as 8:adde*6, but has " + Wording.quote(run));
            }
            int start = Integer.parseInt(parts.group(1));
            byte[] bytes = HEX.parseHex(parts.group(2));
            int times = parts.group(3) == null ? 1 : Integer.parseInt(parts.group(3));
            if (start + (long) times * bytes.length > image.length) {
                throw new BadValueException(
                        "has " + Wording.quote(run) + ", which ends beyond the " + image.length + " bytes there are");
            }
            for (int i = 0; i < times; i++) {
                System.arraycopy(bytes, 0, image, start + i * bytes.length, bytes.length);
            }
        }
        return image;
    }
}
