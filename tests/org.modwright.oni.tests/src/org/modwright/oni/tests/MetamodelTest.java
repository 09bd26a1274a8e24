package org.modwright.oni.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.modwright.oni.Templates;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.testing.TestData;

class MetamodelTest {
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
            assertThat(Templates.isTag(template.get("tag")))
                    .as(template.get("tag"))
                    .isTrue();
            StructLayout layout = Templates.find(template.get("tag")).orElse(null);
            if (layout != null) {
                assertThat(layout.checksum()).as(layout.name()).isEqualTo(Long.decode(template.get("checksum")));
                assertThat(layout.size()).as(layout.name()).hasToString(template.get("fixed_size"));
                assertThat(layout.tail().map(FieldLayout::valueSize).orElse(0))
                        .as(layout.name())
                        .hasToString(template.get("item_size"));
                compareFields(layout, template.get("struct"), fields);
                compared++;
            }
        }
        assertThat(compared).isEqualTo(Templates.supportedTags().size()).isEqualTo(19);
    }

    private static void compareFields(StructLayout layout, String struct, List<Map<String, String>> table) {
        List<Map<String, String>> rows = table.stream()
                .filter(row ->
                        row.get("struct").equals(struct) && !row.get("type").equals("pad"))
                .toList();
        assertThat(layout.fields()).as(struct).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            Map<String, String> row = rows.get(i);
            FieldLayout field = layout.fields().get(i);
            String name = struct + "." + row.get("name");
            assertThat(field.offset()).as(name).hasToString(row.get("offset"));
            assertThat(field.valueSize()).as(name).hasToString(row.get("size"));
            assertThat(field.xml().attribute())
                    .as(name)
                    .isEqualTo(row.get("in_xml").equals("no"));
            assertThat(field.xml().name()).as(name).isEqualToIgnoringCase(row.get("name"));
            if (field.type() == DiskType.LINK && !row.get("ref").equals("*")) {
                assertThat(field.linkTag()).as(name).isEqualTo(row.get("ref"));
            }
            if (field.type() != DiskType.STRUCT) {
                assertThat(field.xml().type().word()).as(name).isEqualTo(row.get("type"));
            } else if (!Set.of("", "ONTATrigger").contains(row.get("ref"))) {
                compareFields(field.struct(), row.get("ref"), table);
            }
        }
    }
}
