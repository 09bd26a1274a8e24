package org.modwright.oni.forms;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.format.ModelPath;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.OniImport;
import org.modwright.schema.check.Origins;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** The {@code <Import>} of an {@code <Animation>}: the model file that has its motion, and which frames of that. */
final class MotionImport {
    /** The elements that an animation must have unless it is imported. */
    static final Set<String> SUPPLIES = Set.of("Rotations", "Positions");

    private static final List<String> PARTS = List.of("Path", "Start", "End");

    private final XmlCursor cursor;
    private final Place place;
    private String path;
    private int start;
    private int end;

    private MotionImport(XmlCursor cursor, XmlElement element) {
        this.cursor = cursor;
        place = element.place();
        path = element.attributes().getOrDefault("Path", "");
    }

    /** Reads the first element in the animation that the cursor has just given, if it is an import; as in OniSplit, no other can be. */
    static Optional<MotionImport> read(XmlCursor cursor) throws MalformedXmlException {
        XmlElement element = startsWithImport(cursor) ? cursor.nextChild() : null;
        if (element == null) {
            return Optional.empty();
        }
        MotionImport found = new MotionImport(cursor, element);
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            found.readPart(element, child);
        }
        if (found.path.isEmpty()) {
            cursor.findings().report(InputRules.MISSING_FIELD, element.place(), element + " lacks the attribute Path");
        }
        return Optional.of(found);
    }

    private static boolean startsWithImport(XmlCursor cursor) {
        try {
            XmlCursor ahead = new XmlCursor(cursor.source(), new Findings());
            XmlElement root = ahead.nextChild();
            XmlElement animation = root == null ? null : ahead.nextChild();
            XmlElement first = animation == null ? null : ahead.nextChild();
            return first != null && List.of("Import", "DaeImport").contains(first.name());
        } catch (MalformedXmlException reportedWhenRead) {
            return false;
        }
    }

    private void readPart(XmlElement element, XmlElement child) throws MalformedXmlException {
        String text = Optional.ofNullable(cursor.text()).orElse("0").strip();
        try {
            switch (child.name()) {
                case "Path" -> path = text;
                case "Start" -> start = (int) Numbers.parseInteger(text, 0, Integer.MAX_VALUE);
                case "End" -> end = (int) Numbers.parseInteger(text, 0, Integer.MAX_VALUE);
                default ->
                    cursor.findings()
                            .report(InputRules.UNKNOWN_FIELD, child.place(), element + " has no element " + child)
                            .withChoices(child.name(), PARTS);
            }
        } catch (BadValueException e) {
            e.report(cursor.findings(), child.place(), child.toString());
        }
    }

    void apply(CharacterAnimation move, Origins origins) {
        if (!cursor.findings().hasFatal()) {
            ModelPath.load(path, Path.of(cursor.source().name()), place, cursor.findings())
                    .ifPresent(model -> OniImport.of(model, place, origins, cursor.findings())
                            .animate(move, start, end));
        }
    }
}
