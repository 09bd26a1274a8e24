package org.modwright.geometry.format.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Curves;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Placement;

/** The channels that move nodes. Steps and splines are sampled at every frame. */
final class GltfMotions {
    private static final String STEP = "STEP";
    private static final String SPLINE = "CUBICSPLINE";
    private static final Map<String, Integer> WIDTHS = Map.of("translation", 3, "rotation", 4, "scale", 3);

    @SuppressWarnings("ArrayRecordComponent")
    private record Channel(float[] times, float[] values, int width, String interpolation) {
        /** The frames at which it is sampled besides its keys. */
        int sampledFrames() {
            return interpolation.equals(STEP) || interpolation.equals(SPLINE)
                    ? Motion.frameOf(times[times.length - 1])
                    : 0;
        }

        float[] at(double time) {
            int key = Curves.keyBefore(times, time);
            int next = Math.min(key + 1, times.length - 1);
            double span = (double) times[next] - times[key];
            double t = span > 0 && !interpolation.equals(STEP) ? Math.max(0, (time - times[key]) / span) : 0;
            float[] result = new float[width];
            if (interpolation.equals(SPLINE)) {
                // Each key is its tangent in, its value and its tangent out.
                for (int i = 0; i < width; i++) {
                    double from = values[(key * 3 + 1) * width + i];
                    double to = values[(next * 3 + 1) * width + i];
                    result[i] = (float) Curves.bezier(
                            from,
                            from + span * values[(key * 3 + 2) * width + i] / 3,
                            to - span * values[next * 3 * width + i] / 3,
                            to,
                            t);
                }
            } else if (width == 4) {
                Rotation.at(values, key * 4)
                        .towards(Rotation.at(values, next * 4), t)
                        .store(result, 0);
            } else {
                Vector from = Vector.at(values, key * 3);
                from.plus(Vector.at(values, next * 3).minus(from).times(t)).store(result, 0);
            }
            return result;
        }
    }

    private final Budget budget;

    /** By node, by animation, by what is moved. */
    private final IdentityHashMap<Json, Map<String, Map<String, Channel>>> channels = new IdentityHashMap<>();

    GltfMotions(Json root, GltfData data, Budget budget) throws BadModelException {
        this.budget = budget;
        ModelText names = new ModelText();
        for (Json animation : root.get("animations").items()) {
            String name = animation.get("name").text("");
            String clip = names.unique(name.isEmpty() ? "animation" : name);
            for (Json channel : animation.get("channels").items()) {
                Json target = channel.get("target");
                String path = target.get("path").text("");
                Integer width = WIDTHS.get(path);
                if (width != null && target.get("node").isPresent()) {
                    channels.computeIfAbsent(
                                    target.get("node").itemOf(root.get("nodes")), node -> new LinkedHashMap<>())
                            .computeIfAbsent(clip, fresh -> new HashMap<>())
                            .put(path, read(channel.get("sampler").itemOf(animation.get("samplers")), width, data));
                }
            }
        }
    }

    private static Channel read(Json sampler, int width, GltfData data) throws BadModelException {
        String interpolation = sampler.get("interpolation").text("");
        data.measure(sampler.get("input"));
        data.measure(sampler.get("output"));
        float[] times = data.floats(sampler.get("input"), 1);
        float[] values = data.floats(sampler.get("output"), width);
        Curves.checkTimes(times, sampler.place(), sampler);
        if (values.length != times.length * width * (interpolation.equals(SPLINE) ? 3 : 1)) {
            throw sampler.wrong("has " + values.length / width + " values for " + times.length + " times");
        }
        return new Channel(times, values, width, interpolation);
    }

    /** Counts the keys that a node will have against the limit. */
    void measure(Json node) throws BadModelException {
        for (Map<String, Channel> moved : channels.getOrDefault(node, Map.of()).values()) {
            for (Channel channel : moved.values()) {
                budget.keys(((long) channel.sampledFrames() + channel.times.length) / moved.size(), node.place());
            }
        }
    }

    List<Motion> of(Json node, Placement rest) throws BadModelException {
        List<Motion> motions = new ArrayList<>();
        for (Map.Entry<String, Map<String, Channel>> clip :
                channels.getOrDefault(node, Map.of()).entrySet()) {
            Map<String, Channel> moved = clip.getValue();
            TreeSet<Double> times = new TreeSet<>();
            for (Channel channel : moved.values()) {
                int frames = channel.sampledFrames();
                for (int frame = 0; frame < frames; frame++) {
                    times.add((double) (float) Motion.secondsOf(frame));
                }
                for (float time : channel.times) {
                    times.add((double) time);
                }
            }
            motions.add(new Motion(
                    clip.getKey(),
                    times.stream()
                            .map(time -> new Motion.Key(time, at(moved, rest, time)))
                            .toList()));
        }
        return motions;
    }

    private static Placement at(Map<String, Channel> moved, Placement rest, double time) {
        Channel rotation = moved.get("rotation");
        return new Placement(
                at(moved.get("translation"), rest.position(), time),
                rotation == null
                        ? rest.rotation()
                        : Rotation.at(rotation.at(time), 0).unit(),
                at(moved.get("scale"), rest.scale(), time));
    }

    private static Vector at(@Nullable Channel channel, Vector rest, double time) {
        return channel == null ? rest : Vector.of(channel.at(time));
    }
}
