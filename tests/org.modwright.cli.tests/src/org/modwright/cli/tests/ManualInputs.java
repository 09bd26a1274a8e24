package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.modwright.testing.TestData;

/** The files that the manual takes its reader to have, made from the examples. */
final class ManualInputs {
    private static final String PICTURE = "examples/pump-house/images/pump_crate.png";

    private final Workshop stock;
    private final ManualShell shell;

    private ManualInputs(Path folder) {
        stock = new Workshop(folder);
        shell = new ManualShell(folder, folder);
    }

    static void makeIn(Path folder) throws IOException {
        ManualInputs inputs = new ManualInputs(folder);
        Workshop.copy(TestData.home().resolve("examples"), folder.resolve("examples"));
        inputs.looseFiles();
        inputs.characters();
        inputs.levels();
        inputs.models();
        inputs.golgotha();
        inputs.otherPeoplesMods();
    }

    private void looseFiles() throws IOException {
        run("modwright build examples -o made");
        copy("made/M3GMcrate.oni", "M3GMcrate.oni");
        copy("made/TXMPpump_crate.oni", "TXMPwall.oni");
        copy(PICTURE, "wall.png", "art/wall.png", "art/lamp_off.png", "art/lamp_on.png");
        copy("examples/pump-house/poses/watchman_corpse.dat", "lvl_1_guard_corpse.dat");
        copy("examples/pump-house/poses/watchman_corpse.dat", "corpses/guard.dat");
        stock.write("corpses.xml", "<Corpses><Import>corpses/guard.dat</Import></Corpses>");
        stock.write("made/loose.modw", """
                asset Subtitles messages { Entries [{ Key "01_01" Text "Halt!" }] }
                asset SNDD horn {
                  Flags 8 Format 1 ChannelCount 1 SamplesPerSecond 22050 BytesPerSecond 44100 BlockAlignment 2
                  BitsPerSample 16 DataSize 4 Data "00100020"
                }
                """ + move("KONCOMpunch") + move("KONCOMcomb_p") + move("STRCOMfallen_back"));
        run("modwright convert made/loose.modw --to oni -o .");
    }

    private static String move(String name) {
        return "asset CharacterAnimation %s { Heights [%s] Velocities [%s] Rotations [%s] }\n"
                .formatted(
                        name,
                        times(40, "9"),
                        times(40, "(0, 1)"),
                        times(19, "{ EulerKeys [(39, 0, 0, 0), (1, 0, 0, 90)] }"));
    }

    private void characters() throws IOException {
        int[] parents = {0, 0, 1, 2, 0, 4, 5, 0, 7, 8, 9, 9, 11, 12, 13, 9, 15, 16, 17};
        String bones = IntStream.range(0, parents.length)
                .mapToObj(bone -> "{ Parent %d Child %d Sibling %d }"
                        .formatted(
                                parents[bone],
                                nextChild(parents, bone, bone),
                                bone == 0 ? 0 : nextChild(parents, parents[bone], bone)))
                .collect(Collectors.joining(", "));
        String body = """
                asset TRBS doll { Bodies [%s] }
                embedded asset TRCM parts { BodyPartCount 19 Geometry @limbs Offsets @joints Hierarchy @tree }
                embedded asset TRGA limbs { Geometries [%s] }
                embedded asset TRTA joints { Translations [%s] }
                embedded asset TRIA tree { Bones [%s] }
                embedded mesh limb { texture TXMPskin vertex (0, 0, 0) vertex (1, 0, 0) vertex (0, 1, 0) triangle 0 1 2 }
                """.formatted(times(5, "@parts"), times(19, "@limb"), times(19, "(1, 0, 0)"), bones);
        stock.write("ONCCsecurity_guard_1.modw", "asset ONCC security_guard_1 { BodySet @doll }\n" + body);
        stock.write("made/konoko/konoko.modw", "asset ONCC konoko { BodySet @doll }\nembedded " + body);
        run("modwright build made/konoko -o .");
    }

    private static int nextChild(int[] parents, int parent, int after) {
        return IntStream.range(after + 1, parents.length)
                .filter(bone -> parents[bone] == parent)
                .findFirst()
                .orElse(0);
    }

    /** Level 1 of the game is the pump house, and level 3 a new level. */
    private void levels() throws IOException {
        copy("examples/pump-house", "mymod");
        Files.move(stock.path("mymod/pump_house.modw"), stock.path("mymod/level.modw"));
        stock.write("made/zero/a.modw", "asset ONCC striker_easy_1 {}\n" + Workshop.moves("hero", "walk", 9, "run", 5));
        run("modwright new level made/tower");
        run("modwright pack made/zero -o GameDataFolder/level0_Final.dat");
        run("modwright pack mymod -o GameDataFolder/level1_Final.dat");
        run("modwright pack made/tower -o GameDataFolder/level3_Final.dat");
        run("modwright unpack GameDataFolder/level3_Final.dat -o level3");
        copy("GameDataFolder", "Oni/GameDataFolder", "original", ".");
        copy("made/tower/models/tower.glb", "mylevel/yard.glb");
        stock.write(
                "mylevel/master.xml",
                "<Oni><Level><Environment><Model><Import Path='yard.glb' /></Model></Environment></Level></Oni>");
    }

    private void models() throws IOException {
        stock.write("made/tower/crane.modw", """
                level crane {
                  environment AKEVtower
                  object arm { geometry tower_platform animation tower_rise }
                  object cab { geometry tower_platform }
                }
                """);
        run("modwright convert made/tower/crane.modw --to glb -o models");
        run("modwright convert level3/ONLVtower.oni --to glb -o made");
        copy("made/ONLVtower.glb", "models/depot.glb");
        run("modwright convert M3GMcrate.oni --to glb -o made");
        copy("made/M3GMcrate.glb", "models/desk.glb", "models/turret.glb");
        stock.write("models/fence.obj", "v 0 0 0\nv 9 0 0\nv 9 9 0\nusemtl window\nf 1 2 3\n");
        stock.write("made/punch.modw", move("punch"));
        run("modwright convert made/punch.modw --body ONCCkonoko.oni --to glb -o made");
        copy("made/punch.glb", "models/hero.glb");
    }

    private void golgotha() throws IOException {
        copy("made/windmill.gmod", "heli_body.gmod");
        stock.write("made/palm.modw", """
                gmod deco_palmtree1 {
                  texture bark = "textures/palmtree_bark.tga"
                  animation still { frame { (0, 0, 0) (0, 1, 0) (0, 0, 4) } }
                  triangle 0 1 2 texture bark
                }
                """);
        run("modwright build made/palm.modw -o golg/objects");
        copy(PICTURE, "made/palmtree_bark.png");
        run("modwright convert made/palmtree_bark.png --to gtx -o golg/g_compressed");
        copy("golg/g_compressed", "g_compressed");
    }

    private void otherPeoplesMods() throws IOException {
        stock.write("ONCCstriker_easy_1.modw", "asset ONCC striker_easy_1 { Health 300 }\n");
        stock.write("made/Low/a.modw", Workshop.moves("hero", "walk", 1, "run", 5));
        stock.write("made/High/a.modw", Workshop.moves("hero", "walk", 2, "run", 5));
        stock.write("made/Heroes/a.modw", Workshop.moves("hero", "walk", 9, "run", 60));
        run("modwright package made/Low --number 50100 -o AE/AEInstaller/packages");
        run("modwright package made/High --number 50200 -o AE/AEInstaller/packages");
        run("modwright package made/Heroes --number 23000 -o .");
        run("modwright build made/Low --xml -o old");
        run("modwright build made/Heroes --xml -o new");
        run("modwright patch make made/Low/a.modw --game Oni -o one");
        run("modwright patch make made/Heroes/a.modw --game Oni -o two");
    }

    private static String times(int count, String item) {
        return item + (", " + item).repeat(count - 1);
    }

    private void run(String line) throws IOException {
        Run run = shell.run(line);
        assertThat(run.status()).as(line + "\n" + run).isZero();
    }

    private void copy(String from, String... targets) throws IOException {
        for (String target : targets) {
            Workshop.copy(stock.path(from), stock.path(target));
        }
    }
}
