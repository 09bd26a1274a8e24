package org.modwright.geometry.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.modwright.geometry.tests.ModelFolder.rounded;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Placement;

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
    void anyTurnIsMadeAgainFromItsAnglesAndFromItsMatrix() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            Vector degrees = new Vector(random.nextInt(24) * 15, random.nextInt(24) * 15, random.nextInt(24) * 15);
            Rotation turn = Rotation.euler(degrees);
            assertThat(Math.abs(
                            Rotation.euler(turn.toEuler(new Vector(33, 0, 700))).dot(turn)))
                    .isCloseTo(1, within(1e-9));
            Matrix matrix = new Placement(Vector.X, turn, new Vector(2, i % 2 == 0 ? 3 : -3, 4)).toMatrix();
            assertThat(rounded(Placement.of(matrix)
                            .toMatrix()
                            .then(matrix.inverse())
                            .apply(degrees)))
                    .isEqualTo(degrees);
        }
    }

    @Test
    void aBoxKnowsHowFarOutsideAPointLies() {
        Bounds box = Bounds.around(List.of(new Vector(-1, 0, 0), new Vector(1, 2, 3)));
        assertThat(box.overshoot(new Vector(0, 7, 1))).isEqualTo(5);
        assertThat(box.overshoot(new Vector(0, 1, 1))).isNegative();
    }
}
