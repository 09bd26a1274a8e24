package org.modwright.cli.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.modwright.core.io.Trees;
import org.modwright.testing.TestData;

/** A page of the manual, by its path in the checkout. */
record ManualPage(String name) {
    private static final Pattern FENCED = Pattern.compile("(?ms)^( *)```(\\w*)\n(.*?)^\\1```$");

    /** In running text, a command without an argument is only mentioned. */
    private static final Pattern CODE = Pattern.compile(FENCED + "|`((?:\\./)?modwright \\w+ [^`]+)`");

    /** Its language is that of its fence, and {@code sh} for a command in running text. */
    record Block(String language, String text) {
        List<Command> commands() {
            return switch (language) {
                case "sh" ->
                    text.replace("\\\n", "")
                            .lines()
                            .map(line -> new Command(line, ""))
                            .toList();
                case "console" ->
                    Stream.of(text.split("(?m)^\\$ "))
                            .skip(1)
                            .map(step -> step.split("\n", 2))
                            .map(step -> new Command(step[0], step[1]))
                            .toList();
                default -> List.of();
            };
        }
    }

    /** With what the page shows it to print, if anything. A line of {@code …} stands for any lines. */
    record Command(String line, String shown) {
        Command {
            line = line.replaceFirst("\\s+# .*", "");
        }
    }

    static List<ManualPage> all() {
        Path home = TestData.home();
        return Stream.concat(
                        Stream.of("README.md", "NOTICE.md"),
                        TestData.find(home.resolve("docs"), ".*\\.md").stream().map(file -> Trees.pathIn(home, file)))
                .map(ManualPage::new)
                .toList();
    }

    Path file() {
        return TestData.home().resolve(name);
    }

    String text() {
        try {
            return Files.readString(file());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<Block> blocks() {
        return CODE.matcher(text()).results().map(ManualPage::block).toList();
    }

    private static Block block(MatchResult code) {
        return code.group(4) != null
                ? new Block("sh", code.group(4).replace('\n', ' '))
                : new Block(code.group(2), code.group(3).replaceAll("(?m)^" + code.group(1), ""));
    }

    /** The texts of its blocks in one language. */
    List<String> blocksIn(String language) {
        return blocks().stream()
                .filter(block -> block.language().equals(language))
                .map(Block::text)
                .toList();
    }

    List<String> links() {
        return inProse("]\\(([^)]+)\\)");
    }

    /** As code hosts make them of the headings. */
    List<String> anchors() {
        List<String> anchors = new ArrayList<>();
        for (String heading : inProse("(?m)^#+ (.*)")) {
            String plain =
                    heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
            String anchor = plain;
            for (int repeat = 1; anchors.contains(anchor); repeat++) {
                anchor = plain + "-" + repeat;
            }
            anchors.add(anchor);
        }
        return anchors;
    }

    private List<String> inProse(String pattern) {
        return matches(pattern, FENCED.matcher(text()).replaceAll(""));
    }

    /** The first group of each match. */
    static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
