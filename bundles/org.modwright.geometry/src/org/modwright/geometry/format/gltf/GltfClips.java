package org.modwright.geometry.format.gltf;

import static org.modwright.geometry.format.gltf.JsonText.object;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Placement;

/** The animations of a glTF that is being written. */
final class GltfClips {
    private static final String FRAMES_CLIP = "frames";
    private static final float MORPHS_A_SECOND = 10;

    /** Every key weighs every morph, so beyond this many the morphs are written without a clip that plays them. */
    private static final int MOST_MORPHS_PLAYED = 2000;

    private record Clip(List<Object> samplers, List<Object> channels) {}

    private final GltfBuffer buffer;
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    GltfClips(GltfBuffer buffer) {
        this.buffer = buffer;
    }

    List<Object> animations() {
        List<Object> animations = new ArrayList<>();
        clips.forEach((name, clip) ->
                animations.add(object("name", name, "samplers", clip.samplers, "channels", clip.channels)));
        return animations;
    }

    void add(int node, Motion motion) {
        List<Motion.Key> keys = new ArrayList<>();
        for (Motion.Key key : motion.keys()) {
            // Times must be above each other as floats, and not below 0.
            if (key.seconds() > 0
                    && (keys.isEmpty()
                            || (float) key.seconds()
                                    > (float) keys.get(keys.size() - 1).seconds())) {
                keys.add(key);
            }
        }
        keys.add(0, new Motion.Key(0, motion.at(0)));
        float[] times = new float[keys.size()];
        float[] positions = new float[keys.size() * 3];
        float[] rotations = new float[keys.size() * 4];
        float[] scales = new float[keys.size() * 3];
        Rotation previous = Rotation.NONE;
        for (int i = 0; i < keys.size(); i++) {
            Placement placement = keys.get(i).placement();
            times[i] = (float) keys.get(i).seconds();
            placement.position().store(positions, i * 3);
            previous = placement.rotation().unit().nearest(previous);
            previous.store(rotations, i * 4);
            placement.scale().store(scales, i * 3);
        }
        int input = buffer.floats(times, 1, GltfBuffer.NO_TARGET, true);
        channel(motion.clip(), node, "translation", sampler(input, positions, 3, "LINEAR"));
        channel(motion.clip(), node, "rotation", sampler(input, rotations, 4, "LINEAR"));
        channel(motion.clip(), node, "scale", sampler(input, scales, 3, "LINEAR"));
    }

    /** Shows the mesh at rest, and then each morph by itself. */
    void addFrames(int node, int morphs) {
        if (morphs == 0 || morphs > MOST_MORPHS_PLAYED) {
            return;
        }
        float[] times = new float[morphs + 1];
        float[] weights = new float[times.length * morphs];
        for (int frame = 1; frame < times.length; frame++) {
            times[frame] = frame / MORPHS_A_SECOND;
            weights[frame * morphs + frame - 1] = 1;
        }
        int input = buffer.floats(times, 1, GltfBuffer.NO_TARGET, true);
        channel(FRAMES_CLIP, node, "weights", sampler(input, weights, 1, "STEP"));
    }

    private Map<String, Object> sampler(int input, float[] values, int width, String interpolation) {
        int output = buffer.floats(values, width, GltfBuffer.NO_TARGET, false);
        return object("input", input, "output", output, "interpolation", interpolation);
    }

    private void channel(String name, int node, String path, Map<String, Object> sampler) {
        Clip clip = clips.computeIfAbsent(name, fresh -> new Clip(new ArrayList<>(), new ArrayList<>()));
        clip.channels.add(
                object("sampler", JsonText.add(clip.samplers, sampler), "target", object("node", node, "path", path)));
    }
}
