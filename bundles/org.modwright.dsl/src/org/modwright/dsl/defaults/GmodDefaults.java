package org.modwright.dsl.defaults;

import java.util.List;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.schema.layout.Vocabulary;

/** For Golgotha's models. Stored sources rely on each of these, so none may change. */
public final class GmodDefaults {
    /** The bits of a face's flags above its translucency. */
    public static final Vocabulary FLAGS = new Vocabulary(
            "FaceFlag",
            true,
            List.of(
                    new Vocabulary.Term("Tint", Faces.TINT, true),
                    new Vocabulary.Term("Selected", Faces.SELECTED, true),
                    new Vocabulary.Term("Invalid", Faces.INVALID, true)));

    private GmodDefaults() {}

    /** The whole texture on a quad, half of it on a triangle. */
    public static float[] uv(int corner, boolean isTriangle) {
        boolean unused = isTriangle && corner == 3;
        return new float[] {corner == 1 || corner == 2 ? 1 : 0, corner >= 2 && !unused ? 1 : 0};
    }

    /** That of the first frame there is. */
    public static int vertexCount(Model model) {
        return model.getAnimations().stream()
                .flatMap(animation -> animation.getFrames().stream())
                .mapToInt(frame -> frame.getVertices().length / Gmods.VERTEX_WIDTH)
                .findFirst()
                .orElse(0);
    }

    /** One cell of a flip-book's sheet; one width of the texture for a pan. */
    public static float[] step(TextureAnimation animation) {
        if (animation.getFrameCount() == 0 || animation.getColumns() == 0) {
            return new float[] {1, 0};
        }
        int rows = (animation.getFrameCount() + animation.getColumns() - 1) / animation.getColumns();
        return new float[] {1f / animation.getColumns(), 1f / rows};
    }
}
