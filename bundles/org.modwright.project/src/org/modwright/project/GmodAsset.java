package org.modwright.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.dsl.decompile.GmodDecompiler;
import org.modwright.geometry.Bounds;
import org.modwright.gmod.Faces;
import org.modwright.gmod.GmodXml;
import org.modwright.gmod.binary.GmodWriter;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.rules.GmodCheck;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.inspect.StructNode;

/** One .gmod file. */
public record GmodAsset(String name, Sourced<Model> file) implements Asset {
    @Override
    public Form binaryForm() {
        return Form.GMOD;
    }

    @Override
    public Place place() {
        return file.origins().placeOf(file.model());
    }

    @Override
    public void check(Optional<Path> textureFolder, Findings findings) {
        GmodCheck.check(file, textureFolder, findings);
    }

    @Override
    public byte[] encode(Form form) {
        return switch (form) {
            case XML -> GmodXml.write(file.model());
            case MODW -> GmodDecompiler.decompile(name, file.model()).getBytes(UTF_8);
            default -> GmodWriter.write(file.model());
        };
    }

    @Override
    public List<String> needs() {
        return file.model().getFaces().stream()
                .map(Face::getTexture)
                .filter(path -> !path.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public List<StructNode> structure() {
        return List.of(new StructNode(null, "Model", file.origins(), file.model()));
    }

    @Override
    public Map<String, Object> summary() {
        Model model = file.model();
        int triangles =
                (int) model.getFaces().stream().filter(Faces::isTriangle).count();
        List<String> textures = needs();
        Bounds bounds = Bounds.around(Faces.restPositions(model));
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("name", name);
        summary.put("game", "Golgotha");
        summary.put("vertices", model.getVertexCount());
        summary.put("faces", model.getFaces().size());
        summary.put("quads", model.getFaces().size() - triangles);
        summary.put("triangles", triangles);
        summary.put("textures", textures.size());
        summary.put("animations", model.getAnimations().size());
        summary.put(
                "frames",
                model.getAnimations().stream()
                        .mapToInt(animation -> animation.getFrames().size())
                        .sum());
        summary.put("mounts", model.getMounts().size());
        summary.put("textureAnimations", model.getTextureAnimations().size());
        summary.put("min", bounds.min().toFloats());
        summary.put("max", bounds.max().toFloats());
        summary.put("needs", textures);
        return summary;
    }

    @Override
    public List<ModelDiff.Difference> differencesFrom(Asset other) {
        return other instanceof GmodAsset gmod
                ? new ModelDiff().compare("", file.model(), gmod.file.model()).differences()
                : List.of(new ModelDiff.Difference("Game", "Golgotha", "Oni"));
    }
}
