package org.modwright.ide.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.cli.Main;
import org.modwright.cli.Terminal;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.testing.Programs;
import org.modwright.testing.TestData;

/** A server that has been through any edits says what a new one says. */
class RandomEditsTest {
    private static final boolean THOROUGH = TestData.isThorough();
    private static final int ROUNDS = THOROUGH ? 10 : 1;
    private static final int EDITS_IN_A_ROUND = THOROUGH ? 1000 : 200;
    private static final List<String> TYPED = List.of(
            "",
            "",
            "{",
            "}",
            "(",
            ")",
            "\"",
            "<",
            ">",
            "</",
            "&",
            "#",
            "@",
            "/*",
            "//",
            ";",
            ",",
            "-",
            "0",
            "7",
            "65535",
            "99999999999",
            "1e99",
            "x",
            " ",
            "\n",
            "é",
            "\u4e16");

    private final Random random = new Random(1);
    private final Map<String, String> originals = new TreeMap<>();

    @TempDir
    Path folder;

    @Test
    void nothingFailsAndNoFindingGoesStale() throws Exception {
        layOutTheExample();
        Editor editor = new Editor(folder, Served.byTheCommand());
        originals.forEach(editor::open);
        List<String> names = List.copyOf(originals.keySet());
        int findings = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < EDITS_IN_A_ROUND; i++) {
                String name = names.get(random.nextInt(names.size()));
                ask(editor, name, edit(editor, name));
            }
            Editor fresh = new Editor(folder, Served.byTheCommand());
            names.forEach(name -> fresh.open(name, editor.text(name)));
            for (String name : names) {
                assertThat(editor.diagnostics(name)).as(name).isEqualTo(fresh.diagnostics(name));
                findings += editor.diagnostics(name).size();
            }
            fresh.close();
            if (THOROUGH) {
                System.out.println("Live objects and bytes: " + liveHeap(editor));
            }
        }
        assertThat(findings).isPositive();
        editor.close();
    }

    private void layOutTheExample() throws IOException {
        Path example = TestData.home().resolve("examples/pump-house");
        for (Path file : Trees.filesIn(example)) {
            if (!file.startsWith(example.resolve("build"))) {
                SafeFiles.write(folder.resolve(Trees.pathIn(example, file)), Files.readAllBytes(file));
            }
        }
        Path list = Files.writeString(folder.resolve("list.modw"), "asset M3GA list { Geometries [@M3GMhoist_deck] }");
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(new Terminal(nowhere, nowhere, false), "convert", list + "", "--to", "xml", "-o", folder + "");
        Files.delete(list);
        for (Path file : TestData.find(folder, ".*\\.(modw|xml|bsl)")) {
            originals.put(Trees.pathIn(folder, file), Files.readString(file).replace("\ufeff", ""));
        }
        assertThat(originals).containsKey("list.xml");
    }

    /** A file is often put back, so that many edits fall on one that parses. */
    private Position edit(Editor editor, String name) {
        String text = editor.text(name);
        int start = random.nextInt(text.length() + 1);
        int end = Math.min(text.length(), start + (random.nextInt(8) == 0 ? random.nextInt(80) : random.nextInt(2)));
        String typed = TYPED.get(random.nextInt(TYPED.size()));
        if (random.nextInt(3) == 0) {
            start = 0;
            end = text.length();
            typed = originals.get(name);
        } else if (random.nextInt(4) == 0) {
            List<String> lines = originals.get(name).lines().toList();
            start = end = text.lastIndexOf('\n', start) + 1;
            typed = lines.get(random.nextInt(lines.size())) + "\n";
        }
        Range range = new Range(editor.position(name, start), editor.position(name, end));
        editor.apply(name, List.of(new TextEdit(range, typed)));
        return editor.position(name, start + typed.length());
    }

    private void ask(Editor editor, String name, Position at) {
        TextDocumentIdentifier id = editor.id(name);
        var service = editor.service;
        CompletableFuture<?> request = switch (random.nextInt(9)) {
            case 0 -> service.hover(new HoverParams(id, at));
            case 1 -> service.definition(new DefinitionParams(id, at));
            case 2 -> service.references(new ReferenceParams(id, at, new ReferenceContext(true)));
            case 3 -> service.documentSymbol(new DocumentSymbolParams(id));
            case 4 -> service.foldingRange(new FoldingRangeRequestParams(id));
            case 5 -> service.semanticTokensFull(new SemanticTokensParams(id));
            case 6 -> service.signatureHelp(new SignatureHelpParams(id, at));
            case 7 -> service.formatting(new DocumentFormattingParams(id, new FormattingOptions(2, true)));
            default -> service.completion(new CompletionParams(id, at));
        };
        Editor.answer(request);
        if (random.nextBoolean()) {
            editor.diagnostics(name).stream().limit(2).forEach(finding -> editor.fixes(name, finding.getRange()));
        }
    }

    private static String liveHeap(Editor editor) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = Programs.run(jcmd, editor.pid(), "GC.class_histogram");
        return histogram.substring(histogram.lastIndexOf("Total")).strip();
    }
}
