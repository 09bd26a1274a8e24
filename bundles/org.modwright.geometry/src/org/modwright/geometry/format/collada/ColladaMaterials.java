package org.modwright.geometry.format.collada;

import java.util.IdentityHashMap;
import java.util.Optional;
import org.modwright.geometry.format.BadModelException;
import org.modwright.geometry.format.Companions;
import org.modwright.geometry.format.Rgba;
import org.modwright.geometry.scene.Material;

/** The diffuse colour or texture of a material, which is all that the games have. */
final class ColladaMaterials {
    private final Document document;
    private final Companions companions;
    private final IdentityHashMap<Element, Material> known = new IdentityHashMap<>();

    ColladaMaterials(Document document, Companions companions) {
        this.document = document;
        this.companions = companions;
    }

    /** The material that an instance of a geometry gives to one of its symbols. */
    Material of(Element instance, String symbol) throws BadModelException {
        for (Element binding : instance.all("instance_material")) {
            if (symbol.isEmpty() || binding.attribute("symbol").equals(symbol)) {
                return of(document.follow(binding, "target", "material"));
            }
        }
        return Material.PLAIN;
    }

    private Material of(Element element) throws BadModelException {
        Material material = known.get(element);
        if (material == null) {
            material = read(element);
            known.put(element, material);
        }
        return material;
    }

    private Material read(Element element) throws BadModelException {
        Element effect = document.follow(element.require("instance_effect"), "url", "effect");
        Material material = surfaceOf(element.label(), effect);
        return material.transparent() ? material : material.withOpacity(opacityOf(effect));
    }

    /** Only in the usual mode, since exporters disagree on the others. */
    private static float opacityOf(Element effect) throws BadModelException {
        for (Element use : effect.all("transparent")) {
            if (use.attribute("opaque").matches("(A_ONE)?")) {
                return numberOf(use.find("color"), 3)
                        * numberOf(
                                effect.all("transparency").stream().findFirst().flatMap(factor -> factor.find("float")),
                                0);
            }
        }
        return 1;
    }

    private static float numberOf(Optional<Element> list, int index) throws BadModelException {
        float[] values = list.isPresent() ? list.get().floats() : new float[0];
        return index < values.length ? values[index] : 1;
    }

    private Material surfaceOf(String name, Element effect) throws BadModelException {
        Optional<Element> diffuse = effect.all("diffuse").stream()
                .findFirst()
                .or(() -> effect.all("emission").stream().findFirst());
        Material material = Material.PLAIN
                .withName(name)
                .withSides(
                        effect.all("double_sided").stream()
                                .anyMatch(flag -> flag.text().matches("1|true")),
                        effect.all("transparent").stream()
                                .anyMatch(use -> use.find("texture").isPresent()));
        Optional<Element> colour = diffuse.flatMap(use -> use.find("color"));
        if (colour.isPresent()) {
            float[] values = colour.get().floats();
            return material.withColour(Rgba.pack(values, 0, values.length));
        }
        return diffuse.flatMap(use -> use.find("texture"))
                .flatMap(use -> imageOf(effect, use.attribute("texture")))
                .flatMap(image -> image.find("init_from", "ref").or(() -> image.find("init_from")))
                .filter(path -> !path.text().isEmpty())
                .map(path -> companions.withImage(material, Companions.pathOf(path.text()), path.place()))
                .orElse(material);
    }

    /** By a sampler and a surface in 1.4, by a sampler alone in 1.5, and by neither from some exporters. */
    private Optional<Element> imageOf(Element effect, String name) {
        Optional<Element> sampler = parameter(effect, name).flatMap(found -> found.find("sampler2D"));
        String id = sampler.flatMap(found -> found.find("source"))
                .flatMap(source -> parameter(effect, source.text()))
                .flatMap(surface -> surface.find("surface", "init_from"))
                .map(Element::text)
                .or(() -> sampler.flatMap(found -> found.find("instance_image")).map(image -> image.attribute("url")))
                .orElse(name);
        return document.find("image", id);
    }

    private static Optional<Element> parameter(Element effect, String sid) {
        return effect.all("newparam").stream()
                .filter(parameter -> parameter.attribute("sid").equals(sid))
                .findFirst();
    }
}
