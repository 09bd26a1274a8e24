package org.modwright.project.convert;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.geometry.image.Image;
import org.modwright.geometry.image.ImageFormat;
import org.modwright.geometry.image.StoredImage;
import org.modwright.gmod.Gtx;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.rules.TextureRules;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.oni.texture.Textures;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.GmodAsset;
import org.modwright.project.Input;
import org.modwright.project.LevelFile;
import org.modwright.project.OniAsset;
import org.modwright.project.Outputs;

/** Image files as textures, and textures as image files. */
public final class ImageConversion {
    private ImageConversion() {}

    /** Golgotha's textures count too. */
    public static boolean isImage(Path file) {
        return ImageFormat.ofName(file.toString()).isPresent() || isGtx(file);
    }

    public static Optional<Asset> read(Path file, byte[] bytes, Findings findings) {
        try {
            return Optional.of(new OniAsset(TextureMaker.ofImage(file, decode(file, bytes), findings)));
        } catch (IOException e) {
            Place place = Place.startOf(Source.ofBinary(file.toString()));
            findings.report(TextureRules.BAD_IMAGE, place, "cannot read the image: " + SafeFiles.reason(e));
            return Optional.empty();
        }
    }

    /** A .gtx is read as the TXMP that it would become, which is not what it is. The keys are a contract. */
    public static Map<String, Object> summaryOfGtx(Path file) throws IOException {
        Image image = Gtx.read(file);
        Map<String, Object> summary = new LinkedHashMap<>();
        summary.put("name", FileNames.baseName(file));
        summary.put("game", "Golgotha");
        summary.put("width", image.width());
        summary.put("height", image.height());
        summary.put("opaque", image.isOpaque());
        summary.put("needs", List.of());
        return summary;
    }

    public static boolean isGtx(Path file) {
        return FileNames.extension(file).equals(Gtx.EXTENSION);
    }

    private static StoredImage decode(Path file, byte[] bytes) throws IOException {
        return isGtx(file) ? StoredImage.of(Gtx.read(bytes)) : ImageFormat.readStored(bytes);
    }

    /** Unless it was asked for by itself, an asset that is no texture is passed over. */
    public static void convert(Input input, Form form, boolean isNamed, Optional<Path> textures, Outputs outputs) {
        List<Asset> assets = input.assets().stream()
                .filter(asset -> textureIn(asset).isPresent() || (isNamed && asset instanceof GmodAsset))
                .toList();
        if (isNamed && assets.isEmpty() && !input.findings().hasFatal()) {
            outputs.refuse(
                    FileNames.baseName(input.file()) + "." + form,
                    new IOException(input.file().getFileName() + " has no texture, and only those convert to " + form
                            + "; render draws a model or a level"));
        }
        for (Asset asset : assets) {
            String baseName = baseNameOf(asset, input, form);
            Map<String, byte[]> files = new LinkedHashMap<>();
            try {
                if (asset instanceof GmodAsset model) {
                    for (Map.Entry<String, Image> texture :
                            GmodTextures.of(model, input, textures).entrySet()) {
                        encode(texture.getKey(), StoredImage.of(texture.getValue()), form, files);
                    }
                    outputs.writeShared(files);
                } else {
                    List<StoredImage> frames = framesOf(input, asset);
                    for (int frame = 0; frame < frames.size(); frame++) {
                        String number = frames.size() == 1 ? "" : String.format(Locale.ROOT, "_%03d", frame);
                        encode(baseName + number, frames.get(frame), form, files);
                    }
                    outputs.writeModel(files, asset.place(), input.findings());
                }
            } catch (IOException e) {
                outputs.refuse(fileNameOf(baseName, form), e);
            }
        }
    }

    /** A model that comes from Oni names its textures without their tag. */
    private static String baseNameOf(Asset asset, Input input, Form form) {
        if (form == Form.GTX && asset instanceof OniAsset && !isImage(input.file())) {
            return FileNames.escape(asset.name().substring(Templates.TAG_LENGTH));
        }
        boolean isAlone = input.assets().size() == 1 && !LevelFile.isOne(input.file());
        return isAlone ? FileNames.baseName(input.file()) : FileNames.escape(asset.name());
    }

    private static void encode(String baseName, StoredImage image, Form form, Map<String, byte[]> files)
            throws IOException {
        files.put(
                fileNameOf(baseName, form),
                form == Form.GTX
                        ? Gtx.write(image.image(), FileNames.unescape(baseName))
                        : ImageFormat.ofName("." + form).orElseThrow().write(image));
    }

    private static String fileNameOf(String baseName, Form form) {
        return form == Form.GTX ? Gtx.fileNameOfImage(FileNames.unescape(baseName)) : baseName + "." + form;
    }

    /** From one image file to another nothing goes through a texture, which might shrink it and drop bits. */
    private static List<StoredImage> framesOf(Input input, Asset asset) throws IOException {
        if (isImage(input.file())) {
            input.findings().silence(Set.of(TextureRules.SHRUNK.id(), TextureRules.NOT_POWER_OF_TWO.id()));
            return List.of(decode(input.file(), SafeFiles.read(input.file())));
        }
        List<StoredImage> frames = new ArrayList<>();
        for (Texture frame : Textures.frames(textureIn(asset).orElseThrow())) {
            frames.add(Textures.stored(frame));
        }
        return frames;
    }

    private static Optional<Texture> textureIn(Asset asset) {
        return asset instanceof OniAsset oni && OniFiles.root(oni.file().model()) instanceof Texture texture
                ? Optional.of(texture)
                : Optional.empty();
    }
}
