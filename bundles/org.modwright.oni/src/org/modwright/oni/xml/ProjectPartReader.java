package org.modwright.oni.xml;

import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE_ARRAY;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** Reads the elements that the files of a level project have in common with those of single instances. */
public final class ProjectPartReader {
    private final Path file;
    private final XmlModelReader structs;

    public ProjectPartReader(Path file, XmlCursor cursor, Origins origins) {
        this.file = file;
        structs = new XmlModelReader(cursor, origins, new OniLinkSyntax(Map.of()));
    }

    public XmlModelReader structs() {
        return structs;
    }

    public float[] matrix(XmlElement element) throws MalformedXmlException {
        return MatrixReader.read(structs.cursor(), element);
    }

    /** The consumer is told the path of each file that is imported. */
    public CorpseList corpses(XmlElement list, Consumer<String> imported) throws MalformedXmlException {
        return new CorpseListReader(file, structs.cursor(), structs.origins(), structs).readList(list, imported);
    }

    /** A CRSA as it is cut from an extracted level. Its counts say which corpses are fixed and which are in use. */
    public CorpseList corpsesOfInstance(XmlElement element) throws MalformedXmlException {
        CorpseArray array = (CorpseArray) structs.struct(element, StructLayout.of(CORPSE_ARRAY), Set.of("id"));
        List<Corpse> all = array.getCorpses();
        int used = Math.max(0, Math.min(array.getUsedCount(), all.size()));
        int fixed = Math.max(0, Math.min(array.getFixedCount(), used));
        return new CorpseList(occupied(all.subList(0, fixed)), occupied(all.subList(fixed, used)), all.size());
    }

    private static List<Corpse> occupied(List<Corpse> slots) {
        return slots.stream()
                .filter(corpse -> !corpse.getCharacterClass().isNone())
                .toList();
    }
}
