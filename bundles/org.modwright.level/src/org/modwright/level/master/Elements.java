package org.modwright.level.master;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Numbers;
import org.modwright.level.assembly.AssemblyRules;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.xml.ProjectPartReader;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlValues;

/** Reads the elements of a level project's XML, which are known by name and come in any order. */
final class Elements {
    /** Reads the element that the cursor has just given, to its end. */
    interface Handler {
        void read(XmlElement element) throws MalformedXmlException;
    }

    /** Makes a value of an element's text. */
    interface Parser<T> {
        T parse(String text) throws BadValueException;
    }

    /** Reads the element inside {@code <Oni>}. */
    interface Content {
        void read(Elements xml, XmlElement element) throws MalformedXmlException;
    }

    private final Path file;
    private final XmlCursor cursor;
    private final ProjectPartReader parts;

    private Elements(Path file, XmlCursor cursor, Origins origins) {
        this.file = file;
        this.cursor = cursor;
        parts = new ProjectPartReader(file, cursor, origins);
    }

    /** Some tools leave {@code <Oni>} out. */
    static void readFile(Origins origins, Findings findings, Content content) {
        try {
            XmlCursor cursor = new XmlCursor(origins.source(), findings);
            Elements xml = new Elements(Path.of(origins.source().name()), cursor, origins);
            XmlElement root = cursor.nextChild();
            if (root != null && root.name().equals("Oni")) {
                xml.eachChild(child -> content.read(xml, child));
            } else if (root != null) {
                content.read(xml, root);
            }
            cursor.nextChild();
        } catch (MalformedXmlException reported) {
            // The finding is fatal, so what was read so far is never built.
        }
    }

    Findings findings() {
        return cursor.findings();
    }

    ProjectPartReader parts() {
        return parts;
    }

    void eachChild(Handler handler) throws MalformedXmlException {
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            handler.read(child);
        }
    }

    void children(XmlElement parent, Map<String, Handler> handlers) throws MalformedXmlException {
        eachChild(child -> dispatch(parent.toString(), child, handlers));
    }

    /** OniSplit passes over what it does not know, so a project may well have some. */
    void dispatch(String parent, XmlElement child, Map<String, Handler> handlers) throws MalformedXmlException {
        Handler handler = handlers.get(child.name());
        if (handler == null) {
            findings()
                    .report(AssemblyRules.IGNORED, child.place(), parent + " has no element " + child)
                    .withChoices(child.name(), new TreeSet<>(handlers.keySet()));
            cursor.skip();
        } else {
            handler.read(child);
        }
    }

    String text() throws MalformedXmlException {
        return Objects.requireNonNullElse(cursor.text(), "").strip();
    }

    /** Nothing after a finding. */
    <T> Optional<T> value(XmlElement element, Parser<T> parser) throws MalformedXmlException {
        String text = cursor.text();
        return text == null ? Optional.empty() : parsed(text, element, element.toString(), parser);
    }

    <T> Optional<T> attribute(XmlElement element, String name, Parser<T> parser) {
        return Optional.ofNullable(element.attributes().get(name)).flatMap(text -> parsed(text, element, name, parser));
    }

    private <T> Optional<T> parsed(String text, XmlElement element, String subject, Parser<T> parser) {
        try {
            return Optional.of(parser.parse(text.strip()));
        } catch (BadValueException e) {
            e.report(findings(), element.place(), subject);
            return Optional.empty();
        }
    }

    int integer(XmlElement element, int min, int max) throws MalformedXmlException {
        return value(element, text -> (int) Numbers.parseInteger(text, min, max))
                .orElse(Math.max(0, min));
    }

    float[] floats(XmlElement element, int count) throws MalformedXmlException {
        return value(element, text -> XmlValues.parseFloats(text, count)).orElse(new float[count]);
    }

    int words(XmlElement element, Vocabulary vocabulary) throws MalformedXmlException {
        return value(element, text -> vocabulary.parse(text, Vocabulary.Term::name))
                .orElse(0);
    }

    /** Reads the element as a field, whatever the two are called. */
    Handler into(EObject object, EStructuralFeature field) {
        return element ->
                parts.structs().field(element, object, StructLayout.of(object).field(field));
    }

    <T extends EObject> T make(T fresh, XmlElement element) {
        return from(StructLayout.blank(fresh), element);
    }

    <T extends EObject> T from(T object, XmlElement element) {
        parts.structs().origins().put(object, null, index -> element.place());
        if (object instanceof Instance instance) {
            instance.setLabel(element.toString());
        }
        return object;
    }

    NamedFile named(String path, XmlElement element) {
        return new NamedFile(file, path, element.place());
    }

    Optional<NamedFile> path(XmlElement element) throws MalformedXmlException {
        return path(element, Map.of());
    }

    /** Versions of OniSplit want the path as an attribute, as text, or in an element of its own. Nothing after a finding. */
    Optional<NamedFile> path(XmlElement element, Map<String, Handler> handlers) throws MalformedXmlException {
        StringBuilder path = new StringBuilder(
                element.attributes().getOrDefault("Path", element.attributes().getOrDefault("Url", "")));
        StringBuilder text = new StringBuilder();
        for (XmlElement child = cursor.textUpToChild(text); child != null; child = cursor.textUpToChild(text)) {
            if (path.isEmpty()
                    && text.toString().isBlank()
                    && (handlers.isEmpty() || child.name().equals("Path"))) {
                path.append(text());
            } else {
                dispatch(element.toString(), child, handlers);
            }
        }
        String found = (path.isEmpty() ? text : path).toString().strip();
        if (found.isEmpty()) {
            findings()
                    .report(InputRules.MISSING_FIELD, element.place(), element + " names no file")
                    .withFix("Give it the attribute Path");
        }
        return Optional.of(found).filter(given -> !given.isEmpty()).map(given -> named(given, element));
    }

    /** Empty after a finding. */
    String required(XmlElement element, String attribute) {
        String value = element.attributes().getOrDefault(attribute, "");
        if (value.isEmpty()) {
            findings().report(InputRules.MISSING_FIELD, element.place(), element + " lacks the attribute " + attribute);
        }
        return value;
    }

    /** Flags that a level project spells in a way of its own. */
    static Vocabulary flags(Map<String, Integer> bits) {
        return new Vocabulary(
                "",
                true,
                new TreeMap<>(bits)
                        .entrySet().stream()
                                .map(flag -> new Vocabulary.Term(flag.getKey(), flag.getValue(), true))
                                .toList());
    }
}
