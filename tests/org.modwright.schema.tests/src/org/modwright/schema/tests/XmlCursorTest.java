package org.modwright.schema.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;

class XmlCursorTest {
    private final Findings findings = new Findings();

    @Test
    void aValueInSeveralPiecesIsJoined() throws MalformedXmlException {
        XmlCursor cursor = cursorOn("<a z='1' xml:lang='en' b='2'>x<!-- c -->y<![CDATA[<]]>z</a>");
        assertThat(cursor.nextChild().attributes()).containsExactly(Map.entry("z", "1"), Map.entry("b", "2"));
        assertThat(cursor.text()).isEqualTo("xy<z");
    }

    @Test
    void anUnknownEntityIsNamed() {
        assertThat(faultIn("<a>x&nbsp;y</a>")).startsWith("a.xml:1:5: error: XML knows no entity '&nbsp;'");
    }

    @Test
    void anAmpersandByItselfIsCalledSo() {
        assertThat(faultIn("<a>x & y; z</a>")).startsWith("a.xml:1:6: error: XML does not allow a bare &");
    }

    @Test
    void nestingTooDeepIsReportedWhereItGoesTooFar() {
        assertThat(faultIn("<a>\n".repeat(5000)))
                .startsWith("a.xml:1001:1: error: <a> lies more than 1000 elements deep");
    }

    private XmlCursor cursorOn(String text) throws MalformedXmlException {
        return new XmlCursor(Source.ofText("a.xml", text), findings);
    }

    private String faultIn(String text) {
        assertThatThrownBy(() -> {
                    XmlCursor cursor = cursorOn(text);
                    cursor.nextChild();
                    cursor.skip();
                })
                .isInstanceOf(MalformedXmlException.class);
        assertThat(findings.all()).hasSize(1);
        return findings.all().get(0).toString();
    }
}
