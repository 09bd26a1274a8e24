package org.modwright.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.ModNames;
import org.modwright.dsl.SourceSet;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.check.Sourced;

/** Reads a file of a mod for the sake of another. Its own mistakes are reported in its own turn. */
final class ModFiles {
    private ModFiles() {}

    /** A source is preferred to a binary that was built from it. */
    static Comparator<Path> sourcesFirst() {
        return Comparator.comparing(file -> Form.of(file).filter(Form::isBinary).isPresent());
    }

    static Optional<SourceSet.Parsed> parse(Path file) {
        try {
            Findings ignored = new Findings();
            return new SourceSet()
                    .add(file, TextDecoder.decode(file.toString(), SafeFiles.read(file), ignored), ignored);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Any file but a source. */
    static Optional<Sourced<OniFile>> read(Path file) {
        try {
            Findings findings = new Findings();
            return AssetReader.read(file, SafeFiles.read(file), findings, linked -> {})
                    .flatMap(asset -> ifSound(asset, findings));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A level with models is known only once it has been compiled. */
    static Optional<Sourced<OniFile>> declared(SourceSet.Parsed source, String name, ModNames names) {
        return source.compileOnly(name, names)
                .filter(unit -> unit.world().isEmpty())
                .flatMap(unit -> ifSound(AssetReader.of(unit), new Findings()));
    }

    static Optional<Sourced<OniFile>> ifSound(Asset asset, Findings findings) {
        if (!findings.hasFatal()) {
            asset.check(Optional.empty(), findings);
        }
        return asset instanceof OniAsset oni && !findings.hasFatal() ? Optional.of(oni.file()) : Optional.empty();
    }
}
