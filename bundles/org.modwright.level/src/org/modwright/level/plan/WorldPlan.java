package org.modwright.level.plan;

import java.util.List;
import java.util.Map;
import org.modwright.core.finding.Place;

/**
 * What a source says of a level's static world, in either language.
 *
 * @param name of the AKEV, without its tag
 * @param place where findings about the world as a whole are reported
 * @param rooms if none is given, they are derived
 * @param surfaces settings by the name of a node, a material or a texture in any of the scenery
 */
public record WorldPlan(
        String name,
        Place place,
        Dialect dialect,
        List<ModelUse> scenery,
        List<ModelUse> rooms,
        Map<String, SurfaceSettings> surfaces,
        TexturePlan textures) {
    /** Whose conventions hold. */
    public enum Dialect {
        /** Polygons stay as they are, and only an image gives a texture. */
        ONISPLIT,
        /** Triangles are paired into quads, since glTF has no others, and a material without an image is a plain colour. */
        LANGUAGE
    }

    public String environmentName() {
        return "AKEV" + name;
    }
}
