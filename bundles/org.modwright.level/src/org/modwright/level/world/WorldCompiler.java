package org.modwright.level.world;

import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.level.Phases;

/** Makes an AKEV. */
public final class WorldCompiler {
    /** The texture that portals name. The level must provide it, since the game looks up every quad's. */
    public static final String PORTAL_TEXTURE = "_marker_ghost";

    private WorldCompiler() {}

    /** Nothing if the level cannot be stored; the findings then say why. */
    public static Optional<CompiledWorld> compile(WorldInput input, Findings findings, Phases phases) {
        throw new UnsupportedOperationException("the world compiler is not complete");
    }
}
