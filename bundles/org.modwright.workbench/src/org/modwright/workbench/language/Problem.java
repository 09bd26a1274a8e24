package org.modwright.workbench.language;

import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.lsp4j.Diagnostic;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Wording;
import org.modwright.ide.Particulars;

/**
 * A diagnostic, as a marker keeps it.
 *
 * @param advice what to change; may be empty
 * @param offset in a binary; -1 in a text
 */
public record Problem(String rule, String message, String advice, Severity severity, boolean repairable, int offset) {
    private static final String ADVICE_PREFIX = "\nfix: ";

    static Problem of(Diagnostic diagnostic) {
        String[] parts = diagnostic.getMessage().split(ADVICE_PREFIX, 2);
        Particulars particulars = (Particulars) diagnostic.getData();
        Severity severity = switch (diagnostic.getSeverity()) {
            case Error -> Severity.ERROR;
            case Warning -> Severity.WARNING;
            default -> Severity.INFO;
        };
        return new Problem(
                diagnostic.getCode().getLeft(),
                Wording.capitalized(parts[0]),
                parts.length > 1 ? parts[1] : "",
                severity,
                particulars.repairable(),
                particulars.offset());
    }

    /** Nothing for a marker that is not ours, or is gone. */
    public static Optional<Problem> of(IMarker marker) {
        String rule = marker.getAttribute("rule", "");
        Severity severity = switch (marker.getAttribute(IMarker.SEVERITY, IMarker.SEVERITY_INFO)) {
            case IMarker.SEVERITY_ERROR -> Severity.ERROR;
            case IMarker.SEVERITY_WARNING -> Severity.WARNING;
            default -> Severity.INFO;
        };
        return rule.isEmpty()
                ? Optional.empty()
                : Optional.of(new Problem(
                        rule,
                        marker.getAttribute(IMarker.MESSAGE, ""),
                        marker.getAttribute("advice", ""),
                        severity,
                        marker.getAttribute("repairable", false),
                        marker.getAttribute("offset", -1)));
    }

    public boolean describes(Diagnostic diagnostic) {
        return equals(of(diagnostic));
    }

    Map<String, Object> attributes() {
        int level = switch (severity) {
            case ERROR -> IMarker.SEVERITY_ERROR;
            case WARNING -> IMarker.SEVERITY_WARNING;
            case INFO -> IMarker.SEVERITY_INFO;
        };
        return Map.of(
                "rule",
                rule,
                IMarker.MESSAGE,
                message,
                "advice",
                advice,
                IMarker.SEVERITY,
                level,
                "repairable",
                repairable,
                "offset",
                offset);
    }
}
