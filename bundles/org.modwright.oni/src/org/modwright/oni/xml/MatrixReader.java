package org.modwright.oni.xml;

import java.util.List;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.InputRules;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlValues;

/** A matrix in a level project's files: nothing, twelve numbers, or steps of which the last listed acts first. */
final class MatrixReader {
    private static final List<String> STEPS = List.of("translate", "scale", "rotate", "euler");

    private MatrixReader() {}

    static float[] read(XmlCursor cursor, XmlElement element) throws MalformedXmlException {
        StringBuilder text = new StringBuilder();
        XmlElement step = cursor.textUpToChild(text);
        boolean hasNumbers = !text.toString().isBlank();
        if (hasNumbers && step != null) {
            cursor.findings()
                    .report(InputRules.REPEATED_FIELD, step.place(), element + " has both numbers and " + step);
        }
        Matrix matrix = Matrix.IDENTITY;
        for (; step != null; step = cursor.nextChild()) {
            matrix = readStep(cursor, step).then(matrix);
        }
        return hasNumbers ? numbers(cursor, element, text.toString(), Matrix.WIDTH) : matrix.toFloats();
    }

    private static Matrix readStep(XmlCursor cursor, XmlElement step) throws MalformedXmlException {
        if (!STEPS.contains(step.name())) {
            cursor.findings()
                    .report(InputRules.UNKNOWN_FIELD, step.place(), "a matrix has no step " + step)
                    .withChoices(step.name(), STEPS);
            cursor.skip();
            return Matrix.IDENTITY;
        }
        String text = cursor.text();
        if (text == null) {
            return Matrix.IDENTITY;
        }
        float[] values = numbers(cursor, step, text, step.name().equals("rotate") ? 4 : 3);
        Vector vector = Vector.of(values);
        return switch (step.name()) {
            case "translate" -> Matrix.translation(vector);
            case "scale" -> Matrix.scaling(vector);
            case "rotate" -> Matrix.of(1, Rotation.about(vector, values[3]), Vector.ZERO);
            default -> Matrix.of(1, Rotation.euler(vector), Vector.ZERO);
        };
    }

    private static float[] numbers(XmlCursor cursor, XmlElement element, String text, int count) {
        try {
            return XmlValues.parseFloats(text, count);
        } catch (BadValueException e) {
            e.report(cursor.findings(), element.place(), element.toString());
            return new float[count];
        }
    }
}
