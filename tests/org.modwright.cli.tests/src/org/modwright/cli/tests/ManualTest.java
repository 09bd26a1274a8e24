package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.ManualPage.matches;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.cli.tests.ManualPage.Block;
import org.modwright.cli.tests.ManualPage.Command;
import org.modwright.core.io.Trees;
import org.modwright.project.RuleCatalog;
import org.modwright.testing.TestData;

/** What the manual shows is what the product does. */
class ManualTest {
    private static final ManualPage README = new ManualPage("README.md");

    /** The commands that cannot be run here, each with the reason. */
    private static final Map<String, String> UNRUNNABLE = Map.of(
            ".*\\./mvnw .*", "builds Modwright, and would start this test",
            "(\\w+=\\S+ +)*releng/.*", "runs the tests, the benchmarks or the fuzzer",
            "(\\./)?modwright workbench.*", "opens a window, as the UI tests do",
            "modwright build .*--watch.*", "stays until it is interrupted",
            "modwright play .*", "starts or restores the reader's game; PlayTest has a stand-in",
            "(git|echo) .*", "is another program; TextconvTest makes the call that git would");

    @TempDir
    static Path stock;

    @TempDir
    Path folder;

    @BeforeAll
    static void makeTheInputs() throws IOException {
        ManualInputs.makeIn(stock);
    }

    static List<ManualPage> pages() {
        return ManualPage.all();
    }

    static Stream<ManualPage> handwrittenPages() {
        return pages().stream().filter(page -> !page.name().startsWith("docs/reference/"));
    }

    /** A source whose first line is a comment with a path is saved there, for the commands after it. */
    @ParameterizedTest
    @MethodSource("handwrittenPages")
    void aPageCanBeFollowedFromTopToBottom(ManualPage page) throws IOException {
        ManualShell shell = new ManualShell(Files.createDirectory(folder.resolve("reader")), stock);
        for (Block block : page.blocks()) {
            List<String> paths = matches("\\A(?://|#) (\\S+\\.\\w+)\n", block.text());
            if (!paths.isEmpty()) {
                shell.supply(paths.get(0));
                new Workshop(shell.folder()).write(paths.get(0), block.text());
            } else if (block.language().equals("modw") && !page.equals(README)) {
                assertSoundAndFormatted(block.text());
            }
            for (Command command : block.commands()) {
                if (UNRUNNABLE.keySet().stream().noneMatch(command.line()::matches)) {
                    ManualEdits.makeBefore(command.line(), page, shell);
                    assertDoesAsShown(command, shell.run(command.line()));
                }
            }
        }
    }

    private static void assertDoesAsShown(Command command, Run run) {
        String printed = run.out() + run.err();
        boolean mayFindFault =
                command.shown().contains(": error: ") || command.line().matches("\\S+ (diff|conflicts) .*");
        assertThat(run.status()).as("%s%n%s", command.line(), printed).isLessThanOrEqualTo(mayFindFault ? 1 : 0);
        if (!command.shown().isEmpty()) {
            assertThat(printed)
                    .withFailMessage("%s prints%n%sbut the page shows%n%s", command.line(), printed, command.shown())
                    .matches(command.shown()
                            .lines()
                            .map(line -> line.strip().equals("…") ? "(?s:.*\n)?" : Pattern.quote(line) + "\n")
                            .collect(Collectors.joining()));
        }
    }

    private void assertSoundAndFormatted(String source) throws IOException {
        ManualShell shell = new ManualShell(Files.createTempDirectory(folder, "sample"), stock);
        Files.writeString(shell.folder().resolve("sample.modw"), source);
        for (String name : matches("(\\w[\\w./]*)", source)) {
            shell.supply(name);
        }
        assertThat(shell.run("modwright check sample.modw").out()).as(source).endsWith(": no problems.\n");
        assertThat(shell.run("modwright fmt --check sample.modw").status())
                .as("fmt would change%n%s", source)
                .isZero();
    }

    @Test
    void everyReasonNotToRunACommandIsNeeded() {
        List<String> lines = handwrittenPages()
                .flatMap(page -> page.blocks().stream())
                .flatMap(block -> block.commands().stream())
                .map(Command::line)
                .toList();
        UNRUNNABLE.forEach((pattern, reason) -> assertThat(lines).as(reason).anyMatch(line -> line.matches(pattern)));
    }

    @Test
    void theReadmesMistakeIsReportedAsShown() throws IOException {
        Files.writeString(
                folder.resolve("pump_house.modw"), README.blocksIn("modw").get(0));
        assertThat(new ManualShell(folder, stock)
                        .run("modwright check pump_house.modw")
                        .out())
                .startsWith(README.blocksIn("text").get(0));
    }

    @Test
    void theSampleOfAProjectsSettingsIsSound() throws IOException {
        Files.writeString(
                folder.resolve("modwright.toml"),
                new ManualPage("docs/language.md").blocksIn("toml").get(0));
        Files.writeString(folder.resolve("a.modw"), "particles a {}");
        assertThat(succeeds("check", folder).out()).endsWith(": no problems.\n");
    }

    @Test
    void everyCommandAndOptionIsListed() {
        String table = new ManualPage("docs/command-line.md").text();
        String manual = pages().stream().map(ManualPage::text).collect(Collectors.joining());
        List<String> commands = CommandsTest.commands();
        assertThat(matches("(?m)^\\| `([a-z]+)[ `]", table)).hasSameElementsAs(commands);
        for (String command : commands) {
            assertThat(matches("(--[a-z]+)", manual))
                    .as(command)
                    .containsAll(matches(
                            "(?m)^ +(--[a-z]+)", Run.of(command, "--help").out()));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndAHeading(ManualPage page) {
        for (String link : page.links()) {
            if (link.startsWith("https://")) {
                continue;
            }
            String[] parts = link.split("#");
            Path file = parts[0].isEmpty()
                    ? page.file()
                    : page.file().resolveSibling(parts[0]).normalize();
            assertThat(file).as(link).exists();
            if (parts.length > 1) {
                assertThat(new ManualPage(Trees.pathIn(TestData.home(), file)).anchors())
                        .as(link)
                        .contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmeLeadsToEveryPage() {
        assertThat(README.links())
                .containsAll(pages().stream()
                        .filter(page -> !page.equals(README))
                        .map(ManualPage::name)
                        .toList());
    }

    @Test
    void theReferencePagesAreFresh() {
        Run.of("schema", "--to", "md", "-o", folder);
        for (Path page : TestData.find(folder, ".*\\.md")) {
            assertThat(TestData.home().resolve("docs/reference").resolve(page.getFileName()))
                    .as("run: ./modwright schema --to md -o docs/reference")
                    .hasSameBinaryContentAs(page);
        }
    }

    @Test
    void everyTrapOfTheEngineHasARuleOrAReason() throws IOException {
        String page = new ManualPage("docs/checks.md").text();
        String traps = page.substring(page.indexOf("## The engine's traps"));
        List<String> rules = matches("`([^`]+)`", traps);
        assertThat(RuleCatalog.ids()).containsAll(rules);
        List<String> catalogue =
                matches("(?m)^\\| `([a-z0-9-]+)`", Files.readString(TestData.shared("formats/oni-rules.md")));
        assertThat(Stream.concat(rules.stream(), matches("(?m)^\\| ([a-z-]+) \\|", traps).stream()))
                .containsAll(catalogue);
    }
}
