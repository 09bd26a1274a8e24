package org.modwright.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EcorePackage;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.TextDecoder;
import org.modwright.oni.binary.OniReader;

/**
 * What a file gives that is read without the rest of its mod, and so on any thread.
 *
 * @param asset none if it could not be read in full
 * @param linked the files that it links by their paths
 * @param isForeign whether it is XML of some other program's
 */
record LoneFile(Optional<Asset> asset, Findings findings, List<Path> linked, boolean isForeign) {
    /** In bytes. Many files that are read before their turn are in memory at once. */
    private static final int LARGEST_EARLY = 1 << 21;

    static {
        // The classes of Ecore wait for each other as they are initialised, so two threads must not start that at once.
        EcorePackage.eINSTANCE.eClass();
    }

    static LoneFile read(Path file, BiConsumer<Asset, Findings> rules) throws IOException {
        Findings findings = new Findings();
        List<Path> linked = new ArrayList<>();
        Optional<Asset> asset = Form.of(file).equals(Optional.of(Form.ONI))
                ? OniReader.read(file, findings).map(OniAsset::new)
                : AssetReader.read(file, SafeFiles.read(file), findings, linked::add);
        boolean isForeign = asset.isEmpty()
                && Form.of(file).equals(Optional.of(Form.XML))
                && AssetReader.isForeignXml(TextDecoder.decode(file.toString(), SafeFiles.read(file), new Findings()));
        asset = asset.filter(read -> !findings.hasFatal());
        asset.ifPresent(read -> rules.accept(read, findings));
        return new LoneFile(asset, findings, linked, isForeign);
    }

    /** Nothing if the file is large or cannot be opened, which is left for its turn. */
    static Optional<LoneFile> readIfSmall(Path file, BiConsumer<Asset, Findings> rules) {
        try {
            return Files.size(file) > LARGEST_EARLY ? Optional.empty() : Optional.of(read(file, rules));
        } catch (IOException reportedInItsTurn) {
            return Optional.empty();
        }
    }
}
