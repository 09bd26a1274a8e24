package org.modwright.core.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;

/** Reads a text file however an editor saved it. The bytes are believed before an XML declaration is. */
public final class TextDecoder {
    private static final Pattern DECLARATION =
            Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)[\"']");
    private static final int DECLARATION_REACH = 200;

    private record Encoding(Charset charset, int markLength) {}

    private TextDecoder() {}

    /** Reports the first byte that cannot be decoded, and gives the text even so. */
    public static Source decode(String name, byte[] bytes, Findings findings) {
        Encoding encoding = detect(bytes);
        int length = bytes.length - encoding.markLength();
        Source source = Source.ofText(name, new String(bytes, encoding.markLength(), length, encoding.charset()));
        if (source.text().indexOf('\uFFFD') < 0) {
            return source;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes, encoding.markLength(), length);
        CharBuffer out = CharBuffer.allocate(length);
        if (encoding.charset().newDecoder().decode(in, out, true).isError()) {
            String message = String.format(
                    Locale.ROOT,
                    "the byte 0x%02x is not valid %s; the file was probably saved in another encoding",
                    bytes[in.position()],
                    encoding.charset().name());
            findings.report(InputRules.BAD_ENCODING, new Place(source, out.position(), out.position() + 1), message)
                    .withFix("Save the file as UTF-8");
        }
        return source;
    }

    /** The encoding in which {@link #decode} reads a file that starts so. */
    public static Charset charsetOf(byte[] start) {
        return detect(start).charset();
    }

    private static Encoding detect(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, DECLARATION_REACH), ISO_8859_1);
        if (head.startsWith("\u00EF\u00BB\u00BF")) {
            return new Encoding(UTF_8, 3);
        }
        if (head.startsWith("\u00FF\u00FE")) {
            return new Encoding(UTF_16LE, 2);
        }
        if (head.startsWith("\u00FE\u00FF")) {
            return new Encoding(UTF_16BE, 2);
        }
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new Encoding(bytes[0] == 0 ? UTF_16BE : UTF_16LE, 0);
        }
        Matcher declared = DECLARATION.matcher(head);
        // A declaration that could be read a byte at a time is not in UTF-16, whatever it says.
        boolean believable = declared.lookingAt()
                && !declared.group(1).toUpperCase(Locale.ROOT).startsWith("UTF")
                && Charset.isSupported(declared.group(1));
        return new Encoding(believable ? Charset.forName(declared.group(1)) : UTF_8, 0);
    }
}
