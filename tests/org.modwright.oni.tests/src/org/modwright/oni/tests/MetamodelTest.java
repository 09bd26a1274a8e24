package org.modwright.oni.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EClassifier;
import org.junit.jupiter.api.Test;
import org.modwright.oni.Templates;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.layout.Vocabulary;
import org.modwright.testing.TestData;

class MetamodelTest {
    /** OniSplit never shows these field by field, so their XML need not follow its names and types. */
    private static final Set<String> NOT_GENERIC = Set.of("TRAM", "SNDD", "SUBT", "BINA", "OSBD");

    @Test
    void everyClassAndFieldHasHelp() {
        for (StructLayout layout : Templates.metamodel().structs()) {
            assertThat(layout.help()).as(layout.name()).endsWith(".");
            layout.fields()
                    .forEach(field -> assertThat(field.help())
                            .as(layout.name() + "." + field.name())
                            .endsWith("."));
        }
    }

    @Test
    void templatesAgreeWithTheReferenceTables() throws IOException {
        List<Map<String, String>> fields = TestData.table(TestData.shared("formats/oni-fields.tsv"));
        int compared = 0;
        for (Map<String, String> template : TestData.table(TestData.shared("formats/oni-templates.tsv"))) {
            String tag = template.get("tag");
            boolean isMacSound = template.get("struct").equals("SNDDInstance11");
            assertThat(Templates.isTag(tag)).as(tag).isTrue();
            StructLayout layout =
                    Templates.find(isMacSound ? Templates.MAC_SOUND : tag).orElseThrow();
            if (!isMacSound && template.get("struct").endsWith("Instance11")) {
                assertThat(layout.sepChecksum()).as(tag).isEqualTo(Long.decode(template.get("checksum")));
            } else {
                assertThat(layout.checksum()).as(layout.name()).isEqualTo(Long.decode(template.get("checksum")));
                assertThat(layout.size()).as(layout.name()).hasToString(template.get("fixed_size"));
                assertThat(layout.tail().map(FieldLayout::valueSize).orElse(0))
                        .as(layout.name())
                        .hasToString(template.get("item_size"));
                assertThat(layout.hasLinks())
                        .as(tag)
                        .isEqualTo(template.get("has_links").equals("yes"));
                assertThat(layout.hasParts())
                        .as(tag)
                        .isEqualTo(template.get("has_parts").equals("yes"));
                boolean isOniSplits = template.get("onisplit").equals("yes") && !NOT_GENERIC.contains(tag);
                compareFields(layout, template.get("struct"), fields, isOniSplits);
                compared++;
            }
        }
        assertThat(compared).isEqualTo(Templates.supportedTags().size());
    }

    @Test
    void classesAndEnumsHaveNamesOfTheirOwnAsTheSchemaAndTheManualNeed() {
        assertThat(Templates.metamodel().packages().stream().flatMap(family -> family.getEClassifiers().stream()))
                .extracting(EClassifier::getName)
                .doesNotHaveDuplicates();
    }

    @Test
    void aPackedRowHoldsNothingButNumbers() {
        assertThat(Templates.metamodel().structs().stream()
                        .flatMap(layout -> layout.fields().stream())
                        .filter(FieldLayout::isPacked)
                        .map(FieldLayout::struct))
                .isNotEmpty()
                .allMatch(MetamodelTest::isAllNumbers);
    }

    private static boolean isAllNumbers(StructLayout row) {
        return row.unusedBytes().padding().isEmpty()
                && row.fields().stream()
                        .allMatch(field ->
                                field.type() == DiskType.STRUCT ? isAllNumbers(field.struct()) : field.isPlain());
    }

    @Test
    void eachTemplateIsFoundByItsName() {
        assertThat(Templates.metamodel().roots())
                .allMatch(layout -> Templates.find(layout.name()).equals(Optional.of(layout)))
                .extracting(StructLayout::name)
                .containsExactlyInAnyOrderElementsOf(Templates.supportedTags());
    }

    private static void compareFields(
            StructLayout layout, String struct, List<Map<String, String>> table, boolean isOniSplits)
            throws IOException {
        List<Map<String, String>> rows = table.stream()
                .filter(row ->
                        row.get("struct").equals(struct) && !row.get("type").equals("pad"))
                .toList();
        List<FieldLayout> placed =
                layout.fields().stream().filter(FieldLayout::isPlaced).toList();
        assertThat(placed).as(struct).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            Map<String, String> row = rows.get(i);
            FieldLayout field = placed.get(i);
            String name = struct + "." + row.get("name");
            assertThat(field.offset()).as(name).hasToString(row.get("offset"));
            // The table has OniSplit's view of this one, which takes in the padding after it.
            assertThat(field.valueSize())
                    .as(name)
                    .hasToString(name.equals("SNDDInstance11.Duration") ? "2" : row.get("size"));
            assertThat(field.type().isPart()).as(name).isEqualTo(row.get("type").equals("raw"));
            if (field.type() == DiskType.LINK && !row.get("ref").equals("*")) {
                assertThat(field.linkTag()).as(name).isEqualTo(row.get("ref"));
            }
            if (field.vocabulary() != null && !row.get("ref").isEmpty()) {
                compareTerms(field.vocabulary(), row.get("ref"));
            }
            if (isOniSplits && !field.type().isPart()) {
                compareXml(field, row, name);
            }
            if (field.type() == DiskType.STRUCT && !Set.of("", "ONTATrigger").contains(row.get("ref"))) {
                compareFields(
                        field.struct(),
                        row.get("ref"),
                        table,
                        isOniSplits && row.get("in_xml").equals("yes"));
            }
        }
    }

    private static void compareTerms(Vocabulary vocabulary, String name) throws IOException {
        assertThat(vocabulary.terms().stream().map(term -> term.name() + "=" + term.bits()))
                .as(name)
                .containsExactlyInAnyOrderElementsOf(TestData.table(TestData.shared("formats/oni-enums.tsv")).stream()
                        .filter(row -> row.get("enum").equals(name)
                                && !(vocabulary.flags() && row.get("value").equals("0")))
                        .map(row -> row.get("name") + "=" + row.get("value"))
                        .toList());
    }

    private static void compareXml(FieldLayout field, Map<String, String> row, String name) {
        assertThat(field.xml().required()).as(name).isEqualTo(row.get("in_xml").equals("yes"));
        if (field.xml().required()) {
            assertThat(field.xml().name()).as(name).isEqualTo(row.get("name"));
        }
        if (field.type() != DiskType.STRUCT) {
            assertThat(field.xml().type().word()).as(name).isEqualTo(row.get("type"));
        }
    }
}
