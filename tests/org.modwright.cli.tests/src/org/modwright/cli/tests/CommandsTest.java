package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.impl.EcoreResourceFactoryImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.testing.TestData;

/** The contract of docs/command-line.md. */
class CommandsTest {
    private static final String BROKEN = "corpses bad fixed 3 used 2 {}\n";

    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void nameOutput() {
        out = folder.resolve("out");
    }

    @Test
    void theExamplesBuildWithoutAFindingAndAreFormatted() {
        Path examples = TestData.home().resolve("examples");
        assertThat(Run.of("build", examples, "-o", out, "--xml").out()).endsWith("Wrote 68 files: no problems.\n");
        assertThat(out.toFile().list())
                .contains("ONLVpump_house.oni", "ONLVpump_house.xml", "windmill.gmod", "windmill.xml");
        assertThat(Run.of("check", examples, "--all").out()).isEqualTo("Checked 7 files: no problems.\n");
        assertThat(Run.of("fmt", "--check", examples)).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void xmlThatWasEditedByHandIsReplacedOnlyByForceOrByABuild() throws IOException {
        Path source = write("TRACa.modw", "asset TRAC a {}");
        succeeds("convert", source, "--to", "xml", "-o", out);
        succeeds("convert", source, "--to", "xml", "-o", out);
        Path xml = out.resolve("TRACa.xml");
        String made = Files.readString(xml);
        Files.writeString(xml, made + "<!-- mine -->");
        assertThat(Run.of("convert", source, "--to", "xml", "-o", out).err()).contains("TRACa.xml", "--force");
        assertThat(xml).content().contains("mine");
        succeeds("convert", source, "--to", "xml", "-o", out, "--force");
        assertThat(xml).hasContent(made);
        Files.writeString(xml, "");
        succeeds("build", source, "--xml", "-o", out);
        assertThat(xml).hasContent(made);
    }

    @Test
    void oneBadFileIsReportedAndTheRestAreBuilt() throws IOException {
        Run run = Run.of("build", write("a.modw", BROKEN), write("b.modw", "particles good {}"), "-o", out);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "a.modw:1:19: error: FixedCount 3 is above UsedCount 2",
                        "[crsa-used-below-fixed]\n  1 | " + BROKEN,
                        "  fix: ");
        assertThat(out.toFile().list()).containsExactly("ENVPgood.oni");
    }

    @Test
    void forceWritesABinaryWithErrorsAndThatAlwaysConvertsToText() throws IOException {
        assertThat(Run.of("build", write("a.modw", BROKEN), "-o", out, "--force")
                        .status())
                .isEqualTo(1);
        assertThat(Run.of("convert", out.resolve("CRSAbad.oni"), "--to", "modw", "-o", out)
                        .out())
                .contains("CRSAbad.oni@0x94: error");
        assertThat(Run.of("diff", out.resolve("CRSAbad.modw"), folder.resolve("a.modw"))
                        .status())
                .isZero();
    }

    @Test
    void forceDoesNotWriteWhatCouldNotBeRead() throws IOException {
        assertThat(Run.of("build", write("a.modw", "particles a { particle : b at (1, 2) }"), "-o", out, "--force")
                        .status())
                .isEqualTo(1);
        assertThat(out).doesNotExist();
    }

    @Test
    void aWarningDoesNotStopABuild() throws IOException {
        Run run = Run.of("build", write("a.modw", "corpses full used 20 {}"), "-o", out);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("warning: ", "the first death writes past the array");
        assertThat(out.resolve("CRSAfull.oni")).exists();
    }

    @Test
    void whatIsNotSupportedPassesACheckButFailsABuild() throws IOException {
        Path scene = write("a.xml", "<Oni><Scene/></Oni>");
        assertThat(Run.of("check", scene).status()).isZero();
        assertThat(Run.of("build", scene, "-o", out).status()).isEqualTo(1);
    }

    @Test
    void aNameCannotLeadOutOfTheOutputFolder() throws IOException {
        Run.of("build", write("a.modw", "particles \"/../../x\" {} gmod \"../y\" {}"), "-o", out, "--force");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("ENVP%2F..%2F..%2Fx.oni", "%2E.%2Fy.gmod");
    }

    @Test
    void anInputIsNeverReplaced() throws IOException {
        Path source = write("a.modw", "particles a {} // mine");
        assertThat(Run.of("convert", source, "--to", "modw", "-o", folder).status())
                .isEqualTo(2);
        assertThat(source).hasContent("particles a {} // mine");
    }

    @Test
    void anEditedSourceIsReplacedOnlyByForce() throws IOException {
        Path original = write("a.modw", "particles a {}");
        assertThat(Run.of("convert", original, "--to", "modw", "-o", out).status())
                .isZero();
        assertThat(Run.of("convert", original, "--to", "modw", "-o", out).status())
                .isZero();
        Path edited = write("out/a.modw", "// mine");
        assertThat(Run.of("convert", original, "--to", "modw", "-o", out).status())
                .isEqualTo(2);
        assertThat(edited).hasContent("// mine");
        assertThat(Run.of("convert", original, "--to", "modw", "-o", out, "--force")
                        .status())
                .isZero();
        assertThat(edited).hasContent("particles a {}");
    }

    @Test
    void anOldOutputDoesNotStandInForASourceThatIsGone() throws IOException {
        write("a.modw", "asset M3GA a { Geometries [@crate] }");
        write("b.modw", "mesh crate {}");
        assertThat(Run.of("build", folder, "-o", out).status()).isZero();
        write("b.modw", "mesh box {}");
        assertThat(Run.of("build", folder, "-o", out).out()).contains("no M3GM called 'crate'");
    }

    @Test
    void findingsComeAsJson() throws IOException {
        Run run = Run.of("check", write("a.modw", BROKEN), write("b.gmod", "?"), "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().replaceAll("\\s+", " "))
                .startsWith(
                        "{ \"findings\": [ { \"rule\": \"crsa-used-below-fixed\", \"severity\": \"error\", \"message\": \"")
                .contains(
                        "a.modw\", \"line\": 1, \"column\": 19, \"offset\": null",
                        "b.gmod\", \"line\": null, \"column\": null, \"offset\": 0");
    }

    @Test
    void infoComesAsJson() throws IOException {
        Run run = Run.of("info", write("a.modw", "asset M3GA a { Geometries [@\"M3GMb\\\"c\"] }"), "--format", "json");
        assertThat(run.out().replaceAll("\\s+", " "))
                .contains(
                        "\"name\": \"M3GAa\", \"game\": \"Oni\", \"template\": \"M3GA\"",
                        "\"needs\": [ \"M3GMb\\\"c\" ]");
    }

    @Test
    void manyFindingsOfOneRuleAreCountedUnlessAllAreAskedFor() throws IOException {
        Path source = write("a.modw", "corpses a {\n" + "fixed slot\n".repeat(8) + "}");
        assertThat(Run.of("check", source).out())
                .contains("and 3 more of crsa-no-class; 'check --all' lists them\n", "8 warnings")
                .doesNotContain("slot 7");
        assertThat(Run.of("check", source, "--all").out()).contains("slot 7");
    }

    @Test
    void aUsersTextCannotSteerTheTerminal() throws IOException {
        Path source = write("a.modw", "mesh a {} // \u001B[2J");
        assertThat(Run.of("check", source).out()).contains("\\x1b[2J").doesNotContain("\u001B");
        assertThat(Run.of("check", source, "--color", "always").out()).contains("\u001B[1;33mwarning:");
    }

    @Test
    void diffNamesTheField() throws IOException {
        String level = "level a { object b { script %d } }";
        Run run = Run.of("diff", write("a.modw", level.formatted(1)), write("b.modw", level.formatted(2)));
        assertThat(run).isEqualTo(new Run(1, "ONLV.Objects.Objects[0].ScriptId\n  - 1\n  + 2\n1 difference.\n", ""));
    }

    @Test
    void diffSaysWhereItemsWerePutInAndComparesTheRest() throws IOException {
        String level = "level a { object b { script %d } %s object z { script 9 } }";
        Path before = write("a.modw", level.formatted(1, ""));
        Path after = write("b.modw", level.formatted(2, "object c { script 3 } object d { script 4 }"));
        assertThat(Run.of("diff", before, after).out()).isEqualTo("""
                ONLV.Objects.Objects
                  - 34 items
                  + 36 items, with [1] to [2] only here
                ONLV.Objects.Objects[0].ScriptId
                  - 1
                  + 2
                2 differences.
                """);
    }

    @Test
    void aFormAndWhatCannotBeOpenedAsOneAreComparedAsTheyAreStored() throws IOException {
        Workshop shop = new Workshop(folder);
        Path form = shop.write("a/SUBTintro.txt", "01_01_01=Hello\n");
        Path plain = shop.write("b/a.modw", "asset SUBT intro { Offsets [64] }");
        assertThat(Run.of("diff", form, plain).out()).contains("SUBT.Offsets[0]");
    }

    @Test
    void helpBeforeACommandDescribesIt() {
        assertThat(succeeds("help", "pack").out())
                .isEqualTo(succeeds("pack", "--help").out());
    }

    @Test
    void aWrongChoiceIsAnsweredWithTheRightOnes() {
        assertThat(Run.of("check", folder, "--color", "red").err())
                .startsWith("modwright: --color takes auto, always or never, not 'red'");
    }

    @Test
    void aGameFolderThatIsNotThereIsAWrongCall() {
        Run run = Run.of("check", TestData.home().resolve("examples"), "--game", folder.resolve("nowhere"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot read the game: there is no folder");
    }

    @Test
    void editedSubtitlesAreReplacedOnlyByForce() throws IOException {
        Path source = write("SUBTa.modw", "asset Subtitles a { Entries [{ Key \"k\" Text \"old\" }] }");
        Path edited = write("SUBTa.txt", "k=new");
        Run refused = Run.of("convert", source, "--to", "txt", "-o", folder);
        assertThat(refused.err()).contains("--force");
        assertThat(refused.out()).isEqualTo("Wrote 0 files.\n");
        assertThat(edited).hasContent("k=new");
        Run.of("convert", source, "--to", "txt", "-o", folder, "--force");
        assertThat(edited).hasContent("k=old");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void settingsInAnotherLetterCaseAreNotPassedOverInSilence() throws IOException {
        write("Modwright.TOML", "format = 1");
        assertThat(Run.of("check", write("a.modw", "asset ONLD a {}")).out())
                .contains("Modwright.TOML", "Rename the file to modwright.toml");
    }

    @Test
    void aFolderThatAddsNothingToAPackIsRefused() throws IOException {
        Path art = Files.createDirectory(folder.resolve("art"));
        Path output = folder.resolve("level1_Final.dat");
        assertThat(Run.of("pack", write("a.modw", "asset ONLD a {}"), art, "-o", output)
                        .err())
                .contains("found nothing to pack in " + art);
        assertThat(output).doesNotExist();
    }

    @Test
    void fmtChecksRewritesOrLeavesAlone() throws IOException {
        Path source = write("a.modw", "mesh  a{ } // kept");
        assertThat(Run.of("fmt", "--check", source).status()).isEqualTo(1);
        assertThat(Run.of("fmt", folder).status()).isZero();
        assertThat(source).hasContent("mesh a {} // kept\n");
        assertThat(Run.of("fmt", write("a.modw", "mesh  {")).status()).isEqualTo(1);
        assertThat(source).hasContent("mesh  {");
    }

    @ParameterizedTest
    @ValueSource(strings = {"level", "model"})
    void aNewProjectIsSoundAndIsNotReplaced(String kind) {
        Path project = folder.resolve("3 Rivers");
        assertThat(Run.of("new", kind, project).status()).isZero();
        assertThat(Run.of("check", project, "--all").out()).endsWith("no problems.\n");
        assertThat(Run.of("fmt", "--check", project).status()).isZero();
        assertThat(Run.of("new", kind, project).err()).contains("_3_rivers.modw is there already");
    }

    @Test
    void theEcoreFilesLoadWithEveryReferenceResolved() {
        assertThat(Run.of("schema", "--to", "ecore", "-o", out).status()).isZero();
        ResourceSet resources = new ResourceSetImpl();
        resources.getResourceFactoryRegistry().getExtensionToFactoryMap().put("ecore", new EcoreResourceFactoryImpl());
        TestData.find(out, ".*\\.ecore")
                .forEach(file -> resources.getResource(URI.createFileURI(file.toString()), true));
        assertThat(EcoreUtil.UnresolvedProxyCrossReferencer.find(resources)).isEmpty();
        assertThat(resources.getResources()).hasSizeGreaterThan(5);
        assertThat(out.resolve("oni-level.ecore")).content().contains("oni-base.ecore#//Instance");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "biuld",
                "build",
                "check absent.modw",
                "check a --format yaml",
                "convert a --to fbx -o b",
                "explain crsa",
                "new planet a"
            })
    void aWrongCallExitsWithTwoAndSaysWhy(String line) {
        Run run = Run.of((Object[]) (line.isEmpty() ? new String[0] : line.split(" ")));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).isNotBlank().doesNotContain("Exception");
    }

    static List<String> commands() {
        return ManualPage.matches("(?m)^  ([a-z]+)  ", succeeds("--help").out());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelp(String command) {
        assertThat(succeeds(command, "--help").out())
                .contains(command.equals("onisplit") ? "Usage: onisplit " : "Usage: modwright " + command);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aFormForOneKindOfAssetTakesThoseOfAFolderAndRefusesAnother() throws IOException {
        Path mod = Files.createDirectory(folder.resolve("mod"));
        Files.writeString(mod.resolve("SUBTlines.txt"), "a=b\r\n");
        Path other = Files.writeString(mod.resolve("other.modw"), "asset ONLD other {}\n");
        assertThat(Run.of("convert", mod, "--to", "txt", "-o", out).status()).isZero();
        assertThat(TestData.find(out, ".*\\.txt")).containsExactly(out.resolve("SUBTlines.txt"));
        assertThat(out.resolve("SUBTlines.txt")).hasContent("a=b");
        assertThat(Run.of("convert", other, "--to", "wav", "-o", out).status()).isEqualTo(2);
    }
}
