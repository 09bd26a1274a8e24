package org.modwright.level.plan;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;

/**
 * A path as a source has it.
 *
 * @param source from whose folder the path counts
 */
public record NamedFile(Path source, String path, Place place) {
    /** Nothing if it is no valid path. The file need not exist. */
    public Optional<Path> resolve() {
        try {
            return Optional.of(SafeFiles.besideSource(source, path));
        } catch (IOException invalid) {
            return Optional.empty();
        }
    }

    public void reportUnreadable(IOException failure, Findings findings) {
        findings.report(
                InputRules.MISSING_FILE,
                place,
                "cannot read " + Wording.quote(path) + ": " + SafeFiles.reason(failure));
    }
}
