package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.modwright.core.finding.Findings;
import org.modwright.oni.binary.DatFile;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Asset;
import org.modwright.project.Inspection;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.ValueNode;

/** A level file as the game library and the inspector see it. */
class LevelFileTest {
    private static final String SOURCE = """
            asset TXMP floor { Width 2 Height 1 Pixels "01020304" EnvMap @TXMPchrome }
            asset TXMP wall { Width 1 Height 1 Pixels "0506" }
            asset TxtC notice { Pages @pages }
            embedded asset IGPA pages { Pages [@page, @IGPGlast] }
            embedded asset IGPG page { Image @TXMPfloor Font { Color (1, 2, 3) } }
            asset AGQG quads { Quads [{}, { Points [4, 5, 6, 7] ObjectId 9 }] }
            """;

    @TempDir
    Path folder;

    @Test
    void namesAndLinksAreListedWithoutTheParts() throws IOException {
        Path dat = new Bench(folder).pack(SOURCE, Platform.WINDOWS);
        Files.delete(folder.resolve("level1_Final.raw"));
        Findings findings = new Findings();
        try (DatFile file = DatFile.open(dat, findings).orElseThrow()) {
            assertThat(file.entries())
                    .extracting(DatFile.Entry::name)
                    .containsExactly("AGQGquads", "TXMPfloor", "TXMPwall", "TxtCnotice");
            assertThat(file.needs()).containsExactly("IGPGlast", "TXMPchrome");
            DatFile.Entry notice = file.find("TxtCnotice").orElseThrow();
            assertThat(file.linksOf(notice)).containsExactly("IGPGlast", "TXMPfloor");
            assertThat(file.read(notice, findings).orElseThrow().model().getInstances())
                    .hasSize(3);
            assertThat(findings.all()).isEmpty();
            assertThat(file.read(file.find("TXMPwall").orElseThrow(), findings)).isEmpty();
            assertThat(findings.all())
                    .singleElement()
                    .matches(finding -> finding.message().contains("level1_Final.raw"));
        }
    }

    @ParameterizedTest
    @EnumSource(Platform.class)
    void theInspectorEditsValuesAndLinksWhereTheyLie(Platform platform) throws Exception {
        Path dat = new Bench(folder).pack(SOURCE, platform);
        Inspection before = Inspection.of(dat, Files.readAllBytes(dat));
        assertThat(before.findings()).isEmpty();
        assertThat(before.roots())
                .extracting(Node::label)
                .containsExactly("AGQGquads #0", "TXMPfloor #1", "TXMPwall #2", "TxtCnotice #3", "IGPA #4", "IGPG #5");
        assertThat(before.textOf(value(before, "TXMPwall #2", "Pixels"))).isEqualTo("0506");
        ValueNode packed = value(before, "AGQGquads #0", "Quads", "[1]", "ObjectId");
        assertThat(before.nodeAt(packed.place().start(), packed.place().end())).contains(packed);

        Inspection after = before.with(packed, "12");
        after = after.with(value(after, "IGPG #5", "Font", "Color"), "9 8 7 6");
        after = after.with(value(after, "IGPG #5", "Image"), "TXMPwall");
        Files.write(dat, after.bytes());
        List<Asset> expected = Bench.input(new Bench(folder)
                        .write(
                                "expected.modw",
                                SOURCE.replace("ObjectId 9", "ObjectId 12")
                                        .replace("@TXMPfloor", "@TXMPwall")
                                        .replace("(1, 2, 3)", "(9, 8, 7, 6)")))
                .assets();
        assertThat(Bench.input(dat).assets())
                .hasSize(4)
                .allMatch(asset -> expected.stream()
                        .anyMatch(other -> other.name().equals(asset.name())
                                && other.differencesFrom(asset).isEmpty()));

        assertThatThrownBy(() -> before.with(value(before, "IGPG #5", "Image"), "TXMPnew"))
                .hasMessageContaining("does not mention");
        assertThatThrownBy(() -> before.with(value(before, "TXMPwall #2", "Pixels"), "0000"))
                .hasMessageContaining("pack again");
    }

    private static ValueNode value(Inspection inspection, String... labels) {
        List<? extends Node> nodes = inspection.roots();
        Node found = null;
        for (String label : labels) {
            found = nodes.stream()
                    .filter(node -> node.label().equals(label))
                    .findFirst()
                    .orElseThrow();
            nodes = found.children();
        }
        return (ValueNode) found;
    }
}
