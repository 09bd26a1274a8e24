package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.RuleCatalog;
import org.modwright.testing.TestData;

/** What the manual shows is what the product does. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\((?!#)([^)#]+)[^)]*\\)");
    private static final Path DOCS = TestData.home().resolve("docs");

    @TempDir
    Path folder;

    @Test
    void theTutorialsCommandsPrintWhatItShows() throws IOException {
        int commands = 0;
        for (MatchResult block : blocks(DOCS.resolve("tutorial.md"))) {
            String text = block.group(2);
            if (block.group(1).equals("modw")) {
                Files.writeString(folder.resolve(text.substring("// ".length(), text.indexOf('\n'))), text);
                continue;
            }
            for (String step : text.substring("$ modwright ".length()).split("\\$ modwright ")) {
                List<String> words =
                        List.of(step.substring(0, step.indexOf('\n')).split(" "));
                Stream<Object> arguments = words.stream()
                        .skip(1)
                        .map(word -> word.matches("(harbour|beacon|build|edited).*") ? folder.resolve(word) : word);
                assertThat(relative(Run.of(Stream.concat(Stream.of(words.get(0)), arguments)
                                        .toArray())
                                .out()))
                        .isEqualTo(step.substring(step.indexOf('\n') + 1));
                commands++;
            }
        }
        assertThat(commands).isGreaterThan(5);
    }

    @Test
    void theReadmesMistakeIsReportedAsShown() throws IOException {
        List<MatchResult> blocks = blocks(TestData.home().resolve("README.md"));
        Path source = Files.writeString(
                folder.resolve("pump_house.modw"), blocks.get(1).group(2));
        assertThat(relative(Run.of("check", source).out()))
                .startsWith(blocks.get(2).group(2));
    }

    @Test
    void theLanguagePagesSamplesAreSoundAndFormatted() throws IOException {
        List<MatchResult> samples = new ArrayList<>();
        for (String page : List.of("language.md", "placed-objects.md", "special-forms.md")) {
            samples.addAll(blocks(DOCS.resolve(page)));
        }
        for (MatchResult block : samples) {
            Files.writeString(
                    folder.resolve(block.group(1).equals("toml") ? "modwright.toml" : samples.indexOf(block) + ".modw"),
                    block.group(2));
        }
        assertThat(Run.of("check", folder, "--all").out().lines().filter(line -> line.endsWith("]")))
                .allMatch(line -> line.endsWith("[onlv-not-single]"));
        assertThat(Run.of("fmt", "--check", folder).status()).isZero();
    }

    @Test
    void theScriptPagesMistakesAreReportedAsShown() throws IOException {
        List<MatchResult> blocks = blocks(DOCS.resolve("scripts.md"));
        Path script = Files.writeString(
                Files.createDirectory(folder.resolve("pump_house")).resolve("main.bsl"),
                blocks.get(0).group(2));
        Path example = TestData.home().resolve("examples/pump-house");
        assertThat(relative(Run.of("check", example.resolve("placed.modw"), script)
                                .out())
                        .replace("pump_house/", "")
                        .lines())
                .filteredOn(line -> line.startsWith("main.bsl"))
                .containsExactlyElementsOf(blocks.get(1).group(2).lines().toList());
    }

    @Test
    void theReferencePagesAreFresh() {
        Run.of("schema", "--to", "md", "-o", folder);
        for (Path page : TestData.find(folder, ".*\\.md")) {
            assertThat(DOCS.resolve("reference").resolve(page.getFileName()))
                    .as("run: ./modwright schema --to md -o docs/reference")
                    .hasSameBinaryContentAs(page);
        }
    }

    @Test
    void everyTrapOfTheEngineHasARuleOrAReason() throws IOException {
        String page = Files.readString(DOCS.resolve("checks.md"));
        String traps = page.substring(page.indexOf("## The engine's traps"));
        List<String> rules = matchesOf("`([^`]+)`", traps);
        assertThat(RuleCatalog.ids()).containsAll(rules);
        List<String> catalogue =
                matchesOf("(?m)^\\| `([a-z0-9-]+)`", Files.readString(TestData.shared("formats/oni-rules.md")));
        assertThat(Stream.concat(rules.stream(), matchesOf("(?m)^\\| ([a-z-]+) \\|", traps).stream()))
                .containsAll(catalogue);
    }

    private static List<String> matchesOf(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        for (Path page : Stream.concat(
                        TestData.find(DOCS, ".*\\.md").stream(),
                        Stream.of(TestData.home().resolve("README.md")))
                .toList()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link ->
                            assertThat(page.resolveSibling(link.group(1))).exists());
        }
    }

    private String relative(String output) {
        return output.replace(folder + File.separator, "").replace(File.separatorChar, '/');
    }

    private static List<MatchResult> blocks(Path page) throws IOException {
        return BLOCK.matcher(Files.readString(page)).results().toList();
    }
}
