package org.modwright.ide;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.TextEdit;
import org.modwright.core.finding.Finding;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.ide.text.Move;
import org.modwright.project.Asset;
import org.modwright.project.picture.Item;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;
import org.modwright.project.picture.TexturePreview;

/** Makes previews, on the server's worker, and turns a move in one into edits. */
final class Previews {
    private final Pictures pictures = new Pictures();
    private final ArtPreviews art = new ArtPreviews();

    /** While nothing changes, a move of the caret costs nothing. */
    private final IdentityHashMap<Asset, Optional<Preview>> known = new IdentityHashMap<>();

    private List<Asset> knownAmong = List.of();
    private int knownImages;

    /** Of the asset at an offset; or, if that has no looks, of the one in the file that shows the most. */
    Preview of(OpenMod mod, Path file, int offset, int imageVersion) {
        List<Asset> assets = mod.assetsOf(file);
        Optional<Preview> ofArt = assets.isEmpty() ? art.of(file) : Optional.empty();
        if (ofArt.isPresent()) {
            return ofArt.get();
        }
        List<Asset> all = Stream.concat(
                        assets.stream(),
                        mod.documents().stream()
                                .sorted(Comparator.comparing(
                                        document -> !document.source().isText()))
                                .flatMap(document -> document.assets().stream()))
                .toList();
        if (!all.equals(knownAmong) || imageVersion != knownImages) {
            known.clear();
            knownImages = imageVersion;
            knownAmong = all;
        }
        Stream<Asset> atOffset = assets.stream()
                .filter(asset ->
                        asset.place().source().isText() && asset.place().start() <= offset)
                .sorted(Comparator.comparingInt(asset -> -asset.place().start()))
                .filter(asset ->
                        mod.document(file).filter(text -> text.declares(asset)).isPresent())
                .findFirst()
                .stream();
        Surroundings surroundings = new Surroundings(
                all, mod.game().library(mod.levelOf(file)), Surroundings.textureFolders(Optional.empty(), file));
        for (Asset asset :
                Stream.concat(atOffset, Pictures.byInterest(assets).stream()).toList()) {
            Optional<Preview> preview = known.computeIfAbsent(asset, unseen -> make(asset, surroundings, mod));
            if (preview.isPresent()) {
                return preview.get();
            }
        }
        boolean isUnreadable = assets.isEmpty()
                && mod.findingsIn(file).stream()
                        .anyMatch(finding -> finding.rule().fatal());
        return new Preview("", Optional.empty(), Optional.empty(), List.of(), isUnreadable);
    }

    private Optional<Preview> make(Asset asset, Surroundings surroundings, OpenMod mod) {
        Optional<TexturePreview> texture = TexturePreview.of(asset);
        Optional<Picture> picture = texture.isPresent() ? Optional.empty() : pictures.of(asset, surroundings);
        List<Finding> findings = mod.documents().stream()
                .flatMap(document -> mod.findingsIn(document.file()).stream())
                .toList();
        return texture.isPresent() || picture.isPresent()
                ? Optional.of(new Preview(asset.name(), picture, texture, findings, false))
                : Optional.empty();
    }

    /** The move is in the picture's coordinates, and the turn about its y. No edits if the text is a newer one. */
    static List<TextEdit> editsFor(Document document, Item item, Vector by, double degrees) {
        Matrix toSource = item.parent().inverse();
        Move move = new Move(
                item.toSource(item.position()),
                toSource.turn(by),
                toSource.turn(Vector.Y).unitOr(Vector.Y),
                degrees);
        return document.language()
                .filter(language ->
                        document.source().text().equals(item.place().source().text()))
                .map(language -> Positions.editsOf(document.source(), language.move(item.place(), move)))
                .orElse(List.of());
    }
}
