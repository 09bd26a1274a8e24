package org.modwright.level.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.modwright.level.world.PolygonList;

class PolygonListTest {
    @Test
    void startsEmpty() {
        assertThat(new PolygonList().isEmpty()).isTrue();
    }
}
