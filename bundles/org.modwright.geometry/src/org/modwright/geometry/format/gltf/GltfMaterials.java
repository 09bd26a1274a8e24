package org.modwright.geometry.format.gltf;

import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;

/** The base colour and its texture, which is all of a material that the games have. */
final class GltfMaterials {
    private final Json root;
    private final GltfData data;
    private final Companions companions;
    private final IdentityHashMap<Json, Material> known = new IdentityHashMap<>();

    GltfMaterials(Json root, GltfData data, Companions companions) {
        this.root = root;
        this.data = data;
        this.companions = companions;
    }

    /** What the primitive's material says of its base texture: which one, and which UVs it takes. */
    Json textureUse(Json primitive) throws BadModelException {
        return of(primitive).get("pbrMetallicRoughness").get("baseColorTexture");
    }

    private Json of(Json primitive) throws BadModelException {
        Json reference = primitive.get("material");
        return reference.isPresent() ? reference.itemOf(root.get("materials")) : reference;
    }

    Material read(Json primitive) throws BadModelException {
        Json json = of(primitive);
        Material material = json.isPresent() ? known.get(json) : Material.PLAIN;
        if (material == null) {
            float[] colour =
                    json.get("pbrMetallicRoughness").get("baseColorFactor").floats(1, 1, 1, 1);
            material = Material.PLAIN
                    .withName(json.get("name").text(json.toString()))
                    .withProperties(json.customProperties())
                    .withColour(Rgba.packLinear(colour))
                    .withSides(
                            json.get("doubleSided").isTrue(),
                            !json.get("alphaMode").text("OPAQUE").equals("OPAQUE"));
            Json use = textureUse(primitive);
            Json source = use.isPresent()
                    ? use.get("index").itemOf(root.get("textures")).get("source")
                    : use;
            material = source.isPresent() ? withImage(material, source.itemOf(root.get("images"))) : material;
            known.put(json, material);
        }
        return material;
    }

    /** An image inside the file has no file name, so its own name stands in, or else the material's. */
    private Material withImage(Material material, Json image) throws BadModelException {
        Json uri = image.get("uri");
        if (uri.isText() && !GltfData.isInline(uri)) {
            return companions.withImage(material, Companions.pathOf(uri.text("")), uri.place());
        }
        Material textured =
                material.withTexture(Companions.textureOf(image.get("name").text(material.name())));
        ByteBuffer view = uri.isText() ? ByteBuffer.wrap(GltfData.inline(uri)) : data.view(image.get("bufferView"));
        byte[] content = new byte[view.limit()];
        view.get(0, content);
        String path = FileNames.escape(textured.texture()) + (GltfWriter.isJpeg(content) ? ".jpg" : ".png");
        return GltfWriter.isStandIn(content) ? textured : textured.withImage(new Material.Picture(path, content));
    }
}
