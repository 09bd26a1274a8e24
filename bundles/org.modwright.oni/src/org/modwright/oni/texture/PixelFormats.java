package org.modwright.oni.texture;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.Dxt;
import org.modwright.geometry.image.PackedPixels;
import org.modwright.geometry.image.PixelCodec;
import org.modwright.geometry.image.StoredImage;
import org.modwright.oni.model.texture.PixelFormat;

/** What the pixel formats mean, and what they have been called. */
public final class PixelFormats {
    /** The six that the released game and its patches draw, and that images are converted to. */
    public static final List<PixelFormat> USUAL = List.of(
            PixelFormat.BGRA4444,
            PixelFormat.BGR555,
            PixelFormat.BGRA5551,
            PixelFormat.RGBA,
            PixelFormat.BGR,
            PixelFormat.DXT1);

    /** Older and newer versions of OniSplit spell the channels the other way round, or count the bits. */
    private static final Map<PixelFormat, List<String>> OTHER_NAMES = Map.of(
            PixelFormat.BGRA4444, List.of("ARGB4444"),
            PixelFormat.BGR555, List.of("RGB555", "BGRX5551"),
            PixelFormat.BGRA5551, List.of("ARGB1555"),
            PixelFormat.RGBA, List.of("ARGB8888", "BGRA8888", "RGBA8888", "BGRA32"),
            PixelFormat.BGR, List.of("RGB888", "BGR888", "BGRX8888", "BGR32"));

    private static final Map<Integer, PixelCodec> CODECS = Map.ofEntries(
            Map.entry(PixelFormat.BGRA4444_VALUE, PackedPixels.ARGB4444),
            Map.entry(PixelFormat.BGR555_VALUE, PackedPixels.XRGB1555),
            Map.entry(PixelFormat.BGRA5551_VALUE, PackedPixels.ARGB1555),
            Map.entry(PixelFormat.I8_VALUE, PackedPixels.GREY),
            Map.entry(PixelFormat.A4I4_VALUE, new PackedPixels(1, 0xF0, 0xF, 0xF, 0xF)),
            Map.entry(PixelFormat.RGBA_VALUE, PackedPixels.ABGR8888),
            Map.entry(PixelFormat.BGR_VALUE, PackedPixels.XRGB8888),
            Map.entry(PixelFormat.DXT1_VALUE, Dxt.DXT1),
            Map.entry(PixelFormat.RGB_BYTES_VALUE, PackedPixels.BGR888),
            Map.entry(PixelFormat.RGBA_BYTES_VALUE, PackedPixels.ABGR8888),
            Map.entry(PixelFormat.RGB565_VALUE, PackedPixels.RGB565));

    private PixelFormats() {}

    /** One of the six, by any of its names in any letter case, or by its number. The function spells the choices that a mistake is given. */
    public static PixelFormat parse(String name, UnaryOperator<String> spelling) throws BadValueException {
        for (PixelFormat format : USUAL) {
            if (Stream.concat(
                            Stream.of(format.getName(), Integer.toString(format.getValue())),
                            OTHER_NAMES.getOrDefault(format, List.of()).stream())
                    .anyMatch(name::equalsIgnoreCase)) {
                return format;
            }
        }
        throw new BadValueException(
                "has no value " + Wording.quote(name),
                name,
                USUAL.stream().map(PixelFormat::getName).map(spelling).toList());
    }

    /** Whether the game blends what has a texture of this format. */
    public static boolean hasAlpha(int format) {
        return format == PixelFormat.BGRA4444_VALUE
                || format == PixelFormat.BGRA5551_VALUE
                || format == PixelFormat.RGBA_VALUE;
    }

    static Optional<PixelCodec> codecOf(int format) {
        return Optional.ofNullable(CODECS.get(format));
    }

    /** The image's own format if the game has it. Otherwise the best that needs no patch to the game. */
    static PixelFormat fitting(StoredImage image) {
        PixelCodec codec = image.codec();
        if (codec.equals(Dxt.DXT1) || codec.equals(PackedPixels.ARGB4444)) {
            return codec.equals(Dxt.DXT1) ? PixelFormat.DXT1 : PixelFormat.BGRA4444;
        }
        boolean isOpaque = image.image().isOpaque();
        if (List.of(PackedPixels.ARGB1555, PackedPixels.XRGB1555, PackedPixels.RGB565)
                .contains(codec)) {
            return isOpaque ? PixelFormat.BGR555 : PixelFormat.BGRA5551;
        }
        return isOpaque ? PixelFormat.BGR : PixelFormat.BGRA4444;
    }
}
