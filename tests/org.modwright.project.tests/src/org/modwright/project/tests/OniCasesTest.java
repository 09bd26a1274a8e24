package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.OniAsset;
import org.modwright.project.reference.SchemaFiles;
import org.modwright.schema.layout.StructLayout;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

/** Inputs with what OniSplit made of them. */
class OniCasesTest {
    private static final String CASES = "(onlv-.*|m3ga-.*|m3gm-(?!from).*|envp-.*|oban-keys|crsa-instance|template-.*)";

    @TempDir
    Path folder;

    @Test
    void xmlCompilesToOniSplitsBytes() {
        List<String> withErrors = new ArrayList<>();
        for (Path input : cases(CASES + "/input/.*\\.xml")) {
            assertThat(expectedOf(input)).hasBinaryContent(Bench.asset(input).encode(Form.ONI));
            if (Bench.input(input).findings().hasErrors()) {
                withErrors.add(FileNames.baseName(input));
            }
        }
        assertThat(withErrors).containsExactly("M3GAnothing", "ONLVodd");
    }

    @Test
    void whatOniSplitCompiledFromXmlComesBackByteForByte() throws Exception {
        for (Path binary : cases(CASES + "/expected/oni/.*")) {
            assertThat(binary)
                    .hasBinaryContent(new Bench(folder)
                            .byWayOf(Form.XML, Bench.asset(binary))
                            .encode(Form.ONI));
        }
    }

    @Test
    void everyFieldSurvivesBothTextForms() throws Exception {
        Set<ByteBuffer> seen = new HashSet<>();
        for (Path binary : TestData.find(TestData.shared("oni-public/.."), "(oni/cases|oni-public)/.*\\.oni")) {
            if (seen.add(ByteBuffer.wrap(Files.readAllBytes(binary)))) {
                new Bench(folder).assertLossless(Bench.asset(binary));
            }
        }
    }

    @Test
    void theRealModsClassAndCollectionsCompileToOniSplitsBytes() {
        for (Path xml : TestData.find(TestData.shared("oni-public"), "[^/]*/TCTFagent/[^/]*\\.xml")) {
            assertThat(Bench.input(xml).findings().all()).isEmpty();
            assertThat(xml.resolveSibling("../compiled/" + FileNames.baseName(xml) + ".oni"))
                    .hasBinaryContent(Bench.asset(xml).encode(Form.ONI));
        }
    }

    @Test
    void anEnvironmentFromOniSplitsXmlIsRefusedForTheGridsThatItLacks() {
        assertThat(Bench.check(cases("level-small/expected/xml/AKEV.*\\.xml").get(0)))
                .isNotEmpty()
                .allMatch(finding -> finding.message().contains("OniSplit did not export the data"));
    }

    @Test
    void partsLieWhereOniSplitPutsThem() {
        for (Path binary : cases("(bina|osbd|tram|sndd|subt)-.*/expected/oni/.*")) {
            assertThat(binary).hasBinaryContent(Bench.asset(binary).encode(Form.ONI));
        }
    }

    @Test
    void fieldsThatOniSplitsXmlLacksAreRead() {
        Asset level = Bench.asset(cases("crsa-level-files/expected/oni/ONLV.*").get(0));
        assertThat(corpsesOf(level).getCorpses())
                .extracting(Corpse::getName)
                .contains("body1_corpse.dat", "corpses.xml");
    }

    @Test
    void whatOniSplitExtractedWithoutColladaIsReadAsItWas() throws IOException {
        for (Path xml : cases(CASES + "/expected/xml/.*\\.xml")) {
            if (!Files.readString(xml).contains(".dae<")) {
                Path binary = xml.resolveSibling("../oni/" + FileNames.baseName(xml) + ".oni");
                assertThat(Bench.asset(xml).differencesFrom(Bench.asset(binary)))
                        .as(xml.toString())
                        .isEmpty();
            }
        }
    }

    @Test
    void corpseListsGiveTheCorpsesOfTheirLevels() {
        for (Path list : cases("crsa-level-.*/input/objects/corpses.xml")) {
            String name = list.getName(list.getNameCount() - 4).toString();
            CorpseArray expected =
                    corpsesOf(Bench.asset(cases(name.replace("no-root", "boxes") + "/expected/oni/ONLV.*")
                            .get(0)));
            CorpseArray actual = corpsesOf(Bench.asset(list));
            assertThat(actual.getFixedCount()).as(name).isEqualTo(expected.getFixedCount());
            assertThat(actual.getUsedCount()).as(name).isEqualTo(expected.getUsedCount());
            assertThat(actual.getCorpses()).as(name).hasSameSizeAs(expected.getCorpses());
            assertSameCorpses(actual, expected, 0, expected.getFixedCount());
            assertSameCorpses(actual, expected, expected.getFixedCount(), expected.getUsedCount());
            assertSameCorpses(
                    actual,
                    expected,
                    expected.getUsedCount(),
                    expected.getCorpses().size());
        }
    }

    @Test
    void eachMistakeGetsItsVerdictOnItsLine() throws IOException {
        Path mistakes = TestData.shared("oni/mistakes");
        List<Map<String, String>> rows = TestData.table(mistakes.resolve("mistakes.tsv")).stream()
                .filter(row -> !row.get("file").startsWith("BINA"))
                .toList();
        assertThat(rows).hasSize(39);
        for (Map<String, String> row : rows) {
            Path file = mistakes.resolve(row.get("file"));
            Path sound =
                    mistakes.resolve("sound/" + row.get("file").replaceFirst("^(Corpses_|....).*", "$1") + "sound.xml");
            assertThat(Bench.input(sound).findings().hasErrors())
                    .as(sound.toString())
                    .isFalse();
            assertThat(Bench.input(file).findings().hasErrors())
                    .as(file.toString())
                    .isEqualTo(row.get("verdict").equals("error"));
            if (row.get("verdict").equals("variant")) {
                assertThat(Bench.asset(file).differencesFrom(Bench.asset(sound)))
                        .as(file.toString())
                        .isEmpty();
            } else {
                List<Finding> findings = Bench.check(file);
                assertThat(findings)
                        .as(file.toString())
                        .anyMatch(finding -> finding.severity().word().equals(row.get("verdict"))
                                && row.get("line").equals("" + finding.place().line()));
                assertThat(findings)
                        .filteredOn(finding -> finding.severity() == Severity.ERROR)
                        .as(file.toString())
                        .hasSizeLessThan(2);
            }
        }
    }

    @Test
    void oniSplitCompilesOurXml() throws Exception {
        OniSplit.require();
        List<Path> files = new ArrayList<>(cases(CASES + "/expected/oni/.*|(crsa-)?level-.*/expected/oni/ONLV.*"));
        files.add(new Bench(folder).write("legacy.modw", RoundTripTest.LEGACY_LEVEL));
        Bench bench = new Bench(folder);
        Map<String, byte[]> expected = new HashMap<>();
        for (Path file : files) {
            Asset ours = Bench.asset(file);
            // Cases share names.
            String name = ours.name() + "_" + expected.size();
            Path xml = bench.write("ours/" + name + ".xml", ours.encode(Form.XML));
            // It ignores our attributes, so it must give what we give for the same XML without them.
            String bare = Files.readString(xml).replaceAll(" (?!id=|version=|encoding=)\\w+=\"[^\"]*\"", "");
            expected.put(
                    name,
                    Bench.asset(bench.write(name + "/" + name + ".xml", bare)).encode(Form.ONI));
        }

        OniSplit.run("-create", folder.resolve("out"), folder.resolve("ours") + "/*.xml");

        expected.forEach((name, bytes) ->
                assertThat(folder.resolve("out/" + name + ".oni")).hasBinaryContent(bytes));
    }

    @Test
    void oniSplitCompilesEachTemplateThatTheManualSaysItDoes() throws Exception {
        OniSplit.require();
        String page = new String(SchemaFiles.MD.generate().get("templates.md"), UTF_8);
        List<Object> arguments = new ArrayList<>(List.of("-create", folder.resolve("out")));
        Map<String, byte[]> expected = new HashMap<>();
        Pattern.compile("(?m)^\\| \\[(....)].*\\| both[ ,]")
                .matcher(page)
                .results()
                .forEach(row -> {
                    StructLayout layout = Templates.find(row.group(1)).orElseThrow();
                    Instance instance = (Instance) layout.create();
                    layout.tail()
                            .filter(list -> list.xml().required())
                            .ifPresent(list -> list.set(instance, List.of(list.blankItem())));
                    OniFile file = OniFiles.of(layout.tag() + "a", List.of(instance));
                    arguments.add(new Bench(folder).write(file.getName() + ".xml", OniXmlWriter.write(file)));
                    expected.put(file.getName() + ".oni", OniWriter.write(file));
                });
        OniSplit.run(arguments.toArray());
        assertThat(expected)
                .hasSizeGreaterThan(80)
                .allSatisfy((name, bytes) ->
                        assertThat(folder.resolve("out").resolve(name)).hasBinaryContent(bytes));
    }

    private static void assertSameCorpses(CorpseArray actual, CorpseArray expected, int from, int to) {
        Comparator<Corpse> byPlace = Comparator.comparing(corpse -> corpse.getTransforms()[9]);
        List<Corpse> ours =
                actual.getCorpses().subList(from, to).stream().sorted(byPlace).toList();
        List<Corpse> theirs =
                expected.getCorpses().subList(from, to).stream().sorted(byPlace).toList();
        for (int i = 0; i < ours.size(); i++) {
            assertThat(ours.get(i).getCharacterClass()).isEqualTo(theirs.get(i).getCharacterClass());
            assertThat(ours.get(i).getTransforms())
                    .containsExactly(theirs.get(i).getTransforms(), within(1e-4f));
            assertThat(ours.get(i).getBoundingBox().getMin())
                    .containsExactly(theirs.get(i).getBoundingBox().getMin(), within(1e-4f));
            assertThat(ours.get(i).getBoundingBox().getMax())
                    .containsExactly(theirs.get(i).getBoundingBox().getMax(), within(1e-4f));
        }
    }

    private static CorpseArray corpsesOf(Asset asset) {
        return ((OniAsset) asset)
                .file().model().getInstances().stream()
                        .filter(CorpseArray.class::isInstance)
                        .map(CorpseArray.class::cast)
                        .findFirst()
                        .orElseThrow();
    }

    private static List<Path> cases(String pattern) {
        return TestData.find(TestData.shared("oni/cases"), pattern);
    }

    private static Path expectedOf(Path input) {
        return input.resolveSibling("../expected/oni/" + FileNames.baseName(input) + ".oni");
    }
}
