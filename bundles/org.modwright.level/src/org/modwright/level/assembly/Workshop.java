package org.modwright.level.assembly;

import java.nio.file.Path;
import java.util.Optional;
import org.modwright.level.Phases;
import org.modwright.oni.Library;

/** The mod around a level that is being compiled. */
public interface Workshop {
    /** The mod's files, and behind them the game's. It gives the same model for as long as a file is unchanged. */
    Library library();

    /** Whether the mod makes a file of this full name by itself, so that the level need not. */
    boolean builds(String name);

    /** What an editor has in place of a file. */
    default Optional<String> editedText(Path file) {
        return Optional.empty();
    }

    /** Whether an outdated world will do, as it does while someone types. */
    default boolean isHurried() {
        return false;
    }

    default Phases phases() {
        return Phases.NONE;
    }
}
