package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsSlipsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name = My mod               | 1:8: error: a text needs quotes
            silence = [a, b]            | 1:12: error: a text needs quotes
            name = "abc                 | the text has no closing quote
            name = 'abc                 | the text has no closing quote
            name: "x"                   | 1:5: error: a setting needs = after its name
            name "x"                    | a setting needs = after its name
            name =                      | the setting has no value
            name = \u201Cx\u201D        | this is a curly quote
            name = "C:\\Games"          | a backslash between double quotes
            name = 'it's'               | nothing but a comment may follow the value
            number = 012                | a number cannot start with 0
            number = 99999999999999999999 | this number is too large
            number = 2001-13-45         | this is no value that a setting can have
            name = "$1"~name = "b"      | 2:1: error: name is set on line 1 already
            silence = ["a" "b"]         | a comma is missing
            silence = ["a",             | the closing ] is missing
            [mod~name = "a"             | the closing ] is missing
            // mine                     | a comment starts with #
            = 3                         | a line must start with the name of a setting
            """)
    void aMistakeOfSyntaxIsSaidPlainlyAndOnce(String text, String message, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("modwright.toml"), text.replace('~', '\n') + "\n");
        Files.writeString(folder.resolve("a.modw"), "");
        assertThat(Run.of("check", folder).out()).contains(message, "fix: ", ": 1 error.");
    }

    @Test
    void aTextThatTripsTheParserUpIsStillExplained(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("modwright.toml"), "name = \"a\"\nb={f,]\n[[g]]");
        Files.writeString(folder.resolve("a.modw"), "");
        assertThat(Run.of("check", folder).out()).contains("2:5: error: a setting needs = after its name");
    }
}
