package org.modwright.schema.xml;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;

/**
 * Walks through a document once. Each element that {@link #nextChild} gives must be finished before the next is asked
 * for: by taking its children until there are none, by {@link #text} or by {@link #skip}.
 */
public final class XmlCursor {
    private static final int DEEPEST = 1000;
    private static final WstxInputFactory FACTORY = newFactory();

    private final Source source;
    private final Findings findings;
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private final XMLStreamReader2 reader;
    private final Value value = new Value();
    private boolean isLenient;

    public XmlCursor(Source source, Findings findings) throws MalformedXmlException {
        this.source = source;
        this.findings = findings;
        try {
            reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(new StringReader(source.text()));
        } catch (XMLStreamException e) {
            XmlSyntaxErrors.report(e, source, null, findings);
            throw new MalformedXmlException(e);
        }
    }

    private static WstxInputFactory newFactory() {
        WstxInputFactory factory = new WstxInputFactory();
        // Without a DTD no entity can reach another file or multiply itself.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_ATTRIBUTE_SIZE, Integer.MAX_VALUE);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST + 1);
        return factory;
    }

    /**
     * Has structs read as OniSplit reads them: an element of an unknown name is the field of its position, a short list is
     * filled up, and spare numbers are dropped.
     */
    public XmlCursor lenient() {
        isLenient = true;
        return this;
    }

    boolean isLenient() {
        return isLenient;
    }

    public Source source() {
        return source;
    }

    public Findings findings() {
        return findings;
    }

    /** The next element inside the current one, or null at its end. The first is the root. */
    public @Nullable XmlElement nextChild() throws MalformedXmlException {
        while (true) {
            int event = next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return open.element();
            }
            if (event == XMLStreamConstants.END_ELEMENT || event == XMLStreamConstants.END_DOCUMENT) {
                return null;
            }
            if (reader.isCharacters() && !reader.isWhiteSpace()) {
                String text = reader.getText();
                int start = eventStart();
                while (Character.isWhitespace(source.text().charAt(start))) {
                    start++;
                }
                findings.report(
                        InputRules.BAD_VALUE,
                        new Place(source, start, start + text.strip().length()),
                        open.element() + " holds elements, not text such as " + Wording.quote(text.strip()));
            }
        }
    }

    /** The text of the current element, or null if it holds elements, which is reported. */
    public @Nullable String text() throws MalformedXmlException {
        XmlElement element = open.element();
        value.clear();
        XmlElement child = textUpToChild(value);
        if (child == null) {
            return value.toString();
        }
        // Skipping comes first: if a slash is missing from an end tag, that is the one thing to report.
        skip();
        skip();
        findings.report(
                InputRules.BAD_VALUE, child.place(), element + " holds a value, not an element such as " + child);
        return null;
    }

    /** Takes text piece by piece. The characters are valid only during the call. */
    @FunctionalInterface
    public interface Text {
        void append(char[] characters, int start, int count);
    }

    /** Nearly every value comes in one piece, which is then copied only once. */
    private static final class Value implements Text {
        private String first = "";
        private @Nullable StringBuilder joined;

        void clear() {
            first = "";
            joined = null;
        }

        @Override
        public void append(char[] characters, int start, int count) {
            if (joined != null) {
                joined.append(characters, start, count);
            } else if (first.isEmpty()) {
                first = new String(characters, start, count);
            } else {
                joined = new StringBuilder(first).append(characters, start, count);
            }
        }

        @Override
        public String toString() {
            return joined == null ? first : joined.toString();
        }
    }

    public @Nullable XmlElement textUpToChild(StringBuilder text) throws MalformedXmlException {
        return textUpToChild(text::append);
    }

    /** Collects text until the current element ends, or until an element starts inside it, which is returned. */
    public @Nullable XmlElement textUpToChild(Text text) throws MalformedXmlException {
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                return open.element();
            }
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
            }
        }
        return null;
    }

    /** Passes over the rest of the current element. */
    public void skip() throws MalformedXmlException {
        int depth = open.size();
        while (open.size() >= depth) {
            next(false);
        }
    }

    private int next() throws MalformedXmlException {
        return next(true);
    }

    private int next(boolean withAttributes) throws MalformedXmlException {
        try {
            int event = reader.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                int start = eventStart();
                String name = reader.getLocalName();
                open.push(new XmlElement(
                        name,
                        withAttributes ? attributes() : Map.of(),
                        new Place(source, start, start + name.length() + 2)));
                if (open.size() > DEEPEST) {
                    findings.report(
                                    InputRules.SYNTAX,
                                    open.element().place(),
                                    open.element() + " lies more than " + DEEPEST + " elements deep")
                            .withFix("Close the elements before it");
                    throw new MalformedXmlException(null);
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            }
            return event;
        } catch (XMLStreamException e) {
            XmlSyntaxErrors.report(e, source, open.peek(), findings);
            throw new MalformedXmlException(e);
        }
    }

    private int eventStart() {
        return (int) reader.getLocationInfo().getStartingCharOffset();
    }

    private Map<String, String> attributes() {
        if (reader.getAttributeCount() == 0) {
            return Map.of();
        }
        Attributes attributes = new Attributes(reader.getAttributeCount());
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            if (reader.getAttributePrefix(i).isEmpty()) {
                attributes.add(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
            }
        }
        return attributes;
    }
}
