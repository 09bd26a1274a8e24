package org.modwright.oni.xml;

import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__ENV_MAP;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__FLAGS;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__HEIGHT;
import static org.modwright.oni.model.texture.TexturePackage.Literals.TEXTURE__WIDTH;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFactory;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.TextureMaker;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** Reads OniSplit's {@code <Texture>} form, which names image files. */
final class TextureReader {
    static final String ELEMENT = "Texture";

    private static final List<String> PARTS = List.of("Flags", "Format", "Width", "Height", "EnvMap", "Speed", "Image");

    private final Path file;
    private final XmlCursor cursor;
    private final Findings findings;
    private final Origins origins;
    private final XmlModelReader structs;
    private final TextureMaker maker;
    private final Texture texture = StructLayout.blank(TextureFactory.eINSTANCE.createTexture());

    TextureReader(Path file, XmlCursor cursor, Origins origins, XmlModelReader structs) {
        this.file = file;
        this.cursor = cursor;
        this.origins = origins;
        this.structs = structs;
        findings = cursor.findings();
        maker = new TextureMaker(findings);
    }

    /** The texture, then its animation and further frames if it has any. */
    Set<Instance> read(XmlElement element) throws MalformedXmlException {
        texture.setLabel(element.toString());
        Map<String, Place> read = new HashMap<>();
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            if (read.put(child.name(), child.place()) != null && !child.name().equals("Image")) {
                findings.report(InputRules.REPEATED_FIELD, child.place(), element + " has " + child + " twice");
            }
            readPart(child);
        }
        if (!read.containsKey("Image")) {
            findings.report(InputRules.MISSING_FIELD, element.place(), element + " lacks <Image>");
        }
        maker.fill(texture, read.getOrDefault("Width", read.getOrDefault("Height", element.place())));
        Set<Instance> instances = OniFiles.reachableFrom(List.of(texture));
        instances.forEach(instance -> origins.put(instance, null, index -> element.place()));
        return instances;
    }

    private void readPart(XmlElement part) throws MalformedXmlException {
        StructLayout layout = StructLayout.of(texture);
        switch (part.name()) {
            case "Flags" -> structs.field(part, texture, layout.field(TEXTURE__FLAGS));
            case "Width" -> structs.field(part, texture, layout.field(TEXTURE__WIDTH));
            case "Height" -> structs.field(part, texture, layout.field(TEXTURE__HEIGHT));
            case "EnvMap" -> structs.field(part, texture, layout.field(TEXTURE__ENV_MAP));
            case "Format", "Speed", "Image" -> {
                String text = cursor.text();
                if (text != null) {
                    readText(part, text.strip());
                }
            }
            default -> {
                findings.report(InputRules.UNKNOWN_FIELD, part.place(), "<Texture> has no element " + part)
                        .withChoices(part.name(), PARTS);
                cursor.skip();
            }
        }
    }

    private void readText(XmlElement part, String text) {
        try {
            switch (part.name()) {
                case "Format" -> maker.setFormat(PixelFormats.parse(text, name -> name));
                case "Speed" -> maker.setSpeed((int) Numbers.parseInteger(text, 0, Short.MAX_VALUE));
                default -> maker.addImage(file, text, part.place());
            }
        } catch (BadValueException e) {
            e.report(findings, part.place(), part.toString());
        }
    }
}
