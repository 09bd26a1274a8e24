package org.modwright.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.bsl.Script;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.dsl.Unit;
import org.modwright.gmod.GmodXml;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.binary.GmodReader;
import org.modwright.gmod.model.Model;
import org.modwright.oni.binary.OniReader;
import org.modwright.oni.media.Sounds;
import org.modwright.oni.media.SubtitleLines;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.xml.OniXmlReader;
import org.modwright.project.convert.ImageConversion;
import org.modwright.project.convert.ModelImport;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** Reads the forms that hold one asset to a file, and need no other file. */
public final class AssetReader {
    private AssetReader() {}

    /** The consumer is told of each file that this one links by its path. */
    public static Optional<Asset> read(Path file, byte[] bytes, Findings findings, Consumer<Path> linkedFiles) {
        if (ImageConversion.isImage(file)) {
            return ImageConversion.read(file, bytes, findings);
        }
        Optional<Form> form = Form.ofAny(file);
        if (form.isEmpty()) {
            Place place = Place.startOf(Source.ofBinary(file.toString()));
            if (List.of("raw", "sep").contains(FileNames.extension(file))) {
                findings.report(InputRules.UNSUPPORTED, place, "a .raw or .sep file cannot be read by itself")
                        .withFix("Name the .dat beside it");
            } else if (Script.isOne(file)) {
                findings.report(InputRules.UNKNOWN_FORMAT, place, "a script has no other form, and holds no asset")
                        .withFix("Use check or fmt on it");
            } else {
                findings.report(
                        InputRules.UNKNOWN_FORMAT,
                        place,
                        "Modwright reads .modw, .bsl, .xml, .oni, .dat and .gmod files, models in glTF, COLLADA and OBJ,"
                                + " and images in PNG, TGA, DDS, JPEG, BMP, TIFF and .gtx");
            }
            return Optional.empty();
        }
        return switch (form.get()) {
            case WAV, AIF ->
                Sounds.read(file, bytes, form.get() == Form.WAV, findings).map(OniAsset::new);
            case TXT ->
                Optional.of(
                        new OniAsset(SubtitleLines.read(file, SubtitleLines.decode(file, bytes, findings), findings)));
            case GLTF, GLB, OBJ, DAE -> ModelImport.linked(file, bytes, findings);
            case ONI -> OniReader.read(file, bytes, findings).map(OniAsset::new);
            case GMOD ->
                GmodReader.read(file.toString(), bytes, findings).map(model -> new GmodAsset(nameOf(file), model));
            default -> readXml(file, TextDecoder.decode(file.toString(), bytes, findings), findings, linkedFiles);
        };
    }

    static Asset of(Unit unit) {
        return unit.model() instanceof Model model
                ? new GmodAsset(unit.name(), new Sourced<>(model, unit.origins()))
                : new OniAsset(new Sourced<>((OniFile) unit.model(), unit.origins()));
    }

    /** Whether a file is XML of some other program's, as a mod's folder may well hold. */
    static boolean isForeignXml(Source source) {
        try {
            XmlElement root = new XmlCursor(source, new Findings()).nextChild();
            return root != null
                    && !isOurs(root)
                    && !List.of("oni", "corpses", "gmod").contains(root.name().toLowerCase(Locale.ROOT));
        } catch (MalformedXmlException unclear) {
            return false;
        }
    }

    private static boolean isOurs(XmlElement root) {
        return root.name().equals(Gmods.XML_ROOT) || OniXmlReader.isRoot(root);
    }

    static Optional<Asset> readXml(Path file, Source source, Findings findings, Consumer<Path> linkedFiles) {
        try {
            XmlCursor cursor = new XmlCursor(source, findings);
            XmlElement root = cursor.nextChild();
            if (root == null || !isOurs(root)) {
                Place place = root == null ? Place.startOf(source) : root.place();
                findings.report(
                        InputRules.UNKNOWN_FORMAT, place, "the root element must be <Oni>, <Corpses> or <Gmod>");
                return Optional.empty();
            }
            return root.name().equals(Gmods.XML_ROOT)
                    ? Optional.of(new GmodAsset(nameOf(file), GmodXml.read(cursor, root)))
                    : new OniXmlReader(file, cursor).read(root, linkedFiles).map(OniAsset::new);
        } catch (MalformedXmlException reported) {
            return Optional.empty();
        }
    }

    private static String nameOf(Path file) {
        return FileNames.unescape(FileNames.baseName(file));
    }
}
