package org.modwright.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "1, 1",
        "-0.0, -0",
        "0.1, 0.1",
        "1e-5, 0.00001",
        "1e-7, 1e-7",
        "16777216, 16777216",
        "2e10, 2e10",
        "2.2856919e9, 2285692000"
    })
    void printsTheFewestDigits(float value, String text) {
        assertThat(Numbers.format(value)).isEqualTo(text);
    }

    @Test
    void whatIsPrintedReadsBackAsTheSameBits() throws BadValueException {
        Random random = new Random(1);
        for (int i = 0; i < 200_000; i++) {
            int bits = random.nextInt();
            if (Float.isFinite(Float.intBitsToFloat(bits))) {
                assertThat(Float.floatToRawIntBits(Numbers.parseFloat(Numbers.format(Float.intBitsToFloat(bits)))))
                        .isEqualTo(bits);
            }
        }
    }

    @Test
    void decimalsBesideTheMiddleOfTwoFloatsRoundAsJavaRoundsThem() throws BadValueException {
        Random random = new Random(2);
        for (int i = 0; i < 100_000; i++) {
            float below = (random.nextFloat() - 0.5f) * (1 << random.nextInt(31));
            String text = new BigDecimal(below + Math.ulp(below) / 2.0)
                    .round(new MathContext(7 + i % 12))
                    .toPlainString();
            assertThat(Numbers.parseFloat(text)).as(text).isEqualTo(Float.parseFloat(text));
        }
        assertThat(Float.floatToRawIntBits(Numbers.parseFloat("-0"))).isEqualTo(Integer.MIN_VALUE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "-", "1.2.3", "1f", "0x10", "1,5", "1e", "--1", "1e39"})
    void refusesWhatIsNoFiniteDecimal(String text) {
        assertThatThrownBy(() -> Numbers.parseFloat(text)).isInstanceOf(BadValueException.class);
    }

    @Test
    void wholeNumbersStayInTheirRange() throws BadValueException {
        assertThat(Numbers.parseInteger("-0x1f", -40, 40)).isEqualTo(-31);
        assertThatThrownBy(() -> Numbers.parseInteger("256", 0, 255))
                .hasMessage("needs a whole number from 0 to 255, but has '256'");
        assertThatThrownBy(() -> Numbers.parseInteger("1.0", 0, 255)).isInstanceOf(BadValueException.class);
    }
}
