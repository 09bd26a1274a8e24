package org.modwright.schema.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.check.Origins;
import org.modwright.schema.export.MarkdownExport;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.export.XsdExport;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.LinkSyntax;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlModelWriter;

/** A class that no codec has heard of gets all its forms from its annotations. */
class NewTemplateTest {
    /** Number -2, two bytes of fill, "hi" with rubbish after its end, a hidden 7, and one plane with an odd NaN. */
    private static final byte[] BYTES = HexFormat.of()
            .parseHex("feff" + "5f5f" + "686900ee" + "07" + "00" + "0100" + "0000803f" + "00000080" + "0100c07f"
                    + "00000040");

    private final EPackage family = EcoreFactory.eINSTANCE.createEPackage();
    private final EClass type = EcoreFactory.eINSTANCE.createEClass();
    private final Findings findings = new Findings();

    @BeforeEach
    void declare() {
        type.setName("Sample");
        family.getEClassifiers().add(type);
        annotate(type, "size=12 fill=2:5f*2");
        field("unusedBytes", byte[].class, "disk=unused");
        field("number", int.class, "at=0 disk=i16");
        field("title", String.class, "at=4 disk=str size=4 xml=Name former=Label");
        field("hidden", int.class, "at=8 disk=u8 attribute=true");
        field("planes", float[].class, "at=10 disk=plane count=var16 item=Plane");
    }

    @Test
    void binaryGoesToXmlAndBackUnchanged() throws Exception {
        String xml = toXml(fromBytes());
        assertThat(xml)
                .contains(
                        "<Sample hidden=\"7\" unusedBytes=\"7:ee\">",
                        "<Number>-2</Number>",
                        "<Name>hi</Name>",
                        ">1 -0 NaN 2</Plane>");
        ByteBuffer again = ByteBuffer.allocate(BYTES.length).order(ByteOrder.LITTLE_ENDIAN);
        new StructWriter(again, link -> 0).write(fromXml(xml), 0);
        assertThat(again.array()).isEqualTo(BYTES);
    }

    @Test
    void anEditOfTheTextWinsOverTheExactBytes() throws Exception {
        EObject edited = fromXml(toXml(fromBytes()).replace("1 -0 NaN 2", "1 0 3 2"));
        assertThat(new ModelDiff().compare("", fromBytes(), edited).differences())
                .containsExactly(new ModelDiff.Difference("Planes[0]", "1 -0 NaN:7fc00001 2", "1 0 3 2"));
    }

    @Test
    void fieldsAreReadByNameInAnyOrderAndUnderFormerNames() throws Exception {
        EObject read = fromXml("<Sample><Elements/><Label>hi</Label><Offset_0000>5</Offset_0000></Sample>");
        assertThat(findings.all()).isEmpty();
        assertThat(toXml(read)).contains("<Number>5</Number>", "<Name>hi</Name>");
    }

    @Test
    void itGetsASchemaAndAReferencePage() throws Exception {
        Metamodel metamodel =
                new Metamodel("sample", "Samples", "Sample", List.of(StructLayout.of(type)), List.of(family));
        var validator = SchemaFactory.newDefaultInstance()
                .newSchema(new StreamSource(new ByteArrayInputStream(XsdExport.of(metamodel))))
                .newValidator();
        String xml = toXml(fromBytes());
        assertThatCode(() -> validator.validate(source(xml))).doesNotThrowAnyException();
        assertThatThrownBy(() -> validator.validate(source(xml.replace(">-2<", ">40000<"))))
                .hasMessageContaining("40000");
        assertThat(MarkdownExport.of(metamodel)).contains("| 4 | Title | Name | str(4) |");
    }

    @Test
    void fieldsThatOverlapAreRefused() {
        field("clash", int.class, "at=11 disk=u8");
        assertThatThrownBy(() -> StructLayout.of(type)).hasMessage("Sample.Clash does not fit at its offset");
    }

    private static StreamSource source(String xml) {
        return new StreamSource(new ByteArrayInputStream(xml.getBytes(UTF_8)));
    }

    private EObject fromBytes() {
        return new StructReader(BYTES, new Origins(Source.ofBinary("a")), id -> Link.NONE)
                .read(StructLayout.of(type), 0);
    }

    private EObject fromXml(String xml) throws Exception {
        XmlCursor cursor = new XmlCursor(Source.ofText("a", xml), findings);
        return new XmlModelReader(cursor, new Origins(cursor.source()), LinkSyntax.NONE)
                .struct(cursor.nextChild(), StructLayout.of(type), Set.of());
    }

    private static String toXml(EObject object) {
        return new String(
                XmlModelWriter.document(LinkSyntax.NONE, out -> out.struct("Sample", Map.of(), object)), UTF_8);
    }

    private void field(String name, Class<?> javaType, String layout) {
        EDataType dataType = EcoreFactory.eINSTANCE.createEDataType();
        dataType.setInstanceClass(javaType);
        family.getEClassifiers().add(dataType);
        EAttribute attribute = EcoreFactory.eINSTANCE.createEAttribute();
        attribute.setName(name);
        attribute.setEType(dataType);
        annotate(attribute, layout);
        type.getEStructuralFeatures().add(attribute);
    }

    private static void annotate(EModelElement element, String layout) {
        for (String pair : layout.split(" ")) {
            EcoreUtil.setAnnotation(element, "https://modwright.org/layout", pair.split("=")[0], pair.split("=")[1]);
        }
    }
}
