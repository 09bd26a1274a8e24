package org.modwright.project;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.modwright.level.Phases;
import org.modwright.level.assembly.Workshop;
import org.modwright.oni.Library;

/** A mod, as the compiler of one of its levels sees it. */
record ModWorkshop(
        Library library,
        Predicate<String> ownNames,
        Function<Path, Optional<String>> editedTexts,
        boolean isHurried,
        Phases phases)
        implements Workshop {
    @Override
    public boolean builds(String name) {
        return ownNames.test(name);
    }

    @Override
    public Optional<String> editedText(Path file) {
        return editedTexts.apply(file);
    }
}
