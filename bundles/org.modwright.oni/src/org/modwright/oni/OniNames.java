package org.modwright.oni;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.ByteText;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** An instance's name is its tag followed by a short name, and people often leave the tag out. */
public final class OniNames {
    public static final int LONGEST_SHORT_NAME = 59;

    /** Tags with which a name in capitals may start by chance, as DOOR_PANEL and CONSOLE1 do. */
    private static final Set<String> WORDLIKE_TAGS =
            Set.of("BINA", "CONS", "DOOR", "FILM", "SUBT", "TRAC", "TRAM", "TRAS", "TRIA", "TRIG", "TURR");

    private static final Pattern FILE_EXTENSION = Pattern.compile(
            "(?i)\\.(oni|xml|modw|dae|obj|gltf|glb|tga|png|jpe?g|dds|bmp|tiff?|gif|webp|psd|gtx|fbx|blend)$");

    private OniNames() {}

    /** A name as it would be without the extension of a file, if it has one. */
    public static String withoutExtension(String name) {
        return FILE_EXTENSION.matcher(name).replaceFirst("");
    }

    public static String tagOf(EObject instance) {
        return SpecialForms.of(instance)
                .map(form -> form.heading().tag())
                .orElse(StructLayout.of(instance).tag());
    }

    /** What a name must go on starting with when it is changed: its tag, and for a special form perhaps more. */
    public static String prefixOf(String fullName) {
        return SpecialForms.all().stream()
                .map(form -> form.heading().prefix())
                .filter(fullName::startsWith)
                .findFirst()
                .orElse(fullName.substring(0, Math.min(fullName.length(), Templates.TAG_LENGTH)));
    }

    public static String withTag(String tag, String name) {
        return name.startsWith(tag) ? name : tag + name;
    }

    /** The name that a file gives to its first instance. */
    public static String ofFile(Path file, String tag) {
        return withTag(tag, FileNames.unescape(FileNames.baseName(file)));
    }

    /** A level file may hold names that differ only in case, so letters are escaped until the file names differ more. */
    public static String freeFileName(String name, Predicate<String> isTaken) {
        String free = FileNames.escape(name);
        for (int at = Templates.TAG_LENGTH; at < name.length() && isTaken.test(free); at++) {
            if (name.charAt(at) < 0x80) {
                free = FileNames.escape(name.substring(0, at))
                        + String.format(Locale.ROOT, "%%%02X", (int) name.charAt(at))
                        + FileNames.escape("_" + name.substring(at + 1)).substring(1);
            }
        }
        return free;
    }

    /** The tag that a name starts with, unless that looks like chance. */
    public static Optional<String> leadingTag(String name) {
        if (name.length() < Templates.TAG_LENGTH) {
            return Optional.empty();
        }
        String tag = name.substring(0, Templates.TAG_LENGTH);
        boolean byChance =
                WORDLIKE_TAGS.contains(tag) && !name.substring(tag.length()).matches("(?s)[a-z].*");
        return Templates.isTag(tag) && !byChance ? Optional.of(tag) : Optional.empty();
    }

    /**
     * Whether a file's name starts with a tag in the wrong letter case, so that the tag is put before it again. Words such as
     * door and subtitles do not count.
     */
    public static boolean hasMiscasedTag(String baseName, String tag) {
        boolean isWord = tag.equals("SUBT") ? baseName.matches("(?is)subtitle.*") : WORDLIKE_TAGS.contains(tag);
        return !isWord
                && baseName.length() > tag.length()
                && !baseName.startsWith(tag)
                && baseName.regionMatches(true, 0, tag, 0, tag.length());
    }

    /** The link that a name means in a field that wants a tag. A name with another tag makes a wrong link. */
    public static Link.Named link(String wantedTag, String name) {
        String first = name.substring(0, Math.min(name.length(), Templates.TAG_LENGTH));
        // The links of a TMRA want no template in particular, so there a tag is never taken for chance.
        boolean isMeant = wantedTag.equals("TMRA") && Templates.isTag(first);
        String tag = isMeant
                ? first
                : name.startsWith(wantedTag) ? wantedTag : leadingTag(name).orElse(wantedTag);
        return new Link.Named(tag, withTag(tag, name).substring(tag.length()));
    }

    /** Whether the game can look a name up; the name is without its tag. */
    public static boolean isFindable(String shortName) {
        return ByteText.length(shortName) <= LONGEST_SHORT_NAME && shortName.indexOf(0) < 0;
    }
}
