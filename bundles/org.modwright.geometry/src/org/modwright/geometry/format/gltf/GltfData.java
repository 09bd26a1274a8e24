package org.modwright.geometry.format.gltf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.InputRules;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Budget;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.scene.ModelRules;

/** The buffers of a glTF, and the numbers that its accessors find in them. */
final class GltfData {
    /** Numbers that are read where they lie. */
    private record Run(int length, IntToDoubleFunction values) {}

    private final Json root;
    private final @Nullable ByteBuffer ownBuffer;
    private final Companions companions;
    private final Budget budget;
    private final IdentityHashMap<Json, ByteBuffer> buffers = new IdentityHashMap<>();

    GltfData(Json root, @Nullable ByteBuffer ownBuffer, Companions companions, Budget budget) {
        this.root = root;
        this.ownBuffer = ownBuffer;
        this.companions = companions;
        this.budget = budget;
    }

    /** How many numbers an item of the accessor has; 0 for a matrix. */
    int width(Json reference) throws BadModelException {
        String type = reference.itemOf(root.get("accessors")).get("type").text("");
        return Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4).getOrDefault(type, 0);
    }

    /** Counts an accessor's numbers against the limit without reading them, and gives how many items it has; 0 if it is absent. */
    int measure(Json reference) throws BadModelException {
        if (!reference.isPresent()) {
            return 0;
        }
        Json accessor = reference.itemOf(root.get("accessors"));
        int count = accessor.get("count").count();
        int width = Math.max(1, width(reference));
        if (accessor.get("bufferView").isPresent()) {
            // A count that its buffer cannot hold is damage, which is the better thing to be told.
            storedRun(accessor, accessor, count, width);
        }
        long changes = accessor.get("sparse").get("count").count(0);
        budget.numbers((long) count * width + changes * (width + 1), accessor.place());
        return count;
    }

    /** Of an accessor that has been measured. */
    float[] floats(Json reference, int width) throws BadModelException {
        Run run = numbers(reference, width);
        float[] floats = new float[run.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) run.values.applyAsDouble(i);
        }
        return floats;
    }

    /** Of an accessor that has been measured. Each is below the limit. */
    int[] indices(Json reference, int limit) throws BadModelException {
        return checked(numbers(reference, 1), limit, reference, "vertices");
    }

    private static int[] checked(Run run, int limit, Json where, String things) throws BadModelException {
        int[] indices = new int[run.length];
        for (int i = 0; i < indices.length; i++) {
            double value = run.values.applyAsDouble(i);
            if (!(value >= 0 && value < limit)) {
                throw new BadModelException(
                        ModelRules.BAD_INDEX,
                        where.place(),
                        where + " has the index " + (long) value + " as its item " + i + ", but there are " + limit
                                + " " + things + ", counted from 0");
            }
            indices[i] = (int) value;
        }
        return indices;
    }

    private Run numbers(Json reference, int width) throws BadModelException {
        Json accessor = reference.itemOf(root.get("accessors"));
        if (width(reference) != width) {
            throw accessor.get("type").wrong("must be " + Gltf.typeOf(width) + ", since " + reference + " uses it");
        }
        int count = accessor.get("count").count();
        Run plain = run(accessor, accessor, count, width);
        Json sparse = accessor.get("sparse");
        if (!sparse.isPresent()) {
            return plain;
        }
        int changes = sparse.get("count").count();
        Json indices = sparse.get("indices");
        int[] places = checked(run(indices, indices, changes, 1), count, indices, "items");
        Run changed = run(sparse.get("values"), accessor, changes, width);
        int[] changeOf = new int[count];
        Arrays.fill(changeOf, -1);
        for (int i = 0; i < changes; i++) {
            changeOf[places[i]] = i;
        }
        return new Run(
                plain.length,
                i -> changeOf[i / width] < 0
                        ? plain.values.applyAsDouble(i)
                        : changed.values.applyAsDouble(changeOf[i / width] * width + i % width));
    }

    /** The numbers where one object points, of the type that another gives. Without a view they are 0. */
    private Run run(Json location, Json typed, int count, int width) throws BadModelException {
        return location.get("bufferView").isPresent()
                ? storedRun(location, typed, count, width)
                : new Run(count * width, i -> 0);
    }

    private Run storedRun(Json location, Json typed, int count, int width) throws BadModelException {
        int type = typed.get("componentType").count();
        int size = sizeOf(type, typed);
        Json reference = location.get("bufferView");
        ByteBuffer view = view(reference);
        int stride = Math.max(
                size * width,
                reference.itemOf(root.get("bufferViews")).get("byteStride").count(0));
        int start = location.get("byteOffset").count(0);
        long needed = count == 0 ? 0 : start + (long) stride * (count - 1) + (long) size * width;
        if (needed > view.limit()) {
            throw location.wrong("needs " + needed + " bytes, but its buffer view has " + view.limit());
        }
        boolean normalized = typed.get("normalized").isTrue();
        return new Run(
                count * width, i -> component(view, start + i / width * stride + i % width * size, type, normalized));
    }

    private static int sizeOf(int type, Json typed) throws BadModelException {
        return switch (type) {
            case Gltf.BYTE, Gltf.UNSIGNED_BYTE -> 1;
            case Gltf.SHORT, Gltf.UNSIGNED_SHORT -> 2;
            case Gltf.UNSIGNED_INT, Gltf.FLOAT -> 4;
            default -> throw typed.get("componentType").wrong("is " + type + ", which is no type of glTF");
        };
    }

    private static double component(ByteBuffer view, int at, int type, boolean normalized) {
        return switch (type) {
            case Gltf.BYTE -> normalized ? Math.max(-1, view.get(at) / 127.0) : view.get(at);
            case Gltf.UNSIGNED_BYTE -> (view.get(at) & 0xFF) / (normalized ? 255.0 : 1);
            case Gltf.SHORT -> normalized ? Math.max(-1, view.getShort(at) / 32767.0) : view.getShort(at);
            case Gltf.UNSIGNED_SHORT -> (view.getShort(at) & 0xFFFF) / (normalized ? 65535.0 : 1);
            case Gltf.UNSIGNED_INT -> (double) Integer.toUnsignedLong(view.getInt(at));
            default -> view.getFloat(at);
        };
    }

    ByteBuffer view(Json reference) throws BadModelException {
        Json view = reference.itemOf(root.get("bufferViews"));
        Json declared = view.get("buffer").itemOf(root.get("buffers"));
        ByteBuffer buffer = buffers.get(declared);
        if (buffer == null) {
            buffer = load(declared);
            buffers.put(declared, buffer);
        }
        int start = view.get("byteOffset").count(0);
        int length = view.get("byteLength").count();
        if ((long) start + length > buffer.limit()) {
            throw view.wrong("ends at byte " + ((long) start + length) + ", but " + declared + " has only "
                    + buffer.limit() + "; it may have been cut short");
        }
        return buffer.slice(start, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer load(Json buffer) throws BadModelException {
        Json uri = buffer.get("uri");
        if (uri.isText()) {
            return ByteBuffer.wrap(
                    isInline(uri) ? inline(uri) : companions.read(Companions.pathOf(uri.text("")), uri.place()));
        }
        if (ownBuffer == null) {
            throw new BadModelException(
                    InputRules.MISSING_FILE, buffer.place(), buffer + " has no uri, and the file has no binary chunk");
        }
        return ownBuffer;
    }

    static boolean isInline(Json uri) {
        return uri.text("").startsWith("data:");
    }

    static byte[] inline(Json uri) throws BadModelException {
        String text = uri.text("");
        try {
            return Base64.getDecoder().decode(text.substring(text.indexOf(',') + 1));
        } catch (IllegalArgumentException notBase64) {
            throw uri.wrong("holds data that is not valid base64");
        }
    }
}
