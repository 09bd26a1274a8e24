package org.modwright.project.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.scene.GmodScenes;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.MoveScenes;
import org.modwright.oni.scene.OniScenes;
import org.modwright.project.Asset;
import org.modwright.project.GmodAsset;
import org.modwright.project.Input;
import org.modwright.project.OniAsset;
import org.modwright.project.picture.Pictures;
import org.modwright.project.picture.Surroundings;

/** Assets as scenes that are fit to leave: with the meshes that they link, and with the images of their textures. */
public final class ModelExport {
    private final Library library;
    private final Optional<Instance> body;
    private final Optional<Path> textures;

    /** The body is the TRBS or ONCC on which character animations are shown, and the folder is for a GMOD. */
    public ModelExport(Library library, Optional<Asset> body, Optional<Path> textures) {
        this.textures = textures;
        this.library = library;
        this.body = body.filter(ModelExport::isBody)
                .map(asset -> OniFiles.root(((OniAsset) asset).file().model()));
    }

    public static boolean isBody(Asset asset) {
        return asset instanceof OniAsset && asset.name().matches("(?s)(TRBS|TRCM|ONCC).*");
    }

    static String whyNot(Asset asset) {
        return Wording.quote(asset.name())
                + (asset.name().startsWith("TRAM")
                        ? " is only a motion; name a TRBS or an ONCC for it with --body"
                        : " has no shape, so no model can be made of it");
    }

    /** Nothing if it has no shape. Links lead first to the other assets of its input. */
    Optional<Scene> of(Asset asset, Input input) {
        if (asset instanceof GmodAsset gmod) {
            List<Path> folders = Surroundings.textureFolders(textures, input.file());
            return Optional.of(TextureImages.ofGolgotha(
                    GmodScenes.of(gmod.name(), gmod.file().model()), folders));
        }
        TreeSet<String> missing = new TreeSet<>();
        Library near = name -> {
            Optional<OniFile> found = input.assets().stream()
                    .filter(other -> other instanceof OniAsset && other.name().equals(name))
                    .map(other -> ((OniAsset) other).file().model())
                    .findFirst()
                    .or(() -> library.find(name));
            if (found.isEmpty() && !name.startsWith("TXMP") && !name.startsWith(ObjectKind.PREFIX)) {
                missing.add(name);
            }
            return found;
        };
        Optional<Scene> scene = Pictures.sceneOfLevel((OniAsset) asset, new Surroundings(List.of(), near, List.of()))
                .or(() -> of((OniAsset) asset, near))
                .map(bare -> TextureImages.ofOni(bare, near));
        if (scene.isPresent() && !missing.isEmpty()) {
            String message = "the model lacks " + Wording.quote(missing.first())
                    + (missing.size() > 1 ? " and " + (missing.size() - 1) + " more" : "")
                    + ", which could not be found";
            input.findings()
                    .report(ModelRules.DETAIL_LOST, asset.place(), message)
                    .withFix("Put those files beside this one");
        }
        return scene;
    }

    private Optional<Scene> of(OniAsset asset, Library near) {
        OniScenes scenes = new OniScenes(near);
        OniFile file = asset.file().model();
        if (OniFiles.root(file) instanceof CharacterAnimation move) {
            String name = asset.name().substring(Templates.TAG_LENGTH);
            return body.flatMap(scenes::body)
                    .map(bones ->
                            new Scene(name, OniScenes.METRES_PER_UNIT, List.of(MoveScenes.animate(bones, name, move))));
        }
        return scenes.of(file);
    }

    /** With the images that it names, as far as they are in its project and can be read. */
    public static Scene ofModelFile(Path file, Scene scene) {
        return TextureImages.attach(scene, material -> {
            Material.Picture named = material.image();
            if (named == null) {
                return Optional.empty();
            }
            try {
                Optional<Path> path = ProjectFolder.inside(file, named.path());
                byte[] content =
                        named.content().length > 0 || path.isEmpty() ? named.content() : SafeFiles.read(path.get());
                return Optional.of(ImageFormat.read(content));
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }
}
