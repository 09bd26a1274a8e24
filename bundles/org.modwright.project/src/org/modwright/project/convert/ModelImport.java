package org.modwright.project.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.scene.GmodImport;
import org.modwright.oni.scene.OniImport;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.GmodAsset;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** The assets that a model file stands for. */
public final class ModelImport {
    private ModelImport() {}

    /** Of a model that XML links by its path: the one asset that the link names. */
    public static Optional<Asset> linked(Path file, byte[] bytes, Findings findings) {
        Origins origins = originsOf(file);
        String tag = OniImport.tagOfLinked(file.toString());
        return ModelReader.read(file, bytes, findings)
                .flatMap(scene -> OniImport.of(Selection.all(scene), placeOf(file), origins, findings)
                        .asLinked(tag)
                        .make(tag)
                        .map(root -> new OniAsset(new Sourced<>(OniImport.fileOf(scene.name(), root), origins))));
    }

    /** Oni's, unless the scene came from Golgotha. */
    public static Form likelyGame(Scene scene) {
        return GmodImport.isGolgothas(scene) ? Form.GMOD : Form.ONI;
    }

    /** For the game whose binary form is given. */
    public static List<Asset> of(Scene scene, Form game, Place place, Findings findings) {
        Origins origins = new Origins(place.source());
        if (game == Form.ONI) {
            return OniImport.of(Selection.all(scene), place, origins, findings).guess().stream()
                    .<Asset>map(made -> new OniAsset(new Sourced<>(made, origins)))
                    .toList();
        }
        try {
            Sourced<Model> model = new Sourced<>(GmodImport.of(scene), origins);
            origins.put(model.model(), null, index -> place);
            return List.of(new GmodAsset(scene.name(), model));
        } catch (UnfitSceneException e) {
            e.report(findings, place, Wording.quote(scene.name()));
            return List.of();
        }
    }

    /** What is made of a model file comes from no one place in it. */
    public static Place placeOf(Path file) {
        return Place.startOf(Source.ofBinary(file.toString()));
    }

    private static Origins originsOf(Path file) {
        return new Origins(placeOf(file).source());
    }
}
