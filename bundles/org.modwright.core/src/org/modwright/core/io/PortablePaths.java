package org.modwright.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives each of a set of paths a place inside one folder, under a name that every system can hold beside the others. */
public final class PortablePaths {
    private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

    /** By their paths in lower case. Folders that differ only in case are one, as on Windows. */
    private final Map<String, String> folders = new HashMap<>();

    private final Set<String> taken = new HashSet<>();

    /** Whether a careless program would write outside its folder for this path. */
    public static boolean leadsOutside(String path) {
        return path.matches("(?s)([/\\\\]|[A-Za-z]:).*")
                || SEPARATOR.splitAsStream(path).anyMatch(".."::equals);
    }

    /** With forward slashes. What must change becomes {@code %XX}, which gives an asset's file the same name again. */
    public String claim(String path) {
        List<String> names = SEPARATOR
                .splitAsStream(path)
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
        String folder = "";
        for (int i = 0; i < names.size() - 1; i++) {
            String parent = folder;
            String name = portable(names.get(i));
            folder = folders.computeIfAbsent(lower(parent + name), first -> take(parent, name) + "/");
        }
        return take(folder, names.isEmpty() ? "%2E" : portable(names.get(names.size() - 1)));
    }

    private String take(String folder, String name) {
        int dot = name.lastIndexOf('.');
        int end = dot > 0 ? dot : name.length();
        String free = name;
        for (int at = end - 1; at >= 0 && taken.contains(lower(folder + free)); at--) {
            if (!name.substring(Math.max(0, at - 2), at + 1).contains("%") && !Character.isSurrogate(name.charAt(at))) {
                free = name.substring(0, at) + escaped(name.charAt(at)) + name.substring(at + 1);
            }
        }
        for (int count = 2; !taken.add(lower(folder + free)); count++) {
            free = name.substring(0, end) + "~" + count + name.substring(end);
        }
        return folder + free;
    }

    /** A name in a package is escaped already, so its percent signs stay. A hidden file stays hidden. */
    private static String portable(String name) {
        String safe = FileNames.escape(name).replace("%25", "%");
        safe = name.matches("(?s)\\.[^.].*") ? "." + safe.substring(escaped('.').length()) : safe;
        char last = safe.charAt(safe.length() - 1);
        return last == '.' || last == ' ' ? safe.substring(0, safe.length() - 1) + escaped(last) : safe;
    }

    private static String escaped(char letter) {
        return HexFormat.of()
                .withUpperCase()
                .withPrefix("%")
                .formatHex(String.valueOf(letter).getBytes(UTF_8));
    }

    private static String lower(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
