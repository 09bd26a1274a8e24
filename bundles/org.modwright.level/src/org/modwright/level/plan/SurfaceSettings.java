package org.modwright.level.plan;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Place;
import org.modwright.oni.model.terms.TermsPackage;
import org.modwright.schema.layout.Vocabulary;

/**
 * What is said of some polygons.
 *
 * @param flags of GunkFlag
 */
public record SurfaceSettings(int flags, OptionalInt scriptId, Place place) {
    public static final Vocabulary FLAGS = Vocabulary.of(TermsPackage.Literals.GUNK_FLAG, true);

    /** The custom properties of a node that say the same. */
    public static final String FLAGS_PROPERTY = "flags";

    public static final String SCRIPT_PROPERTY = "script";

    public static SurfaceSettings none(Place place) {
        return new SurfaceSettings(0, OptionalInt.empty(), place);
    }

    /** Flags add up, and a script id replaces an earlier one. */
    public SurfaceSettings then(@Nullable SurfaceSettings more) {
        return more == null
                ? this
                : new SurfaceSettings(flags | more.flags, more.scriptId.isPresent() ? more.scriptId : scriptId, place);
    }
}
