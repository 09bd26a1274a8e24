package org.modwright.ide.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;

/**
 * A thing's being moved, and turned about its own position, in the coordinates of its text.
 *
 * @param from where it stood
 */
public record Move(Vector from, Vector by, Vector axis, double degrees) {
    private static final int DECIMALS = 6;
    private static final int DIGITS = 7;

    public boolean shifts() {
        return by.length() > 0;
    }

    public boolean turns() {
        return degrees != 0;
    }

    /** Whether it turns about y, which one angle can say. */
    public boolean isUpright() {
        return axis.minus(Vector.Y).length() < 1e-4;
    }

    public double[] shifted(double[] point) {
        return numbersOf(vectorOf(point).plus(by));
    }

    public double[] turnedDirection(double[] direction) {
        return numbersOf(turn().apply(vectorOf(direction)));
    }

    /** A point that is part of the thing. */
    public Vector carried(Vector point) {
        return turn().apply(point.minus(from)).plus(from).plus(by);
    }

    public double turnedAngle(double angle) {
        return ((angle + degrees) % 360 + 360) % 360;
    }

    /** As Oni stores it. */
    public double[] turnedQuaternion(double[] stored) {
        Rotation turned = new Rotation(stored[0], stored[1], stored[2], -stored[3]).then(turn());
        return new double[] {turned.x(), turned.y(), turned.z(), -turned.w()};
    }

    /** Degrees about x first, then y, then z, as a placed object has them. */
    public double[] turnedXyz(double[] angles) {
        return isUpright() && angles[2] == 0
                ? new double[] {angles[0], turnedAngle(angles[1]), 0}
                : numbersOf(xyzOf(
                        Rotation.euler(vectorOf(angles).times(-1)).inverse().then(turn())));
    }

    /** Degrees about z first, then y, then x, as {@code turned} has them. */
    public double[] turnedZyx(double[] angles) {
        return isUpright() && angles[0] == 0
                ? new double[] {0, turnedAngle(angles[1]), angles[2]}
                : numbersOf(xyzOf(Rotation.euler(vectorOf(angles)).then(turn()).inverse())
                        .times(-1));
    }

    public double[] carriedMatrix(double[] numbers) {
        double[] carried = new double[Matrix.WIDTH];
        for (int at = 0; at < Matrix.WIDTH; at += 3) {
            Vector column = new Vector(numbers[at], numbers[at + 1], numbers[at + 2]);
            System.arraycopy(
                    numbersOf(at == Matrix.ORIGIN ? carried(column) : turn().apply(column)), 0, carried, at, 3);
        }
        return carried;
    }

    /** Only the numbers that change are written anew; what stands between them, such as a comment, stays. */
    public static List<Edit> rewrite(String text, List<Span> numbers, UnaryOperator<double[]> change) {
        double[] before = read(text, numbers);
        if (!Arrays.stream(before).allMatch(Double::isFinite)) {
            return List.of();
        }
        double[] after = change.apply(before);
        return IntStream.range(0, before.length)
                .filter(i -> !spell(before[i]).equals(spell(after[i])))
                .mapToObj(i -> new Edit(numbers.get(i), spell(after[i])))
                .toList();
    }

    /** What is no plain number gives NaN. */
    public static double[] read(String text, List<Span> numbers) {
        return numbers.stream()
                .mapToDouble(span -> {
                    try {
                        return Double.parseDouble(span.in(text));
                    } catch (NumberFormatException unusual) {
                        return Double.NaN;
                    }
                })
                .toArray();
    }

    /** With no more digits than a float can tell. */
    public static String spell(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(DIGITS))
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static double[] numbersOf(Vector vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    public static Vector vectorOf(double[] numbers) {
        return new Vector(numbers[0], numbers[1], numbers[2]);
    }

    private Rotation turn() {
        return Rotation.about(axis, degrees);
    }

    private static Vector xyzOf(Rotation rotation) {
        Vector x = rotation.apply(Vector.X);
        Vector y = rotation.apply(Vector.Y);
        double level = Math.hypot(x.x(), x.y());
        // With x turned onto z, the first and the last turn are about one axis, so the first takes both.
        Vector radians = level < 1e-7
                ? new Vector(Math.atan2(-x.z() * y.x(), y.y()), Math.atan2(-x.z(), level), 0)
                : new Vector(
                        Math.atan2(y.z(), rotation.apply(Vector.Z).z()),
                        Math.atan2(-x.z(), level),
                        Math.atan2(x.y(), x.x()));
        return radians.times(180 / Math.PI);
    }
}
