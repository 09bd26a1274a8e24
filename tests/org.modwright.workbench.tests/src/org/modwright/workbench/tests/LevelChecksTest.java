package org.modwright.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.modwright.workbench.Ids;

class LevelChecksTest extends WorkbenchCase {
    private static final String PLACED = "placed {\n  console : CONSpanel {}\n}\n";

    @Test
    void theBudgetFollowsWhatIsTyped() throws Exception {
        openMod("dock.modw", LEVEL, "props.modw", PROPS, "placed.modw", PLACED);
        Editor editor = Editor.open(mod.resolve("placed.modw"));
        Ui.run(() -> Ui.page().showView(Ids.BUDGET_VIEW));
        Ui.row("Budget of ONLVdock");
        Ui.row("Consoles | 1 | 32 | 3%");

        editor.replace("  console", "  console : CONSpanel {}\n  console");
        Ui.row("Consoles | 2 | 32 | 6%");
    }

    @Test
    void aQuickFixSilencesARuleInTheSettings() throws Exception {
        openMod("modwright.toml", "format = 1\n", "placed.modw", PLACED);
        Editor editor = Editor.open(mod.resolve("placed.modw"));
        editor.replace("{}", "{ at (5000, 0, 0) }");
        awaitProblems("placed-outside-world");

        editor.askForFixes();
        Ui.accept("Silence placed-outside-world in this project");
        awaitProblems();
        assertThat(Editor.active("modwright.toml").text()).contains("silence = [\"placed-outside-world\"]");
        assertThat(editor.text()).doesNotContain("silence");
    }
}
