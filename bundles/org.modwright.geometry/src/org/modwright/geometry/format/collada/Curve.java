package org.modwright.geometry.format.collada;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Curves;
import org.modwright.geometry.format.collada.Document.Table;
import org.modwright.geometry.scene.Placement;

/** One sampler: some numbers as time goes by. */
final class Curve {
    private static final int HALVINGS = 40;

    private final float[] times;
    private final Table values;
    private final List<String> interpolations;
    private final @Nullable Table tangentsIn;
    private final @Nullable Table tangentsOut;

    Curve(Element sampler, Document document) throws BadModelException {
        Table input = document.table(required(sampler, "INPUT"), 1);
        times = new float[input.count()];
        for (int i = 0; i < times.length; i++) {
            times[i] = input.get(i, 0);
        }
        Curves.checkTimes(times, sampler.place(), sampler);
        values = document.table(required(sampler, "OUTPUT"), 1);
        if (values.count() < times.length) {
            throw sampler.wrong("has " + values.count() + " values for " + times.length + " times");
        }
        interpolations = Document.input(sampler, "INTERPOLATION")
                .flatMap(found -> document.find("source", found.attribute("source")))
                .flatMap(source -> source.find("Name_array"))
                .map(names -> List.of(names.text().split("\\s+", -1)))
                .orElse(List.of());
        tangentsIn = tangents(sampler, "IN_TANGENT", document);
        tangentsOut = tangents(sampler, "OUT_TANGENT", document);
    }

    private static Element required(Element sampler, String semantic) throws BadModelException {
        return Document.input(sampler, semantic).orElseThrow(() -> sampler.wrong("has no " + semantic + " input"));
    }

    /** Null unless there is a time and a value for every number of every key. */
    private @Nullable Table tangents(Element sampler, String semantic, Document document) throws BadModelException {
        Optional<Element> input = Document.input(sampler, semantic);
        Table table = input.isPresent() ? document.table(input.get(), 1) : null;
        return table != null && table.count() >= times.length && table.width() == 2 * values.width() ? table : null;
    }

    int width() {
        return values.width();
    }

    double end() {
        return times[times.length - 1];
    }

    /** Puts the numbers of one moment among those of a transform. */
    void store(double time, float[] transform, int offset) {
        int key = Curves.keyBefore(times, time);
        int next = Math.min(key + 1, times.length - 1);
        String how = key < interpolations.size() ? interpolations.get(key) : "";
        double span = (double) times[next] - times[key];
        double part = span > 0 && !how.equals("STEP") ? Math.max(0, (time - times[key]) / span) : 0;
        if (width() == 16 && part > 0) {
            // Blending whole matrices number by number would shrink what turns.
            Placement between = placementOf(key).towards(placementOf(next), part);
            System.arraycopy(Transform.rowsOf(between.toMatrix()), 0, transform, 0, 16);
            return;
        }
        for (int i = 0; i < width(); i++) {
            double from = values.get(key, i);
            double to = values.get(next, i);
            transform[offset + i] = (float) (from + (to - from) * part);
            if (part > 0 && how.equals("BEZIER") && tangentsOut != null && tangentsIn != null) {
                double t =
                        solve(times[key], tangentsOut.get(key, 2 * i), tangentsIn.get(next, 2 * i), times[next], time);
                transform[offset + i] = (float)
                        Curves.bezier(from, tangentsOut.get(key, 2 * i + 1), tangentsIn.get(next, 2 * i + 1), to, t);
            }
        }
    }

    private Placement placementOf(int key) {
        int start = values.offsetOf(key);
        return Placement.of(Transform.matrixOf(Arrays.copyOfRange(values.values(), start, start + 16)));
    }

    /** How far along the curve a time is reached. */
    private static double solve(double from, double out, double in, double to, double time) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (Curves.bezier(from, out, in, to, middle) < time) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
