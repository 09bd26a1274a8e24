package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.modwright.oni.model.form.FormPackage.Literals.BINARY_FORM;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.OBJECT_COLLECTION;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.oni.forms.SpecialForm;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.form.BinaryForm;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Inspection;
import org.modwright.project.OniAsset;
import org.modwright.project.Pack;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.export.Metamodel;
import org.modwright.schema.inspect.Node;
import org.modwright.schema.inspect.ValueNode;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;
import org.modwright.testing.OniSplit;

/** What holds for any special form, and for any damage to one. */
class FormPropertiesTest {
    /** In text these keep their content, but not how its tables were ordered and shared. */
    private static final Set<String> REARRANGED = Set.of("ImpactEffects", "ParticleClass");

    @TempDir
    Path folder;

    private static List<SpecialForm> forms() {
        return SpecialForms.all().stream()
                .filter(form -> BINARY_FORM.isSuperTypeOf(form.type()))
                .toList();
    }

    private static List<Asset> samples(RandomForms random, int each) {
        List<Asset> samples = new ArrayList<>();
        for (SpecialForm form : forms()) {
            int count = each * (form.type().equals(OBJECT_COLLECTION) ? 16 : 1);
            IntStream.range(0, count)
                    .forEach(index ->
                            samples.add(random.next(form, form.heading().prefix() + "sample" + samples.size())));
        }
        return samples;
    }

    private static Set<String> unused(RandomForms random) {
        List<StructLayout> roots =
                forms().stream().map(form -> StructLayout.of(form.type())).toList();
        return new Metamodel("", "", "", roots, List.of())
                .structs().stream()
                        .filter(layout -> !layout.type().isAbstract() && !random.used.contains(layout))
                        .map(StructLayout::name)
                        .collect(Collectors.toSet());
    }

    private static Asset read(Asset like, byte[] bytes) {
        return Inspection.of(Path.of(like.name() + ".oni"), bytes).asset().orElseThrow();
    }

    private static boolean isOpened(Asset asset) {
        return Bench.rootOf(asset) instanceof BinaryForm;
    }

    @Test
    void everyClassAndFieldHasHelp() {
        for (StructLayout layout : SpecialForms.metamodel().structs()) {
            assertThat(layout.help()).as(layout.name()).matches("[A-Z].*\\.");
            assertThat(layout.fields())
                    .as(layout.name())
                    .allMatch(field -> field.help().endsWith("."));
        }
        assertThat(SpecialForms.all())
                .allMatch(form -> form.heading().name().equals(form.type().getName()));
    }

    @Test
    void oniSplitMakesOurBytesOfOurXmlForEveryClassThatItKnows() throws Exception {
        RandomForms random = new RandomForms(1, true);
        List<Asset> samples = samples(random, 8);
        assertThat(unused(random))
                .containsExactlyInAnyOrder("OtherValue", "OtherAction", "TimeCycle", "Restart", "LoopFrom");
        Bench bench = new Bench(folder);
        samples.forEach(sample -> bench.write(sample.name() + ".xml", sample.encode(Form.XML)));
        OniSplit.run("-create", folder.resolve("out"), folder + File.separator + "*.xml");
        for (Asset sample : samples) {
            Path theirs = folder.resolve("out/" + sample.name() + ".oni");
            assertThat(theirs)
                    .as(() -> sample.name() + sample.differencesFrom(Bench.asset(theirs)))
                    .hasBinaryContent(sample.encode(Form.ONI));
        }
    }

    @Test
    void everyClassComesBackFromBothTextForms() throws Exception {
        RandomForms random = new RandomForms(2, false);
        for (Asset sample : samples(random, 12)) {
            Asset binary = read(sample, sample.encode(Form.ONI));
            assertThat(isOpened(binary)).as(sample.name()).isTrue();
            assertTextKeeps(binary);
        }
        assertThat(unused(random)).isEmpty();
    }

    /** Rubbish lands in padding, after texts, in counts and in codes. */
    @Test
    void aPartWithAnyBytesChangedIsKeptAsAModelOrAsBytes() throws Exception {
        Random random = new Random(3);
        int opened = 0;
        int refused = 0;
        for (Asset sample : samples(new RandomForms(3, true), 3)) {
            byte[] sound = sample.encode(Form.ONI);
            int part = ((OniAsset) read(sample, sound)).place().start();
            for (int round = 0; round < 3; round++) {
                byte[] bytes = sound.clone();
                for (int i = 0; i <= round * round; i++) {
                    bytes[
                                    random.nextInt(
                                            part + Integer.BYTES,
                                            round == 1 ? Math.min(bytes.length, part + 100) : bytes.length)] =
                            (byte) random.nextInt();
                }
                Inspection inspection = Inspection.of(Path.of(sample.name() + ".oni"), bytes);
                Asset changed = inspection.asset().orElseThrow();
                assertThat(inspection.findings().stream()
                                .anyMatch(finding -> finding.rule().id().equals("unreadable-part")))
                        .isNotEqualTo(isOpened(changed));
                assertThat(changed.encode(Form.ONI)).as(sample.name()).isEqualTo(bytes);
                assertTextKeeps(changed);
                opened += isOpened(changed) ? 1 : 0;
                refused += isOpened(changed) ? 0 : 1;
            }
        }
        assertThat(List.of(opened, refused)).allMatch(count -> count > 20);
    }

    @Test
    void anOlderSoundKeepsItsVersionUntilItHoldsWhatThatCannot() {
        Bench bench = new Bench(folder);
        Map<String, Integer> sizes = Map.of(
                "AmbientSound \"a.amb\" { Version 4 }", 200,
                "AmbientSound \"a.amb\" { Version 5 Threshold 9 }", 204,
                "AmbientSound \"a.amb\" { Version 4 Threshold 9 }", 208,
                "ImpulseSound \"a.imp\" { Version 3 }", 68,
                "ImpulseSound \"a.imp\" { Version 5 ImpactVelocity 2 }", 108,
                "SoundGroup \"a.grp\" { Version 1 Permutations [{ Sound \"a\" }] }", 20 + 52,
                "SoundGroup \"a.grp\" { Version 3 Pitch 2 Flags prevent_repeat Permutations [{}, {}, {}, {}] }",
                        28 + 4 * 52,
                "SoundGroup \"a.grp\" { Version 3 Flags prevent_repeat }", 32);
        sizes.forEach((text, size) -> {
            Asset source = Bench.asset(bench.write("a.modw", "asset " + text));
            Asset binary = read(source, source.encode(Form.ONI));
            assertThat(binary.place().end() - binary.place().start()).as(text).isEqualTo(size);
            assertThat(source.differencesFrom(binary))
                    .as(text)
                    .allMatch(difference -> difference.path().endsWith("Version")
                            && difference.second().equals("6"));
        });
    }

    @Test
    void theInspectorFindsEachValueAndEditsIt() throws BadValueException {
        for (Asset sample : samples(new RandomForms(4, true), 1)) {
            Inspection inspection = Inspection.of(Path.of(sample.name() + ".oni"), sample.encode(Form.ONI));
            List<ValueNode> values = inspection.roots().stream()
                    .flatMap(FormPropertiesTest::values)
                    .toList();
            assertThat(values.stream().filter(node -> node.slot().field().isPlaced() && node.isLaidOut()))
                    .isNotEmpty()
                    .allSatisfy(node -> assertThat(inspection
                                    .nodeAt(node.place().start(), node.place().end())
                                    .map(Node::place))
                            .as(node.label())
                            .contains(node.place()));
            for (ValueNode node : values.stream()
                    .filter(value -> value.slot().field().type() == DiskType.F32
                            && !value.slot().field().isConditional())
                    .limit(5)
                    .toList()) {
                assertThat(sample
                                .differencesFrom(
                                        inspection.with(node, "12345").asset().orElseThrow())
                                .stream()
                                .map(ModelDiff.Difference::second)
                                .filter("12345"::equals))
                        .as(node.label())
                        .hasSize(1);
            }
        }
    }

    @Test
    void formsArePackedAndFoundAgainInALevelFile() throws IOException, BadValueException {
        List<Asset> samples = samples(new RandomForms(5, true), 1);
        Path dat = folder.resolve("level0_forms.dat");
        Pack pack = new Pack(List.of(), dat, true);
        pack.add(new Input(folder, samples, new Findings()));
        pack.write();
        Inspection inspection = Inspection.of(dat, Files.readAllBytes(dat));
        assertThat(inspection.assets()).hasSameSizeAs(samples).allMatch(FormPropertiesTest::isOpened);
        for (Asset sample : samples) {
            assertThat(inspection.assets())
                    .filteredOn(asset -> asset.name().equals(sample.name()))
                    .singleElement()
                    .extracting(asset -> asset.encode(Form.ONI))
                    .isEqualTo(sample.encode(Form.ONI));
        }
        // The value lies in the .sep, so no byte of the .dat may change for it.
        ValueNode value = inspection.roots().stream()
                .flatMap(FormPropertiesTest::values)
                .filter(node -> node.label().equals("Priority"))
                .findFirst()
                .orElseThrow();
        assertThatThrownBy(() -> inspection.with(value, "Low")).hasMessageContaining("inside a level file");
    }

    private static Stream<ValueNode> values(Node node) {
        return node instanceof ValueNode value
                ? Stream.of(value)
                : node.children().stream().flatMap(FormPropertiesTest::values);
    }

    private void assertTextKeeps(Asset asset) throws Exception {
        for (Form form : List.of(Form.XML, Form.MODW)) {
            Asset text = new Bench(folder).byWayOf(form, asset);
            assertThat(asset.differencesFrom(text))
                    .as(asset.name() + " as " + form)
                    .isEmpty();
            assertThat(asset.differencesFrom(read(asset, text.encode(Form.ONI))))
                    .as(asset.name() + " as " + form)
                    .isEmpty();
            if (!REARRANGED.contains(String.valueOf(asset.summary().get("form")))) {
                assertThat(text.encode(Form.ONI))
                        .as(asset.name() + " as " + form)
                        .isEqualTo(asset.encode(Form.ONI));
            }
        }
    }
}
