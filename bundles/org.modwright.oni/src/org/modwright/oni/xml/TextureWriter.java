package org.modwright.oni.xml;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.io.SafeFiles;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.model.texture.TexturePackage;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlModelWriter;
import org.modwright.schema.xml.XmlValues;

/** Writes OniSplit's {@code <Texture>} form, with a TGA file for each frame. */
public final class TextureWriter {
    /** The flags that reading the form sets, or that OniSplit hides. */
    private static final int IMPLIED =
            TextureFlag.UNKNOWN0010_VALUE | TextureFlag.HAS_ENV_MAP_VALUE | TextureFlag.SWAP_BYTES_VALUE;

    private TextureWriter() {}

    /** The form has only the usual pixel formats, and no room for frames or an environment map that lie elsewhere than usual. */
    public static boolean canWrite(Texture texture) {
        boolean holdsItsFrames = texture.getAnimation().isNone()
                || texture.getAnimation()
                        .target(TextureAnimation.class)
                        .filter(animation -> animation.getTextures().size()
                                == Textures.frames(texture).size())
                        .isPresent();
        try {
            for (Texture frame : Textures.frames(texture)) {
                Textures.stored(frame);
            }
        } catch (IOException undecodable) {
            return false;
        }
        return holdsItsFrames
                && (texture.getEnvMap().isNone() || texture.getEnvMap() instanceof Link.Named)
                && PixelFormats.USUAL.contains(PixelFormat.get(texture.getFormat()));
    }

    /** The files by their names, the XML last. */
    public static Map<String, SafeFiles.Content> write(Texture texture, String baseName) {
        Optional<TextureAnimation> animation = texture.getAnimation().target(TextureAnimation.class);
        Map<String, SafeFiles.Content> files = new LinkedHashMap<>();
        for (Texture frame : Textures.frames(texture)) {
            String number = animation.isEmpty() ? "" : String.format(Locale.ROOT, "_%03d", files.size());
            files.put(baseName + number + ".tga", out -> out.write(ImageFormat.TGA.write(Textures.image(frame))));
        }
        List<String> images = List.copyOf(files.keySet());
        LinkSyntax links = OniXmlWriter.linksByName();
        StructLayout layout = StructLayout.of(texture);
        String flags = new XmlValues(links)
                .format(layout.field(TexturePackage.Literals.TEXTURE__FLAGS), texture.getFlags() & ~IMPLIED);
        files.put(
                baseName + ".xml",
                stream -> XmlModelWriter.document(
                        links,
                        out -> {
                            out.start(OniXmlReader.ROOT).start(TextureReader.ELEMENT);
                            out.start("Flags")
                                    .text(flags.isEmpty() ? "None" : flags)
                                    .end();
                            out.element(texture, layout.field(TexturePackage.Literals.TEXTURE__FORMAT));
                            if (!texture.getEnvMap().isNone()) {
                                out.element(texture, layout.field(TexturePackage.Literals.TEXTURE__ENV_MAP));
                            }
                            animation.ifPresent(frames -> out.start("Speed")
                                    .text(Integer.toString(frames.getSpeed()))
                                    .end());
                            images.forEach(
                                    image -> out.start("Image").text(image).end());
                            out.end().end();
                        },
                        stream));
        return files;
    }
}
