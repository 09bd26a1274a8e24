package org.modwright.project.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.Gtx;
import org.modwright.oni.Library;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.layout.Link;

/** Gives the materials of a scene the image files that go beside its model file. One whose image cannot be had keeps only its name. */
public final class TextureImages {
    private TextureImages() {}

    static Scene ofOni(Scene scene, Library library) {
        return ofOni(scene, library, "", ImageFormat.PNG);
    }

    /** The folder is empty, or ends in a slash. */
    public static Scene ofOni(Scene scene, Library library, String folder, ImageFormat format) {
        return attach(scene, folder, format, material -> {
            Optional<Texture> texture = library.find(new Link.Named("TXMP", material.texture()), Texture.class);
            try {
                return texture.isEmpty() ? Optional.empty() : Optional.of(Textures.image(texture.get()));
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }

    /** Golgotha's textures alone say whether a face has holes. */
    static Scene ofGolgotha(Scene scene, List<Path> folders) {
        Set<String> withAlpha = new HashSet<>();
        Scene textured = attach(scene, material -> {
            Optional<Path> file = Gtx.find(folders, material.texture());
            try {
                Optional<Image> image = file.isEmpty() ? Optional.empty() : Optional.of(Gtx.read(file.get()));
                image.filter(found -> !found.isOpaque()).ifPresent(found -> withAlpha.add(material.texture()));
                return image;
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
        return textured.mapMaterials(
                material -> material.withSides(material.twoSided(), withAlpha.contains(material.texture())));
    }

    /** The finder is asked once for each texture. */
    static Scene attach(Scene scene, Function<Material, Optional<Image>> finder) {
        return attach(scene, "", ImageFormat.PNG, finder);
    }

    private static Scene attach(
            Scene scene, String folder, ImageFormat format, Function<Material, Optional<Image>> finder) {
        Map<String, Optional<Material.Picture>> pictures = new HashMap<>(Map.of("", Optional.empty()));
        return scene.mapMaterials(material -> material.withImage(pictures.computeIfAbsent(
                        material.texture(),
                        texture -> finder.apply(material)
                                .map(image -> new Material.Picture(
                                        folder + FileNames.escape(texture) + "." + format.extension(),
                                        format.write(image))))
                .orElse(null)));
    }
}
