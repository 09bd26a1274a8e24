package org.modwright.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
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
}
