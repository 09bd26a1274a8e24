package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.HEADER;
import static org.modwright.cli.tests.Workshop.contentOf;
import static org.modwright.cli.tests.Workshop.filesIn;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.io.Trees;
import org.modwright.testing.TestData;

class PackageTest {
    private Workshop shop;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    @Test
    void aNewModIsSoundAndPackagesToTheSameBytesEachTime() throws IOException {
        Path mod = shop.path("night raid");
        succeeds("new", "mod", mod);
        assertThat(succeeds("check", mod).out()).endsWith("no problems.\n");
        succeeds("fmt", "--check", mod);
        succeeds("package", mod, "--number", 70100, "-o", shop.path("a"));
        succeeds("package", mod, "--number", 70100, "-o", shop.path("b"));
        assertThat(contentOf(shop.path("a"))).isEqualTo(contentOf(shop.path("b")));
        assertThat(succeeds("check", shop.path("a/70100NightRaid.zip")).out())
                .isEqualTo("Checked 2 files: no problems.\n");
    }

    @Test
    void aScriptForNoLevelIsNamedAsText() throws IOException {
        shop.write("mod/scripts/a.bsl", "# first\n");
        assertThat(Run.of("package", shop.path("mod"), "--plugin", "-o", shop.path("out"))
                        .out())
                .contains("a.bsl:1:1: error: nothing tells which level");
    }

    @Test
    void theExampleLevelCanBeShipped() throws IOException {
        succeeds("package", TestData.home().resolve("examples/pump-house"), "--plugin", "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out"))).contains("level33_Final.dat", "IGMD/pump_house/main.bsl");
    }

    @Test
    void anEarlierOutputInTheProjectIsNoPartOfIt() throws IOException {
        Path mod = shop.path("mod");
        shop.write("mod/lab/a.bsl", "# first");
        succeeds("package", mod, "--plugin", "-o", shop.path("mod/out/plug-in"));
        shop.write("mod/lab/a.bsl", "# second");
        succeeds("package", mod, "--number", 90100, "-o", shop.path("mod/release"));
        assertThat(shop.path("mod/release/90100Mod/bsl/common/lab/a.bsl")).hasContent("# second");
        assertThat(succeeds("check", mod).out()).contains("Checked 1 file:");
    }

    @Test
    void anOutputFolderThatHasSourcesStaysPartOfTheMod() throws IOException {
        shop.write("mod/a.modw", moves("hero"));
        shop.write("mod/more/b.modw", moves("guard"));
        succeeds("package", shop.path("mod"), "--plugin", "-o", shop.path("mod/more"));
        assertThat(succeeds("check", shop.path("mod")).out()).contains("Checked 2 files");
    }

    @Test
    void aZipThatWasAddedToIsNotReplaced() throws IOException {
        shop.write("90100Mod/a.modw", moves("hero"));
        succeeds("package", shop.path("90100Mod"), "-o", shop.path("out"));
        Path zip = shop.path("out/90100Mod.zip");
        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        try (ZipFile made = new ZipFile(zip.toFile());
                ZipOutputStream out = new ZipOutputStream(edited)) {
            out.setComment(made.getComment());
            for (ZipEntry entry : Collections.list(made.entries())) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                made.getInputStream(entry).transferTo(out);
            }
            out.putNextEntry(new ZipEntry("ReadMe.txt"));
        }
        Files.write(zip, edited.toByteArray());
        assertThat(Run.of("package", shop.path("90100Mod"), "-o", shop.path("out"))
                        .err())
                .contains("has been changed since");
        assertThat(Run.of("package", zip, "-o", shop.path("out"), "--force").err())
                .contains("is the input");
        assertThat(zip).hasBinaryContent(edited.toByteArray());
    }

    @Test
    void aProjectWithThePackagesNameIsNeverReplaced() throws IOException {
        shop.write("90100Mod/a.modw", moves("hero"));
        Path settings = shop.write("out/90100Mod/modwright.toml", "");
        assertThat(Run.of("package", shop.path("90100Mod"), "-o", shop.path("out"), "--force")
                        .err())
                .contains("is a project");
        assertThat(settings).exists();
    }

    @Test
    void aToolUnderPlainIsShippedWhole() throws IOException {
        for (String path : List.of("build/a.txt", ".git/HEAD", ".DS_Store")) {
            shop.write("90100Mod/plain/Tool/" + path, "");
        }
        succeeds("package", shop.path("90100Mod"), "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out/90100Mod/plain/common/Tool"))).containsExactly("build/a.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aToolStaysExecutableThroughPackagingAndImporting() throws IOException {
        shop.write("90100Mod/plain/Tool/notes.txt", "");
        Files.setPosixFilePermissions(
                shop.write("90100Mod/plain/Tool/run.sh", ""), PosixFilePermissions.fromString("rwxr-xr-x"));
        succeeds("package", shop.path("90100Mod"), "-o", shop.path("out"));
        succeeds("unpack", shop.path("out/90100Mod.zip"), "-o", shop.path("again"));
        for (String folder : List.of("out/90100Mod", "again")) {
            assertThat(Trees.filesIn(shop.path(folder)))
                    .filteredOn(file -> Files.isExecutable(file))
                    .containsExactly(shop.path(folder + "/plain/common/Tool/run.sh"));
        }
    }

    @Test
    void theHiddenFilesOfAZipStayHidden() throws IOException {
        Path zip = zipOf("Mod_Info.cfg", ".gitignore", ".git/config", "plain/common/.rc", "oni/.old/broken.oni");
        assertThat(Run.of("check", zip).out()).doesNotContain("broken");
        succeeds("unpack", zip, "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out")))
                .containsExactlyInAnyOrder(
                        ".gitignore", "Mod_Info.cfg", "modwright.toml", "oni/.old/broken.oni", "plain/common/.rc");
    }

    /** Were an entry read first, its checksum would be what is reported. */
    @ParameterizedTest
    @CsvSource({"513, in it is larger than 512 MB", "500, it unpacks to more than 4 GB"})
    void aZipPastALimitIsRefusedByTheSizesThatItStates(int megabytes, String reason) throws IOException {
        Path zip = zipOf("a", "b", "c", "d", "e", "f", "g", "h", "Mod_Info.cfg");
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < bytes.limit() - 4; at++) {
            if (bytes.getInt(at) == 0x02014B50) {
                bytes.putInt(at + 16, 1).putInt(at + 24, megabytes << 20);
            }
        }
        assertThat(Run.of("check", Files.write(zip, bytes.array())).err()).contains(reason);
    }

    @Test
    void aWarningOnTheNumberShowsOnlyWhatIsThere() throws IOException {
        shop.write("mod/a.modw", moves("hero"));
        assertThat(succeeds("package", shop.path("mod"), "-o", shop.path("out")).out())
                .contains("[package-number]", "write into modwright.toml: number = ")
                .doesNotContain("1 |", "modwright.toml:1");
        shop.write("mod/modwright.toml", "format = 1\nnumber = 500\n");
        assertThat(succeeds("package", shop.path("mod"), "-o", shop.path("out")).out())
                .contains("modwright.toml:2:10: warning: numbers below 10000", "2 | number = 500");
    }

    @Test
    void aClashNamesTheOtherDeclarationAndNotItsFilesFirst() throws IOException {
        shop.write("90100Mod/a.modw", moves("guard") + moves("hero", "walk", 1));
        shop.write("90100Mod/b.modw", moves("hero", "walk", 2));
        assertThat(Run.of("package", shop.path("90100Mod"), "-o", shop.path("out"))
                        .out())
                .containsPattern("the other input: .*a\\.modw:2:");
    }

    @Test
    void eachThingGoesWhereTheInstallerLooksForIt() throws IOException {
        succeeds("package", dock(), "-o", shop.path("out"));
        Path made = shop.path("out/81500DockRaid");
        assertThat(filesIn(made))
                .containsExactlyInAnyOrder(
                        "Mod_Info.cfg",
                        "oni/common/level0_Final/ONLDdock.oni",
                        "oni/common/level33_Final/ONLVdock.oni",
                        "oni/common/level33_Final/TRACa%2Fb.oni",
                        "oni/mac_only/level3_Final/TRACboss.oni",
                        "bsl/common/dock/dock_main.bsl",
                        "patches/common/level0_Final/TRAChero.oni-patch",
                        "plain/win_only/Tools/a.xml");
        assertThat(Files.readString(made.resolve("Mod_Info.cfg"))).isEqualTo("""
                AEInstallVersion -> 2.0
                NameOfMod -> Dock Raid
                Creator -> Zoe
                ModVersion -> 1.0
                Readme -> One. \\n \\n Two.
                DependsOn -> 23000
                HasBSL -> Yes
                UnlockLevel -> 33
                """.replace("\n", "\r\n"));
        try (FileSystem zip = FileSystems.newFileSystem(shop.path("out/81500DockRaid.zip"))) {
            assertThat(contentOf(zip.getPath("/81500DockRaid"))).isEqualTo(contentOf(made));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"modw", "xml", "oni"})
    void anImportedPackagePackagesToTheSameAgain(String form) throws IOException {
        succeeds("package", dock(), "-o", shop.path("out"));
        succeeds("convert", shop.path("out/81500DockRaid.zip"), "--to", form, "-o", shop.path("again"));
        assertThat(shop.path("again/oni/common/level0_Final/ONLDdock." + form)).exists();
        succeeds("package", shop.path("again"), "-o", shop.path("out2"));
        assertThat(contentOf(shop.path("out2"))).isEqualTo(contentOf(shop.path("out")));
    }

    @Test
    void aPackageOfTheOldFormatIsLaidOutAnew() throws IOException {
        shop.write("23000Old/Mod_Info.cfg", "AEInstallVersion -> 1.1\nNameOfMod -> Old\nHasOnis -> Yes\n");
        shop.write("23000Old/bsl/lab/a.bsl", "");
        succeeds("build", shop.write("a.modw", moves("hero")), "-o", shop.path("23000Old/oni/level3_Final/deeper"));
        assertThat(succeeds("package", shop.path("23000Old"), "-o", shop.path("out"))
                        .out())
                .endsWith("no problems.\n");
        assertThat(filesIn(shop.path("out/23000Old")))
                .containsExactly("Mod_Info.cfg", "bsl/common/lab/a.bsl", "oni/common/level3_Final/TRAChero.oni");
    }

    @Test
    void plugInsHoldTheNewLevelAndThePatchedAssetOfTheGame() throws IOException {
        Path mod = dock();
        shop.write("dock/modwright.toml", "silence = ['unresolved-link']");
        succeeds("package", mod, "--plugin", "--game", shop.game(), "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out")))
                .containsExactly(
                        ".modwright-DockRaid.files",
                        "IGMD/dock/dock_main.bsl",
                        "level0_DockRaid.dat",
                        "level0_DockRaid.raw",
                        "level33_Final.dat",
                        "level33_Final.raw");
        succeeds(
                "diff",
                shop.path("out/level0_DockRaid.dat"),
                shop.write("wanted.modw", moves("hero", "walk", 100, "run", 75)));
        assertThat(Run.of("package", shop.path("dock"), "--plugin", "-o", shop.path("none"))
                        .out())
                .contains("--game", "Nothing was packaged");
        assertThat(Run.of(
                                "package",
                                shop.path("dock"),
                                "--plugin",
                                "--game",
                                shop.path("Oni"),
                                "-o",
                                shop.path("Oni/GameDataFolder"))
                        .err())
                .contains("it is the game's folder");
    }

    @Test
    void aLevelWithoutANumberIsToldOnceHowToGetOne() throws IOException {
        shop.write("lab/a.modw", "level lab { environment AKEVlab corpses {} } placed { flag start {} }");
        assertThat(Run.of("package", shop.path("lab"), "-o", shop.path("out")).out())
                .containsOnlyOnce("[package-no-level]")
                .contains("asset ONLD");
        assertThat(shop.path("out")).doesNotExist();
    }

    @Test
    void aChangedLevelOfBungiesIsNoNewLevel() throws IOException {
        shop.write("lab/a.modw", "level lab { environment AKEVlab corpses {} } asset ONLD lab { LevelNumber 3 }");
        succeeds("package", shop.path("lab"), "--plugin", "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out"))).contains("level3_Lab.dat").doesNotContain("level3_Final.dat");
    }

    @Test
    void changedAssetsOfTheGameBecomePatches() throws IOException {
        shop.write("mod/a.modw", moves("boss", "run", 20) + moves("guard", "walk", 100) + moves("own"));
        succeeds(
                "package",
                shop.path("mod"),
                "--patches",
                "--number",
                50100,
                "--game",
                shop.game(),
                "-o",
                shop.path("out"));
        assertThat(filesIn(shop.path("out/50100Mod")))
                .containsExactly(
                        "Mod_Info.cfg",
                        "oni/common/level0_Final/TRACown.oni",
                        "patches/common/level3_Final/TRACboss.oni-patch");
    }

    @Test
    void nothingStaleStaysAndNothingChangedByHandIsLost() throws IOException {
        Path mod = dock();
        Path out = mod.resolve("dist");
        succeeds("package", mod, "-o", out);
        Files.delete(mod.resolve("scripts/dock_main.bsl"));
        succeeds("package", mod, "-o", out);
        assertThat(out.resolve("81500DockRaid/bsl")).doesNotExist();

        Files.writeString(out.resolve("81500DockRaid/notes.txt"), "mine");
        Map<String, String> before = contentOf(out);
        assertThat(Run.of("package", mod, "-o", out).err()).contains("notes.txt", "--force");
        shop.write("dock/broken.modw", "asset");
        assertThat(Run.of("package", mod, "-o", out, "--force").status()).isEqualTo(1);
        assertThat(contentOf(out)).isEqualTo(before);
    }

    @Test
    void theRealModBecomesAPackageAndAPlugIn() throws IOException {
        Path real = TestData.shared("oni-public/michelePerilli+oni-mods");
        succeeds("package", real.resolve("TCTFagent"), "--number", 23500, "-o", shop.path("out"));
        succeeds("package", real.resolve("TCTFagent"), "--plugin", "-o", shop.path("out"));
        Path assets = shop.path("out/23500TCTFagent/oni/common/level0_Final");
        // OniSplit's files lack the three large textures.
        List<String> expected = filesIn(real.resolve("compiled"));
        assertThat(filesIn(assets)).containsAll(expected).hasSize(expected.size() + 3);
        succeeds("diff", assets.resolve("ONCCTCTFagent.oni"), real.resolve("compiled/ONCCTCTFagent.oni"));
        succeeds("check", shop.path("out/23500TCTFagent.zip"));
        succeeds("unpack", shop.path("out/level0_TCTFagent.dat"), "-o", shop.path("unpacked"));
        assertThat(filesIn(shop.path("unpacked"))).isEqualTo(filesIn(assets));
        for (String name : filesIn(assets)) {
            succeeds("diff", assets.resolve(name), shop.path("unpacked").resolve(name));
        }
    }

    /** Of empty files. */
    private Path zipOf(String... names) throws IOException {
        Path zip = shop.path("50000Odd.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry("50000Odd/" + name));
            }
        }
        return zip;
    }

    private Path dock() throws IOException {
        shop.write("dock/modwright.toml", "number = 81500\n");
        shop.write(
                "dock/Mod_Info.cfg",
                "NameOfMod -> Dock Raid\nCreator -> Zo\u00eb\nDependsOn -> 23000\nReadme -> One. \\n \\n Two.\n");
        shop.write(
                "dock/dock.modw",
                "level dock { environment AKEVdock corpses {} } asset ONLD dock { LevelNumber 33 }" + moves("\"a/b\""));
        shop.write("dock/mac_only/level3_Final/boss.modw", moves("boss"));
        shop.write("dock/scripts/dock_main.bsl", "func void main(void) {}\n");
        shop.write(
                "dock/level0_Final/TRAChero.oni-patch",
                HEADER + "@COMMAND Options \"--replace-value -e Weight -c 50 -n 75\"\n");
        shop.write("dock/plain/win_only/Tools/a.xml", "<Oni>not ours</Oni>");
        return shop.path("dock");
    }
}
