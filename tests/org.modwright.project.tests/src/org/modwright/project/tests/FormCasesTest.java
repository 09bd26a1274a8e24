package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.FileNames;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.placed.ObjectCollection;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.testing.TestData;

/** The special forms of BINA and OSBD, against what OniSplit made of its cases and of a real mod. */
class FormCasesTest {
    private static final String FLAG =
            "<Header><Flags>9</Flags><Position>1 2 3</Position><Rotation>0 90 0</Rotation></Header>"
                    + "<OSD><Color>255 0 0</Color><Prefix>0</Prefix><FlagId>7</FlagId><Notes/></OSD>";

    @TempDir
    Path folder;

    private static List<Path> cases(String pattern) {
        return TestData.find(TestData.shared("oni/cases"), pattern);
    }

    private static Path realMod() {
        return TestData.shared("oni-public/michelePerilli+oni-mods");
    }

    private static Path expectedOf(Path xml, String folder) {
        return xml.resolveSibling(folder + FileNames.baseName(xml) + ".oni");
    }

    @Test
    void xmlCompilesToOniSplitsBytes() {
        assertThat(cases("(bina|osbd)-.*/input/.*")).hasSize(10).allSatisfy(input -> {
            assertThat(Bench.check(input)).isEmpty();
            assertThat(expectedOf(input, "../expected/oni/"))
                    .hasBinaryContent(Bench.asset(input).encode(Form.ONI));
        });
    }

    @Test
    void whatOniSplitExtractedMeansWhatItsBinaryDoes() {
        for (Path xml : cases(".*/expected/xml/(BINA|OSBD).*")) {
            assertThat(Bench.asset(xml).differencesFrom(Bench.asset(expectedOf(xml, "../oni/"))))
                    .as(xml.toString())
                    .allMatch(difference -> difference.path().endsWith("Tight"));
        }
    }

    @Test
    void everyBinaryIsOpenedAndComesBackByteForByteFromBothTextForms() throws Exception {
        List<Path> binaries = new ArrayList<>(cases(".*/expected/oni/(BINA|OSBD).*"));
        binaries.addAll(TestData.find(realMod(), "compiled/BINA.*"));
        for (Path binary : binaries) {
            assertThat(Bench.asset(binary).summary()).as(binary.toString()).containsKey("form");
            assertThat(Bench.input(binary).findings().hasErrors())
                    .as(binary.toString())
                    .isFalse();
            new Bench(folder).assertComesBack(binary);
        }
    }

    @Test
    void theRealModCompilesToItsFilesWithNoError() {
        assertThat(TestData.find(realMod(), "TCTFagent/(particles/)?[^/]*\\.xml"))
                .hasSize(8)
                .allSatisfy(xml -> {
                    assertThat(Bench.check(xml)).noneMatch(finding -> finding.severity() == Severity.ERROR);
                    assertThat(realMod().resolve("compiled/" + FileNames.baseName(xml) + ".oni"))
                            .hasBinaryContent(Bench.asset(xml).encode(Form.ONI));
                });
        assertThat(Bench.check(
                        realMod().resolve("TCTFagent"),
                        realMod().resolve("compiled"),
                        realMod().resolve("packed/level0_alpha.dat")))
                .noneMatch(finding -> finding.severity() == Severity.ERROR);
    }

    /** The level compiler numbers objects through all collections, and leaves out the spare bytes of a sphere. */
    @Test
    void theObjectFilesOfALevelProjectMeanWhatTheLevelCompilerMadeOfThem() throws IOException {
        int compared = 0;
        for (Path xml : cases("level-.*/input/objects/.*\\.xml")) {
            if (Files.readString(xml).contains("<Objects>")) {
                Asset ours = Bench.asset(xml);
                ObjectCollection collection = (ObjectCollection) Bench.rootOf(ours);
                Path theirs = xml.resolveSibling("../../expected/oni/"
                        + ObjectKind.of(collection.getObjects().get(0)).collectionName() + ".oni");
                assertThat(ours.differencesFrom(Bench.asset(theirs)))
                        .as(xml.toString())
                        .allMatch(difference -> difference.path().matches(".*\\.(ObjectId|Tight)"));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(27);
    }

    @Test
    void theOldFormOfACollectionIsRead() {
        Bench bench = new Bench(folder);
        Path old = bench.write(
                "old/Flag.xml",
                "<Oni Version='0.9.37.0'><ObjectCollection><Object Id='24' Type='FLAG'>" + FLAG
                        + "</Object></ObjectCollection></Oni>");
        Path current =
                bench.write("BINACJBOFlag.xml", "<Oni><Objects><FLAG Id='24'>" + FLAG + "</FLAG></Objects></Oni>");
        assertThat(Bench.check(old)).isEmpty();
        assertThat(Bench.asset(old).encode(Form.ONI))
                .isEqualTo(Bench.asset(current).encode(Form.ONI));
    }

    @Test
    void theLevelCompilersSpellingsAreRead() {
        Bench bench = new Bench(folder);
        Path xml = bench.write(
                "Door.xml",
                "<Oni><Objects><Door><OSD><DoorId>1</DoorId><ActivationRadius>20</ActivationRadius><Class>doors/DOORwide.oni</Class></OSD></Door></Objects></Oni>");
        assertThat(Bench.asset(xml)
                        .differencesFrom(
                                Bench.asset(bench.write("a.modw", "placed { door : DOORwide { radius 20 } }"))))
                .isEmpty();
    }

    @Test
    void aParticleMayHaveASwitchInAnotherSectionAndAnEmitterWithoutParameters() {
        Bench bench = new Bench(folder);
        Path xml = bench.write(
                "a.xml",
                "<Oni><Particle><Options><HasVelocity>true</HasVelocity></Options><Emitters><Emitter><Rate><Random/></Rate></Emitter></Emitters></Particle></Oni>");
        Path source = bench.write(
                "b.modw", "asset ParticleClass a { Properties { HasVelocity true } Emitters [{ Rate RandomRate }] }");
        assertThat(Bench.asset(xml).differencesFrom(Bench.asset(source))).isEmpty();
    }

    @Test
    void aMistakeInXmlIsNamedWithItsChoices() {
        String particle = "<Oni><Particle><Options><Lifetime>%s</Lifetime></Options>%s</Particle></Oni>";
        Map.of(
                        particle.formatted("<Randon Min='1' Max='2'/>", ""),
                        "<Lifetime> has no element <Randon> -> Change it to Random",
                        particle.formatted("<Random Min='1'/>", ""),
                        "<Random> lacks the attribute Max -> null",
                        particle.formatted("1", "<Events><Update><MoveLien/></Update></Events>"),
                        "<Update> has no element <MoveLien> -> Change it to MoveLine",
                        particle.formatted("1", "<Emitters><Emitter><Probability>2</Probability></Emitter></Emitters>"),
                        "<Probability> needs a number from 0 to 1, but has '2' -> null",
                        "<Oni><Objects><Object Type='FLAK'/></Objects></Oni>",
                        "no object has the type 'FLAK' -> Change it to FLAG",
                        "<Oni><Objects/><Objects/></Oni>",
                        "a special form is all that a file holds, so <Objects> cannot be in this one -> Move it to a file of its own")
                .forEach((xml, message) -> assertThat(Bench.check(new Bench(folder).write("a.xml", xml)))
                        .map(finding -> finding.message() + " -> " + finding.fix())
                        .containsExactly(message));
    }

    @Test
    void whatAFormNamesInTextIsAmongItsNeeds() {
        Path source = new Bench(folder).write("a.modw", "asset ImpulseSound \"a.imp\" { Group \"clang\" }");
        assertThat(Bench.asset(source).needs()).containsExactly("OSBDclang.grp");
    }
}
