package org.modwright.cli;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.cli.Terminal.Style;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;

/** Prints findings for people, and counts them. */
final class FindingPrinter {
    /** How much is printed. */
    enum Detail {
        /** Errors and warnings. */
        PROBLEMS,
        /** Those, and a sample of what is harmless. */
        SAMPLES,
        /** Every finding. */
        ALL
    }

    private static final Map<Severity, Integer> MOST_OF_A_RULE =
            Map.of(Severity.ERROR, 20, Severity.WARNING, 5, Severity.INFO, 1);
    private static final int WIDEST_EXCERPT = 110;
    private static final int LEAD_IN = 40;
    private static final String CUT = "...";

    private final Terminal terminal;
    private final Detail detail;
    private final String wayToTheRest;
    private final Map<Severity, Integer> totals = new EnumMap<>(Severity.class);

    FindingPrinter(Terminal terminal, Detail detail) {
        this(terminal, detail, "'check --all' lists them");
    }

    /** @param wayToTheRest follows the number of findings that are left out */
    FindingPrinter(Terminal terminal, Detail detail, String wayToTheRest) {
        this.wayToTheRest = wayToTheRest;
        this.terminal = terminal;
        this.detail = detail;
    }

    void print(Findings findings) {
        print(findings.all());
    }

    void print(List<Finding> findings) {
        Map<Map.Entry<String, Severity>, Integer> counts = new LinkedHashMap<>();
        String file = "";
        for (Finding finding : findings) {
            if (detail == Detail.PROBLEMS && finding.severity() == Severity.INFO) {
                continue;
            }
            file = finding.place().source().name();
            totals.merge(finding.severity(), 1, Integer::sum);
            if (counts.merge(Map.entry(finding.rule().id(), finding.severity()), 1, Integer::sum)
                    <= limit(finding.severity())) {
                print(finding);
            }
        }
        for (Map.Entry<Map.Entry<String, Severity>, Integer> count : counts.entrySet()) {
            int more = count.getValue() - limit(count.getKey().getValue());
            if (more > 0) {
                terminal.print(terminal.styled(
                        Style.FAINT,
                        file + ": and " + more + " more of " + count.getKey().getKey() + "; " + wayToTheRest));
            }
        }
    }

    boolean hasErrors() {
        return totals.containsKey(Severity.ERROR);
    }

    /** Such as {@code 1 error, 2 warnings}. */
    String totals() {
        List<String> parts = new ArrayList<>();
        totals.forEach((severity, count) ->
                parts.add(Wording.count(count, severity == Severity.INFO ? "remark" : severity.word())));
        return parts.isEmpty() ? "no problems" : String.join(", ", parts);
    }

    boolean isEmpty() {
        return totals.isEmpty();
    }

    private int limit(Severity severity) {
        return detail == Detail.ALL ? Integer.MAX_VALUE : MOST_OF_A_RULE.getOrDefault(severity, 1);
    }

    private void print(Finding finding) {
        Style style = switch (finding.severity()) {
            case ERROR -> Style.RED;
            case WARNING -> Style.YELLOW;
            case INFO -> Style.CYAN;
        };
        terminal.print(terminal.styled(Style.BOLD, finding.place() + ":") + " "
                + terminal.styled(style, finding.severity().word() + ":") + " "
                + ByteText.printable(finding.message()) + " "
                + terminal.styled(Style.FAINT, "[" + finding.rule().id() + "]"));
        if (finding.place().source().isText()) {
            printExcerpt(finding.place(), style);
        }
        Finding.Note note = finding.note();
        if (note != null) {
            terminal.print("  " + terminal.styled(Style.CYAN, "note:") + " "
                    + ByteText.printable(note.message() + ": " + note.place()));
        }
        String fix = finding.fix();
        if (fix != null) {
            terminal.print("  " + terminal.styled(Style.GREEN, "fix:") + " " + ByteText.printable(fix));
        }
    }

    private void printExcerpt(Place place, Style style) {
        String line = place.source().line(place.line()).replace('\t', ' ');
        int column = Math.min(place.column() - 1, line.length());
        int indent = Math.min(column, line.length() - line.stripLeading().length());
        boolean cutAtStart = line.length() - indent > WIDEST_EXCERPT && column - indent > LEAD_IN;
        int from = cutAtStart ? column - LEAD_IN : indent;
        int to = Math.min(line.length(), from + WIDEST_EXCERPT);
        String before = (cutAtStart ? CUT : "") + ByteText.printable(line.substring(from, column));
        String rest = ByteText.printable(line.substring(column, to)) + (to < line.length() ? CUT : "");
        int width = Math.max(1, Math.min(place.end() - place.start(), to - column));
        String number = "  " + place.line();
        terminal.print(terminal.styled(Style.FAINT, number + " |") + " " + before + rest);
        terminal.print(terminal.styled(Style.FAINT, " ".repeat(number.length()) + " |")
                + " ".repeat(before.length() + 1)
                + terminal.styled(style, "^".repeat(width)));
    }
}
