package org.modwright.geometry.format.gltf;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The one buffer of a glTF that is being written, with its views and accessors. */
final class GltfBuffer {
    /** As the target of a view that holds neither vertices nor indices. */
    static final int NO_TARGET = 0;

    /** One short of the value that ends a strip. */
    private static final int MOST_SHORT_INDEX = 0xFFFE;

    final List<Object> views = new ArrayList<>();
    final List<Object> accessors = new ArrayList<>();
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();

    byte[] bytes() {
        return content.toByteArray();
    }

    int view(byte[] bytes, int target) {
        Map<String, Object> view =
                JsonText.object("buffer", 0, "byteOffset", content.size(), "byteLength", bytes.length);
        if (target != NO_TARGET) {
            view.put("target", target);
        }
        content.writeBytes(bytes);
        content.writeBytes(new byte[-bytes.length & 3]);
        return JsonText.add(views, view);
    }

    /** Positions and times must state their bounds. */
    int floats(float[] values, int width, int target, boolean withBounds) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        Map<String, Object> accessor = accessor(view(bytes.array(), target), Gltf.FLOAT, values.length / width, width);
        if (withBounds) {
            float[] min = new float[width];
            float[] max = new float[width];
            for (int i = 0; i < values.length; i++) {
                min[i % width] = i < width ? values[i] : Math.min(min[i % width], values[i]);
                max[i % width] = i < width ? values[i] : Math.max(max[i % width], values[i]);
            }
            accessor.put("min", min);
            accessor.put("max", max);
        }
        return JsonText.add(accessors, accessor);
    }

    int indices(int[] values, int vertexCount) {
        boolean isShort = vertexCount <= MOST_SHORT_INDEX;
        ByteBuffer bytes = ByteBuffer.allocate(values.length * (isShort ? Short.BYTES : Integer.BYTES));
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        for (int value : values) {
            if (isShort) {
                bytes.putShort((short) value);
            } else {
                bytes.putInt(value);
            }
        }
        int type = isShort ? Gltf.UNSIGNED_SHORT : Gltf.UNSIGNED_INT;
        return JsonText.add(accessors, accessor(view(bytes.array(), Gltf.INDEX_BUFFER), type, values.length, 1));
    }

    private static Map<String, Object> accessor(int view, int type, int count, int width) {
        return JsonText.object("bufferView", view, "componentType", type, "count", count, "type", Gltf.typeOf(width));
    }
}
