package org.modwright.project.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.game.Shelf;

/** Makes and applies patches outside a package, and finds the assets that they are for. Results are given by file name. */
public final class Patching {
    private final Game game;
    private final Optional<Path> base;
    private final Function<Path, Optional<Input>> reader;
    private final Findings findings;

    /**
     * @param base stands in for the game
     * @param reader gives nothing for a file that cannot be read, and has then said why
     */
    public Patching(Game game, Optional<Path> base, Function<Path, Optional<Input>> reader, Findings findings) {
        this.game = game;
        this.base = base;
        this.reader = reader;
        this.findings = findings;
    }

    /** A patch for each asset of these files that differs from its original. */
    public Map<String, byte[]> make(List<Path> files) throws IOException {
        requireOriginals();
        Map<String, byte[]> patches = new LinkedHashMap<>();
        List<OniAsset> originals = base.isPresent() ? assetsIn(base.get()) : List.of();
        for (Path file : base.isPresent() && originals.isEmpty() ? List.<Path>of() : files) {
            List<OniAsset> changed = assetsIn(file);
            for (OniAsset asset : changed) {
                Optional<OniAsset> original = originals.size() == 1 && changed.size() == 1
                        ? Optional.of(originals.get(0))
                        : base.isPresent() ? named(originals, asset.name()) : ofGame(asset.name(), file);
                if (original.isEmpty()) {
                    findings.report(
                                    PatchRules.NO_MATCH,
                                    asset.place(),
                                    holder() + " has no " + Wording.quote(asset.name()) + " to compare this with")
                            .withFix("Ship the whole file");
                    continue;
                }
                Optional<String> text = base.filter(Patching::isXml).isPresent() && isXml(file)
                        ? PatchMaker.betweenXml(base.get(), file, asset, findings)
                        : PatchMaker.between(original.get(), asset, findings);
                String name = FileNames.escape(original.get().name()) + "." + Patch.EXTENSION;
                if (text.isPresent()
                        && !PatchMaker.isEmpty(text.get())
                        && patches.put(name, text.get().getBytes(UTF_8)) != null) {
                    throw new IOException("two of the files are changed copies of "
                            + Wording.quote(original.get().name()));
                }
            }
        }
        return patches;
    }

    /** XML gives XML, and any other form a .oni file. Nothing is given if a patch fails. */
    public Map<String, byte[]> apply(List<Path> files) throws IOException {
        Map<String, List<Patch>> patchesByName = new LinkedHashMap<>();
        Map<Path, List<Patch>> patchesByXml = new LinkedHashMap<>();
        Map<String, OniAsset> assets = new HashMap<>();
        List<OniAsset> originals = base.isPresent() && !isXml(base.get()) ? assetsIn(base.get()) : List.of();
        for (Path file : files) {
            Patch patch = read(file);
            Map<Path, Patch> named = base.isPresent()
                    ? base.filter(Patching::isXml)
                            .map(xml -> Map.of(xml, patch))
                            .orElse(Map.of())
                    : patch.byNamedFiles();
            named.forEach((xml, part) -> patchesByXml
                    .computeIfAbsent(xml, first -> new ArrayList<>())
                    .add(part));
            for (OniAsset asset :
                    named.isEmpty() && !findings.hasFatal() ? targetsOf(patch, file, originals) : List.<OniAsset>of()) {
                assets.putIfAbsent(asset.name(), asset);
                patchesByName
                        .computeIfAbsent(asset.name(), first -> new ArrayList<>())
                        .add(patch);
            }
        }
        Map<String, byte[]> results = new LinkedHashMap<>();
        if (findings.hasFatal()) {
            return results;
        }
        for (Map.Entry<Path, List<Patch>> xml : patchesByXml.entrySet()) {
            Optional<PatchTarget> target = PatchTarget.ofXml(xml.getKey(), findings)
                    .filter(read -> xml.getValue().stream().allMatch(patch -> read.apply(patch, findings)));
            if (target.isPresent()
                    && results.put(
                                    String.valueOf(xml.getKey().getFileName()),
                                    target.get().xml())
                            != null) {
                throw new IOException(
                        "two of the files to patch are called " + xml.getKey().getFileName());
            }
        }
        patchesByName.forEach((name, patches) -> PatchTarget.patched(
                        Objects.requireNonNull(assets.get(name)), patches, findings)
                .ifPresent(asset -> results.put(FileNames.escape(name) + "." + Form.ONI, asset.encode(Form.ONI))));
        return findings.hasErrors() ? Map.of() : results;
    }

    private Patch read(Path file) throws IOException {
        if (!Patch.isOne(file)) {
            throw new IOException(
                    file + " is no ." + Patch.EXTENSION + " file; the asset to patch is named with --base");
        }
        try {
            return Patch.read(file, SafeFiles.read(file), findings);
        } catch (IOException e) {
            throw new IOException("cannot read " + file + ": " + SafeFiles.reason(e), e);
        }
    }

    private List<OniAsset> targetsOf(Patch patch, Path file, List<OniAsset> originals) throws IOException {
        requireOriginals();
        if (base.isPresent() && originals.size() < 2) {
            return originals;
        }
        List<OniAsset> targets = new ArrayList<>();
        for (String name : patch.targetsAmong(
                base.isPresent() ? originals.stream().map(OniAsset::name).toList() : game.names())) {
            (base.isPresent() ? named(originals, name) : ofGame(name, file)).ifPresent(targets::add);
        }
        if (targets.isEmpty()) {
            findings.report(PatchRules.NO_MATCH, patch.place(), holder() + " has no " + Wording.quote(patch.name()))
                    .withFix("Name the patch after its asset");
        }
        return targets;
    }

    private void requireOriginals() throws IOException {
        if (base.isEmpty() && !game.isPresent()) {
            throw new IOException(
                    "the unchanged asset is needed; name it with --base, or the game's folder with --game");
        }
    }

    private String holder() {
        return base.map(Path::toString).orElse("the game");
    }

    private List<OniAsset> assetsIn(Path file) throws IOException {
        Optional<Input> input = reader.apply(file);
        List<OniAsset> assets = input.map(Input::oniAssets).orElse(List.of());
        if (input.isPresent() && assets.isEmpty()) {
            throw new IOException("there is none of Oni's assets in " + file);
        }
        return assets;
    }

    private static Optional<OniAsset> named(List<OniAsset> assets, String name) {
        return assets.stream().filter(asset -> asset.name().equals(name)).findFirst();
    }

    /** That of the level which the file's path names. */
    private Optional<OniAsset> ofGame(String name, Path file) throws IOException {
        OptionalInt level = Shelf.levelOf(file);
        if (level.isEmpty()
                && name.startsWith(ObjectKind.PREFIX)
                && game.placesOf(name).size() > 1) {
            throw new IOException("several levels have their own " + Wording.quote(name) + "; put " + file
                    + " into a folder such as level3_Final");
        }
        Optional<Game.Entry> entry = game.resolve(name, level);
        return entry.isPresent() ? Optional.of(game.read(entry.get())) : Optional.empty();
    }

    private static boolean isXml(Path file) {
        return Form.of(file).equals(Optional.of(Form.XML));
    }
}
