package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.project.Input;
import org.modwright.project.Mod;

class ModTest {
    private static final String USER = "objects a { object b { script 1 geometry crate } }";
    private static final String MESH_LIST = "<Oni><M3GA id='0'><Geometries><Link>%s</Link></Geometries></M3GA></Oni>";

    private Bench bench;

    @BeforeEach
    void makeBench(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    @Test
    void oneFileOfAProjectSeesTheNamesOfTheRest() {
        Path user = bench.write("levels/a.modw", USER);
        bench.write("meshes/b.modw", "mesh crate {}");
        assertThat(Bench.check(user)).singleElement().asString().contains("no M3GM called 'crate'");
        bench.write("modwright.toml", "");
        assertThat(Bench.check(user)).isEmpty();
    }

    @Test
    void aBinaryOrXmlFileOfTheModLendsItsName() {
        bench.write("M3GMcrate.oni", "not read");
        bench.write("a.modw", USER);
        assertThat(Bench.read(Mod.Purpose.BUILD, Optional.empty(), bench.folder()))
                .singleElement()
                .matches(input -> input.findings().all().isEmpty());
    }

    @Test
    void outputsHiddenFilesAndForeignXmlArePassedOver() {
        bench.write("a.MODW", "particles a {}");
        bench.write("build/b.modw", "?");
        bench.write(".git/c.xml", "?");
        bench.write("pom.xml", "<project/>");
        assertThat(Bench.read(Mod.Purpose.CHECK, Optional.empty(), bench.folder()))
                .extracting(Input::file)
                .containsExactly(bench.folder().resolve("a.MODW"));
    }

    @Test
    void aProjectSilencesRulesButNotFatalOnes() {
        bench.write("modwright.toml", "silence = ['m3gm-no-texture', 'syntax']");
        assertThat(Bench.check(bench.write("a.modw", "mesh a {}"))).isEmpty();
        assertThat(Bench.check(bench.write("a.modw", "mesh"))).hasSize(1);
    }

    @Test
    void aCommentSilencesItsOwnLineOrTheNextWithCode() {
        assertThat(Bench.check(bench.write("a.modw", """
                placed {
                  flag { at (5000, 0, 0) } // modwright: silence placed-outside-world
                  flag { at (5000, 0, 0) }
                  /* modwright: silence unused-vertex, placed-outside-world */

                  // The reason may stand between.
                  flag { at (5000, 0, 0) }
                  flag { at (5000, 0, 0) } // modwright: silence unused-vertex
                  flag { at (5000, 0, 0) } // modwright: silence placed-outside-word
                }
                """)))
                .map(finding -> finding.place().line() + " " + finding.rule().id())
                .containsExactly(
                        "3 placed-outside-world",
                        "8 placed-outside-world",
                        "9 placed-outside-world",
                        "9 unknown-setting");
        assertThat(Bench.check(bench.write("a.modw", "placed } // modwright: silence syntax")))
                .hasSize(1);
    }

    @Test
    void aNewerFormatIsRefusedByNameAndNothingIsRead() {
        bench.write("modwright.toml", "\nformat = 7\nfuture = true");
        assertThat(Bench.check(bench.write("a.modw", "future syntax")))
                .singleElement()
                .asString()
                .contains("modwright.toml:2:1", "format 7");
    }

    @Test
    void xmlThatIsLinkedByItsPathIsCompiledToo() {
        bench.write("parts/M3GMlid.xml", MESH_LIST.formatted("M3GMother"));
        Path list = bench.write("a.xml", MESH_LIST.formatted("parts\\M3GMlid.xml"));
        assertThat(Bench.read(Mod.Purpose.BUILD, Optional.empty(), list)).hasSize(2);
        assertThat(Bench.asset(list).summary().get("needs")).hasToString("[M3GMlid]");
    }

    @Test
    void anEntityCannotReachAnotherFile() {
        Path secret = bench.write("secret.txt", "secret");
        Path list = bench.write(
                "a.xml", "<!DOCTYPE Oni [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + MESH_LIST.formatted("&e;"));
        assertThat(Bench.input(list).assets()).isEmpty();
    }

    @Test
    void aNameInCapitalsThatStartsLikeATagIsNoWrongLink() {
        assertThat(Bench.asset(bench.write("a.xml", MESH_LIST.formatted("DOOR_PANEL")))
                        .summary()
                        .get("needs"))
                .hasToString("[M3GMDOOR_PANEL]");
    }
}
