package org.modwright.level.assembly;

import java.util.Optional;
import org.modwright.geometry.format.ModelPath;
import org.modwright.geometry.format.Namesakes;
import org.modwright.geometry.scene.Material;
import org.modwright.level.plan.NamedFile;

/**
 * A texture that a level needs.
 *
 * @param model the first that has it, as its source names it
 * @param flags those of all the polygons that have it, together
 */
public record TextureUse(NamedFile model, Material material, int flags) {
    /** Only blended polygons show alpha, so the clearest material gives it. */
    TextureUse and(TextureUse other) {
        TextureUse pictured = other.material.image() != null
                        && (material.image() == null || other.material.opacity() < material.opacity())
                ? other
                : this;
        return new TextureUse(pictured.model, pictured.material, flags | other.flags);
    }

    void addTo(Namesakes namesakes) {
        new NamedFile(model.source(), modelFile(), model.place())
                .resolve()
                .ifPresent(file -> namesakes.add(material, file.normalize(), model.place()));
    }

    private String modelFile() {
        return ModelPath.parse(model.path()).map(ModelPath::file).orElse("").replace('\\', '/');
    }

    /** Nothing if the material names no image beside the model. */
    Optional<NamedFile> imageFile() {
        String file = modelFile();
        String folder = file.substring(0, file.lastIndexOf('/') + 1);
        return Optional.ofNullable(material.image())
                .map(image -> new NamedFile(
                        model.source(),
                        image.path().startsWith("/") ? image.path() : folder + image.path(),
                        model.place()));
    }
}
