package org.modwright.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.SourceSet;

/** Formats sources. */
public final class Formatting {
    private Formatting() {}

    /** The file as it should be; nothing if it is so already, or cannot be parsed. */
    public static Optional<String> changed(Path file, Findings findings) throws IOException {
        Source source = TextDecoder.decode(file.toString(), SafeFiles.read(file), findings);
        return new SourceSet()
                .add(file, source, findings)
                .flatMap(SourceSet.Parsed::formatted)
                .filter(text -> !findings.hasErrors() && !text.equals(source.text()));
    }
}
