package org.modwright.project.patch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.project.OniAsset;
import org.w3c.dom.Element;

/** Makes the patch that turns one asset into another, and tries it before handing it out. */
public final class PatchMaker {
    /** OniSplit extracts these with images, sound files or models, which no patch reaches. */
    private static final Set<String> WITHOUT_XML = Set.of("TXMP", "SNDD", "SUBT", "AKEV", "M3GM");

    private static final Pattern LOCAL_LINK = Pattern.compile("['>]#\\d");

    private PatchMaker() {}

    /** For the XML that the installer extracts. Nothing, and a finding, if no patch can make the change. */
    public static Optional<String> between(OniAsset older, OniAsset newer, Findings findings) {
        if (!OniNames.prefixOf(older.name()).equals(OniNames.prefixOf(newer.name()))) {
            return refuse(newer, "is not of the same template as " + Wording.quote(older.name()), findings);
        }
        Optional<String> opaque = Stream.of(older, newer)
                .flatMap(asset -> asset.file().model().getInstances().stream())
                .map(OniNames::tagOf)
                .filter(WITHOUT_XML::contains)
                .findFirst();
        String reason = "holds a " + opaque.orElse("") + ", whose content is not in OniSplit's XML";
        if (opaque.isPresent() && !differInRootAlone(older, newer)) {
            return refuse(newer, reason, findings);
        }
        Optional<String> patch = tried(PatchTarget.of(older), PatchTarget.of(newer), newer, findings);
        // OniSplit leaves those instances out, so it has other ids for the rest.
        boolean namesAnId =
                patch.filter(text -> LOCAL_LINK.matcher(text).find()).isPresent();
        return opaque.isPresent() && namesAnId ? refuse(newer, reason, findings) : patch;
    }

    /** As a weapon does whose numbers are changed, and not its mesh. */
    private static boolean differInRootAlone(OniAsset older, OniAsset newer) {
        if (WITHOUT_XML.contains(OniNames.tagOf(OniFiles.root(older.file().model())))) {
            return false;
        }
        List<Element> before = Elements.childrenOf(PatchTarget.of(older).root());
        List<Element> after = Elements.childrenOf(PatchTarget.of(newer).root());
        return before.size() == after.size()
                && IntStream.range(1, before.size()).allMatch(i -> before.get(i).isEqualNode(after.get(i)));
    }

    /** For the older XML file as it stands. What differs in the files that the two name, such as images, is left out. */
    static Optional<String> betweenXml(Path older, Path newer, OniAsset meant, Findings findings) throws IOException {
        Optional<PatchTarget> from = PatchTarget.ofXml(older, findings);
        Optional<PatchTarget> to = PatchTarget.ofXml(newer, findings);
        if (from.isEmpty() || to.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> patch = tried(from.get(), to.get(), meant, findings);
        if (patch.isPresent()) {
            from.get()
                    .compile(new Findings())
                    .flatMap(result -> result.differencesFrom(meant).stream().findFirst())
                    .ifPresent(left -> findings.report(
                                    PatchRules.NOT_PATCHABLE,
                                    meant.place(),
                                    left.path()
                                            + " differs too, but it comes from another file, so the patch leaves it as it is")
                            .as(Severity.WARNING)
                            .withFix("Ship the whole file"));
        }
        return patch;
    }

    /** Whether a patch from here has no command. */
    public static boolean isEmpty(String patch) {
        return patch.lines().count() == 1;
    }

    private static Optional<String> tried(PatchTarget from, PatchTarget to, OniAsset meant, Findings findings) {
        Findings trial = new Findings();
        return PatchWriter.between(from.root(), to.root())
                .filter(text -> from.apply(new PatchReader(Source.ofText("", text), trial).read(), trial))
                .filter(text -> meaningOf(from).equals(meaningOf(to)))
                .or(() -> refuse(meant, "differs in a way that no command of a patch can say", findings));
    }

    private static String meaningOf(PatchTarget target) {
        Element copy = Elements.copyOf(target.root());
        Elements.treeOf(copy)
                .filter(PatchWriter::isFlags)
                .toList()
                .forEach(flags -> Elements.setText(flags, String.join(" ", PatchWriter.flagsOf(flags))));
        return Elements.document(copy);
    }

    private static Optional<String> refuse(OniAsset asset, String reason, Findings findings) {
        findings.report(PatchRules.NOT_PATCHABLE, asset.place(), Wording.quote(asset.name()) + " " + reason)
                .withFix("Ship the whole file");
        return Optional.empty();
    }
}
