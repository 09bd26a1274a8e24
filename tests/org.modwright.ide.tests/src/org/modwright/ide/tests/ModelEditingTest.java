package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.FileChangeType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sources that name model files, in an editor. */
class ModelEditingTest {
    private static final String CRANE = "v 0 0 0\nv 1 0 0\nv 0 1 0\no arm\nf 1 2 3\no big \"hook\"\nf 3 2 1\n";

    private Editor editor;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        Files.createDirectory(folder.resolve("models"));
        Files.writeString(folder.resolve("models/crane.obj"), CRANE);
        Files.writeString(folder.resolve("models/notes.md"), "");
        editor = new Editor(folder);
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    private List<CompletionItem> offered(String marked) {
        return editor.complete("a.modw", editor.open("a.modw", marked));
    }

    @Test
    void foldersModelsAndNodesAreOffered() {
        assertThat(offered("mesh a from \"|"))
                .extracting(CompletionItem::getLabel)
                .containsExactly("models/");
        assertThat(offered("gmod a from \"models/c|\""))
                .extracting(CompletionItem::getLabel)
                .containsExactly("crane.obj");
        assertThat(offered("level a { environment \"a.glb\", \"models/c|\" }"))
                .extracting(CompletionItem::getLabel)
                .containsExactly("crane.obj");
        assertThat(offered("level a { surface b { flags | } }"))
                .extracting(CompletionItem::getLabel)
                .contains("no_decals");
        assertThat(offered("mesh a |")).extracting(CompletionItem::getLabel).contains("from");
        assertThat(offered("// from \"|")).isEmpty();

        List<CompletionItem> nodes = offered("mesh a from \"models/crane.obj#b|ad\" texture TXMPa");
        assertThat(nodes).extracting(CompletionItem::getLabel).containsExactly("arm", "big \"hook\"");
        editor.apply("a.modw", List.of(nodes.get(1).getTextEdit().getLeft()));
        assertThat(editor.text("a.modw")).isEqualTo("mesh a from \"models/crane.obj#big \\\"hook\\\"\" texture TXMPa");
        assertThat(editor.diagnostics("a.modw")).isEmpty();
    }

    @Test
    void aTextureIsOfferedImagesAndItsOwnWords() {
        editor.save("models/rust.png", "");
        assertThat(offered("texture a from \"models/|"))
                .extracting(CompletionItem::getLabel)
                .containsExactly("rust.png");
        assertThat(offered("texture a from \"a.png\" { format | }"))
                .extracting(CompletionItem::getLabel)
                .contains("dxt1", "bgra4444");
    }

    @Test
    void aMisspeltNodeIsMended() {
        editor.open("a.modw", "mesh a from \"models/crane.obj#amr\" texture TXMPa");
        editor.fix("a.modw", "Change to arm");
        assertThat(editor.text("a.modw")).contains("crane.obj#arm\"");
    }

    @Test
    void findingsFollowTheModelFile() {
        editor.open("a.modw", "mesh a from \"models/crane.obj#arm\" texture TXMPa");
        assertThat(editor.rules("a.modw")).isEmpty();
        editor.save("models/crane.obj", CRANE + "f 1 2 9\n");
        editor.changed("models/crane.obj", FileChangeType.Changed);
        assertThat(editor.rules("a.modw")).containsExactly("model-bad-index");
    }
}
