package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.HEADER;
import static org.modwright.cli.tests.Workshop.filesIn;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.modwright.core.io.FileNames;
import org.modwright.testing.OniSplit;
import org.modwright.testing.TestData;

class PatchTest {
    private static final String XML = "<Oni><A id=\"1\"><V>1 2 2</V><W>x</W></A><B><V>4 5 6</V></B></Oni>";

    private static final Pattern FLAGS = Pattern.compile("(?<=Flags>)[\\w ]+(?=</)");

    private Workshop shop;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    static Stream<Arguments> commands() {
        return Stream.of(
                Arguments.of("@COMMAND Options \"-a -n '2 7' -e V --parent-element-name A\"", "1 2 2", "1 2 2 7"),
                Arguments.of("@COMMAND Options \"--remove-values -c 2 -e V\"", "1 2 2", "1"),
                Arguments.of("@COMMAND Options \"--replace-value -c 2 -n 9 -e V\"", "1 2 2", "1 9 9"),
                Arguments.of("@COMMAND Options \"--replace-all-values -n 'it''s <' -x //W\"", ">x<", ">it's &lt;<"),
                Arguments.of(
                        "@COMMAND Options \"--replace-all-values -n 0 --positions '0 2' -x //B/V\"", "4 5 6", "0 5 0"),
                Arguments.of("@COMMAND Options \"-u -d '1 0.5 -1' -x //B/V\"", "4 5 6", "3 4.5 7"),
                Arguments.of("@COMMAND Options \"-i -e V\"", "(1 2 2)(.*)(4 5 6)", "$3$2$1"),
                Arguments.of(
                        "@REMOVE_NODES ElementName \"A\" AttributeName \"id\" AttributeValue \"1\"", "<A.*</A>", ""),
                Arguments.of(
                        "@ADD_INSIDE_NODES XPathExpression \"/Oni/*\"\n<xml>\n<N>1</N><N/>\n</xml>",
                        "</[AB]>",
                        "<N>1</N><N/>$0"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandDoesWhatXmlToolsDoes(String command, String from, String to) throws IOException {
        succeeds(
                "patch",
                "apply",
                shop.write("a.oni-patch", HEADER + command),
                "--base",
                shop.write("a.xml", XML),
                "-o",
                shop.path("out"));
        assertThat(flat(shop.path("out/a.xml"))).isEqualTo(XML.replaceAll(from, to));
    }

    @Test
    void aPatchFindsItsOwnFilesAndItsScriptIsOnlyReported() throws IOException {
        shop.write("a1.xml", XML);
        shop.write("a2.xml", XML);
        shop.write("b.xml", XML);
        Path patch = shop.write(
                "p.patch",
                HEADER
                        + "@REMOVE_NODES ElementName \"A\" Files \"a*.xml\"\n@CUSTOM_CODE Files \"b.xml\"\n<code>\n$xmlData = '';\n</code>\n");
        assertThat(succeeds("patch", "apply", patch, "-o", shop.path("out")).out())
                .contains("p.patch:3:1: warning:", "[patch-script]");
        assertThat(filesIn(shop.path("out"))).containsExactly("a1.xml", "a2.xml");
        assertThat(flat(shop.path("out/a2.xml"))).isEqualTo("<Oni><B><V>4 5 6</V></B></Oni>");
    }

    @Test
    void theBaseIsNotReplacedEvenByForce() throws IOException {
        Path base = shop.write("a.xml", XML + "<!-- mine -->");
        Path patch = shop.write("a.oni-patch", HEADER + "@REMOVE_NODES ElementName \"W\"");
        assertThat(Run.of("patch", "apply", patch, "--base", base, "-o", shop.folder(), "--force")
                        .err())
                .contains("is one of the inputs");
        assertThat(base).content().contains("mine");
    }

    @Test
    void aPatchThatFailsWritesNothing() throws IOException {
        Path patch = shop.write(
                "a.oni-patch", HEADER + "@REMOVE_NODES ElementName \"B\"\n@REMOVE_NODES ElementName \"B\"\n");
        Run run = Run.of("patch", "apply", patch, "--base", shop.write("a.xml", XML), "-o", shop.path("out"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("a.oni-patch:3:1: error:");
        assertThat(shop.path("out")).doesNotExist();
    }

    @Test
    void patchesMadeFromTheGameStackInEitherOrder() throws IOException {
        Path game = shop.game();
        succeeds(
                "patch",
                "make",
                shop.write("one.modw", moves("hero", "run", 50, "jump", 5)),
                "--game",
                game,
                "-o",
                shop.path("one"));
        succeeds(
                "patch",
                "make",
                shop.write("two.modw", moves("hero", "walk", 100, "run", 60)),
                "--game",
                game,
                "-o",
                shop.path("two"));
        Path wanted = shop.write("both.modw", moves("hero", "run", 60, "jump", 5));
        for (List<String> order : List.of(List.of("one", "two"), List.of("two", "one"))) {
            Path out = shop.path("out-" + order.get(0));
            succeeds(
                    "patch",
                    "apply",
                    shop.path(order.get(0) + "/TRAChero.oni-patch"),
                    shop.path(order.get(1) + "/TRAChero.oni-patch"),
                    "--game",
                    game,
                    "-o",
                    out);
            succeeds("diff", out.resolve("TRAChero.oni"), wanted);
        }
    }

    @Test
    void twoModsChangeFlagsOfOneFieldWithoutAConflict() throws IOException {
        String xml = "<Oni><OBAN id='0'><Flags>%s</Flags><InitialTransform>1 0 0 0 1 0 0 0 1 0 0 0</InitialTransform>"
                + "<BaseTransform>1 0 0 0 1 0 0 0 1 0 0 0</BaseTransform><FrameLength>80</FrameLength><FrameCount>1</FrameCount>"
                + "<HalfStopFrame>0</HalfStopFrame><KeyFrames><OBANKeyFrame><Rotation>0 0 0 1</Rotation><Translation>0 0 0</Translation>"
                + "<Time>0</Time></OBANKeyFrame></KeyFrames></OBAN></Oni>";
        Path game = shop.path("game");
        succeeds(
                "pack",
                shop.write("OBANfan.xml", xml.formatted("NormalLoop RandomStartFrame")),
                "-o",
                game.resolve("level0_Final.dat"));
        shop.write("50100A/OBANfan.xml", xml.formatted("NormalLoop RandomStartFrame Autostart"));
        shop.write("50200B/OBANfan.xml", xml.formatted("NormalLoop"));
        for (String mod : List.of("50100A", "50200B")) {
            succeeds("package", shop.path(mod), "--patches", "--game", game, "-o", shop.path("out"));
        }
        succeeds("conflicts", shop.path("out"), "--game", game);
        List<Path> patches = TestData.find(shop.path("out"), ".*-patch");
        succeeds("patch", "apply", patches.get(0), patches.get(1), "--game", game, "-o", shop.path("both"));
        succeeds(
                "diff", shop.path("both/OBANfan.oni"), shop.write("wanted.xml", xml.formatted("NormalLoop Autostart")));
    }

    /** The installer has OniSplit extract an asset, patches that XML, and has OniSplit build it again. */
    @Test
    void aPatchMadeFromBinariesFitsOniSplitsOwnXml() throws IOException, InterruptedException {
        Path real = TestData.shared("oni-public/michelePerilli+oni-mods");
        List<Path> older = TestData.find(real, "history/7777825/.*/(ONCC|TRAC|TRAMTCSCOMkick_heavy)[^/]*");
        for (Path xml : older) {
            String name = FileNames.baseName(xml);
            Path newer = real.resolve("compiled/" + name + ".oni");
            Path out = Files.createDirectory(shop.path(name));
            succeeds("build", xml, "-o", out);
            OniSplit.run("-extract:xml", out, out.resolve(name + ".oni"));
            succeeds("patch", "make", newer, "--base", out.resolve(name + ".oni"), "-o", out);
            succeeds(
                    "patch",
                    "apply",
                    out.resolve(name + ".oni-patch"),
                    "--base",
                    out.resolve(name + ".xml"),
                    "-o",
                    out.resolve("new"));
            OniSplit.run("-create", out.resolve("new"), out.resolve("new/" + name + ".xml"));
            succeeds("diff", out.resolve("new/" + name + ".oni"), newer);
        }
    }

    @Test
    void aWeaponCanBePatchedAsLongAsItsMeshStays() throws IOException {
        String source = "asset ONWC gun { Geometry @barrel MaxShots %d } embedded mesh barrel { texture TXMPsteel"
                + " vertex (0, 0, 0) vertex (%d, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }";
        Path older = shop.write("old/a.modw", source.formatted(10, 1));
        Path newer = shop.write("new/a.modw", source.formatted(20, 1));
        succeeds("patch", "make", newer, "--base", older, "-o", shop.path("out"));
        assertThat(Files.readAllLines(shop.path("out/ONWCgun.oni-patch"))).hasSize(2);
        succeeds("patch", "apply", shop.path("out/ONWCgun.oni-patch"), "--base", older, "-o", shop.path("out"));
        succeeds("diff", shop.path("out/ONWCgun.oni"), newer);
        assertThat(Run.of(
                                "patch",
                                "make",
                                shop.write("other/a.modw", source.formatted(20, 2)),
                                "--base",
                                older,
                                "-o",
                                shop.path("none"))
                        .out())
                .contains("holds a M3GM", "[not-patchable]");
    }

    @Test
    void aHyphenInAPatchsNameStandsForAnyRun() throws IOException {
        Path patch = shop.write(
                "level0_Final/TRAC-r-.oni-patch", HEADER + "@COMMAND Options \"--replace-all-values -n 1 -e Weight\"");
        succeeds("patch", "apply", patch, "--game", shop.game(), "-o", shop.path("out"));
        assertThat(filesIn(shop.path("out"))).containsExactly("TRACguard.oni", "TRAChero.oni");
    }

    /** The order of the commits is not known, so each revision of a file is patched into each other one. */
    @Test
    void everyRevisionOfTheRealModIsPatchedIntoEveryOther() throws IOException {
        Path real = TestData.shared("oni-public/michelePerilli+oni-mods");
        Map<Path, List<Path>> revisions = TestData.find(real, "(history|TCTFagent)/.*\\.xml").stream()
                .collect(Collectors.groupingBy(Path::getFileName));
        int pairs = 0;
        for (List<Path> files : revisions.values()) {
            for (Path older : files) {
                for (Path newer :
                        files.stream().filter(other -> !other.equals(older)).toList()) {
                    assertPatches(older, newer, shop.path("pair" + pairs++));
                }
            }
        }
        assertThat(pairs)
                .isGreaterThanOrEqualTo(
                        2 * TestData.find(real, "history/.*\\.xml").size());
    }

    private void assertPatches(Path older, Path newer, Path out) throws IOException {
        String name = FileNames.baseName(older);
        boolean isTexture = name.startsWith("TXMP");
        Path result = patched(older, newer, out.resolve("xml"));
        assertThat(flat(result)).as(older + " to " + newer).isEqualTo(flat(newer));
        if (!isTexture && !newer.toString().contains("history")) {
            // The installer patches what OniSplit extracts from the binary.
            succeeds("convert", older, "--to", "oni", "-o", out);
            succeeds("diff", patched(out.resolve(name + ".oni"), newer, out.resolve("oni")), newer);
        }
    }

    private static Path patched(Path older, Path newer, Path out) {
        if (succeeds("patch", "make", newer, "--base", older, "-o", out).out().equals("No differences.\n")) {
            return older;
        }
        succeeds("patch", "apply", out.resolve(FileNames.baseName(older) + ".oni-patch"), "--base", older, "-o", out);
        return out.resolve(older.getFileName());
    }

    private static String flat(Path xml) throws IOException {
        String text = Files.readString(xml)
                .replaceAll("(?s)\ufeff|<\\?.*?\\?>|<!--.*?-->", "")
                .replaceAll(">\\s+<", "><")
                .replaceAll("<(\\w+)></\\1>|<(\\w+) />", "<$1$2/>")
                .strip();
        return FLAGS.matcher(text)
                .replaceAll(
                        flags -> Stream.of(flags.group().split(" ")).sorted().collect(Collectors.joining(" ")));
    }
}
