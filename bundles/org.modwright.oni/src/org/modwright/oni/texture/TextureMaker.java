package org.modwright.oni.texture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.StoredImage;
import org.modwright.oni.Engine;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.texture.PixelFormat;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureAnimation;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.rules.TextureRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Fills a TXMP from images, for every kind of source that can name some. */
public final class TextureMaker {
    /** The longest side that the released game takes. */
    public static final int USUAL_LIMIT = Engine.ORIGINAL.longestTextureSide();

    /**
     * What is asked of a texture that is made of an image by itself.
     *
     * @param envMap the name of a texture, or nothing
     * @param keepsSize whether it may be larger than the released game takes
     */
    public record Options(Optional<PixelFormat> format, int flags, String envMap, boolean keepsSize) {}

    private final Findings findings;
    private final List<ImageFile> frames = new ArrayList<>();
    private @Nullable PixelFormat format;
    private int speed = 1;
    private boolean isSound = true;
    private boolean mayEnlarge;

    public TextureMaker(Findings findings) {
        this.findings = findings;
    }

    /** An image by itself, as a texture with mipmaps. It is halved until the released game takes it. */
    public static Sourced<OniFile> ofImage(Path file, StoredImage image, Findings findings) {
        return ofImage(file, image, new Options(Optional.empty(), TextureFlag.HAS_MIP_MAPS_VALUE, "", false), findings);
    }

    public static Sourced<OniFile> ofImage(Path file, StoredImage image, Options options, Findings findings) {
        Origins origins = new Origins(Source.ofBinary(file.toString()));
        Place place = Place.startOf(origins.source());
        int halvings = options.keepsSize() ? 0 : halvingsToFit(image.width(), image.height(), USUAL_LIMIT);
        Texture texture = StructLayout.blank(TextureFactory.eINSTANCE.createTexture());
        texture.setLabel("the image");
        texture.setFlags(options.flags());
        texture.setEnvMap(options.envMap().isEmpty() ? Link.NONE : OniNames.link("TXMP", options.envMap()));
        texture.setWidth(Image.sideAt(image.width(), halvings));
        texture.setHeight(Image.sideAt(image.height(), halvings));
        if (halvings > 0) {
            String message = "the image is " + size(image.width(), image.height()) + ", so the texture is shrunk to "
                    + size(texture.getWidth(), texture.getHeight());
            findings.report(TextureRules.SHRUNK, place, message)
                    .withFix(
                            "For a patched game, name the image in a source, which keeps its size, or give onisplit -large");
        }
        TextureMaker maker = new TextureMaker(findings);
        options.format().ifPresent(maker::setFormat);
        maker.addImage(image);
        maker.fill(texture, place);
        return new Sourced<>(OniFiles.of(OniNames.ofFile(file, "TXMP"), List.of(texture)), origins);
    }

    public void setFormat(PixelFormat chosen) {
        format = chosen;
    }

    /** The ticks for which each of several images is shown. */
    public void setSpeed(int ticks) {
        speed = ticks;
    }

    /** Adds a frame. The path counts from the folder of the source. */
    public void addImage(Path source, String path, Place place) {
        add(() -> ImageFile.read(SafeFiles.besideSource(source, path)), path, place);
    }

    /** Adds a frame that a model file holds. */
    public void addImage(byte[] content, String name, Place place) {
        add(() -> new ImageFile(content, ImageFormat.readStored(content)), name, place);
    }

    public void addImage(StoredImage image) {
        frames.add(new ImageFile(new byte[0], image));
    }

    /** Multiplies the alpha of the images so far. */
    public void fade(float opacity) {
        if (opacity < 1) {
            frames.replaceAll(frame -> frame.faded(opacity));
        }
    }

    /** Whether an image so far has a pixel that is not opaque. */
    public boolean hasAlpha() {
        return PixelFormats.hasAlpha(formatForAll().getValue());
    }

    /** Gives the texture, whose size may be 0, the nearest sides that are powers of two and within a limit. */
    public void fit(Texture texture, int limit, Place place, String subject) {
        if (frames.isEmpty()) {
            return;
        }
        int givenWidth = texture.getWidth() == 0 ? frames.get(0).width() : texture.getWidth();
        int givenHeight = texture.getHeight() == 0 ? frames.get(0).height() : texture.getHeight();
        int width = Integer.highestOneBit(givenWidth + givenWidth / 3);
        int height = Integer.highestOneBit(givenHeight + givenHeight / 3);
        int halvings = halvingsToFit(width, height, limit);
        texture.setWidth(Image.sideAt(width, halvings));
        texture.setHeight(Image.sideAt(height, halvings));
        mayEnlarge = true;
        if (halvings > 0) {
            findings.report(
                            TextureRules.SHRUNK,
                            place,
                            subject + " is " + size(givenWidth, givenHeight) + ", so the texture is shrunk to "
                                    + size(texture.getWidth(), texture.getHeight()))
                    .withFix(
                            "Make the image that small. For a patched game, declare the texture by itself with a larger size");
        }
    }

    private static int halvingsToFit(int width, int height, int limit) {
        int halvings = 0;
        while (Math.max(width, height) >> halvings > limit) {
            halvings++;
        }
        return halvings;
    }

    private interface Loader {
        ImageFile load() throws IOException;
    }

    private void add(Loader loader, String path, Place place) {
        try {
            ImageFile image = loader.load();
            ImageFile first = frames.isEmpty() ? image : frames.get(0);
            if (image.width() != first.width() || image.height() != first.height()) {
                String message = Wording.quote(path) + " is " + size(image.width(), image.height())
                        + ", but the first frame is " + size(first.width(), first.height());
                findings.report(InputRules.BAD_VALUE, place, message).withFix("Give every frame the same size");
                isSound = false;
            }
            frames.add(image);
        } catch (IOException e) {
            String message = "cannot read the image " + Wording.quote(path) + ": " + SafeFiles.reason(e);
            findings.report(InputRules.MISSING_FILE, place, message);
            isSound = false;
        }
    }

    /**
     * Gives pixels to a texture that has its flags and its environment map, and a width or height if the images are to
     * be shrunk. Further frames hang on its animation.
     *
     * @param sizePlace where a size that is too large is reported
     */
    public void fill(Texture texture, Place sizePlace) {
        if (!isSound || frames.isEmpty()) {
            return;
        }
        ImageFile first = frames.get(0);
        texture.setWidth(texture.getWidth() == 0 ? first.width() : texture.getWidth());
        texture.setHeight(texture.getHeight() == 0 ? first.height() : texture.getHeight());
        if (!mayEnlarge && (texture.getWidth() > first.width() || texture.getHeight() > first.height())) {
            String message = "the size is " + size(texture.getWidth(), texture.getHeight()) + ", but the image is only "
                    + size(first.width(), first.height());
            findings.report(InputRules.BAD_VALUE, sizePlace, message)
                    .withFix("Leave the size out, or enlarge the image");
            return;
        }
        texture.setFlags(texture.getFlags()
                | TextureFlag.SWAP_BYTES_VALUE
                | (texture.getEnvMap().isNone() ? 0 : TextureFlag.HAS_ENV_MAP_VALUE));
        PixelFormat chosen = format == null ? formatForAll() : format;
        texture.setFormat(chosen.getValue());
        boolean withMipmaps = Textures.has(texture, TextureFlag.HAS_MIP_MAPS);
        TextureAnimation animation = StructLayout.blank(TextureFactory.eINSTANCE.createTextureAnimation());
        for (ImageFile image : frames) {
            boolean isFirst = animation.getTextures().isEmpty();
            Texture frame = isFirst ? texture : EcoreUtil.copy(texture);
            frame.setPixels(image.pixels(chosen, texture.getWidth(), texture.getHeight(), withMipmaps));
            animation.getTextures().add(isFirst ? Link.NONE : new Link.Local(frame));
        }
        if (frames.size() > 1) {
            animation.setLabel(texture.getLabel());
            animation.setSpeed(speed);
            animation.setRandomTimeLow(speed);
            texture.setAnimation(new Link.Local(animation));
        }
    }

    private PixelFormat formatForAll() {
        Set<PixelFormat> fitting = frames.stream().map(ImageFile::fittingFormat).collect(Collectors.toSet());
        if (fitting.size() == 1) {
            return fitting.iterator().next();
        }
        return fitting.contains(PixelFormat.BGRA4444) || fitting.contains(PixelFormat.BGRA5551)
                ? PixelFormat.BGRA4444
                : PixelFormat.BGR;
    }

    private static String size(int width, int height) {
        return width + " by " + height;
    }
}
