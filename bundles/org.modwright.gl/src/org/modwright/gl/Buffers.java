package org.modwright.gl;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL12;
import org.lwjgl.opengl.GL15;
import org.lwjgl.system.MemoryUtil;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;

/** Shapes and textures in the graphics card's form. */
final class Buffers {
    private static final int UV_AT = 3 * Float.BYTES;
    private static final int COLOUR_AT = UV_AT + 2 * Float.BYTES;
    private static final int CORNER_SIZE = COLOUR_AT + Integer.BYTES;

    private Buffers() {}

    static int upload(Shape shape) {
        ByteBuffer corners = MemoryUtil.memAlloc(shape.cornerCount() * CORNER_SIZE);
        try {
            float[] positions = shape.positions();
            for (int i = 0; i < shape.cornerCount(); i++) {
                int colour = shape.colours()[i];
                corners.putFloat(positions[3 * i])
                        .putFloat(positions[3 * i + 1])
                        .putFloat(positions[3 * i + 2]);
                corners.putFloat(shape.uvs()[2 * i]).putFloat(shape.uvs()[2 * i + 1]);
                corners.put((byte) (colour >> 16))
                        .put((byte) (colour >> 8))
                        .put((byte) colour)
                        .put((byte) (colour >> 24));
            }
            int buffer = GL15.glGenBuffers();
            GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, buffer);
            GL15.glBufferData(GL15.GL_ARRAY_BUFFER, corners.flip(), GL15.GL_STATIC_DRAW);
            return buffer;
        } finally {
            MemoryUtil.memFree(corners);
        }
    }

    static void bind(int buffer) {
        GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, buffer);
        GL11.glVertexPointer(3, GL11.GL_FLOAT, CORNER_SIZE, 0);
        GL11.glTexCoordPointer(2, GL11.GL_FLOAT, CORNER_SIZE, UV_AT);
        GL11.glColorPointer(4, GL11.GL_UNSIGNED_BYTE, CORNER_SIZE, COLOUR_AT);
    }

    static int upload(Sampler sampler) {
        int texture = GL11.glGenTextures();
        GL11.glBindTexture(GL11.GL_TEXTURE_2D, texture);
        List<Image> levels = sampler.levels();
        for (int level = 0; level < levels.size(); level++) {
            Image image = levels.get(level);
            GL11.glTexImage2D(
                    GL11.GL_TEXTURE_2D,
                    level,
                    GL11.GL_RGBA8,
                    image.width(),
                    image.height(),
                    0,
                    GL12.GL_BGRA,
                    GL12.GL_UNSIGNED_INT_8_8_8_8_REV,
                    image.pixels());
        }
        set(GL12.GL_TEXTURE_MAX_LEVEL, levels.size() - 1);
        set(GL11.GL_TEXTURE_MIN_FILTER, sampler.isSmooth() ? GL11.GL_LINEAR_MIPMAP_LINEAR : GL11.GL_NEAREST);
        set(GL11.GL_TEXTURE_MAG_FILTER, sampler.isSmooth() ? GL11.GL_LINEAR : GL11.GL_NEAREST);
        set(GL11.GL_TEXTURE_WRAP_S, sampler.wrapsU() ? GL11.GL_REPEAT : GL12.GL_CLAMP_TO_EDGE);
        set(GL11.GL_TEXTURE_WRAP_T, sampler.wrapsV() ? GL11.GL_REPEAT : GL12.GL_CLAMP_TO_EDGE);
        return texture;
    }

    private static void set(int parameter, int value) {
        GL11.glTexParameteri(GL11.GL_TEXTURE_2D, parameter, value);
    }
}
