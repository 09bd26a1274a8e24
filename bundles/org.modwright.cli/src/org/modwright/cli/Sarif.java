package org.modwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;

/** Findings as a log in SARIF 2.1.0, which code hosts and editors read. */
final class Sarif {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private final Map<Rule, Integer> rules = new LinkedHashMap<>();
    private final List<Object> results = new ArrayList<>();

    void add(Finding finding) {
        Map<String, Object> result = object(
                "ruleId", finding.rule().id(),
                "ruleIndex", rules.computeIfAbsent(finding.rule(), first -> rules.size()),
                "level", levelOf(finding.severity()),
                "message", message(finding.message() + (finding.fix() == null ? "" : "\nfix: " + finding.fix())),
                "locations", List.of(locationOf(finding.place())));
        Finding.Note note = finding.note();
        if (note != null) {
            Map<String, Object> related = locationOf(note.place());
            related.put("message", message(note.message()));
            result.put("relatedLocations", List.of(related));
        }
        results.add(result);
    }

    /** @param isComplete whether every file could be opened */
    Map<String, Object> log(boolean isComplete) {
        Map<String, Object> driver = object(
                "name",
                "Modwright",
                "version",
                Main.RELEASE,
                "rules",
                rules.keySet().stream().map(Sarif::descriptionOf).toList());
        Map<String, Object> run = object(
                "tool",
                object("driver", driver),
                "invocations",
                List.of(object("executionSuccessful", isComplete)),
                "columnKind",
                "utf16CodeUnits",
                "results",
                results);
        return object("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run));
    }

    private static Map<String, Object> descriptionOf(Rule rule) {
        return object(
                "id", rule.id(),
                "shortDescription", message(rule.reason()),
                "fullDescription", message(rule.reason() + " " + rule.effect()),
                "help", message(rule.remedy()),
                "defaultConfiguration", object("level", levelOf(rule.severity())));
    }

    private static String levelOf(Severity severity) {
        return severity == Severity.INFO ? "note" : severity.word();
    }

    /** Single braces would be taken for placeholders. */
    private static Map<String, Object> message(String text) {
        return object("text", text.replace("{", "{{").replace("}", "}}"));
    }

    private static Map<String, Object> locationOf(Place place) {
        Source source = place.source();
        int end = Math.max(place.start(), place.end());
        Map<String, Object> region = source.isText()
                ? object(
                        "startLine", place.line(),
                        "startColumn", place.column(),
                        "endLine", source.lineOf(end),
                        "endColumn", source.columnOf(end))
                : object("byteOffset", place.start(), "byteLength", end - place.start());
        return object(
                "physicalLocation", object("artifactLocation", object("uri", uriOf(source.name())), "region", region));
    }

    /** A relative path stays relative, as code hosts need it. */
    private static String uriOf(String name) {
        Path path = Path.of(name);
        return path.isAbsolute()
                ? path.toUri().toASCIIString()
                : URLEncoder.encode(name.replace(File.separatorChar, '/'), UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/");
    }

    /** Of keys and values in turn, in that order. */
    private static Map<String, Object> object(Object... members) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put((String) members[i], members[i + 1]);
        }
        return object;
    }
}
