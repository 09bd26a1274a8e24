package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.Wording;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;

/** A file does not store how long a part is. That follows from fields, or from the part's own content. */
public final class PartLengths {
    /** The length of a part whose content leads beyond the bytes that there are. */
    public static final long UNENDING = Long.MAX_VALUE;

    private static final int MIPMAPS = 1;
    private static final int DXT1 = 9;

    /** By the number of the pixel format. */
    private static final int[] BITS_IN_A_PIXEL = {16, 16, 16, 8, 1, 8, 8, 32, 32, 4, 24, 32, 16, 16, 16, 16};

    private PartLengths() {}

    /** Whether {@link #of} looks at the content. */
    static boolean needsContent(Slot part) {
        return part.field().type() == DiskType.RAWSTR
                || Set.of("subtitles", "rotations").contains(part.field().partLength());
    }

    /** The content starts with the part and may go on beyond it. Negative if the fields allow no part at all. */
    public static long of(Slot part, ByteBuffer content) {
        EObject owner = part.owner();
        String rule =
                part.field().type() == DiskType.RAWSTR ? "text" : part.field().partLength();
        return switch (rule) {
            case "text" -> endOfText(content, 0);
            case "pixels" -> pixels(owner);
            case "subtitles" -> subtitles(owner, content);
            case "rotations" -> rotations(owner, content.order(ByteOrder.LITTLE_ENDIAN));
            default -> product(owner, rule);
        };
    }

    /** Whether each part of an instance is absent, or as long as the fields say. */
    public static boolean allAgree(EObject instance) {
        List<Slot> parts = new ArrayList<>();
        Slot.eachPart(instance, (part, at) -> parts.add(part));
        return parts.stream()
                .noneMatch(part -> part.item() instanceof byte[] content
                        && content.length > 0
                        && of(part, ByteBuffer.wrap(content)) != content.length);
    }

    /** What decides the length, for a message. */
    public static String basis(FieldLayout field) {
        return switch (field.partLength()) {
            case "pixels" -> "Width, Height, Format and the flag HasMipMaps";
            case "subtitles" -> "the offsets of the entries";
            case "rotations" -> "its keys, BodyPartCount, FrameCount and CompressionSize";
            default ->
                Character.isDigit(field.partLength().charAt(0))
                        ? "the template"
                        : Wording.capitalized(field.partLength().replaceFirst("\\*.*", ""));
        };
    }

    /** A rule such as {@code 22} or {@code frameCount*8}. */
    private static long product(EObject owner, String rule) {
        long length = 1;
        for (String factor : rule.split("\\*", -1)) {
            length *= Character.isDigit(factor.charAt(0)) ? Integer.parseInt(factor) : number(owner, factor);
        }
        return length;
    }

    /** Fields are found by name, so that no template's package is loaded for the sake of another's. */
    private static Object value(EObject owner, String name) {
        return owner.eGet(owner.eClass().getEStructuralFeature(name));
    }

    private static int number(EObject owner, String name) {
        return (Integer) value(owner, name);
    }

    private static long endOfText(ByteBuffer content, long start) {
        for (long at = start; at < content.limit(); at++) {
            if (content.get((int) at) == 0) {
                return at + 1;
            }
        }
        return UNENDING;
    }

    private static long pixels(EObject texture) {
        int format = number(texture, "format");
        if (format < 0 || format >= BITS_IN_A_PIXEL.length) {
            return -1;
        }
        long width = number(texture, "width");
        long height = number(texture, "height");
        long length = 0;
        while (width > 0 && height > 0) {
            length += format == DXT1
                    ? (width + 3) / 4 * ((height + 3) / 4) * Long.BYTES
                    : (width * BITS_IN_A_PIXEL[format] + 7) / Byte.SIZE * height;
            if ((number(texture, "flags") & MIPMAPS) == 0 || width * height == 1) {
                break;
            }
            width = Math.max(1, width / 2);
            height = Math.max(1, height / 2);
        }
        return length;
    }

    /** Each entry is two texts. */
    private static long subtitles(EObject table, ByteBuffer content) {
        OptionalLong last = IntStream.of((int[]) value(table, "offsets"))
                .mapToLong(Integer::toUnsignedLong)
                .max();
        return last.isEmpty() ? 0 : endOfText(content, endOfText(content, last.getAsLong()));
    }

    /** An offset for each bone leads to its keys, each but the last followed by the number of frames to the next. */
    private static long rotations(EObject animation, ByteBuffer content) {
        int bones = number(animation, "bodyPartCount");
        int keySize = number(animation, "compressionSize");
        if (bones < 0 || keySize < 0) {
            return -1;
        }
        if (bones * Short.BYTES > content.limit()) {
            return UNENDING;
        }
        int last = IntStream.range(0, bones)
                .map(bone -> Short.toUnsignedInt(content.getShort(bone * Short.BYTES)))
                .max()
                .orElse(0);
        long end = bones == 0 ? 0 : last + keySize;
        for (int left = number(animation, "frameCount") - 1; bones > 0 && left > 0; end += 1 + keySize) {
            if (end >= content.limit()) {
                return UNENDING;
            }
            left -= Byte.toUnsignedInt(content.get((int) end));
        }
        return Math.max(end, (long) bones * Short.BYTES);
    }
}
