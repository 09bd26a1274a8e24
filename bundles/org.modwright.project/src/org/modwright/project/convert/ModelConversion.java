package org.modwright.project.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Scene;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import org.modwright.project.Outputs;

/** The conversions that go by way of a scene: to a model file, from one, and from one game to the other. */
public final class ModelConversion {
    private final Outputs outputs;
    private final ModelExport export;

    public ModelConversion(Outputs outputs, ModelExport export) {
        this.outputs = outputs;
        this.export = export;
    }

    public static boolean isNeeded(Input input, Form form) {
        boolean isOfOtherGame = form.isBinary()
                && !input.assets().isEmpty()
                && input.assets().stream().allMatch(asset -> asset.binaryForm() != form);
        return form.isModel() || input.scene().isPresent() || isOfOtherGame;
    }

    /** Unless it was asked for by itself, an asset that has no shape is passed over. */
    public void convert(Input input, Form form, boolean isNamed) {
        String baseName = FileNames.baseName(input.file());
        if (input.scene().isPresent()) {
            write(
                    input,
                    ModelExport.ofModelFile(input.file(), input.scene().get()),
                    baseName,
                    ModelImport.placeOf(input.file()),
                    form);
            return;
        }
        boolean isAlone = input.assets().size() == 1 && !LevelFile.isOne(input.file());
        boolean hasShape = false;
        for (Asset asset : input.assets()) {
            Optional<Scene> scene = export.of(asset, input);
            scene.ifPresent(found ->
                    write(input, found, isAlone ? baseName : FileNames.escape(asset.name()), asset.place(), form));
            hasShape |= scene.isPresent();
        }
        if ((isNamed || !form.isModel()) && !hasShape && !input.assets().isEmpty()) {
            outputs.refuse(
                    baseName + "." + form,
                    new IOException(ModelExport.whyNot(input.assets().get(0))));
        }
    }

    private void write(Input input, Scene scene, String baseName, Place place, Form form) {
        Findings findings = input.findings();
        Optional<ModelFormat> format = ModelFormat.ofExtension(form.extension());
        if (format.isPresent()) {
            outputs.writeModel(format.get().write(scene, baseName, findings, place), place, findings);
            return;
        }
        Form game = form.isBinary() ? form : ModelImport.likelyGame(scene);
        List<Asset> assets = ModelImport.of(ModelFormat.finite(scene, findings, place), game, place, findings);
        assets.forEach(asset -> asset.check(Optional.empty(), findings));
        if (!findings.hasFatal()) {
            outputs.convert(new Input(Path.of(baseName + "." + form), assets, findings), form);
        }
    }
}
