package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.project.TomlText;
import org.modwright.project.start.Starter;
import org.tomlj.TomlParseResult;

/** What a project's {@code modwright.toml} says of its package. Its mistakes are reported with the other settings. */
public record PackageSettings(Optional<String> name, OptionalInt number) {
    private static final int HIGHEST_NUMBER = 99_999;

    private static final Pattern NUMBER_LINE = Pattern.compile("(?m)^([ \\t]*number[ \\t]*=[ \\t]*)[^\\s#]*");

    public static PackageSettings in(Path folder) throws IOException {
        TomlParseResult toml = TomlText.parse(textIn(folder));
        return new PackageSettings(
                toml.get("name") instanceof String name ? Optional.of(name) : Optional.empty(),
                numberOf(toml.get("number")));
    }

    /** Nothing unless it is a Long that a package can have as its number. */
    public static OptionalInt numberOf(@Nullable Object value) {
        return value instanceof Long number && number >= 0 && number <= HIGHEST_NUMBER
                ? OptionalInt.of(number.intValue())
                : OptionalInt.empty();
    }

    /** Makes the file if there is none. Whatever else it says stays. */
    public static void save(Path folder, OptionalInt given) throws IOException {
        if (!Files.exists(folder.resolve(ProjectFolder.SETTINGS))) {
            SafeFiles.write(folder.resolve(ProjectFolder.SETTINGS), textOf(given));
        }
        if (given.isEmpty() || in(folder).number().equals(given)) {
            return;
        }
        int number = given.getAsInt();
        String text = textIn(folder);
        Matcher line = NUMBER_LINE.matcher(text);
        String changed = line.find()
                ? line.replaceFirst("$1" + number)
                : "number = " + number + (text.contains("\r\n") ? "\r\n" : "\n") + text;
        SafeFiles.replace(folder.resolve(ProjectFolder.SETTINGS), changed.getBytes(UTF_8));
    }

    /** Its line, or else the start of the file; nothing if there is no file. */
    static Optional<Place> placeOfNumber(Path folder) throws IOException {
        Path file = folder.resolve(ProjectFolder.SETTINGS);
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Source source = Source.ofText(file.toString(), textIn(folder));
        Matcher line = NUMBER_LINE.matcher(source.text());
        return Optional.of(line.find() ? new Place(source, line.end(1), line.end()) : Place.startOf(source));
    }

    /** The settings of a new project. */
    static byte[] textOf(OptionalInt number) {
        return Starter.settings(number.isPresent() ? "number = " + number.getAsInt() + "\n" : "");
    }

    private static String textIn(Path folder) throws IOException {
        Path file = folder.resolve(ProjectFolder.SETTINGS);
        return Files.isRegularFile(file)
                ? TextDecoder.decode(file.toString(), SafeFiles.read(file), new Findings())
                        .text()
                : "";
    }
}
