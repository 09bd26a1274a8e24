package org.modwright.geometry.format.gltf;

/** The numbers that the glTF specification fixes, and our own keys under {@code extras}. */
final class Gltf {
    static final int MAGIC = 0x46546C67;
    static final int VERSION = 2;
    static final int JSON_CHUNK = 0x4E4F534A;
    static final int BINARY_CHUNK = 0x004E4942;
    static final int HEADER_SIZE = 12;
    static final int CHUNK_HEADER_SIZE = 8;

    static final int BYTE = 5120;
    static final int UNSIGNED_BYTE = 5121;
    static final int SHORT = 5122;
    static final int UNSIGNED_SHORT = 5123;
    static final int UNSIGNED_INT = 5125;
    static final int FLOAT = 5126;

    static final int TRIANGLES = 4;
    static final int TRIANGLE_STRIP = 5;
    static final int TRIANGLE_FAN = 6;

    static final int VERTEX_BUFFER = 34962;
    static final int INDEX_BUFFER = 34963;

    /** Under a primitive's extras, an object that says which faces its triangles were. */
    static final String OURS = "modwright";

    /** For each face, its number in the mesh. */
    static final String FACES = "faces";

    /** For each face, 3 or 4. */
    static final String CORNERS = "corners";

    /** By name, the game's numbers for these faces. */
    static final String VALUES = "values";

    private Gltf() {}

    static String typeOf(int width) {
        return width == 1 ? "SCALAR" : "VEC" + width;
    }
}
