package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;

/** What a {@code Mod_Info.cfg} says. Keys that are not known are carried along. */
public final class ModInfo {
    public static final String FILE_NAME = "Mod_Info.cfg";
    public static final String NAME = "NameOfMod";
    public static final String CREATOR = "Creator";
    public static final String VERSION = "ModVersion";
    public static final String README = "Readme";

    static final String FORMAT = "AEInstallVersion";
    static final String DEPENDS = "DependsOn";
    static final String INCOMPATIBLE = "IncompatibleWith";
    static final String SCRIPTS = "HasBSL";
    static final String UNLOCK = "UnlockLevel";

    private static final List<String> KEYS = List.of(
            FORMAT,
            NAME,
            CREATOR,
            VERSION,
            README,
            DEPENDS,
            INCOMPATIBLE,
            SCRIPTS,
            UNLOCK,
            "ExeName",
            "ExeType",
            "WorkingDir",
            "IconName");
    private static final List<String> KEYS_OF_2010 =
            List.of("HasOnis", "HasDeltas", "HasDats", "IsEngine", "GlobalNeeded", "Category");
    private static final Map<String, String> DRAFT_KEYS = Map.of("depends", DEPENDS, "conflicts", INCOMPATIBLE);
    private static final String ARROW = "->";
    private static final String LINE_BREAK = " \\n ";

    private final Source source;
    private String saved;
    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private ModInfo(Source source) {
        this.source = source;
        saved = source.text();
    }

    /** That of a folder; an empty one if it has none. */
    public static ModInfo in(Path folder, Findings findings) throws IOException {
        Path file = Trees.child(folder, FILE_NAME);
        byte[] bytes = Files.exists(file) ? SafeFiles.read(file) : new byte[0];
        Findings decoding = new Findings();
        Source source = TextDecoder.decode(file.toString(), bytes, decoding);
        // No encoding is laid down, and old packages were written with Notepad.
        ModInfo info =
                new ModInfo(decoding.hasFatal() ? Source.ofText(source.name(), new String(bytes, ISO_8859_1)) : source);
        for (int line = 1; line <= info.source.lineOf(info.source.text().length()); line++) {
            info.readLine(line, findings);
        }
        return info;
    }

    /** One for a new mod, to be filled in. */
    public static byte[] starter(String name) {
        String text = """
                NameOfMod -> %s
                Creator ->
                ModVersion -> 1.0
                Readme -> Adds a page to the diary.
                """.formatted(Wording.capitalized(name.replace('_', ' ')));
        return text.getBytes(UTF_8);
    }

    private void readLine(int line, Findings findings) {
        String text = source.line(line);
        Place place = new Place(source, source.offsetOfLine(line), source.offsetOfLine(line) + text.length());
        if (text.isBlank() || text.strip().startsWith("//")) {
            return;
        }
        if (!text.contains(ARROW)) {
            findings.report(PackageRules.INFO, place, "a line without " + ARROW + " is passed over")
                    .withFix("Write Key -> value on one line; \\n between two spaces breaks a line of the Readme");
            return;
        }
        String written = text.substring(0, text.indexOf(ARROW)).strip();
        String value = text.substring(text.indexOf(ARROW) + ARROW.length()).strip();
        String key = KEYS.stream()
                .filter(written::equalsIgnoreCase)
                .findFirst()
                .orElse(DRAFT_KEYS.getOrDefault(written.toLowerCase(Locale.ROOT), written));
        if (KEYS_OF_2010.stream().anyMatch(key::equalsIgnoreCase)) {
            return;
        }
        if (!KEYS.contains(key) || !key.equalsIgnoreCase(written)) {
            findings.report(PackageRules.INFO, place, "the installer knows no key " + Wording.quote(written))
                    .withChoices(written, KEYS.contains(key) ? List.of(key) : KEYS);
        }
        if (values.put(key, value) != null) {
            findings.report(PackageRules.INFO, place, key + " is given twice").withFix("Remove one");
        }
        complaintAbout(key, value)
                .ifPresent(complaint -> findings.report(PackageRules.INFO, place, key + " " + complaint));
    }

    private static Optional<String> complaintAbout(String key, String value) {
        String plain = value.replaceFirst("//.*", "").strip();
        if (List.of(DEPENDS, INCOMPATIBLE, UNLOCK).contains(key)) {
            boolean areNumbers =
                    Stream.of(plain.split(",")).allMatch(item -> item.strip().matches("\\d{0,5}"));
            return Optional.of("needs numbers with commas between them").filter(complaint -> !areNumbers);
        }
        if (key.equals(FORMAT) && !plain.matches("1\\.[01]|2(\\.0)?")) {
            return Optional.of("should be 2.0");
        }
        if (key.equals(SCRIPTS) && !plain.matches("(?i)yes|addon|no")) {
            return Optional.of("should be Yes or Addon");
        }
        if (value.contains("://")) {
            return Optional.of("has //, at which the installer may cut it short; leave https:// out of an address");
        }
        return Optional.of(
                        "has letters outside ASCII, which the installer may show wrongly; a package gets the nearest ones")
                .filter(complaint -> !ascii(value).equals(value));
    }

    Place place() {
        return Place.startOf(source);
    }

    /** Empty if it is not given. The description has real line breaks. */
    public String get(String key) {
        return values.getOrDefault(key, "").replaceAll(" ?(?<= )\\\\n(?= )(?: (?!\\\\n ))?", "\n");
    }

    public void set(String key, String value) {
        values.put(
                key,
                value.strip()
                        .replaceAll("\\R", Matcher.quoteReplacement(LINE_BREAK))
                        .replace("\\n  \\n", "\\n \\n")
                        .replace("\\n  \\n", "\\n \\n"));
    }

    void fillIn(String key, String value) {
        if (get(key).isEmpty()) {
            set(key, value);
        }
    }

    List<Integer> numbers(String key) {
        return Stream.of(get(key).replaceFirst("//.*", "").split(","))
                .map(String::strip)
                .filter(item -> item.matches("\\d{1,5}"))
                .map(Integer::valueOf)
                .toList();
    }

    boolean isAddOn() {
        return get(SCRIPTS).toLowerCase(Locale.ROOT).startsWith("addon");
    }

    boolean isOldFormat() {
        return get(FORMAT).startsWith("1");
    }

    /** As a package has it. */
    byte[] toBytes() {
        return ascii(values.keySet().stream()
                        .filter(key -> !get(key).isEmpty())
                        .sorted(Comparator.comparingInt(key -> KEYS.contains(key) ? KEYS.indexOf(key) : KEYS.size()))
                        .map(key -> lineOf(key) + "\r\n")
                        .collect(Collectors.joining()))
                .getBytes(US_ASCII);
    }

    /** Writes these keys into the file that was read, whose other lines stay. */
    public void save(Collection<String> keys) throws IOException {
        String text = saved;
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        for (String key : keys) {
            Matcher line = Pattern.compile("(?im)^[ \\t]*" + key + "[ \\t]*" + ARROW + ".*")
                    .matcher(text);
            if (line.find()) {
                text = line.replaceAll(Matcher.quoteReplacement(lineOf(key)));
            } else if (!get(key).isEmpty()) {
                text += (text.isEmpty() || text.endsWith("\n") ? "" : lineEnd) + lineOf(key) + lineEnd;
            }
        }
        if (!text.equals(saved)) {
            SafeFiles.replace(Path.of(source.name()), text.getBytes(UTF_8));
            saved = text;
        }
    }

    private String lineOf(String key) {
        return (key + " " + ARROW + " " + values.getOrDefault(key, "")).strip();
    }

    static String ascii(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[\u2018\u2019]", "'")
                .replaceAll("[\u201C\u201D]", "\"")
                .replaceAll("\\p{Pd}", "-")
                .replaceAll("[^\\t\\r\\n -~]", "?");
    }
}
