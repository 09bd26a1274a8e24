package org.modwright.level.assembly;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.StoredImage;
import org.modwright.geometry.scene.Material;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.TexturePlan;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.StructLayout;

/** Provides the textures of a level: from its images, from its shared folder, or made up for markers and plain colours. */
final class LevelTextures {
    private final WorldPlan plan;
    private final Library shared;
    private final Workshop workshop;
    private final Memory memory;
    private final Findings findings;

    LevelTextures(LevelDraft draft, Workshop workshop, Memory memory, Findings findings) {
        plan = draft.world();
        shared = draft.shared();
        this.workshop = workshop;
        this.memory = memory;
        this.findings = findings;
    }

    /** Nothing if the mod or the game has it, or nobody. The name has no tag; the use is absent if no model has the texture. */
    Optional<Sourced<OniFile>> provide(String name, Optional<TextureUse> use) {
        Optional<TexturePlan.Settings> settings = plan.textures().settingsOf(name);
        Place place = settings.map(TexturePlan.Settings::place)
                .or(() -> use.map(known -> known.model().place()))
                .orElse(plan.place());
        boolean hasOwnImages = settings.filter(own -> !own.images().isEmpty()).isPresent();
        if (!hasOwnImages && workshop.builds("TXMP" + name)) {
            return Optional.empty();
        }
        // A plain colour has its alpha already.
        float opacity = use.map(TextureUse::material)
                .filter(material -> plan.dialect() == WorldPlan.Dialect.LANGUAGE
                        && !material.texture().isEmpty())
                .map(Material::opacity)
                .orElse(1f);
        Recipe recipe =
                new Recipe(name, settings, use.map(TextureUse::flags).orElse(GunkFlag.TWO_SIDED_VALUE), opacity, place);
        Optional<Sourced<OniFile>> made = hasOwnImages
                ? fromFiles(recipe, settings.get().images())
                : use.flatMap(known -> fromModel(recipe, known))
                        .or(() -> shared.find("TXMP" + name).map(file -> copyOf(file, place)))
                        .or(() -> madeUp(recipe, use));
        made.ifPresent(file -> LevelCompiler.placeAll(file, place));
        return made;
    }

    /** @param gunkFlags of the polygons that have the texture */
    private record Recipe(
            String name, Optional<TexturePlan.Settings> settings, int gunkFlags, float opacity, Place place) {}

    private Optional<Sourced<OniFile>> fromFiles(Recipe recipe, List<NamedFile> images) {
        return make(
                recipe,
                images.stream()
                        .map(image -> List.of(image.source(), image.path()))
                        .toList(),
                (maker, making) -> images.forEach(image -> {
                    image.resolve().ifPresent(making::uses);
                    maker.addImage(image.source(), image.path(), image.place());
                }));
    }

    private Optional<Sourced<OniFile>> fromModel(Recipe recipe, TextureUse use) {
        Material.Picture picture = use.material().image();
        if (picture != null && picture.content().length > 0) {
            return make(
                    recipe,
                    picture,
                    (maker, making) -> maker.addImage(picture.content(), picture.path(), recipe.place));
        }
        Optional<NamedFile> image = use.imageFile();
        // That the image is absent is remembered too, so that its coming is noticed.
        boolean isThere = image.flatMap(NamedFile::resolve)
                .filter(file -> memory.get(List.of("exists", file), recipe.place, findings, making -> {
                    making.uses(file);
                    return Files.isRegularFile(file);
                }))
                .isPresent();
        return isThere
                ? fromFiles(
                        recipe,
                        List.of(new NamedFile(image.get().source(), image.get().path(), recipe.place)))
                : Optional.empty();
    }

    private Optional<Sourced<OniFile>> madeUp(Recipe recipe, Optional<TextureUse> use) {
        if (workshop.library().find("TXMP" + recipe.name).isPresent()) {
            return Optional.empty();
        }
        Optional<Image> image = MarkerTextures.imageOf(recipe.name)
                .or(() -> use.map(TextureUse::material)
                        .filter(material -> material.texture().isEmpty())
                        .map(material -> MarkerTextures.plain(material.colour())));
        if (image.isEmpty()) {
            use.ifPresent(known -> findings.report(
                            AssemblyRules.MISSING_TEXTURE,
                            known.model().place(),
                            "the texture " + Wording.quote(recipe.name) + " is not found, as a TXMP or as the image"
                                    + known.imageFile()
                                            .map(file -> " " + Wording.quote(file.path()))
                                            .orElse(" of its material"))
                    .withFix("Put the image there; or, if the game has the texture, name the game with --game"));
        }
        return image.flatMap(found -> make(recipe, found, (maker, making) -> maker.addImage(StoredImage.of(found))));
    }

    private Optional<Sourced<OniFile>> make(
            Recipe recipe, Object images, BiConsumer<TextureMaker, Memory.Making> adder) {
        TexturePlan usual = plan.textures();
        List<?> key = List.of(
                "texture",
                recipe.name,
                images,
                recipe.settings,
                recipe.gunkFlags,
                recipe.opacity,
                usual.format(),
                usual.alphaFormat(),
                usual.longestSide());
        return Optional.of(memory.get(key, recipe.place, findings, making -> {
            TextureMaker maker = new TextureMaker(making.findings());
            adder.accept(maker, making);
            maker.fade(recipe.opacity);
            Texture texture = StructLayout.blank(TextureFactory.eINSTANCE.createTexture());
            recipe.settings.ifPresent(own -> {
                texture.setFlags(own.flags() & ~TextureFlag.HAS_ENV_MAP_VALUE);
                texture.setWidth(own.width());
                texture.setHeight(own.height());
                texture.setEnvMap(own.envMap());
                maker.setSpeed(own.speed());
            });
            // The game wants alpha on transparent quads, allows it on two-sided ones, and on no others.
            boolean hasAlpha = (recipe.gunkFlags & GunkFlag.TRANSPARENT_VALUE) != 0
                    || ((recipe.gunkFlags & GunkFlag.TWO_SIDED_VALUE) != 0 && maker.hasAlpha());
            maker.setFormat(recipe.settings
                    .flatMap(TexturePlan.Settings::format)
                    .orElse(hasAlpha ? usual.alphaFormat() : usual.format()));
            maker.fit(texture, usual.longestSide(), recipe.place, "the image of " + Wording.quote(recipe.name));
            return filled("TXMP" + recipe.name, texture, maker, recipe.place);
        }));
    }

    /** The world is drawn with mipmaps, so a texture that has none gets them. */
    private Sourced<OniFile> copyOf(OniFile file, Place place) {
        return memory.get(List.of("shared texture", file), place, findings, making -> {
            Sourced<OniFile> same = new Sourced<>(file, new Origins(place.source()));
            if (!(OniFiles.root(file) instanceof Texture stored)
                    || Textures.has(stored, TextureFlag.HAS_MIP_MAPS)
                    || file.getInstances().size() > 1
                    || PixelFormats.USUAL.stream().noneMatch(format -> format.getValue() == stored.getFormat())) {
                return same;
            }
            try {
                TextureMaker maker = new TextureMaker(making.findings());
                maker.addImage(Textures.stored(stored));
                maker.setFormat(PixelFormat.get(stored.getFormat()));
                return filled(file.getName(), EcoreUtil.copy(stored), maker, place);
            } catch (IOException reportedByRule) {
                return same;
            }
        });
    }

    private static Sourced<OniFile> filled(String name, Texture texture, TextureMaker maker, Place place) {
        texture.setLabel(Wording.quote(name));
        texture.setFlags(texture.getFlags() | TextureFlag.HAS_MIP_MAPS_VALUE);
        maker.fill(texture, place);
        return new Sourced<>(OniFiles.of(name, OniFiles.reachableFrom(List.of(texture))), new Origins(place.source()));
    }
}
