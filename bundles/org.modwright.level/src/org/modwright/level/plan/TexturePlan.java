package org.modwright.level.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Place;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.schema.layout.Link;

/**
 * How the images of a level become textures.
 *
 * @param settings by the name of the texture
 */
public record TexturePlan(
        PixelFormat format, PixelFormat alphaFormat, int longestSide, Map<String, Settings> settings) {
    /** What the released game takes. */
    public static final TexturePlan USUAL =
            new TexturePlan(PixelFormat.BGR, PixelFormat.BGRA4444, TextureMaker.USUAL_LIMIT, Map.of());

    /**
     * For one texture.
     *
     * @param images none if the model's own is meant
     * @param width 0 for that of the image; likewise the height
     * @param gunkFlags for every polygon that has the texture
     */
    public record Settings(
            List<NamedFile> images,
            Optional<PixelFormat> format,
            int width,
            int height,
            int flags,
            int gunkFlags,
            Link envMap,
            int speed,
            Place place) {}

    public Optional<Settings> settingsOf(String texture) {
        return Optional.ofNullable(settings.get(texture));
    }
}
