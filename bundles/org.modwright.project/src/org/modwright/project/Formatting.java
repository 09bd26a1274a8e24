package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.SourceSet;

/** Formats sources and scripts. */
public final class Formatting {
    private Formatting() {}

    public static boolean takes(Path file) {
        return Script.isOne(file) || Form.of(file).equals(Optional.of(Form.MODW));
    }

    /** The file as it should be; nothing if it is so already, or cannot be parsed. */
    public static Optional<byte[]> changed(Path file, Findings findings) throws IOException {
        return Script.isOne(file)
                ? changedScript(file, findings)
                : changedSource(file, findings).map(text -> text.getBytes(UTF_8));
    }

    private static Optional<byte[]> changedScript(Path file, Findings findings) throws IOException {
        byte[] bytes = SafeFiles.read(file);
        Script script = Script.read(file, bytes);
        if (!script.isLoadable()) {
            findings.addAll(script.findings());
        }
        return script.formatted().map(script::encode).filter(tidy -> !Arrays.equals(tidy, bytes));
    }

    private static Optional<String> changedSource(Path file, Findings findings) throws IOException {
        Source source = TextDecoder.decode(file.toString(), SafeFiles.read(file), findings);
        return new SourceSet()
                .add(file, source, findings)
                .flatMap(SourceSet.Parsed::formatted)
                .filter(text -> !findings.hasErrors() && !text.equals(source.text()));
    }
}
