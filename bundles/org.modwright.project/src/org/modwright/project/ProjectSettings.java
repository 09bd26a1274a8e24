package org.modwright.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.PathSpelling;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.oni.Engine;
import org.modwright.project.ship.PackageSettings;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;

/**
 * What a project's {@code modwright.toml} says.
 *
 * @param usable false if the file has a mistake that makes it unsafe to read the project's sources
 */
public record ProjectSettings(boolean usable, Set<String> silenced, Optional<Engine> target) {
    public static final String FILE_NAME = ProjectFolder.SETTINGS;
    static final ProjectSettings DEFAULTS = new ProjectSettings(true, Set.of(), Optional.empty());

    /** The newest format of sources that this release reads. */
    public static final int FORMAT = 1;

    private static final List<String> KEYS = List.of("format", "name", "number", "target", "silence");
    private static final List<String> TARGETS = Engine.words();

    /** The nearest folder at or above this one that has settings; relative if the folder is. */
    public static Optional<Path> rootAbove(Path folder) {
        Path shown = folder;
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(FILE_NAME))) {
                return Optional.of(shown.normalize());
            }
            shown = shown.resolve("..");
        }
        return Optional.empty();
    }

    /** Settings that count on Windows and macOS but not here. Searching every folder above for those would be slow. */
    static Optional<Input> misspeltIn(Path folder) {
        Path file;
        try {
            file = PathSpelling.onDisk(folder.resolve(FILE_NAME));
        } catch (IOException several) {
            return Optional.empty();
        }
        if (file.endsWith(FILE_NAME)) {
            return Optional.empty();
        }
        Findings findings = new Findings();
        findings.report(
                        ProjectRules.UNKNOWN_SETTING,
                        Place.startOf(Source.ofBinary(file.toString())),
                        "these settings are not read, since the letter case of a file's name counts on this system")
                .withFix("Rename the file to " + FILE_NAME);
        return Optional.of(new Input(file, List.of(), findings));
    }

    static ProjectSettings read(Source source, Findings findings) {
        TomlParseResult toml = TomlText.parse(source.text());
        // Once the parser is out of step, its further errors on that line say nothing.
        Set<Integer> lines = new HashSet<>();
        for (TomlParseError error : toml.errors()) {
            if (lines.add(error.position().line())) {
                TomlSlips.report(String.valueOf(error.getMessage()), placeOf(source, error.position()), findings);
            }
        }
        Set<String> silenced = new HashSet<>();
        // A newer format may have other keys, so it is the only thing to report.
        if (toml.get("format") instanceof Long format && format > FORMAT) {
            String message = "the project is in format " + format + ", but this Modwright reads up to format " + FORMAT;
            findings.report(ProjectRules.BAD_SETTINGS, placeOf(source, toml.inputPositionOf("format")), message)
                    .withFix("Install a newer Modwright");
        } else if (!toml.hasErrors()) {
            for (String key : toml.keySet()) {
                readKey(
                        key,
                        toml.get(List.of(key)),
                        placeOf(source, toml.inputPositionOf(List.of(key))),
                        silenced,
                        findings);
            }
        }
        return new ProjectSettings(
                !findings.hasFatal(), Set.copyOf(silenced), Engine.named(String.valueOf(toml.get("target"))));
    }

    private static void readKey(
            String key, @Nullable Object value, Place place, Set<String> silenced, Findings findings) {
        if (!KEYS.contains(key)) {
            findings.report(ProjectRules.UNKNOWN_SETTING, place, "there is no setting " + Wording.quote(key))
                    .withChoices(key, KEYS);
        } else if (key.equals("format") && !(value instanceof Long format && format > 0)) {
            findings.report(ProjectRules.BAD_SETTINGS, place, "format needs a whole number from 1 to " + FORMAT);
        } else if (key.equals("name") && !(value instanceof String)) {
            findings.report(ProjectRules.BAD_SETTINGS, place, "name needs a text in quotes");
        } else if (key.equals("number") && PackageSettings.numberOf(value).isEmpty()) {
            findings.report(ProjectRules.BAD_SETTINGS, place, "number needs a whole number of up to five digits");
        } else if (key.equals("target") && !TARGETS.contains(String.valueOf(value))) {
            findings.report(
                            ProjectRules.BAD_SETTINGS,
                            place,
                            "there is no target " + Wording.quote(String.valueOf(value)))
                    .withChoices(String.valueOf(value), TARGETS);
        } else if (key.equals("silence") && value instanceof TomlArray ids) {
            ids.toList().stream().map(String::valueOf).forEach(id -> silence(id, place, silenced, findings));
        } else if (key.equals("silence")) {
            findings.report(
                    ProjectRules.BAD_SETTINGS, place, "silence needs a list of rule ids, such as [\"unused-vertex\"]");
        }
    }

    private static void silence(String id, Place place, Set<String> silenced, Findings findings) {
        silenced.add(id);
        checkRuleId(id, place, findings);
    }

    static void checkRuleId(String id, Place place, Findings findings) {
        if (RuleCatalog.find(id).isEmpty()) {
            findings.report(ProjectRules.UNKNOWN_SETTING, place, "there is no rule " + Wording.quote(id))
                    .withFix("Use an id that 'modwright explain' lists")
                    .withChoices(id, Spelling.nearest(id, RuleCatalog.ids()));
        }
    }

    private static Place placeOf(Source source, @Nullable TomlPosition position) {
        int offset = position == null ? 0 : source.offsetOfLine(position.line()) + position.column() - 1;
        offset = Math.min(offset, source.text().length());
        return new Place(source, offset, offset);
    }
}
