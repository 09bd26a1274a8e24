package org.modwright.level.master;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.image.Image;
import org.modwright.level.assembly.Memory;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.level.plan.TexturePlan;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** What a master file, and the files that it imports for that, say of textures. */
final class TextureList {
    private static final Vocabulary FLAGS = Elements.flags(Map.ofEntries(
            Map.entry("HasMipMaps", TextureFlag.HAS_MIP_MAPS_VALUE),
            Map.entry("NoUWrap", TextureFlag.DISABLE_UWRAP_VALUE),
            Map.entry("NoVWrap", TextureFlag.DISABLE_VWRAP_VALUE),
            Map.entry("AnimPingPong", TextureFlag.ANIM_BACK_TO_BACK_VALUE),
            Map.entry("AnimRandom", TextureFlag.ANIM_RANDOM_VALUE),
            Map.entry("AnimGlobalTime", TextureFlag.ANIM_USE_LOCAL_TIME_VALUE),
            Map.entry("HasEnvMap", TextureFlag.HAS_ENV_MAP_VALUE),
            Map.entry("AdditiveBlend", TextureFlag.ADDITIVE_BLEND_VALUE),
            Map.entry("SwapBytes", TextureFlag.SWAP_BYTES_VALUE),
            Map.entry("AnimLoop", TextureFlag.ANIM_IGNORE_GLOBAL_TIME_VALUE),
            Map.entry("Shield", TextureFlag.SHIELD_EFFECT_VALUE),
            Map.entry("Invisibility", TextureFlag.INVISIBILITY_EFFECT_VALUE),
            Map.entry("Daodan", TextureFlag.DAODAN_EFFECT_VALUE)));

    private static final int ONISPLIT_LIMIT = 512;

    private final Memory.Making making;
    private final Map<String, TexturePlan.Settings> settings = new TreeMap<>();
    private final Set<String> imported = new HashSet<>();
    private PixelFormat format = PixelFormat.BGR;
    private PixelFormat alphaFormat = PixelFormat.RGBA;
    private int longestSide = ONISPLIT_LIMIT;

    TextureList(Memory.Making making) {
        this.making = making;
    }

    TexturePlan plan() {
        return new TexturePlan(format, alphaFormat, longestSide, settings);
    }

    void readList(Elements xml, XmlElement list) throws MalformedXmlException {
        format = xml.attribute(list, "Format", TextureList::formatOf).orElse(format);
        alphaFormat = xml.attribute(list, "AlphaFormat", TextureList::formatOf).orElse(alphaFormat);
        longestSide = xml.attribute(list, "MaxSize", text -> (int) Numbers.parseInteger(text, 1, Image.LONGEST_SIDE))
                .orElse(longestSide);
        xml.children(
                list,
                Map.of(
                        "Texture",
                        child -> readTexture(xml, child),
                        "Import",
                        child -> xml.path(child).ifPresent(this::readImport)));
    }

    /** Each file is read once, so that two may import each other. */
    private void readImport(NamedFile file) {
        making.text(file)
                .filter(source -> imported.add(source.name()))
                .ifPresent(source -> Elements.readFile(
                        new Origins(source),
                        making.findings(),
                        (xml, element) -> xml.dispatch(
                                "a file of textures", element, Map.of("Textures", list -> readList(xml, list)))));
    }

    void readTexture(Elements xml, XmlElement element) throws MalformedXmlException {
        String name = OniNames.withTag("TXMP", xml.required(element, "Name")).substring(Templates.TAG_LENGTH);
        settings.put(name, new Entry().read(xml, element));
    }

    private static PixelFormat formatOf(String text) throws BadValueException {
        return PixelFormats.parse(text, name -> name);
    }

    private static final class Entry {
        private final List<NamedFile> images = new ArrayList<>();
        private Optional<PixelFormat> format = Optional.empty();
        private int width;
        private int height;
        private int flags;
        private int gunkFlags;
        private String envMap = "";
        private int speed = 1;

        TexturePlan.Settings read(Elements xml, XmlElement element) throws MalformedXmlException {
            xml.children(
                    element,
                    Map.of(
                            "Image", child -> xml.path(child).ifPresent(images::add),
                            "Format", child -> format = xml.value(child, TextureList::formatOf),
                            "Width", child -> width = xml.integer(child, 0, Image.LONGEST_SIDE),
                            "Height", child -> height = xml.integer(child, 0, Image.LONGEST_SIDE),
                            "Flags", child -> flags = xml.words(child, FLAGS),
                            "GunkFlags", child -> gunkFlags = xml.words(child, SurfaceSettings.FLAGS),
                            "EnvMap", child -> envMap = xml.text(),
                            "Speed", child -> speed = xml.integer(child, 0, Short.MAX_VALUE)));
            Link link = envMap.isEmpty() ? Link.NONE : OniNames.link("TXMP", envMap);
            return new TexturePlan.Settings(
                    images, format, width, height, flags, gunkFlags, link, speed, element.place());
        }
    }
}
