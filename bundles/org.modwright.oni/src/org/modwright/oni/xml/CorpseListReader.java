package org.modwright.oni.xml;

import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__BOUNDING_BOX;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__TRANSFORMS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.PoseFile;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.schema.check.EncodingCheck;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** Reads the {@code <Corpses>} list of a level project as a CRSA, with the slots that OniSplit would give it. */
final class CorpseListReader {
    /** How far OniSplit's box reaches from the pelvis when none is given. */
    private static final Vector DEFAULT_REACH = new Vector(10, 5, 10);

    private static final List<String> PARTS = List.of("CanDelete", "Class", "Transforms", "BoundingBox");

    private final Path file;
    private final XmlCursor cursor;
    private final Findings findings;
    private final Origins origins;
    private final XmlModelReader structs;
    private final List<Corpse> fixed = new ArrayList<>();
    private final List<Corpse> deletable = new ArrayList<>();

    CorpseListReader(Path file, XmlCursor cursor, Origins origins, XmlModelReader structs) {
        this.file = file;
        this.cursor = cursor;
        this.findings = cursor.findings();
        this.origins = origins;
        this.structs = structs;
    }

    CorpseArray read(XmlElement list) throws MalformedXmlException {
        CorpseArray array = readList(list, pose -> {}).toArray();
        origins.put(array, null, index -> list.place());
        return array;
    }

    /** The consumer is told the path of each file that is imported. */
    CorpseList readList(XmlElement list, Consumer<String> imported) throws MalformedXmlException {
        int given = 0;
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            given++;
            switch (child.name()) {
                case "Corpse", "CRSACorpse" -> readCorpse(child);
                case "Import" -> readImport(child, imported);
                default -> reportUnknown(list, child, List.of("Corpse", "Import"));
            }
        }
        return new CorpseList(fixed, deletable, given);
    }

    private void readImport(XmlElement element, Consumer<String> imported) throws MalformedXmlException {
        String path = cursor.text();
        if (path != null) {
            imported.accept(path.strip());
            PoseFile.read(file, path.strip(), element.place(), findings).ifPresent(corpse -> {
                origins.put(corpse, null, index -> element.place());
                fixed.add(corpse);
            });
        }
    }

    private void readCorpse(XmlElement element) throws MalformedXmlException {
        Corpse corpse = Corpses.empty();
        StructLayout layout = StructLayout.of(corpse);
        origins.put(corpse, null, index -> element.place());
        Set<String> read = new HashSet<>();
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            String part = child.name().equals("CharacterClass") ? "Class" : child.name();
            if (!read.add(part)) {
                findings.report(InputRules.REPEATED_FIELD, child.place(), element + " has " + child + " twice");
            }
            switch (part) {
                case "CanDelete" -> cursor.skip();
                case "Class" -> structs.field(child, corpse, layout.field(CORPSE__CHARACTER_CLASS));
                case "Transforms" -> readTransforms(child, corpse, layout.field(CORPSE__TRANSFORMS));
                case "BoundingBox" -> structs.field(child, corpse, layout.field(CORPSE__BOUNDING_BOX));
                default -> reportUnknown(element, child, PARTS);
            }
        }
        if (!read.contains("Class") && read.contains("Transforms")) {
            findings.report(InputRules.MISSING_FIELD, element.place(), element + " has a pose but lacks <Class>");
        }
        if (corpse.getCharacterClass().isNone()) {
            return;
        }
        if (!read.contains("Transforms")) {
            findings.report(InputRules.MISSING_FIELD, element.place(), element + " lacks <Transforms>");
        }
        if (!read.contains("BoundingBox")) {
            Vector pelvis = Corpses.bonePositions(corpse).get(0);
            corpse.setBoundingBox(Meshes.box(new Bounds(pelvis, pelvis).grownBy(DEFAULT_REACH)));
        }
        (read.contains("CanDelete") ? deletable : fixed).add(corpse);
    }

    private void readTransforms(XmlElement list, Corpse corpse, FieldLayout field) throws MalformedXmlException {
        List<float[]> matrices = new ArrayList<>();
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            if (field.xml().itemNames().contains(child.name())) {
                matrices.add(MatrixReader.read(cursor, child));
            } else {
                reportUnknown(list, child, List.of("Matrix"));
                matrices.add(Matrix.IDENTITY.toFloats());
            }
        }
        if (EncodingCheck.hasRightLength(field, matrices.size(), list.toString(), list.place(), findings)) {
            field.set(corpse, matrices);
        }
        origins.put(corpse, field.feature(), index -> list.place());
    }

    private void reportUnknown(XmlElement parent, XmlElement child, List<String> choices) throws MalformedXmlException {
        findings.report(InputRules.UNKNOWN_FIELD, child.place(), parent + " has no element " + child)
                .withChoices(child.name(), choices);
        cursor.skip();
    }
}
