package org.modwright.oni.forms;

import static org.modwright.oni.model.patrol.PatrolPackage.Literals.LOCK_FACING__FACING;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.FLAG_DATA__PREFIX;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.PLACED_OBJECT__OBJECT_ID;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Numbers;
import org.modwright.oni.model.patrol.PatrolLoop;
import org.modwright.oni.model.patrol.PatrolPathData;
import org.modwright.oni.model.patrol.PatrolPoint;
import org.modwright.oni.model.patrol.PatrolStep;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.Respelling;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlValues;

/** Reads a collection in any of OniSplit's three dialects: today's, that of its early versions, and the level compiler's. */
public final class CollectionXml {
    private static final Pattern PATH = Pattern.compile("(?is)(?:.*[/\\\\])?(.+)\\.oni");

    private CollectionXml() {}

    static ObjectCollection read(XmlElement element, XmlModelReader reader) throws MalformedXmlException {
        return read(element, reader, path -> {});
    }

    /** The consumer is told of each class that is given as the path of its file. */
    public static ObjectCollection read(XmlElement element, XmlModelReader reader, Consumer<String> classFiles)
            throws MalformedXmlException {
        Respelling respelling = (part, field, text) -> {
            if (field.name().equals("ClassName") && PATH.matcher(text).matches()) {
                classFiles.accept(text);
            }
            return respell(part, field, text);
        };
        ObjectCollection collection = (ObjectCollection)
                reader.respelling(respelling).struct(element, StructLayout.of(OBJECT_COLLECTION), Set.of());
        int counted = 0;
        for (PlacedObject object : collection.getObjects()) {
            if (!reader.origins().isStated(object, PLACED_OBJECT__OBJECT_ID)) {
                object.setObjectId(++counted);
            }
            if (ObjectKind.dataOf(object) instanceof PatrolPathData path) {
                fillEmptyLoop(path.getPoints());
            }
        }
        return collection;
    }

    /** An empty element marks the start of a loop that takes in all the points after it. */
    private static void fillEmptyLoop(List<PatrolStep> steps) {
        for (int at = 0; at < steps.size(); at++) {
            if (steps.get(at) instanceof PatrolLoop loop && loop.getPoints().isEmpty()) {
                while (at + 1 < steps.size() && steps.get(at + 1) instanceof PatrolPoint point) {
                    loop.getPoints().add(point);
                }
            }
        }
    }

    private static String respell(XmlElement element, FieldLayout field, String text) throws BadValueException {
        EStructuralFeature feature = field.feature();
        if (element.name().equals("ActivationRadius")) {
            float radius = XmlValues.parseFloats(text, 1)[0];
            return Numbers.format(radius * radius);
        }
        if (feature.equals(FLAG_DATA__PREFIX) && (text.isEmpty() || FlagPrefixes.areLetters(text))) {
            // The level compiler stores the first letter first, which is the low byte.
            return Short.toString(Short.reverseBytes((short) FlagPrefixes.of(text)));
        }
        if (feature.equals(LOCK_FACING__FACING) && text.equals("Left")) {
            // OniSplit gives both names one number, and may write either for it.
            return "Backward";
        }
        if (field.name().equals("ClassName")) {
            Matcher path = PATH.matcher(text);
            return path.matches() ? NameFields.shortName(field, FileNames.unescape(path.group(1))) : text;
        }
        return text;
    }
}
