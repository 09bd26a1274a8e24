package org.modwright.cli.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.contentOf;
import static org.modwright.cli.tests.Workshop.filesIn;
import static org.modwright.cli.tests.Workshop.moves;
import static org.modwright.cli.tests.Workshop.succeeds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Names come from other people's files, and must neither leave the output folder nor be lost on any system. */
class AwkwardNamesTest {
    private static final List<String> NAMES = List.of(
            "../up",
            "../../../up",
            "..\\..\\up",
            "/top",
            "C:\\top",
            "..",
            "a:b*c?",
            "<q>|\"",
            "dot.",
            "space ",
            "100%",
            "%41",
            "A",
            "a",
            "Case",
            "case",
            "CASE");

    private Workshop shop;

    @BeforeEach
    void makeTheFolder(@TempDir Path folder) {
        shop = new Workshop(folder);
    }

    @Test
    void theNamesInALevelFileSurviveUnpackingPackagingAndImporting() throws IOException {
        Path dat = shop.path("level0_Odd.dat");
        String source = NAMES.stream()
                .map(name -> moves(
                        "\"" + name.replace("\\", "\\\\").replace("\"", "\\\"") + "\"",
                        "walk",
                        NAMES.indexOf(name) + 1))
                .collect(Collectors.joining());
        succeeds("pack", shop.write("odd.modw", source), "-o", dat);

        succeeds("unpack", dat, "-o", shop.path("a/b/c/odd"));
        succeeds("package", shop.path("a/b/c/odd"), "--number", 50000, "-o", shop.path("a/b/c/out"));
        succeeds("convert", shop.path("a/b/c/out/50000Odd.zip"), "--to", "modw", "-o", shop.path("a/b/c/again"));
        succeeds("package", shop.path("a/b/c/again"), "--plugin", "-o", shop.path("a/b/c/plugin"));

        assertThat(filesIn(shop.path("a/b/c/odd"))).hasSameSizeAs(NAMES);
        assertThat(filesIn(shop.folder()))
                .allMatch(file -> file.matches("a/b/c/(odd|out|again|plugin)/.*|level0_Odd\\....|odd\\.modw"));
        assertPortable(shop.folder());
        succeeds("diff", dat, shop.path("a/b/c/plugin/level0_Odd.dat"));
    }

    @Test
    void everyFileOfAZipArrivesInsideTheOutputFolder() throws IOException {
        List<String> entries = new ArrayList<>(
                List.of("../../out.txt", shop.path("absolute.txt").toString(), "C:/drive.txt"));
        Stream.concat(NAMES.stream(), Stream.of("con", "NUL.txt", "aux/x", "Dir/x", "dir/x", "dir", "bell\u0007"))
                .forEach(name -> entries.add("50000Odd/plain/common/" + name));
        Path zip = shop.path("odd.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("50000Odd/Mod_Info.cfg"));
            for (String entry : entries) {
                out.putNextEntry(new ZipEntry(entry));
                out.write(("entry " + entries.indexOf(entry)).getBytes(UTF_8));
            }
        }

        Run run = Run.of("unpack", zip, "-o", shop.path("a/b/c/odd"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("'../../out.txt' leads out", "[package-unsafe-name]");
        assertThat(filesIn(shop.folder())).allMatch(file -> file.matches("a/b/c/odd/.*|odd\\.zip"));
        assertThat(contentOf(shop.path("a")).values().stream()
                        .filter(text -> text.startsWith("entry "))
                        .distinct())
                .hasSameSizeAs(entries);
        assertPortable(shop.folder());
    }

    @Test
    void aDamagedZipIsRefusedAndNothingIsWritten() throws IOException {
        shop.write("mod/a.modw", moves("hero"));
        succeeds("package", shop.path("mod"), "--number", 50000, "-o", shop.folder());
        byte[] zip = Files.readAllBytes(shop.path("50000Mod.zip"));
        Run run = Run.of(
                "unpack",
                Files.write(shop.path("cut.zip"), Arrays.copyOf(zip, zip.length / 2)),
                "-o",
                shop.path("out"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("no sound zip");
        assertThat(shop.path("out")).doesNotExist();
    }

    private static void assertPortable(Path folder) throws IOException {
        List<String> paths = contentOf(folder).keySet().stream()
                .map(path -> path.toLowerCase(Locale.ROOT).replaceFirst("/$", ""))
                .toList();
        assertThat(paths).doesNotHaveDuplicates();
        assertThat(paths.stream().flatMap(path -> Stream.of(path.split("/"))))
                .noneMatch(name -> name.matches(
                        "(?s).*[\\x00-\\x1f<>:\"\\\\|?*].*|.*[. ]|(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?"));
    }
}
