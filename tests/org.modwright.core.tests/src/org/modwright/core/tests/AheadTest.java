package org.modwright.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.modwright.core.io.Ahead;

class AheadTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 500).boxed().toList();

    @Test
    void eachItemIsWorkedOnOnceAndOnlyAFewBeforeTheirTurn() {
        AtomicInteger calls = new AtomicInteger();
        Ahead<Integer, String> ahead = new Ahead<>(ITEMS, item -> {
            calls.incrementAndGet();
            return "#" + item;
        });
        for (int item : ITEMS) {
            assertThat(ahead.resultOf(item)).isEqualTo("#" + item);
            assertThat(calls.get()).isLessThan(item + 40);
        }
        assertThat(ahead.resultOf(-1)).isEqualTo("#-1");
        assertThat(calls).hasValue(ITEMS.size() + 1);
    }

    @Test
    void aFailureComesInItsTurnAsItWasThrown() {
        Ahead<Integer, Integer> ahead = new Ahead<>(ITEMS, item -> 6 / (item - 2));
        assertThat(ahead.resultOf(0)).isEqualTo(-3);
        assertThat(ahead.resultOf(1)).isEqualTo(-6);
        assertThatThrownBy(() -> ahead.resultOf(2)).isInstanceOf(ArithmeticException.class);
        assertThat(ahead.resultOf(3)).isEqualTo(6);
    }
}
