package org.modwright.core.io;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.modwright.core.text.ByteText;

/** Turns any name into a file name that every system accepts, and back, with OniSplit's {@code %XX} escapes. */
public final class FileNames {
    private static final String FORBIDDEN = "\"<>|:*?\\/%";
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?is)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private FileNames() {}

    public static String escape(String name) {
        StringBuilder out = new StringBuilder();
        boolean reserved = name.startsWith(".") || WINDOWS_DEVICE.matcher(name).matches();
        name.codePoints().forEach(point -> {
            if (point < ' '
                    || FORBIDDEN.indexOf(point) >= 0
                    || ByteText.isRawByte(point)
                    || (reserved && out.isEmpty())) {
                out.append('%').append(HEX.toHexDigits((byte) point));
            } else {
                out.appendCodePoint(point);
            }
        });
        return out.toString();
    }

    /** A percent sign without two hexadecimal digits after it stands for itself. */
    public static String unescape(String baseName) {
        byte[] in = ByteText.encode(baseName);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int at = 0;
        while (at < in.length) {
            if (in[at] == '%'
                    && at + 2 < in.length
                    && HexFormat.isHexDigit(in[at + 1])
                    && HexFormat.isHexDigit(in[at + 2])) {
                out.write(HexFormat.fromHexDigit(in[at + 1]) << 4 | HexFormat.fromHexDigit(in[at + 2]));
                at += 3;
            } else {
                out.write(in[at++]);
            }
        }
        return ByteText.decode(out.toByteArray());
    }

    /** The file's name without its last extension. */
    public static String baseName(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
