package org.modwright.level.rules;

import static org.modwright.oni.model.environment.EnvironmentPackage.Literals.ENVIRONMENT__TEXTURES;

import java.util.List;
import java.util.Optional;
import org.modwright.core.text.Wording;
import org.modwright.level.akev.Gunk;
import org.modwright.level.akev.StoredWorld;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureArray;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;

/** The textures of quads. Whether one that is named exists is a matter of the rules on links. */
final class TextureCheck {
    private TextureCheck() {}

    private static List<Link> texturesOf(StoredWorld world, LinkTargets targets) {
        return targets.find(world.environment.getTextures(), TextureArray.class)
                .<List<Link>>map(TextureArray::getTextures)
                .orElse(List.of());
    }

    static void checkIndices(StoredWorld world, Breaches breaches) {
        List<Link> textures = texturesOf(world, LinkTargets.NONE);
        boolean[] isUsable = new boolean[Gunk.NO_TEXTURE + 1];
        for (int index = 0; index < Math.min(textures.size(), Gunk.MOST_TEXTURES); index++) {
            isUsable[index] = !textures.get(index).isNone();
        }
        for (int quad = 0; quad < world.quadTextures.count(); quad++) {
            int index = world.textureOf(quad);
            if (index == Gunk.NO_TEXTURE ? (world.flags(quad) & Gunk.UNDRAWN) == 0 : !isUsable[index]) {
                int row = quad;
                breaches.add(
                        WorldRules.BAD_TEXTURE,
                        world.quadTextures,
                        quad,
                        () -> "quad " + row + " " + complaintOf(index, textures.size()));
            }
        }
    }

    private static String complaintOf(int index, int count) {
        if (index == Gunk.NO_TEXTURE) {
            return "is drawn, but has no texture";
        }
        String start = "names texture " + index + ", ";
        if (index >= count) {
            return start + "but the list has " + Wording.count(count, "item");
        }
        return start
                + (index < Gunk.MOST_TEXTURES ? "whose link is empty" : "but the game can draw " + Gunk.MOST_TEXTURES);
    }

    static void checkAlpha(StoredWorld world, LinkTargets targets, Breaches breaches) {
        List<Link> textures = texturesOf(world, targets);
        int[] blended = new int[textures.size()];
        int[] solid = new int[textures.size()];
        for (int quad = 0; quad < Math.min(world.quads.count(), world.quadTextures.count()); quad++) {
            int index = world.textureOf(quad);
            int flags = world.flags(quad);
            if (index < blended.length && (flags & Gunk.UNDRAWN) == 0) {
                blended[index] += (flags & GunkFlag.TRANSPARENT_VALUE) != 0 ? 1 : 0;
                solid[index] += (flags & (GunkFlag.TRANSPARENT_VALUE | GunkFlag.TWO_SIDED_VALUE)) == 0 ? 1 : 0;
            }
        }
        for (int index = 0; index < textures.size(); index++) {
            Optional<Texture> texture = targets.find(textures.get(index), Texture.class);
            boolean hasAlpha = texture.filter(found -> PixelFormats.hasAlpha(found.getFormat()))
                    .isPresent();
            int wrong = hasAlpha ? solid[index] : blended[index];
            // The alpha of a texture that reflects says how much it does.
            if (wrong > 0 && texture.filter(found -> found.getEnvMap().isNone()).isPresent()) {
                String name = textures.get(index) instanceof Link.Named named
                        ? Wording.quote(named.name())
                        : "texture " + index;
                String message = name + (hasAlpha ? " has" : " has no") + " alpha, but is on "
                        + Wording.count(wrong, hasAlpha ? "solid, one-sided quad" : "transparent quad");
                breaches.add(
                        WorldRules.WRONG_ALPHA, world.environment, ENVIRONMENT__TEXTURES, Origins.WHOLE, () -> message);
            }
        }
    }
}
