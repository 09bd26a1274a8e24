package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixes that silence a rule. */
class SilencingTest {
    private static final String SETTINGS = "modwright.toml";
    private static final String RULE = "placed-outside-world";
    private static final String FAR = "placed {\n  flag { at (5000, 0, 0) }\n  flag { at (6000, 0, 0) }\n}\n";

    @TempDir
    Path folder;

    private Editor editor;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(folder.resolve(SETTINGS), "");
        editor = new Editor(folder);
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    @Test
    void aCommentSilencesOneFindingInEitherLanguage() {
        editor.open("a.modw", FAR);
        editor.fix("a.modw", "Silence " + RULE + " here");
        assertThat(editor.text("a.modw")).startsWith("placed {\n  // modwright: silence " + RULE + "\n  flag");
        assertThat(editor.rules("a.modw")).containsExactly(RULE);

        editor.open("M3GAb.xml", "<Oni>\n  <M3GA id='0'>\n    <Geometries/>\n  </M3GA>\n</Oni>\n");
        editor.fix("M3GAb.xml", "Silence m3ga-empty here");
        assertThat(editor.text("M3GAb.xml")).contains("  <!-- modwright: silence m3ga-empty -->\n");
        assertThat(editor.rules("M3GAb.xml")).isEmpty();
    }

    @Test
    void theSettingsSilenceAllWhateverElseTheyHold() {
        editor.open("a.modw", FAR);
        for (String settings : List.of("", "format = 1", "silence = []\n", "silence = [\n  'unused-vertex',\n]\n")) {
            editor.open(SETTINGS, settings);
            assertThat(editor.rules("a.modw")).containsExactly(RULE, RULE);
            CodeAction fix = fixes("a.modw").stream()
                    .filter(offered -> offered.getTitle().endsWith("in this project"))
                    .findFirst()
                    .orElseThrow();
            editor.apply(
                    SETTINGS, fix.getEdit().getChanges().get(editor.id(SETTINGS).getUri()));
            assertThat(editor.rules("a.modw")).as(editor.text(SETTINGS)).isEmpty();
            assertThat(editor.rules(SETTINGS)).isEmpty();
        }
    }

    @Test
    void aFatalErrorIsNotOffered() {
        editor.open("a.modw", "placed { flag { id 99999999 } }");
        assertThat(fixes("a.modw")).noneMatch(fix -> fix.getTitle().startsWith("Silence"));
    }

    private List<CodeAction> fixes(String name) {
        return editor.fixes(name, editor.diagnostics(name).get(0).getRange());
    }
}
