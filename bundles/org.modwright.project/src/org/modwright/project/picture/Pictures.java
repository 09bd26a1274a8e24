package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EcoreFactory;
import org.modwright.core.finding.Place;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.MeshShapes;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.environment.Environment;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.scene.OniScenes;
import org.modwright.project.Asset;
import org.modwright.project.GmodAsset;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Sourced;

/**
 * Makes pictures of assets. It remembers what came from files that have not changed, so keep one for each view. One
 * thread at a time may use it.
 */
public final class Pictures {
    private static final int ONI_FRAMES_PER_SECOND = 60;

    private final Memo memo = new Memo();

    /** Nothing if the asset is of a kind that has no shape and no place. */
    public Optional<Picture> of(Asset asset, Surroundings surroundings) {
        memo.startPicture();
        if (asset instanceof GmodAsset model) {
            return Optional.of(new GmodStaging(model, surroundings.textureFolders(), memo).picture());
        }
        Sourced<OniFile> file = ((OniAsset) asset).file();
        Stage stage = new Stage(file, surroundings, memo);
        return stage(file, stage, surroundings)
                ? Optional.of(new Picture(stage.props(), ONI_FRAMES_PER_SECOND, stage.missing()))
                : Optional.empty();
    }

    /** A model file's scene, with the images that its materials hold. It has one item, and plays its first animation. */
    public static Picture of(Scene scene, Place place) {
        Map<Material, Paint> paints = new HashMap<>();
        for (Material material : scene.materials()) {
            paints.put(
                    material,
                    Samplers.of(material.image())
                            .map(sampler -> new Paint(
                                    sampler,
                                    material.transparent() ? sampler.blend() : Paint.Blend.OPAQUE,
                                    material.twoSided()))
                            .orElse(new Paint(null, Paint.Blend.OPAQUE, material.twoSided())));
        }
        String clip = scene.clips().stream().findFirst().orElse("");
        Item item = Item.fixed(scene.name(), Layer.WORLD, place, EcoreFactory.eINSTANCE.createEObject());
        Prop prop = new Prop(item, Optional.empty(), Motion.frameOf(scene.duration(clip)) + 1, frame -> {
            List<Shape> shapes = new ArrayList<>();
            scene.visit(
                    clip,
                    Motion.secondsOf(frame),
                    (node, world) -> Optional.ofNullable(node.mesh())
                            .ifPresent(mesh -> shapes.addAll(MeshShapes.of(
                                    mesh, world, material -> paints.getOrDefault(material, Paint.SOLID)))));
            return shapes;
        });
        return new Picture(List.of(prop), ONI_FRAMES_PER_SECOND, List.of());
    }

    /** The assets of one file, with those first whose picture shows the most. */
    public static List<Asset> byInterest(List<Asset> assets) {
        return assets.stream().sorted(Comparator.comparingInt(Pictures::rankOf)).toList();
    }

    private static int rankOf(Asset asset) {
        List<String> order = List.of("ONLV", "AKEV", ObjectKind.PREFIX, "ONCC", "TRBS", "OFGA", "M3GA", "M3GM");
        return asset instanceof GmodAsset
                ? order.size() - 1
                : IntStream.range(0, order.size())
                        .filter(rank -> asset.name().startsWith(order.get(rank)))
                        .findFirst()
                        .orElse(order.size());
    }

    /** A level, an environment or a list of things in a level, for a model file. Nothing for any other asset. */
    public static Optional<Scene> sceneOfLevel(OniAsset asset, Surroundings surroundings) {
        Instance root = OniFiles.root(asset.file().model());
        return isOfLevel(root)
                ? new Pictures()
                        .of(asset, surroundings)
                        .map(picture -> picture.toScene(
                                asset.name().substring(Templates.TAG_LENGTH), OniScenes.METRES_PER_UNIT))
                : Optional.empty();
    }

    private static boolean isOfLevel(Instance root) {
        return root instanceof Level
                || root instanceof Environment
                || root instanceof ObjectCollection
                || root instanceof ObjectArray
                || root instanceof ParticleArray
                || root instanceof CorpseArray;
    }

    private static boolean stage(Sourced<OniFile> file, Stage stage, Surroundings surroundings) {
        Instance root = OniFiles.root(file.model());
        if (!isOfLevel(root)) {
            return new ModelStaging(stage, surroundings).add(file);
        }
        Sourced<OniFile> whole =
                root instanceof ObjectCollection ? surroundings.onlyLevel().orElse(file) : file;
        new LevelStaging(stage, whole.model().getName())
                .add(new Sourced<>(OniFiles.root(whole.model()), whole.origins()));
        return true;
    }
}
