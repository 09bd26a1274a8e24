package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.oni.binary.Platform;
import org.modwright.project.Form;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.patch.PatchMaker;
import org.modwright.project.ship.Publication;
import org.modwright.project.ship.Shipment;
import org.modwright.project.ship.ShipmentReader;

/** Each case adds one file to a sound package, and names the one finding that must then appear. */
class PackageRulesTest {
    private static final String HEADER = "@XML_TOOLS Version \"2.0\"\n";
    private static final String INFO = "AEInstallVersion -> 2.0\nNameOfMod -> Dock\n";
    private static final String PATCH = "patches/common/level0_Final/ONLDdock.oni-patch";
    private static final String ENTRY = "asset ONLD dock { LevelNumber 33 DisplayName \"Dock\" }";

    record Case(String finding, String part, String file, String text) {}

    @TempDir
    Path folder;

    static Stream<String> rules() {
        return Stream.concat(
                cases().stream().map(test -> test.finding().split(" ", -1)[1]),
                Stream.of(
                        "package-number",
                        "package-unsafe-name",
                        "package-no-level",
                        "package-one-platform",
                        "plugin-override",
                        "not-patchable"));
    }

    static List<Case> cases() {
        return List.of(
                info("no key 'Depends'", "Depends -> 23000"),
                info("numbers with commas", "DependsOn -> 23000 45000"),
                info("given twice", "NameOfMod -> Pier"),
                info("without ->", "the rest of the read-me"),
                info("Yes or Addon", "HasBSL -> Maybe"),
                info("cut it short", "Readme -> See https://example.org"),
                new Case("warning package-layout", "does not take", "bsl/dock/main.bsl", ""),
                patch("error bad-patch", "needs either", "@REMOVE_NODES"),
                patch("error bad-patch", "never ends", "@ADD_INSIDE_NODES ElementName \"ONLD\"\n<xml>\n<A/>"),
                patch("error bad-patch", "no XPath", "@REMOVE_NODES XPathExpression \"//[\""),
                patch("error bad-patch", "needs --new-val", "@COMMAND Options \"-a -e DisplayName\""),
                patch("error bad-patch", "cannot have the option", "@COMMAND Options \"--patch-files a\""),
                patch("error bad-patch", "needs numbers", "@COMMAND Options \"-u -d 1 -e DisplayName\""),
                patch("error bad-patch", "whole document", "@REMOVE_NODES ElementName \"Oni\""),
                new Case("error bad-patch", "no @XML_TOOLS", PATCH, "# nothing"),
                patch("warning patch-line-ignored", "passed over", "  @REMOVE_NODES ElementName \"A\""),
                patch("warning patch-script", "not run", "@CUSTOM_CODE\n<code>\n$xmlData = '';\n</code>"),
                patch("error patch-no-match", "//Gone", "@REMOVE_NODES ElementName \"Gone\""),
                patch("warning patch-no-match", "//Gone", "@COMMAND Options \"-i -e Gone\""),
                patch(
                        "error bad-value",
                        "in the patched",
                        "@COMMAND Options \"--replace-all-values -n x -e LevelNumber\""));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aMistakeInAPackageIsFound(Case test) throws IOException {
        Path root = soundPackage("81500Dock");
        new Bench(root).write(test.file(), test.text());
        assertOnly(read(root, Game.NONE).check(Game.NONE), test.finding(), test.part());
    }

    @Test
    void aPackageNeedsANumber() throws IOException {
        assertThat(all(read(soundPackage("81500Dock"), Game.NONE).check(Game.NONE)))
                .isEmpty();
        assertOnly(read(soundPackage("Dock"), Game.NONE).findings(), "warning package-number", "five digits");
    }

    @Test
    void aNameThatLeadsOutOfAZipIsAnError() throws IOException {
        Path zip = folder.resolve("a.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("81500Dock/Mod_Info.cfg"));
            out.write(INFO.getBytes(UTF_8));
            out.putNextEntry(new ZipEntry("../note.txt"));
        }
        assertOnly(read(zip, Game.NONE).findings(), "error package-unsafe-name", "../note.txt");
    }

    @Test
    void aScriptNeedsAFolderThatNamesItsLevel() throws IOException {
        new Bench(folder).write("main.bsl", "");
        assertOnly(read(folder, Game.NONE).findings(), "error package-no-level", "this script");
    }

    @Test
    void aSoundGoesToItsOwnPlatformAndTheOtherIsWarnedOf() throws IOException {
        new Bench(folder).write("horn/horn.wav", MediaTest.wave(1, 22_050, 64));
        Shipment shipment = read(folder.resolve("horn"), Game.NONE);
        new Publication(Optional.empty(), OptionalInt.of(60_100), false, false).write(shipment, Game.NONE, folder);
        assertOnly(shipment.findings(), "warning package-one-platform", "the Mac");
        assertThat(folder.resolve("60100Horn/oni/win_only/level0_Final/SNDDhorn.oni"))
                .exists();
    }

    @Test
    void aPlugInMayLoseToTheLevelsOwnFile() throws IOException {
        new Bench(folder.resolve("game")).pack("asset TRAC hero {}", Platform.WINDOWS);
        Game game = Game.open(List.of(folder.resolve("game")), folder.resolve("cache"));
        new Bench(folder).write("mod/a.modw", "asset TRAC hero {}");
        Shipment shipment = read(folder.resolve("mod"), game);
        new Publication(Optional.of(Platform.WINDOWS), OptionalInt.empty(), false, false)
                .write(shipment, game, folder.resolve("out"));
        assertOnly(shipment.findings(), "warning plugin-override", "level 1");
        assertThat(folder.resolve("out/level1_Mod.dat")).exists();
    }

    @Test
    void noPatchChangesATemplate() {
        Bench bench = new Bench(folder);
        Findings findings = new Findings();
        assertThat(PatchMaker.between(
                        (OniAsset) Bench.asset(bench.write("a.modw", ENTRY)),
                        (OniAsset) Bench.asset(bench.write("b.modw", "asset TRAC dock {}")),
                        findings))
                .isEmpty();
        assertOnly(List.of(findings), "error not-patchable", "same template");
    }

    private Path soundPackage(String name) {
        Bench bench = new Bench(folder.resolve(name));
        bench.write("Mod_Info.cfg", INFO);
        bench.write(
                "oni/common/level0_Final/ONLDdock.oni",
                Bench.asset(new Bench(folder).write("a.modw", ENTRY)).encode(Form.ONI));
        return bench.folder();
    }

    private static Shipment read(Path path, Game game) throws IOException {
        return ShipmentReader.read(path, Mod.Purpose.CHECK, game, Optional.empty(), (file, done, total) -> {});
    }

    private static void assertOnly(List<Findings> findings, String kind, String part) {
        assertThat(all(findings)).singleElement().satisfies(finding -> {
            assertThat(finding.severity().word() + " " + finding.rule().id()).isEqualTo(kind);
            assertThat(finding.message()).contains(part);
        });
    }

    private static List<Finding> all(List<Findings> findings) {
        return findings.stream().flatMap(each -> each.all().stream()).toList();
    }

    private static Case info(String part, String line) {
        return new Case("warning package-info", part, "Mod_Info.cfg", INFO + line);
    }

    private static Case patch(String finding, String part, String commands) {
        return new Case(finding, part, PATCH, HEADER + commands + "\n");
    }
}
