package org.modwright.oni.forms;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Numbers;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.format.ModelPath;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.scene.OniImport;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelWriter;

/** The {@code <Import>} of an {@code <Animation>}: the model file that has its motion, and which frames of that. */
public final class MotionImport {
    /** The elements that an animation must have unless it is imported. */
    static final Set<String> SUPPLIES = Set.of("Rotations", "Positions");

    /** The elements that an import works out. */
    private static final Set<String> FOLLOWS =
            Set.of("Heights", "Velocities", "Rotations", "PositionOffset", "Positions", "Extents", "AttackRing");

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
            ImportSettings.current()
                    .upright()
                    .during(() -> ModelPath.load(path, Path.of(cursor.source().name()), place, cursor.findings()))
                    .ifPresent(model -> OniImport.of(model, place, origins, cursor.findings())
                            .animate(move, start, end));
        }
    }

    /** Writes an animation without its motion, or what follows from that, and with an import in their place. An end of 0 means all frames. */
    public static void write(CharacterAnimation move, String path, int start, int end, OutputStream stream)
            throws IOException {
        XmlModelWriter.document(
                OniXmlWriter.linksByName(),
                out -> {
                    out.start("Oni").startStruct("Animation", Map.of(), move);
                    out.start("Import", "Path", path);
                    if (end > 0) {
                        out.start("Start").text(Integer.toString(start)).end();
                        out.start("End").text(Integer.toString(end)).end();
                    }
                    out.end();
                    out.leaveOut(field -> FOLLOWS.contains(field.xml().name()));
                    StructLayout.of(move).fields().forEach(field -> out.element(move, field));
                    out.end().end();
                },
                stream);
    }
}
