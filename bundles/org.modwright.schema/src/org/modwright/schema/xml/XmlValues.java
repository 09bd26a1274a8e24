package org.modwright.schema.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Wording;
import org.modwright.schema.layout.Colours;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Fractions;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Vocabulary;

/** Single values as the text of an element or an attribute. */
public record XmlValues(LinkSyntax links) {
    /** The bits that OniSplit writes for {@code NaN}. */
    static final int NAN_BITS = 0xFFC00000;

    /** By the letter; -1 for what is no hexadecimal digit. */
    private static final int[] HEX_VALUES = new int[256];

    static {
        Arrays.setAll(HEX_VALUES, letter -> Character.digit(letter, 16));
    }

    public String format(FieldLayout field, Object item) {
        if (field.type() == DiskType.COLOR) {
            return Colours.format((Integer) item, " ");
        }
        if (field.isFraction()) {
            return Fractions.format((Integer) item);
        }
        if (item instanceof Number number) {
            return formatInteger(field, number);
        }
        if (item instanceof float[] floats) {
            return field.xml().type() == DiskType.I32
                    ? Integer.toString(Float.floatToRawIntBits(floats[0]))
                    : formatFloats(floats);
        }
        if (item instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return allowedInXml(item instanceof Link link ? links.format(link) : (String) item);
    }

    public Object parse(FieldLayout field, String text) throws BadValueException {
        if (field.isFraction()) {
            return Fractions.parse(text);
        }
        return switch (field.kind()) {
            case INTEGER ->
                field.type() == DiskType.COLOR ? Colours.parse(words(text)) : (int) parseInteger(field, text.strip());
            case LONG -> parseInteger(field, text.strip());
            case FLOATS ->
                field.xml().type() == DiskType.I32
                        ? new float[] {Float.intBitsToFloat((int) parseInteger(field, text.strip()))}
                        : parseFloats(text, field.type().width());
            case TEXT -> text;
            case BYTES -> parseBytes(text);
            case LINK -> links.parse(field, text);
            case STRUCT -> throw new IllegalArgumentException(field.name() + " is not a single value");
        };
    }

    public static float[] parseFloats(String text, int width) throws BadValueException {
        List<String> words = words(text);
        float[] values = new float[words.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = switch (words.get(i)) {
                case "NaN" -> Float.intBitsToFloat(NAN_BITS);
                case "INF", "+INF", "Infinity" -> Float.POSITIVE_INFINITY;
                case "-INF", "-Infinity" -> Float.NEGATIVE_INFINITY;
                default -> Numbers.parseFloat(words.get(i));
            };
        }
        if (values.length != width) {
            throw new BadValueException("needs " + Wording.count(width, "number") + ", but has " + values.length);
        }
        return values;
    }

    /** White space may stand anywhere. A texture has millions of digits, so they are read in one pass. */
    public static byte[] parseBytes(String text) throws BadValueException {
        byte[] letters = text.getBytes(ISO_8859_1);
        byte[] bytes = new byte[letters.length / 2 + 1];
        int digits = 0;
        boolean isSound = true;
        for (byte letter : letters) {
            int value = HEX_VALUES[letter & 0xFF];
            if (value >= 0) {
                bytes[digits >> 1] = (byte) (bytes[digits >> 1] << 4 | value);
                digits++;
            } else {
                isSound &= (letter & 0xFF) <= ' ';
            }
        }
        if (!isSound || digits % 2 != 0) {
            throw new BadValueException("needs pairs of hexadecimal digits, but has " + Wording.quote(text));
        }
        return Arrays.copyOf(bytes, digits / 2);
    }

    private static String formatFloats(float[] floats) {
        if (floats.length == 1) {
            return formatFloat(floats[0]);
        }
        StringJoiner out = new StringJoiner(" ");
        for (float value : floats) {
            out.add(formatFloat(value));
        }
        return out.toString();
    }

    static String formatFloat(float value) {
        if (Float.isInfinite(value)) {
            return value > 0 ? "INF" : "-INF";
        }
        return Numbers.format(value);
    }

    /** OniSplit takes either names that it knows or one number, never a mixture. */
    private static String formatInteger(FieldLayout field, Number value) {
        if (value.longValue() == 0 && !field.annotation("noFlags").isEmpty()) {
            return field.annotation("noFlags");
        }
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary != null && field.annotation("numeric").isEmpty()) {
            List<Vocabulary.Term> terms = new ArrayList<>(vocabulary.termsOf(value));
            terms.removeIf(
                    term -> !term.inXml() && field.annotation("attribute").isEmpty());
            boolean complete = Vocabulary.unnamedBits(value, terms) == 0;
            if (complete && (vocabulary.flags() || !terms.isEmpty())) {
                StringJoiner names = new StringJoiner(" ");
                for (Vocabulary.Term term : vocabulary.flags() ? terms : terms.subList(0, 1)) {
                    names.add(term.xmlName());
                }
                return names.toString();
            }
        }
        return field.xml().type().format(value);
    }

    private static long parseInteger(FieldLayout field, String text) throws BadValueException {
        Vocabulary vocabulary = field.vocabulary();
        if (vocabulary == null) {
            return parseNumber(field, text);
        }
        long value = 0;
        for (String word : vocabulary.flags() ? words(text.replace(',', ' ').replace('|', ' ')) : List.of(text)) {
            boolean isNumber = !word.isEmpty() && !Character.isLetter(word.charAt(0));
            Optional<Vocabulary.Term> respelt = vocabulary.respeltAs(word);
            value |= isNumber && respelt.isEmpty()
                    ? parseNumber(field, word)
                    : respelt.or(() -> vocabulary.find(word))
                            .orElseThrow(() -> unknownTerm(vocabulary, word))
                            .bits();
        }
        return value;
    }

    private static BadValueException unknownTerm(Vocabulary vocabulary, String word) {
        return new BadValueException(
                "has no " + (vocabulary.flags() ? "flag " : "value ") + Wording.quote(word),
                word,
                vocabulary.offered().stream().map(Vocabulary.Term::xmlName).toList());
    }

    private static long parseNumber(FieldLayout field, String text) throws BadValueException {
        if (field.kind() == DiskType.Kind.LONG) {
            return Numbers.parseUnsigned(text);
        }
        DiskType shown = field.xml().type();
        DiskType stored = field.kind() == DiskType.Kind.INTEGER ? field.type() : shown;
        // OniSplit prints a value that has no name as signed or not, depending on its version.
        long span = stored.max() - stored.min();
        long min = field.vocabulary() == null ? Math.min(shown.min(), stored.min()) : -(span + 1) / 2;
        long max = field.vocabulary() == null ? Math.max(shown.max(), stored.max()) : span;
        return stored.valueOf((int) Numbers.parseInteger(text, min, max));
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) <= ' ') {
                if (end > start) {
                    words.add(text.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** XML cannot hold most control characters, even escaped. {@link ExactBytes} carries what is replaced here. */
    private static String allowedInXml(String text) {
        StringBuilder out = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            boolean forbidden = point < ' ' || point == 0xFFFE || point == 0xFFFF || ByteText.isRawByte(point);
            out.appendCodePoint(forbidden && point != '\t' && point != '\n' ? '?' : point);
        }
        return out.toString();
    }
}
