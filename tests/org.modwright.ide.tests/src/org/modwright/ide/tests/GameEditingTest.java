package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.RenameParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.cli.Main;
import org.modwright.cli.Terminal;

class GameEditingTest {
    @TempDir
    Path folder;

    @Test
    void theGamesNamesAreCompletedAsFarAsTypedAndLeadToACopyToRead() throws Exception {
        Path source = Files.writeString(
                Files.createDirectory(folder.resolve("sources")).resolve("all.modw"),
                IntStream.range(0, 250)
                        .mapToObj(i ->
                                "mesh rock%03d { texture TXMPstone vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }\n"
                                        .formatted(i))
                        .collect(Collectors.joining("", "animation rock249_roll { key 0 }\n", "")));
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        assertThat(Main.run(
                        new Terminal(nowhere, nowhere, false),
                        "pack",
                        source.toString(),
                        "-o",
                        folder.resolve("game/level0_Final.dat").toString()))
                .isZero();
        Editor editor = new Editor(
                Files.createDirectory(folder.resolve("mod")),
                Served.byTheCommand("--game", folder.resolve("game").toString()));

        CompletionList all = complete(editor, "a.modw", "objects a { object b { geometry |");
        assertThat(all.isIncomplete()).isTrue();
        assertThat(all.getItems())
                .extracting(CompletionItem::getLabel)
                .contains("M3GMrock000")
                .doesNotContain("M3GMrock249");
        assertThat(complete(editor, "b.modw", "objects b { object b { geometry ck249|")
                        .getItems())
                .extracting(CompletionItem::getLabel)
                .containsExactly("M3GMrock249", "from");
        assertThat(complete(editor, "M3GAc.xml", "<Oni><M3GA id='0'><Geometries><Link>ck249|")
                        .getItems())
                .extracting(CompletionItem::getDetail)
                .containsExactly("in the game's level0_Final.dat");

        Position link = editor.open("d.modw", "objects d { object b { script 1 geometry M3GMrock0|07 } }");
        assertThat(editor.rules("d.modw")).isEmpty();
        Location definition = Editor.answer(editor.service.definition(new DefinitionParams(editor.id("d.modw"), link)))
                .getLeft()
                .get(0);
        assertThat(Path.of(URI.create(definition.getUri()))).content().contains("mesh rock007");
        assertThatThrownBy(() ->
                        Editor.answer(editor.service.rename(new RenameParams(editor.id("d.modw"), link, "pebble"))))
                .hasMessageContaining("cannot rename");
        editor.close();
    }

    private static CompletionList complete(Editor editor, String name, String marked) {
        Position cursor = editor.open(name, marked);
        editor.diagnostics(name);
        return Editor.answer(editor.service.completion(new CompletionParams(editor.id(name), cursor)))
                .getRight();
    }
}
