package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

class TransformTest {
    @Test
    void aQuarterTurnIsExactAndHasNoNegativeZero() {
        assertThat(Matrix.of(2, Rotation.about(Vector.Y, 90), new Vector(1, 2, 3))
                        .toFloats())
                .isEqualTo(new float[] {0, 0, -2, 0, 2, 0, 2, 0, 0, 1, 2, 3});
    }

    @Test
    void eulerAnglesTurnAboutZFirst() {
        assertThat(Rotation.euler(new Vector(90, 0, 90)).apply(Vector.X).toFloats())
                .isEqualTo(Vector.Z.toFloats());
    }

    @Test
    void matricesActInTheOrderWritten() {
        Matrix moved = Matrix.translation(Vector.X).then(Matrix.scaling(new Vector(3, 3, 3)));
        assertThat(moved.origin()).isEqualTo(new Vector(3, 0, 0));
    }

    @Test
    void aBoxKnowsHowFarOutsideAPointLies() {
        Bounds box = Bounds.around(List.of(new Vector(-1, 0, 0), new Vector(1, 2, 3)));
        assertThat(box.overshoot(new Vector(0, 7, 1))).isEqualTo(5);
        assertThat(box.overshoot(new Vector(0, 1, 1))).isNegative();
    }
}
