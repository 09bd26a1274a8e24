package org.modwright.core.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Spelling;
import org.modwright.core.text.TextDecoder;

class TextTest {
    private final Findings findings = new Findings();

    @Test
    void anyBytesComeBackFromText() {
        Random random = new Random(2);
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = new byte[random.nextInt(8)];
            random.nextBytes(bytes);
            assertThat(ByteText.encode(ByteText.decode(bytes))).isEqualTo(bytes);
        }
        assertThat(ByteText.decode("caf\u00e9".getBytes(UTF_8))).isEqualTo("caf\u00e9");
    }

    @Test
    void controlCharactersAreSpeltOut() {
        assertThat(ByteText.printable("a\u001b[2J" + ByteText.ofByte(0xE9))).isEqualTo("a\\x1b[2J\\xe9");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"
    })
    void theBytesSettleTheEncoding(String charset, boolean withMark) {
        String text = "<?xml version=\"1.0\" encoding=\"utf-16\"?><a>\u00e9</a>";
        byte[] bytes = ((withMark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
        assertThat(TextDecoder.decode("a", bytes, findings).text()).isEqualTo(text);
        assertThat(findings.all()).isEmpty();
    }

    @Test
    void aDeclaredCodePageIsUsed() {
        String text = "<?xml version='1.0' encoding='windows-1252'?><a>\u00e9</a>";
        assertThat(TextDecoder.decode("a", text.getBytes(ISO_8859_1), findings).text())
                .isEqualTo(text);
    }

    @Test
    void aWrongByteIsPlaced() {
        TextDecoder.decode("a", "one\r\ntw\u00e9".getBytes(ISO_8859_1), findings);
        assertThat(findings.all()).singleElement().asString().startsWith("a:2:3: error: the byte 0xe9");
    }

    @Test
    void everyKindOfLineEndCounts() {
        Source source = Source.ofText("a", "a\r\nb\rc\nd");
        assertThat(source.lineOf(source.text().indexOf('d'))).isEqualTo(4);
        assertThat(source.line(2)).isEqualTo("b");
    }

    @Test
    void onlyNearNamesAreOffered() {
        List<String> names = List.of("crane_arm", "crane_hook", "barrel");
        assertThat(Spelling.nearest("carne_arm", names)).containsExactly("crane_arm");
        assertThat(Spelling.nearest("BARREL", names)).containsExactly("barrel");
        assertThat(Spelling.nearest("window", names)).isEmpty();
    }
}
