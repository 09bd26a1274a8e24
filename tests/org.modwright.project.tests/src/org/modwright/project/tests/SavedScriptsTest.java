package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.project.tests.Bench.assertKinds;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.project.Formatting;

/** Scripts as editors and other systems save them. */
class SavedScriptsTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String TIDY = """
            # Caf\u00e9 \u2013 the door
            func void main(void)
            {
            \tdmsg "D\u00e9j\u00e0 vu" # why

            \tdoor_opne 1
            }
            """;
    private static final String MISTAKE = "6:2 bsl-unknown-function";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void whatTheGameReadsGivesTheSameFindingsAndStaysAsItIsSaved(String lineEnd) throws IOException {
        String text = TIDY.replace("\n", lineEnd);
        for (Charset charset : List.of(UTF_8, WINDOWS)) {
            for (String variant : List.of(text, text.strip(), text.replace(lineEnd, " \t" + lineEnd))) {
                Path file = write(variant.getBytes(charset));
                assertThat(findingsIn(file)).containsExactly(MISTAKE);
                assertThat(Formatting.changed(file, new Findings()).orElse(variant.getBytes(charset)))
                        .isEqualTo(text.getBytes(charset));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-16LE,false", "UTF-16BE,false"})
    void whatItCannotReadIsNamedCheckedAllTheSameAndMendedByFormatting(Charset charset, boolean hasMark)
            throws IOException {
        Path file = write(((hasMark ? "\uFEFF" : "") + TIDY).getBytes(charset));
        assertThat(findingsIn(file)).containsExactly("1:1 bsl-encoding", MISTAKE);
        assertThat(Formatting.changed(file, new Findings()).orElseThrow()).isEqualTo(TIDY.getBytes(UTF_8));
    }

    @Test
    void formattingLosesNoLetterWhereAMarkStandsBeforeAnotherEncoding() throws IOException {
        Path file = write(("\u00EF\u00BB\u00BF" + TIDY).getBytes(WINDOWS));
        assertThat(Formatting.changed(file, new Findings()).orElseThrow()).isEqualTo(TIDY.getBytes(WINDOWS));
    }

    @Test
    void bytesThatWindowsHasNoLettersForAreKeptToo() throws IOException {
        Path file = write("#\u0081\u0093 \n".getBytes(ISO_8859_1));
        assertThat(Formatting.changed(file, new Findings()).orElseThrow())
                .isEqualTo("#\u0081\u0093\n".getBytes(ISO_8859_1));
    }

    @Test
    void curlyQuotesAreNamedInTheEncodingOfWindows() {
        assertThat(Bench.check(write("func main {\ndmsg \u201cdone\u201d\n}".getBytes(WINDOWS))))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("left double quotation mark");
    }

    @Test
    void aTextIsAsLongAsItsSavedBytes() {
        String text = "func main {\ndmsg \"" + "\u00e9".repeat(200) + "\"\n}";
        assertKinds(Bench.check(write(text.getBytes(WINDOWS))), "");
        assertKinds(Bench.check(write(text.getBytes(UTF_8))), "error bsl-token-too-long");
    }

    @Test
    void aScriptFarTooLongForTheGameIsRefusedUnparsed() {
        assertThat(Bench.check(write("func ( ;\n".repeat(100_000).getBytes(UTF_8))))
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .startsWith("the file has more than 20000 tokens, but the game reads at most 8191");
    }

    private Path write(byte[] bytes) {
        return new Bench(folder).write("My Level.BSL", bytes);
    }

    private static List<String> findingsIn(Path file) {
        return Bench.check(file).stream()
                .map(finding -> finding.place().line() + ":" + finding.place().column() + " "
                        + finding.rule().id())
                .toList();
    }
}
