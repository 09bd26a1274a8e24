package org.modwright.project.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.w3c.dom.Element;

/** Reads a patch line by line, as XmlTools does, and says what that would pass over in silence. */
final class PatchReader {
    static final String HEADER = "@XML_TOOLS";
    static final String ADD = "@ADD_INSIDE_NODES";
    static final String REMOVE = "@REMOVE_NODES";
    static final String COMMAND = "@COMMAND";

    private static final String CODE = "@CUSTOM_CODE";
    private static final String FILES = "Files";
    private static final List<String> COMMANDS = List.of(HEADER, ADD, REMOVE, COMMAND, CODE);
    private static final List<String> SELECTOR =
            List.of("XPathExpression", "ElementName", "ParentElementName", "AttributeName", "AttributeValue");
    private static final Pattern PARAMETER = Pattern.compile(" (\\w++) \"([^\"]*+)\"");

    private final Source source;
    private final Findings findings;
    private final int lastLine;
    private final List<Patch.Step> steps = new ArrayList<>();
    private boolean hasScript;
    private int line;

    PatchReader(Source source, Findings findings) {
        this.source = source;
        this.findings = findings;
        lastLine = source.lineOf(source.text().length());
    }

    Patch read() {
        boolean hasHeader = false;
        for (line = 1; line <= lastLine; line++) {
            String text = source.line(line);
            Place place = here();
            String command =
                    COMMANDS.stream().filter(text::startsWith).findFirst().orElse("");
            hasHeader |= command.equals(HEADER);
            if (hasHeader && !command.isEmpty()) {
                try {
                    readCommand(command, place);
                } catch (BadValueException e) {
                    findings.report(PatchRules.BAD_PATCH, place, command + " " + e.getMessage());
                }
            } else if (!command.isEmpty()) {
                findings.report(PatchRules.LINE_IGNORED, place, "a command before " + HEADER + " is passed over");
            } else if (hasHeader || text.strip().startsWith("@")) {
                passOver();
            }
        }
        if (!hasHeader) {
            findings.report(PatchRules.BAD_PATCH, Place.startOf(source), "the patch has no " + HEADER + " line")
                    .withFix("Start it with " + HEADER + " Version \"2.0\"");
        }
        return new Patch(source, List.copyOf(steps), hasScript);
    }

    private void readCommand(String command, Place place) throws BadValueException {
        Map<String, String> given = parameters(command, place);
        String files = given.getOrDefault(FILES, "");
        switch (command) {
            case HEADER -> {
                if (!given.getOrDefault("Version", "").startsWith("2.0")) {
                    throw new BadValueException("needs Version \"2.0\"");
                }
            }
            case ADD -> {
                Optional<Element> block = xmlIn(block("xml"));
                Selector selector = Selector.of(given, SELECTOR);
                block.ifPresent(xml -> steps.add(new Patch.Step(place, files, selector, new Change.Addition(xml))));
            }
            case REMOVE -> steps.add(new Patch.Step(place, files, Selector.of(given, SELECTOR), new Change.Removal()));
            case COMMAND -> {
                Map<String, String> options = CommandOptions.parse(given.getOrDefault("Options", ""));
                ValueChange change = ValueChange.of(options);
                steps.add(new Patch.Step(
                        place,
                        options.getOrDefault(CommandOptions.FILES, ""),
                        Selector.of(options, CommandOptions.SELECTOR),
                        change));
            }
            default -> {
                block("code");
                hasScript = true;
                findings.report(PatchRules.SCRIPT, place, "this JavaScript is not run, so its changes are left out");
            }
        }
    }

    private Map<String, String> parameters(String command, Place place) {
        List<String> known = switch (command) {
            case HEADER -> List.of("Version");
            case COMMAND -> List.of("Options");
            case CODE -> List.of(FILES);
            default -> Stream.concat(SELECTOR.stream(), Stream.of(FILES)).toList();
        };
        Map<String, String> given = new HashMap<>();
        for (MatchResult found : PARAMETER.matcher(source.line(line)).results().toList()) {
            given.putIfAbsent(found.group(1), found.group(2));
            if (!known.contains(found.group(1))) {
                findings.report(
                                PatchRules.LINE_IGNORED,
                                new Place(source, place.start() + found.start(1), place.start() + found.end(1)),
                                command + " has no parameter " + Wording.quote(found.group(1)))
                        .withChoices(found.group(1), known);
            }
        }
        return given;
    }

    /** The lines between the markers. */
    private Place block(String name) throws BadValueException {
        String opening = "<" + name + ">";
        String closing = "</" + name + ">";
        for (line++; !source.line(line).startsWith(opening); line++) {
            if (line > lastLine || source.line(line).startsWith("@")) {
                line--;
                throw new BadValueException("needs a block after it, with " + opening + " in the first column");
            }
            passOver();
        }
        warnOfTextAfter(opening);
        int start = source.offsetOfLine(line + 1);
        while (!source.line(line).startsWith(closing)) {
            if (++line > lastLine) {
                throw new BadValueException(
                        "has a block that never ends; it needs " + closing + " in the first column");
            }
        }
        warnOfTextAfter(closing);
        return new Place(source, start, source.offsetOfLine(line));
    }

    private Optional<Element> xmlIn(Place block) {
        String opening = "<xml>";
        Findings own = new Findings();
        String text = opening + source.text().substring(block.start(), block.end()) + "</xml>";
        Optional<Element> xml = Elements.parse(Source.ofText(source.name(), text), own);
        for (Finding fault : own.all()) {
            int at = Math.min(
                    block.end(), block.start() + Math.max(0, fault.place().start() - opening.length()));
            findings.report(fault.rule(), new Place(source, at, at), fault.message());
        }
        return xml;
    }

    private void warnOfTextAfter(String marker) {
        if (!source.line(line).equals(marker)) {
            findings.report(PatchRules.LINE_IGNORED, here(), "what follows " + marker + " on its line is lost")
                    .withFix("Give the marker a line of its own");
        }
    }

    private void passOver() {
        String text = source.line(line).strip();
        if (text.isEmpty() || text.startsWith("#")) {
            return;
        }
        Finding finding = findings.report(PatchRules.LINE_IGNORED, here(), "this line is passed over");
        String word = text.split(" ", 2)[0];
        if (COMMANDS.contains(word)) {
            finding.withFix("Start the command in the first column");
        } else if (word.startsWith("@")) {
            finding.withChoices(word, COMMANDS);
        }
    }

    private Place here() {
        int start = source.offsetOfLine(line);
        return new Place(source, start, start + source.line(line).length());
    }
}
