package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.project.tests.Bench.assertKinds;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.bsl.builtin.Builtins;
import org.modwright.bsl.builtin.Definition;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Severity;

/** Each case is a script with one mistake, and the same script without it. */
class ScriptRulesTest {
    private static final String AROUND = """
            var int n;
            var float x;
            var string victim = "guard";
            func void tell(string text) { dmsg(text); }
            func int seven(void) { return 7; }
            func void nap(void) { sleep 1; }
            func void main(void)
            {
            %s
            }
            """;

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Stream.concat(
                Stream.of("bsl-encoding", "bsl-too-much-text"),
                Stream.concat(repaired(), explained()).flatMap(row -> Stream.of(((String) row.get()[0]).split(",? "))));
    }

    /** The second text is what the repair must make of the first. */
    static Stream<Arguments> repaired() {
        return Stream.of(
                body(
                        "warning bsl-comment-hides-line-end",
                        "door_open 1 # why\ndoor_open 2",
                        "# why\ndoor_open 1\ndoor_open 2"),
                body("error bsl-comment-hides-line-end", "n = 1 # why\nn = 2", "# why\nn = 1\nn = 2"),
                body("error bsl-comment-hides-line-end", "door_open 1 # why", "# why\ndoor_open 1"),
                body("error bsl-comment-hides-line-end", "sleep 5 # why\nnap()", "# why\nsleep 5\nnap()"),
                body("error bsl-semicolon-after-shell-call", "dmsg \"hi\";", "dmsg \"hi\""),
                body("error bsl-semicolon-after-shell-call", "fork nap;", "fork nap"),
                body("warning bsl-variable-in-shell-call", "chr_delete victim", "chr_delete(victim)"),
                body("warning bsl-variable-in-shell-call", "chr_teleport guard n", "chr_teleport(\"guard\", n)"),
                body("warning bsl-mixed-precedence", "n = n eq n + 1 and n;", "n = (n eq n + 1) and n;"),
                body("error bsl-minus-joins-number", "n = n-1;", "n = n - 1;"),
                body("warning bsl-minus-joins-number", "n = n -1", "n = n - 1"),
                body("warning bsl-minus-joins-number", "n = 3-1;", "n = 3 - 1;"),
                body("warning bsl-mixed-arithmetic", "x = 1 + 1.5;", "x = 1.0 + 1.5;"),
                body("warning bsl-mixed-arithmetic", "if (x eq 1) nap();", "if (x eq 1.0) nap();"),
                body("warning bsl-bool-condition", "if (false) nap();", "if (0) nap();"),
                body("warning bsl-condition-type", "sleep 1.0", "sleep 1"),
                body("error bsl-null-string", "dmsg \"\"", "dmsg \" \""),
                body("warning bsl-undeclared-variable", "victin = \"a\";", "victim = \"a\";"),
                body("warning bsl-unknown-function", "door_opne 1", "door_open 1"),
                body("warning bsl-unknown-function", "sleep7", "sleep 7"),
                body("warning bsl-unknown-function", "dprint_here", "dprint here"),
                body("warning bsl-unknown-function", "n 1", "n = 1"),
                body("warning bsl-name-needs-quotes", "ai2_spawn f1_guard", "ai2_spawn \"f1_guard\""),
                body("warning bsl-name-needs-quotes", "dmsg 7up", "dmsg \"7up\""),
                body("error bsl-name-needs-quotes", "dmsg repeat", "dmsg \"repeat\""),
                body("error bsl-unterminated-string", "dmsg \"hi", "dmsg \"hi\""),
                body("warning bsl-unterminated-string", "dmsg \"hi\n\nnap", "dmsg \"hi\"\n\nnap"),
                body("warning bsl-return-joins-next-line", "return\nnap()", "return;\nnap()"),
                body("error bsl-syntax", "if (n == 1) nap();", "if (n eq 1) nap();"),
                body("error bsl-syntax", "if (n != 1) nap();", "if (n ne 1) nap();"),
                body("error bsl-syntax", "// why", "# why"),
                body("error bsl-syntax", "chr_teleport 0, 7", "chr_teleport 0 7"),
                body("error bsl-syntax", "door_open(0x10);", "door_open(16);"),
                body("warning bsl-unknown-function", "Sleep 5", "sleep 5"),
                body("warning bsl-undeclared-variable", "victim = guard;", "victim = \"guard\";"),
                body("error bsl-syntax", "dmsg \u201cwell done\u201d", "dmsg \"well done\""),
                body("error bsl-syntax", "door_open\u00a01", "door_open 1"),
                body("error bsl-syntax", "var int k = 1", "var int k = 1;"),
                body("error bsl-syntax", "if (n) { door_open 1 }", "if (n) { door_open 1 \n}"),
                body("error bsl-syntax", "sound_music_start a -.5", "sound_music_start a -0.5"),
                body("warning bsl-argument-count", "door_open 1 2", "door_open 1"),
                body("warning bsl-argument-count", "dmsg well done", "dmsg \"well done\""),
                body("warning bsl-argument-type", "door_open 1.0", "door_open 1"),
                body("warning bsl-argument-type", "dprint 77", "dprint \"77\""),
                body("warning bsl-argument-value", "particle a strat", "particle a start"),
                body("warning bsl-no-effect", "nap;", "nap();"),
                whole(
                        "warning bsl-undeclared-variable",
                        "func main { count = 1; }",
                        "var int count;\nfunc main { count = 1; }"),
                whole(
                        "warning bsl-unknown-function",
                        "func main\n{\nopen_the_hangar\n}\n",
                        "func main\n{\nopen_the_hangar\n}\n\nfunc void open_the_hangar(void)\n{\n}\n"),
                whole(
                        "warning bsl-conditional-var",
                        "func main { if (1) { var int k = 2; } }",
                        "var int k;\nfunc main { if (1) { k = 2; } }"),
                whole(
                        "warning bsl-assignment-after-local",
                        "var int n;\nfunc main { var int k = 2; if (k) n = 1; }",
                        "var int k;\nvar int n;\nfunc main { k = 2; if (k) n = 1; }"));
    }

    /** Only a person can tell what these should be. */
    static Stream<Arguments> explained() {
        return Stream.of(
                body("warning bsl-conditional-return", "if (n) return;", "if (n) nap(); return;"),
                body(
                        "warning bsl-assignment-after-local",
                        "var int k; if (k) n = 1;",
                        "var int k; nap(); if (k) n = 1;"),
                whole(
                        "warning bsl-assignment-after-local",
                        "var int n; func a { var int k; } func main { a(); if (n) n = 1; }",
                        "var int n; func a { var int k; } func main { fork a(); if (n) n = 1; }"),
                body(
                        "warning bsl-else-after-nested-if",
                        "if (n) { if (n) nap(); } else nap();",
                        "if (n) nap(); else { if (n) nap(); }"),
                body("warning bsl-call-as-argument", "door_open(seven());", "n = seven(); door_open(n);"),
                body("warning bsl-string-operator", "victim = victim + \"a\";", "if (victim eq \"a\") nap();"),
                whole(
                        "warning bsl-string-operator",
                        "func died(string name) { if (name eq \"a\") win(); }",
                        "func died(string name) { if (name eq \"a\") win(); } func main { died(\"a\"); }"),
                body("warning bsl-condition-type", "if (x) nap();", "if (x > 0.0) nap();"),
                body("warning bsl-null-string", "var string s; dmsg(s);", "var string s = \"a\"; dmsg(s);"),
                body(
                        "warning bsl-repeat-never-ends",
                        "schedule nap() repeat 3 every 60;",
                        "schedule tell(\"a\") repeat 3 every 60;"),
                body("error bsl-fork-waiting-command", "fork cm_wait", "fork door_open 1"),
                body("warning bsl-developer-only", "%s = 1;".formatted(developerVariable()), "n = 1;"),
                body("warning bsl-argument-count", "chr_teleport 0", "message hello"),
                body("warning bsl-argument-count", "tell();", "tell(\"a\");"),
                body("warning bsl-argument-value", "ai2_allpassive 2", "ai2_allpassive 1"),
                body("error bsl-argument-value", "splash_screen " + "a".repeat(32), "splash_screen " + "a".repeat(31)),
                body("warning bsl-no-effect", "schedule nap();", "schedule nap() at 5;"),
                body("warning bsl-no-effect", "n eq 1;", "n = 1;"),
                whole("warning bsl-no-effect", "var int a = b; var int b = 1;", "var int b = 1; var int a = b;"),
                body("warning bsl-cannot-run", "iterate over victim using all { nap(); }", "nap();"),
                body("warning bsl-cannot-run", "schedule seven() at 5;", "schedule nap() at 5;"),
                body("warning bsl-type-mismatch", "n = \"a\";", "n = 1.5;"),
                body("warning bsl-number-cut", "x = 1.2.3;", "x = 1.2;"),
                body("warning bsl-number-cut", "n = 2147483648;", "n = 2147483647;"),
                body("warning bsl-expression-too-deep", "n = ((((1))));", "n = (((1)));"),
                body("error bsl-syntax", "n = n * 2;", "n = n + n;"),
                body("error bsl-syntax", "nap();;", "nap();"),
                body("error bsl-syntax", "if (n) {", "if (n) {}"),
                body("error bsl-syntax", "n = ;", "n =\n1\n;"),
                body("error bsl-syntax", "nap() nap()", "nap(); nap()"),
                body("error bsl-token-too-long", "dmsg " + "a".repeat(256), "dmsg " + "a".repeat(255)),
                body("error bsl-nested-too-deep", "{".repeat(7) + "}".repeat(7), "{".repeat(6) + "}".repeat(6)),
                body(
                        "error bsl-nested-too-deep",
                        "if (n) nap(); else ".repeat(16) + "nap();",
                        "if (n) nap(); else ".repeat(15) + "nap();"),
                whole("error bsl-too-many-arguments", withParameters(9), withParameters(8)),
                whole(
                        "error bsl-too-many-tokens",
                        "func a {" + "\nsleep 1".repeat(4094) + "\n}",
                        "func void a {" + "\nsleep 1".repeat(4093) + "\n}"),
                whole("error bsl-syntax", "-1", ""),
                whole("error bsl-sleep-with-result", "func int a { sleep 1; return 1; }", "func void a { sleep 1; }"),
                whole("error bsl-duplicate-function", "func a {} func a {}", "func a {} func A {}"),
                whole(
                        "warning bsl-duplicate-variable",
                        "var int a; var float a;",
                        "var int a; func b { var float a; }"),
                whole("warning bsl-hides-builtin", "func dmsg {}", "func dmsg2 {}"),
                whole("warning bsl-call-too-deep", chainOf(6), chainOf(5)));
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("repaired")
    void aMistakeIsRepaired(String findings, String wrong, String right) {
        aMistakeIsFoundAndItsCorrectionIsClean(findings, wrong, right);
        assertThat(Mending.of(check(wrong).get(0))).contains(right);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("explained")
    void aMistakeIsFoundAndItsCorrectionIsClean(String findings, String wrong, String right) {
        assertKinds(check(wrong), findings);
        assertThat(check(wrong)).hasSize(1);
        assertThat(check(right)).isEmpty();
    }

    @Test
    void aFolderIsOneNamespaceEvenIfOnlyOneFileIsNamed() {
        Bench bench = new Bench(folder);
        Path main = bench.write("a/main.bsl", "func main\n{\nhelp\nstranger\n}");
        bench.write("a/more.BSL", "func help { n = 1; }");
        bench.write("a/deeper/other.bsl", "func stranger {} func help {}");
        assertThat(Bench.check(main)).singleElement().asString().contains("'stranger'");
        assertKinds(Bench.check(folder), "warning bsl-unknown-function, warning bsl-undeclared-variable");
    }

    @Test
    void aSyntaxErrorCostsOnlyItsOwnFunction() {
        assertThat(check("func a { n = ; }\nfunc b { a(); c(); }"))
                .extracting(
                        finding -> finding.rule().id() + " " + finding.place().line())
                .containsExactly("bsl-syntax 1", "bsl-unknown-function 2");
    }

    @Test
    void theGameReadsAnyBytesInACommentButNoMarkOfAnEncoding() {
        Bench bench = new Bench(folder);
        String text = "# caf\u00e9\nfunc main {}";
        assertKinds(Bench.check(bench.write("a.bsl", text.getBytes(ISO_8859_1))), "");
        assertKinds(Bench.check(bench.write("a.bsl", text)), "");
        assertKinds(Bench.check(bench.write("a.bsl", "\uFEFF" + text)), "error bsl-encoding");
        assertKinds(Bench.check(bench.write("a.bsl", text.getBytes(StandardCharsets.UTF_16))), "error bsl-encoding");
    }

    @Test
    void onlyDistinctTextsCountAgainstTheLimitOfAFolder() {
        IntFunction<String> withTexts = kinds -> IntStream.range(0, 170)
                .mapToObj(line -> "dmsg " + "a".repeat(200) + line % kinds + "\n")
                .collect(Collectors.joining("", "func main {\n", "}"));
        assertKinds(check(withTexts.apply(170)), "error bsl-too-much-text");
        assertKinds(check(withTexts.apply(150)), "");
    }

    @Test
    void aFindingIsSilencedByACommentOrByTheProject() {
        String line = "# modwright: silence bsl-unknown-function\n";
        assertThat(check("func main {\n" + line + "aaa\nbbb\n}"))
                .singleElement()
                .asString()
                .contains("'bbb'");
        assertThat(check(line.replace("unknown", "unkown")))
                .singleElement()
                .asString()
                .contains("bsl-unkown-function");
        new Bench(folder).write("modwright.toml", "silence = [\"bsl-unknown-function\"]");
        assertThat(check("func main {\naaa\n}")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"(", "{", "if (1) ", "if (1) win(); else ", "!(", "win(", "iterate over a using b ", "1 + ", "!"
            })
    void noDepthOverflowsTheStack(String opener) {
        assertThat(check("func main { " + opener.repeat(10_000) + "1; }"))
                .anyMatch(finding -> finding.severity() == Severity.ERROR);
    }

    private List<Finding> check(String script) {
        return Bench.check(new Bench(folder).write("a.bsl", script));
    }

    private static String developerVariable() {
        return Builtins.all().stream()
                .filter(known -> known.isVariable() && known.has(Definition.Trait.DEVELOPER))
                .findFirst()
                .orElseThrow()
                .name();
    }

    private static String withParameters(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> "int p" + n)
                .collect(Collectors.joining(", ", "func a(", ") {}"));
    }

    /** Functions of which each calls the next, and the last a command. */
    private static String chainOf(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(n -> "func a" + n + " { " + (n == count ? "win" : "a" + (n + 1)) + "(); }\n")
                .collect(Collectors.joining());
    }

    private static Arguments body(String findings, String wrong, String right) {
        return whole(findings, AROUND.formatted(wrong), AROUND.formatted(right));
    }

    private static Arguments whole(String findings, String wrong, String right) {
        return Arguments.of(findings, wrong, right);
    }
}
