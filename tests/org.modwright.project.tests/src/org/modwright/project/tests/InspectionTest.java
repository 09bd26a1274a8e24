package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Severity;
import org.modwright.project.Asset;
import org.modwright.project.Inspection;
import org.modwright.project.Mod;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.testing.TestData;

class InspectionTest {
    private static Inspection inspect(String source) {
        Asset asset = Bench.read(
                        Mod.Purpose.BUILD, Optional.empty(), TestData.home().resolve("examples/" + source))
                .get(0)
                .assets()
                .get(0);
        return Inspection.of(Path.of(asset.name() + "." + asset.binaryForm()), asset.encode(asset.binaryForm()));
    }

    private static Stream<ValueNode> values(List<? extends Node> nodes) {
        return nodes.stream()
                .flatMap(node -> node instanceof ValueNode value ? Stream.of(value) : values(node.children()));
    }

    private static ValueNode first(Inspection inspection, String label) {
        return values(inspection.roots())
                .filter(node -> node.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"pump-house/pump_house.modw", "windmill/windmill.modw"})
    void theBytesOfAValueLeadBackToIt(String source) {
        Inspection inspection = inspect(source);
        List<ValueNode> placed = values(inspection.roots())
                .filter(node -> node.slot().field().isPlaced())
                .toList();
        assertThat(placed).hasSizeGreaterThan(50).allSatisfy(node -> {
            assertThat(node.place().end() - node.place().start())
                    .as(node.label())
                    .isEqualTo(node.slot().field().valueSize());
            assertThat(inspection.nodeAt(node.place().start(), node.place().start() + 1))
                    .contains(node);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"pump-house/pump_house.modw", "windmill/windmill.modw"})
    void aValueWrittenAsItIsShownChangesNoByte(String source) {
        Inspection inspection = inspect(source);
        Set<FieldLayout> tried = new HashSet<>();
        assertThat(values(inspection.roots())
                        .filter(node -> tried.add(node.slot().field())))
                .isNotEmpty()
                .allSatisfy(node -> assertThat(
                                inspection.with(node, inspection.textOf(node)).bytes())
                        .as(node.label())
                        .isEqualTo(inspection.bytes()));
    }

    @Test
    void anEditChangesOnlyItsOwnBytesAndIsChecked() throws BadValueException {
        Inspection before = inspect("pump-house/pump_house.modw");
        ValueNode count = first(before, "FixedCount");
        Inspection after = before.with(count, "99");
        byte[] expected = before.bytes().clone();
        expected[count.place().start()] = 99;
        assertThat(after.bytes()).isEqualTo(expected);
        assertThat(before.gravestIn(count.parent())).isEmpty();
        assertThat(after.gravestIn(first(after, "FixedCount").parent())).contains(Severity.ERROR);
    }

    @Test
    void aValueThatDoesNotFitIsRefused() {
        Inspection level = inspect("pump-house/pump_house.modw");
        assertThatThrownBy(() -> level.with(first(level, "FixedCount"), "many")).isInstanceOf(BadValueException.class);
        assertThatThrownBy(() -> level.with(first(level, "Name"), "x".repeat(200)))
                .isInstanceOf(BadValueException.class);
        assertThatThrownBy(() -> level.with(first(level, "Corpses"), "#999")).hasMessageContaining("no such instance");
    }

    @Test
    void aFileThatCannotBeReadKeepsItsBytes() {
        Inspection cut = Inspection.of(Path.of("ONLVcut.oni"), new byte[9]);
        assertThat(cut.roots()).isEmpty();
        assertThat(cut.findings()).isNotEmpty();
        assertThat(cut.bytes()).hasSize(9);
    }
}
