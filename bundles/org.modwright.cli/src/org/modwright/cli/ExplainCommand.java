package org.modwright.cli;

import java.util.List;
import java.util.Optional;
import org.modwright.cli.Terminal.Style;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.Wording;
import org.modwright.project.RuleCatalog;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(header = "Say why a rule exists, what the game does, and how to mend it.")
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "RULE",
            arity = "0..1",
            description = "The id in brackets after a finding. Without it, all are listed.")
    Optional<String> id = Optional.empty();

    @Override
    void run() {
        id.map(given -> given.replaceAll("^\\[|]$", "")).ifPresentOrElse(this::explain, this::list);
    }

    private void explain(String wanted) {
        Optional<Rule> found = RuleCatalog.find(wanted);
        if (found.isEmpty()) {
            List<String> nearest = Spelling.nearest(wanted, RuleCatalog.ids());
            String advice = nearest.isEmpty()
                    ? "'modwright explain' lists them"
                    : "did you mean " + Wording.either(nearest) + "?";
            fail("there is no rule " + Wording.quote(wanted) + "; " + advice);
            return;
        }
        Rule rule = found.get();
        terminal.print(
                terminal.styled(Style.BOLD, rule.id()) + " (" + rule.severity().word() + ")");
        section("Reason", rule.reason());
        section(rule.fatal() ? "What happens" : "What the game does", rule.effect());
        section("Fix", rule.remedy());
    }

    private void section(String title, String text) {
        terminal.print("");
        terminal.print(terminal.styled(Style.CYAN, title));
        terminal.print(text.replaceAll("(.{1,76})(?: |$)", "  $1\n").stripTrailing());
    }

    private void list() {
        for (RuleBook book : RuleCatalog.books()) {
            terminal.print(terminal.styled(Style.BOLD, book.title()));
            book.rules()
                    .forEach(rule -> terminal.print(
                            "  " + rule.id() + " (" + rule.severity().word() + ")"));
        }
    }
}
