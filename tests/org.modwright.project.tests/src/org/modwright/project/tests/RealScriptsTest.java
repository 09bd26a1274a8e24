package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.bsl.Script;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.bsl.builtin.Type;
import org.modwright.bsl.check.Analysis;
import org.modwright.bsl.check.Namespace;
import org.modwright.bsl.check.ScriptRules;
import org.modwright.bsl.syntax.Lexer;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Severity;
import org.modwright.project.Formatting;
import org.modwright.testing.TestData;

/** The scripts of seven of the game's levels, and what formatting does to those and to any others. */
class RealScriptsTest {
    @TempDir
    Path folder;

    @Test
    void theyHaveNoErrorAndTheirKnownSlipsAreFound() {
        List<Finding> found = Bench.check(TestData.shared("bsl"));
        assertThat(found).allMatch(finding -> finding.severity() == Severity.WARNING);
        assertThat(found)
                .filteredOn(finding -> finding.rule().equals(ScriptRules.UNKNOWN_FUNCTION))
                .extracting(finding -> Path.of(finding.place().source().name()).getFileName() + ":"
                        + finding.place().line())
                .containsExactly(
                        "airport1_level_logic.bsl:83",
                        "warehouse_train2.bsl:371",
                        "warehouse_train2.bsl:375",
                        "warehouse_train2.bsl:498",
                        "warehouse_train2.bsl:653",
                        "manplant_level_logic.bsl:613");
        // Each of these was compared with its line and with what the engine does; a new one must be too.
        assertThat(found.stream()
                        .collect(Collectors.groupingBy(finding -> finding.rule().id(), Collectors.counting())))
                .isEqualTo(Map.of(
                        "bsl-argument-count",
                        26L,
                        "bsl-unknown-function",
                        6L,
                        "bsl-bool-condition",
                        5L,
                        "bsl-argument-type",
                        2L,
                        "bsl-no-effect",
                        1L,
                        "bsl-assignment-after-local",
                        1L,
                        "bsl-conditional-var",
                        1L));
    }

    @Test
    void formattingKeepsWhatTheEngineReadsOfThem() throws IOException {
        for (Path file : TestData.find(TestData.shared("bsl"), ".*\\.bsl")) {
            Script script = Script.read(file, Files.readAllBytes(file));
            assertThat(script.isLoadable()).isTrue();
            assertFormattingKeepsMeaning(script);
        }
    }

    /** Lines of all shapes are joined by all kinds of gap. Many such scripts do not load, and must only be survived. */
    @Test
    void formattingKeepsWhatTheEngineReadsOfAnyScript() {
        List<String> pieces = List.of(
                "dmsg a",
                "dmsg \"a # b\"",
                "dmsg \"open  ",
                "n = n - 1;",
                "n = n -1",
                "n=-1;",
                "n = 1 - -1;",
                "f30;",
                "a (1,-2,)",
                "a 7up",
                "if(n<=1)",
                "if (!n) a(); else",
                "{}",
                "{ a(); }",
                "return",
                "sleep f3",
                "fork a",
                "n = n",
                "n = n - .5;",
                "var int k;",
                ";",
                "a");
        List<String> gaps = List.of(
                "\n",
                "\n",
                "\r\n",
                "\r",
                "\n\r",
                "\n\n\n",
                " \t",
                "# c\n",
                " # c \r\n\r\n",
                "#\n\r",
                "\n# c\n",
                "\r \n");
        Random random = new Random(1);
        int formatted = 0;
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder("func main {");
            for (int left = 1 + random.nextInt(4); left > 0; left--) {
                text.append(pieces.get(random.nextInt(pieces.size()))).append(gaps.get(random.nextInt(gaps.size())));
            }
            Script script = scriptOf(text + "}");
            new Analysis(new Namespace(List.of(script), List.of()));
            if (script.isLoadable()) {
                formatted++;
                assertFormattingKeepsMeaning(script);
            }
        }
        assertThat(formatted).isGreaterThan(500);
    }

    @Test
    void aScriptIsIndentedAndKeepsItsLineEndsAndItsBytes() throws IOException {
        Path file = new Bench(folder)
                .write(
                        "a.bsl",
                        "  func  main ( ){\r\n#caf\u00e9 \r\n   if(n eq 1)\r\nwin ( );\r\n\r\n\r\n\r\n  dmsg   a\r\n }"
                                .getBytes(ISO_8859_1));
        assertThat(new String(Formatting.changed(file, new Findings()).orElseThrow(), ISO_8859_1))
                .isEqualTo("func main() {\r\n\t#caf\u00e9\r\n\tif (n eq 1)\r\n\t\twin();\r\n\r\n\tdmsg a\r\n}\r\n");
    }

    @Test
    void aScriptThatDoesNotLoadIsLeftAlone() throws IOException {
        Findings findings = new Findings();
        assertThat(Formatting.changed(new Bench(folder).write("a.bsl", "func main {  dmsg a; }"), findings))
                .isEmpty();
        assertThat(findings.hasErrors()).isTrue();
    }

    @Test
    void everyBuiltInIsKnownAsTheEngineHasItAndIsExplained() throws IOException {
        List<Map<String, String>> rows = TestData.table(TestData.shared("formats/bsl-commands.tsv"));
        assertThat(Builtins.all()).hasSameSizeAs(rows);
        for (Map<String, String> row : rows) {
            Definition known = Builtins.find(row.get("name")).orElseThrow();
            assertThat(List.of(
                            known.isCallable(),
                            known.type().toString(),
                            known.has(Definition.Trait.DEVELOPER),
                            known.has(Definition.Trait.WAITS),
                            known.parameters().stream()
                                    .map(parameter -> parameter.types().stream()
                                                    .map(Type::toString)
                                                    .collect(Collectors.joining("|"))
                                            + (parameter.isOptional() ? "?" : ""))
                                    .collect(Collectors.joining(" "))))
                    .as(known.name())
                    .containsExactly(
                            row.get("kind").equals("command"),
                            row.get("type"),
                            row.get("shipping").equals("no"),
                            row.get("waits").equals("yes"),
                            row.get("parameters")
                                    .replaceAll("\\w+:|[{<].*?[}>]|\\+", "")
                                    .replace('*', '?'));
            assertThat(known.help()).as(known.name()).endsWith(".");
        }
    }

    private static void assertFormattingKeepsMeaning(Script script) {
        String text = script.source().text();
        String tidy = script.formatted().orElseThrow();
        assertThat(asRead(tidy)).as(text).isEqualTo(asRead(text));
        assertThat(tidy.replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));
        assertThat(scriptOf(tidy).formatted()).as(text).contains(tidy);
    }

    /** The engine sees tokens, and which of them end their lines. */
    private static List<String> asRead(String text) {
        return Lexer.tokens(text).stream()
                .map(token -> token.text() + (token.endsLine() ? "\n" : ""))
                .toList();
    }

    private static Script scriptOf(String text) {
        return Script.read(Path.of("a.bsl"), text.getBytes(UTF_8));
    }
}
