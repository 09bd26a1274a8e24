package org.modwright.project.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.project.Asset;
import org.modwright.project.AssetReader;
import org.modwright.project.Form;
import org.modwright.project.OniAsset;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.w3c.dom.Element;

/** The XML of one asset, while patches change it. */
public final class PatchTarget {
    private final Path file;
    private final Element root;

    private PatchTarget(Path file, Element root) {
        this.file = file;
        this.root = root;
    }

    /** Any XML, as it stands. */
    public static Optional<PatchTarget> ofXml(Path file, Findings findings) throws IOException {
        return Elements.parse(TextDecoder.decode(file.toString(), SafeFiles.read(file), findings), findings)
                .map(root -> new PatchTarget(file, root));
    }

    /** What the installer would extract from the asset's .oni file: its values as stored, under OniSplit's ids. */
    public static PatchTarget of(OniAsset asset) {
        String name = FileNames.escape(asset.name());
        OniFile stored = OniReader.read(Path.of(name + ".oni"), asset.encode(Form.ONI), new Findings())
                .map(OniAsset::new)
                .orElse(asset)
                .file()
                .model();
        Map<Link, Integer> mentions = new HashMap<>();
        Map<EObject, Integer> ids = new LinkedHashMap<>();
        for (Instance instance : stored.getInstances()) {
            ids.put(instance, mentions.computeIfAbsent(new Link.Local(instance), first -> mentions.size()));
            Slot.links(instance).stream()
                    .map(Slot::link)
                    .filter(link -> !link.isNone())
                    .forEach(link -> mentions.putIfAbsent(link, mentions.size()));
        }
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        try {
            OniXmlWriter.write(stored.getName(), ids, Map.of(), xml);
        } catch (IOException e) {
            throw new IllegalStateException("XML could not be written to memory", e);
        }
        return new PatchTarget(
                Path.of("(patched)", name + ".xml"),
                Elements.parse(Source.ofText(name, xml.toString(UTF_8)), new Findings())
                        .orElseThrow());
    }

    /** Nothing if a patch fails. The patched XML is no file that anybody can open, so its errors are told at the last patch. */
    public static Optional<OniAsset> patched(OniAsset asset, List<Patch> patches, Findings findings) {
        PatchTarget target = of(asset);
        if (!patches.stream().allMatch(patch -> target.apply(patch, findings))) {
            return Optional.empty();
        }
        Findings ofResult = new Findings();
        Optional<OniAsset> result = target.compile(ofResult);
        Findings ofOriginal = new Findings();
        asset.check(Optional.empty(), ofOriginal);
        Set<Rule> brokenBefore = ofOriginal.all().stream().map(Finding::rule).collect(Collectors.toSet());
        for (Finding finding : ofResult.all()) {
            if (finding.severity() == Severity.ERROR
                    && (finding.rule().fatal() || !brokenBefore.contains(finding.rule()))) {
                findings.report(
                                finding.rule(),
                                patches.get(patches.size() - 1).place(),
                                "in the patched " + Wording.quote(asset.name()) + ", " + finding.message())
                        .as(Severity.ERROR);
            }
        }
        return result;
    }

    Element root() {
        return root;
    }

    public String name() {
        return FileNames.unescape(FileNames.baseName(file));
    }

    /** Whether every command could run. If not, the XML is left half changed. */
    public boolean apply(Patch patch, Findings findings) {
        return patch.applyTo(root, name(), Change.Watcher.NONE, findings).isEmpty();
    }

    public byte[] xml() {
        return Elements.document(root).getBytes(UTF_8);
    }

    /** Reads the XML as it now is, under the rules on its content. Nothing after a fatal finding. */
    public Optional<OniAsset> compile(Findings findings) {
        Optional<Asset> asset = AssetReader.read(file, xml(), findings, linked -> {});
        asset.filter(read -> !findings.hasFatal()).ifPresent(read -> read.check(Optional.empty(), findings));
        return asset.filter(read -> !findings.hasFatal() && read instanceof OniAsset)
                .map(OniAsset.class::cast);
    }
}
