package org.modwright.level.assembly;

import static org.modwright.oni.model.terms.GunkFlag.DANGER_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.DOOR_FRAME_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.GHOST_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.INVISIBLE_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.NO_COLLISION_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.NO_OBJECT_COLLISION_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.NO_OCCLUSION_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.SOUND_TRANSPARENT_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.STAIRS_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.TRANSPARENT_VALUE;
import static org.modwright.oni.model.terms.GunkFlag.TWO_SIDED_VALUE;

import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.modwright.core.text.Spelling;
import org.modwright.geometry.image.Image;
import org.modwright.level.world.WorldCompiler;

/** The textures whose names say what a polygon is for. */
public final class MarkerTextures {
    /** The flags of what is blended with what lies behind it. */
    public static final int SEE_THROUGH = TRANSPARENT_VALUE | TWO_SIDED_VALUE | NO_OCCLUSION_VALUE;

    /** For polygons that have no texture. */
    static final String NOT_FOUND = "notfoundtex";

    private static final int NEVER_FELT = TRANSPARENT_VALUE | TWO_SIDED_VALUE | NO_COLLISION_VALUE;
    private static final int SIDE = 8;

    private record Marker(int flags, int colour) {}

    private static final Map<String, Marker> MARKERS = Map.ofEntries(
            Map.entry(WorldCompiler.PORTAL_TEXTURE, new Marker(GHOST_VALUE | NEVER_FELT, 0x60FFA030)),
            Map.entry("_marker_door", new Marker(DOOR_FRAME_VALUE | NEVER_FELT, 0x60E0E030)),
            Map.entry(
                    "_marker_stairs",
                    new Marker(
                            STAIRS_VALUE | TWO_SIDED_VALUE | INVISIBLE_VALUE | NO_OBJECT_COLLISION_VALUE, 0xFF30C0C0)),
            Map.entry("_marker_barrier", new Marker(INVISIBLE_VALUE | NO_OBJECT_COLLISION_VALUE, 0xFF30C030)),
            Map.entry("_marker_impassable", new Marker(INVISIBLE_VALUE, 0xFFC03030)),
            Map.entry(
                    "_marker_danger",
                    new Marker(DANGER_VALUE | INVISIBLE_VALUE | NO_COLLISION_VALUE | NO_OCCLUSION_VALUE, 0xFFFF8000)),
            Map.entry("_marker_blackness", new Marker(TWO_SIDED_VALUE | NO_COLLISION_VALUE, 0xFF000000)),
            Map.entry("_marker_floor", new Marker(NO_COLLISION_VALUE, 0xFF808080)));

    private MarkerTextures() {}

    public static boolean isMarker(String texture) {
        return MARKERS.containsKey(texture);
    }

    /** The marker that a name is a slip for. */
    static Optional<String> meantBy(String texture) {
        return isMarker(texture) || !texture.toLowerCase(Locale.ROOT).contains("marker_")
                ? Optional.empty()
                : Spelling.nearest(texture, new TreeSet<>(MARKERS.keySet())).stream()
                        .filter(marker -> Spelling.distance(texture, marker) <= 2)
                        .findFirst();
    }

    public static int flagsOf(String texture) {
        Marker marker = MARKERS.get(texture);
        if (marker != null) {
            return marker.flags;
        }
        return texture.startsWith("lmap_") ? NO_COLLISION_VALUE | NO_OCCLUSION_VALUE | SOUND_TRANSPARENT_VALUE : 0;
    }

    /** The marker that a polygon has, or else, if it is not drawn, the one that comes nearest to its flags. */
    public static Optional<String> markerFor(String texture, int flags) {
        if (isMarker(texture)) {
            return Optional.of(texture);
        }
        return MARKERS.keySet().stream()
                .filter(marker -> (flagsOf(marker) & flags & (INVISIBLE_VALUE | DOOR_FRAME_VALUE)) != 0)
                .sorted()
                .min(Comparator.comparingInt(marker -> Integer.bitCount(flagsOf(marker) ^ flags)));
    }

    /** OniSplit exports the floor of a room with a picture of its grid. */
    public static boolean isRoomFloor(String texture) {
        return texture.startsWith("bnv_grid_");
    }

    /** The game looks up the texture of every quad, seen or not, so these need one too. */
    public static Optional<Image> imageOf(String texture) {
        return texture.equals(NOT_FOUND)
                ? Optional.of(Image.of(
                        SIDE, SIDE, (x, y) -> (2 * x / SIDE + 2 * y / SIDE) % 2 == 0 ? 0xFFFF00FF : 0xFF202020))
                : Optional.ofNullable(MARKERS.get(texture)).map(marker -> plain(marker.colour));
    }

    static Image plain(int colour) {
        return Image.of(SIDE, SIDE, (x, y) -> colour);
    }
}
