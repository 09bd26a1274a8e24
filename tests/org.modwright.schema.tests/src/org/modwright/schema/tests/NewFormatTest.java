package org.modwright.schema.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.junit.jupiter.api.Test;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Origins;
import org.modwright.schema.export.MarkdownExport;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.tests.scores.ScoresPackage;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlModelWriter;
import org.modwright.testing.TestData;

/** The manual's new format is model/Scores.xcore, and does what the page shows. */
class NewFormatTest {
    private final StructLayout table = StructLayout.of(ScoresPackage.Literals.TABLE);
    private final Findings findings = new Findings();

    @Test
    void thePageShowsTheWholeMetamodel() throws IOException {
        assertThat(TestData.home().resolve("tests/org.modwright.schema.tests/model/Scores.xcore"))
                .hasContent(block("xcore"));
    }

    @Test
    void theBytesShownGiveTheXmlShownAndComeBack() throws Exception {
        byte[] bytes = HexFormat.of().parseHex(block("hex").replaceAll("\\s", ""));
        EObject scores = new StructReader(bytes, new Origins(Source.ofBinary("a")), id -> Link.NONE).read(table, 0);
        byte[] xml = XmlModelWriter.document(LinkSyntax.NONE, out -> out.struct("Table", Map.of(), scores));
        assertThat(new String(xml, UTF_8)).contains(block("xml").strip());
        assertThat(StructWriter.bytesOf(read(block("xml")))).isEqualTo(bytes);
        assertThat(findings.all()).isEmpty();
    }

    @Test
    void aMistakeIsExplainedAsShown() throws Exception {
        read(block("xml").replace("Hard", "Herd"));
        assertThat(findings.all())
                .extracting(Finding::message)
                .containsExactly(block("text").strip());
    }

    @Test
    void itCanBeComparedAndHasAReferencePage() throws Exception {
        EObject slower = read(block("xml").replace("61.5", "70"));
        assertThat(new ModelDiff().compare("", read(block("xml")), slower).differences())
                .containsExactly(new ModelDiff.Difference("Entries[0].Time", "61.5", "70"));
        Metamodel all = new Metamodel("scores", "Scores", "Table", List.of(table), List.of(ScoresPackage.eINSTANCE));
        assertThat(MarkdownExport.of(all)).contains("The time that the run took.", "seconds");
    }

    private EObject read(String xml) throws MalformedXmlException {
        XmlCursor cursor = new XmlCursor(Source.ofText("a", xml), findings);
        return new XmlModelReader(cursor, new Origins(cursor.source()), LinkSyntax.NONE)
                .struct(cursor.nextChild(), table, Set.of());
    }

    private static String block(String language) throws IOException {
        String page = Files.readString(TestData.home().resolve("docs/new-format.md"));
        int start = page.indexOf("```" + language + "\n") + language.length() + 4;
        return page.substring(start, page.indexOf("```", start));
    }
}
