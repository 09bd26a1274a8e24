package org.modwright.schema.xml;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.ByteText;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;

/**
 * Carries a value that its text would not give back, such as an unusual NaN or a name with a control character, in an
 * attribute beside it. The attribute counts only while the text still agrees with it, so an edit of the text wins.
 */
public record ExactBytes(XmlValues values) {
    private static final int TAG_LENGTH = 4;

    public static String attributeFor(FieldLayout field) {
        return field.xml().attribute() ? field.xml().name() + "Bytes" : "bytes";
    }

    /** The value of the attribute, or null if the text says it all. */
    @Nullable
    String neededFor(FieldLayout field, Object item, String text) {
        if (item instanceof float[] floats && hasUnusualNan(floats) && text.contains("NaN")) {
            ByteBuffer bytes = ByteBuffer.allocate(floats.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(floats);
            return HexFormat.of().formatHex(bytes.array());
        }
        if (item instanceof String original && !original.equals(text)) {
            return HexFormat.of().formatHex(ByteText.encode(original));
        }
        if (item instanceof Link.Named link && !readsBack(field, link, text)) {
            return HexFormat.of().formatHex(ByteText.encode(link.name()));
        }
        return null;
    }

    Object parse(FieldLayout field, String text, @Nullable String attribute) throws BadValueException {
        Object exact = attribute == null ? null : decode(field, XmlValues.parseBytes(attribute));
        if (exact != null && values.format(field, exact).equals(text)) {
            return exact;
        }
        return values.parse(field, text);
    }

    private static @Nullable Object decode(FieldLayout field, byte[] bytes) {
        switch (field.kind()) {
            case FLOATS -> {
                float[] floats = new float[bytes.length / Float.BYTES];
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer()
                        .get(floats);
                return floats.length == field.type().width() ? floats : null;
            }
            case TEXT -> {
                return ByteText.decode(bytes);
            }
            case LINK -> {
                String name = ByteText.decode(bytes);
                return name.length() < TAG_LENGTH
                        ? null
                        : new Link.Named(name.substring(0, TAG_LENGTH), name.substring(TAG_LENGTH));
            }
            default -> {
                return null;
            }
        }
    }

    private boolean readsBack(FieldLayout field, Link link, String text) {
        try {
            return values.parse(field, text).equals(link);
        } catch (BadValueException looksLikeSomethingElse) {
            return false;
        }
    }

    private static boolean hasUnusualNan(float[] floats) {
        for (float value : floats) {
            if (Float.isNaN(value) && Float.floatToRawIntBits(value) != XmlValues.NAN_BITS) {
                return true;
            }
        }
        return false;
    }
}
