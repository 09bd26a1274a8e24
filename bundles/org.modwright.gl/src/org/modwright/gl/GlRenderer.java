package org.modwright.gl;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL15;
import org.lwjgl.opengl.GLCapabilities;
import org.modwright.geometry.Vector;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.render.Batch;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.render.SoftwareRenderer;
import org.modwright.geometry.render.View;

/** Draws what the software renderer draws, with OpenGL 2.0. Its context must be current whenever it is called. */
public final class GlRenderer {
    private final GLCapabilities capabilities;
    private final Uploads<Shape> shapes = new Uploads<>(Buffers::upload, GL15::glDeleteBuffers);
    private final Uploads<Sampler> textures = new Uploads<>(Buffers::upload, GL11::glDeleteTextures);

    private GlRenderer(GLCapabilities capabilities) {
        this.capabilities = capabilities;
    }

    /** Nothing if LWJGL has no natives for this machine, or its OpenGL is too old. */
    public static Optional<GlRenderer> forCurrentContext() {
        try {
            return Optional.of(GL.createCapabilities())
                    .filter(found -> found.OpenGL20)
                    .map(GlRenderer::new);
        } catch (LinkageError | IllegalStateException noOpenGl) {
            return Optional.empty();
        }
    }

    /** The view's size is in pixels. For each item to highlight, a tint is mixed in as far as its alpha says. */
    public void draw(DisplayList list, View view, Map<Integer, Integer> tints) {
        GL.setCapabilities(capabilities);
        startFrame(view);
        Vector eye = view.camera().eye();
        Map<Boolean, List<Batch>> byVeiling = list.batches().stream()
                .collect(Collectors.partitioningBy(batch -> isVeil(batch.shape().paint())));
        Stream.concat(
                        byVeiling.getOrDefault(false, List.of()).stream(),
                        byVeiling.getOrDefault(true, List.of()).stream()
                                .sorted(Comparator.comparingDouble(
                                        batch -> -middleOf(batch).minus(eye).length())))
                .forEach(batch -> draw(batch.shape(), tints.getOrDefault(batch.item(), 0)));
        shapes.dropUnused();
        textures.dropUnused();
    }

    /** What has just been drawn. It waits for the drawing to end. */
    public Image read(int width, int height) {
        int[] fromBottom = new int[width * height];
        GL11.glReadPixels(0, 0, width, height, GL15.GL_BGRA, GL15.GL_UNSIGNED_INT_8_8_8_8_REV, fromBottom);
        int[] pixels = new int[fromBottom.length];
        Arrays.setAll(pixels, at -> fromBottom[(height - 1 - at / width) * width + at % width] | Image.OPAQUE);
        return new Image(width, height, pixels);
    }

    private static void startFrame(View view) {
        int background = SoftwareRenderer.BACKGROUND;
        GL11.glViewport(0, 0, view.width(), view.height());
        GL11.glDepthMask(true);
        GL11.glClearColor(
                (background >> 16 & 0xFF) / 255f, (background >> 8 & 0xFF) / 255f, (background & 0xFF) / 255f, 1);
        GL11.glClear(GL11.GL_COLOR_BUFFER_BIT | GL11.GL_DEPTH_BUFFER_BIT);
        GL11.glMatrixMode(GL11.GL_PROJECTION);
        GL11.glLoadMatrixf(view.clipMatrix());
        GL11.glEnable(GL11.GL_DEPTH_TEST);
        GL11.glDepthFunc(GL11.GL_LEQUAL);
        GL11.glAlphaFunc(GL11.GL_GEQUAL, 0.5f);
        // Faces are pushed back a little, so that a line on a floor is seen.
        GL11.glEnable(GL11.GL_POLYGON_OFFSET_FILL);
        GL11.glPolygonOffset(1, 1);
        GL11.glEnableClientState(GL11.GL_VERTEX_ARRAY);
        GL11.glEnableClientState(GL11.GL_TEXTURE_COORD_ARRAY);
    }

    private void draw(Shape shape, int tint) {
        Paint paint = shape.paint();
        Sampler texture = paint.texture();
        set(GL11.GL_TEXTURE_2D, texture != null);
        if (texture != null) {
            GL11.glBindTexture(GL11.GL_TEXTURE_2D, textures.of(texture));
        }
        set(GL11.GL_CULL_FACE, !paint.twoSided());
        set(GL11.GL_ALPHA_TEST, paint.blend() == Paint.Blend.CUTOUT);
        set(GL11.GL_BLEND, isVeil(paint));
        GL11.glBlendFunc(
                GL11.GL_SRC_ALPHA, paint.blend() == Paint.Blend.ADD ? GL11.GL_ONE : GL11.GL_ONE_MINUS_SRC_ALPHA);
        GL11.glDepthMask(!isVeil(paint));
        Buffers.bind(shapes.of(shape));
        int mode = shape.kind() == Shape.Kind.LINES ? GL11.GL_LINES : GL11.GL_TRIANGLES;
        GL11.glEnableClientState(GL11.GL_COLOR_ARRAY);
        GL11.glDrawArrays(mode, 0, shape.cornerCount());
        if (tint != 0) {
            GL11.glDisableClientState(GL11.GL_COLOR_ARRAY);
            set(GL11.GL_TEXTURE_2D, false);
            set(GL11.GL_ALPHA_TEST, false);
            set(GL11.GL_BLEND, true);
            GL11.glBlendFunc(GL11.GL_SRC_ALPHA, GL11.GL_ONE_MINUS_SRC_ALPHA);
            GL11.glDepthMask(false);
            GL11.glColor4ub((byte) (tint >> 16), (byte) (tint >> 8), (byte) tint, (byte) (tint >> 24));
            GL11.glDrawArrays(mode, 0, shape.cornerCount());
        }
    }

    private static boolean isVeil(Paint paint) {
        return paint.blend() == Paint.Blend.ALPHA || paint.blend() == Paint.Blend.ADD;
    }

    private static Vector middleOf(Batch batch) {
        return batch.shape().bounds().min().plus(batch.shape().bounds().max()).times(0.5);
    }

    private static void set(int feature, boolean isOn) {
        if (isOn) {
            GL11.glEnable(feature);
        } else {
            GL11.glDisable(feature);
        }
    }
}
