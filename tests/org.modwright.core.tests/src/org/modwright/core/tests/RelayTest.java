package org.modwright.core.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.io.Relay;

class RelayTest {
    private static final int NO_LEG = -1;

    private final List<Integer> delivered = Collections.synchronizedList(new ArrayList<>());

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 5, 20_000})
    void everyLegIsDeliveredOnceAndInOrder(int legs) throws IOException {
        run(legs, NO_LEG, NO_LEG);
        assertThat(delivered).isEqualTo(upTo(legs));
    }

    @Test
    void nothingIsDeliveredAfterAFailedDelivery() {
        assertThatThrownBy(() -> run(1000, NO_LEG, 500))
                .isInstanceOf(IOException.class)
                .hasMessage("full");
        assertThat(delivered).isEqualTo(upTo(500));
    }

    @Test
    void aLegThatCannotBePreparedLeavesNoGap() {
        assertThatThrownBy(() -> run(1000, 500, NO_LEG)).isInstanceOf(IllegalStateException.class);
        List<Integer> soFar = List.copyOf(delivered);
        assertThat(soFar).hasSizeLessThanOrEqualTo(500).isEqualTo(upTo(soFar.size()));
    }

    private void run(int legs, int unpreparable, int undeliverable) throws IOException {
        Relay.run(legs, () -> new Relay.Runner() {
            private int held;

            @Override
            public void prepare(int leg) {
                if (leg == unpreparable) {
                    throw new IllegalStateException();
                }
                held = leg;
            }

            @Override
            public void deliver() throws IOException {
                if (held == undeliverable) {
                    throw new IOException("full");
                }
                delivered.add(held);
            }
        });
    }

    private static List<Integer> upTo(int end) {
        return IntStream.range(0, end).boxed().toList();
    }
}
