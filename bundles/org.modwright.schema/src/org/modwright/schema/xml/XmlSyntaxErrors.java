package org.modwright.schema.xml;

import com.ctc.wstx.exc.WstxEOFException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;

/** Puts the XML parser's complaints into a modder's words, and at the place that needs mending. */
final class XmlSyntaxErrors {
    private static final Pattern WRONG_END_TAG = Pattern.compile("Unexpected close tag (</[^>]*>)");
    private static final Pattern BARE_AMPERSAND = Pattern.compile("&(?!(amp|lt|gt|quot|apos|#\\d+|#x\\p{XDigit}+);)");

    private static final Pattern ENTITY = Pattern.compile("&[\\p{L}_][\\p{L}\\w.-]*+;");

    private XmlSyntaxErrors() {}

    static void report(XMLStreamException error, Source source, @Nullable XmlElement open, Findings findings) {
        String complaint =
                String.valueOf(error.getMessage()).lines().findFirst().orElse("");
        int offset = error.getLocation() == null ? 0 : error.getLocation().getCharacterOffset();
        offset = Math.max(0, Math.min(offset, source.text().length()));
        Place here = new Place(source, offset, offset);
        Matcher wrongEnd = WRONG_END_TAG.matcher(complaint);
        Matcher ampersand = BARE_AMPERSAND
                .matcher(source.text())
                .region(
                        source.text().lastIndexOf('>', offset - 1) + 1,
                        Math.min(offset + 1, source.text().length()))
                .useTransparentBounds(true);
        if (source.text().isBlank()) {
            findings.report(InputRules.SYNTAX, Place.startOf(source), "the file is empty");
        } else if (open != null && wrongEnd.lookingAt()) {
            findings.report(InputRules.SYNTAX, open.place(), open + " is not closed before " + wrongEnd.group(1))
                    .withNote("the other end tag is here", here)
                    .withFix("Close it with </" + open.name() + ">, or add the slash if this was meant as an end tag");
        } else if (open != null && error instanceof WstxEOFException) {
            findings.report(InputRules.SYNTAX, open.place(), "the file ends before " + open + " is closed");
        } else if (ampersand.find()) {
            reportAmpersand(source, ampersand.start(), findings);
        } else {
            findings.report(
                    InputRules.SYNTAX,
                    here,
                    "this is not well-formed XML: " + complaint.replaceAll(" \\(code [^)]*\\)", ""));
        }
    }

    private static void reportAmpersand(Source source, int at, Findings findings) {
        Matcher entity = ENTITY.matcher(source.text()).region(at, source.text().length());
        if (entity.lookingAt()) {
            findings.report(
                            InputRules.SYNTAX,
                            new Place(source, at, entity.end()),
                            "XML knows no entity " + Wording.quote(entity.group())
                                    + ", only &amp;, &lt;, &gt;, &quot; and &apos;")
                    .withFix("Write the character itself, or &amp; if the & is meant");
        } else {
            findings.report(InputRules.SYNTAX, new Place(source, at, at + 1), "XML does not allow a bare & in text")
                    .withFix("Write &amp; in its place");
        }
    }
}
