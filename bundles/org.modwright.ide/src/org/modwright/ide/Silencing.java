package org.modwright.ide;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Silence;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.ide.text.Edit;

/** The edits that silence a rule: by a comment at a finding, or in the project's settings. */
final class Silencing {
    private static final Pattern LIST = Pattern.compile("(?m)^[ \\t]*[\"']?silence[\"']?[ \\t]*=[ \\t]*\\[(\\s*])?");
    private static final Pattern TABLE = Pattern.compile("(?m)^[ \\t]*\\[");

    private Silencing() {}

    /** The comment gets a line of its own, since one after a statement would change what a script means. */
    static Optional<Edit> at(Finding finding) {
        Source source = finding.place().source();
        String line = source.line(finding.place().line());
        int start = source.offsetOfLine(finding.place().line());
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String words = Silence.wordsFor(finding.rule());
        Optional<String> comment = switch (FileNames.extension(Path.of(source.name()))) {
            case "modw" -> Optional.of("// " + words);
            case "bsl" -> Optional.of("# " + words);
            case "xml" ->
                Optional.of("<!-- " + words + " -->").filter(text -> isBetweenTags(source.text(), start, line));
            default -> Optional.empty();
        };
        return comment.map(text -> Edit.insert(start, indent + text + "\n"));
    }

    /** Anywhere else a comment would be malformed, or put white space into a value. */
    private static boolean isBetweenTags(String xml, int start, String line) {
        String before = xml.substring(0, start).stripTrailing();
        return (before.isEmpty() || before.endsWith(">"))
                && line.stripLeading().startsWith("<")
                && !line.stripLeading().startsWith("<?");
    }

    static Edit inProject(Rule rule, String settings) {
        String id = "\"" + rule.id() + "\"";
        Matcher list = LIST.matcher(settings);
        if (list.find()) {
            return list.group(1) == null ? Edit.insert(list.end(), id + ", ") : Edit.insert(list.start(1), id);
        }
        // After a table's heading, the key would be that table's.
        Matcher table = TABLE.matcher(settings);
        int at = table.find() ? table.start() : settings.length();
        return Edit.insert(at, (at == 0 || settings.charAt(at - 1) == '\n' ? "" : "\n") + "silence = [" + id + "]\n");
    }
}
