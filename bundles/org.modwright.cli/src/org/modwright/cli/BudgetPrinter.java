package org.modwright.cli;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.modwright.core.text.ByteText;
import org.modwright.project.level.Budget;

/** A level's budget, for people and for programs. */
final class BudgetPrinter {
    private static final int BAR_WIDTH = 20;

    private BudgetPrinter() {}

    static void print(Terminal terminal, Budget budget) {
        terminal.print(terminal.styled(Terminal.Style.BOLD, ByteText.printable(budget.title())));
        for (Budget.Line line : budget.lines()) {
            int filled = Math.max(0, Math.min(BAR_WIDTH, (line.percent() * BAR_WIDTH + 99) / 100));
            String text = String.format(
                    Locale.ROOT,
                    "  %-32s %7d of %-7d %s %3d%%%s",
                    line.label(),
                    line.used(),
                    line.limit(),
                    "#".repeat(filled) + ".".repeat(BAR_WIDTH - filled),
                    line.percent(),
                    line.isOver() ? " over" : "");
            terminal.print(
                    line.isNear()
                            ? terminal.styled(line.isOver() ? Terminal.Style.RED : Terminal.Style.YELLOW, text)
                            : text);
        }
    }

    /** The keys are a contract. */
    static Map<String, Object> json(Budget budget) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("level", budget.level());
        fields.put("target", budget.target().toString());
        fields.put("limits", budget.lines().stream().map(BudgetPrinter::json).toList());
        return fields;
    }

    private static Map<String, Object> json(Budget.Line line) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", line.id());
        fields.put("label", line.label());
        fields.put("used", line.used());
        fields.put("limit", line.limit());
        return fields;
    }
}
