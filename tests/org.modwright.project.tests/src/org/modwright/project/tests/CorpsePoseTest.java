package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Finding;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.motion.AttackExtent;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.motion.MoveAttack;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.LiveMod;
import org.modwright.testing.TestData;

/** Corpses that take their pose from an animation. */
class CorpsePoseTest {
    /** A chain of 19 bones, each one unit along the x of the last. */
    private static final String BODY = """
            asset ONCC doll { BodySet @doll }
            asset TRBS doll { Bodies [@chain, @chain, @chain, @chain, @chain] }
            embedded asset TRCM chain { BodyPartCount 19 Offsets @joints Hierarchy @tree }
            embedded asset TRTA joints { Translations [(0, 0, 0)%s] }
            embedded asset TRIA tree { Bones [%s{ Parent 17 }] }
            """.formatted(
                    ", (1, 0, 0)".repeat(18),
                    IntStream.range(0, 18)
                            .mapToObj(bone -> "{ Parent " + Math.max(0, bone - 1) + " Child " + (bone + 1) + " }, ")
                            .collect(Collectors.joining()));

    /** The pelvis sinks, and turns the chain from lying along x to standing along y. */
    private static final String FALL = """
            asset CharacterAnimation fall {
              Heights [9, 5, 1]
              Velocities [(0, 1), (0, 1), (0, 1)]
              Rotations [{ EulerKeys [(2, 0, 0, 0), (1, 0, 0, 90)] }%s]
            }
            """.formatted(", { EulerKeys [(3, 0, 0, 0)] }".repeat(18));

    @TempDir
    Path folder;

    private Path corpses(String statement) {
        return new Bench(folder).write("dead.modw", "corpses dead { fixed corpse a " + statement + " }");
    }

    private static Corpse corpseIn(Asset asset) {
        return ((CorpseArray) Bench.rootOf(asset)).getCorpses().get(0);
    }

    private static void assertBoneAt(Corpse corpse, int bone, float... place) {
        assertThat(Corpses.bonePositions(corpse).get(bone).toFloats()).containsExactly(place, within(0.01f));
    }

    @Test
    void theFrameIsPosedOnTheBodyAndStandsOnThePoint() {
        new Bench(folder).write("doll.modw", BODY + FALL);
        Corpse last = corpseIn(Bench.asset(corpses(": doll animation fall")));
        assertBoneAt(last, 0, 0, 1, 0);
        assertBoneAt(last, 18, 0, 19, 0);
        assertThat(last.getBoundingBox().getMax()[1]).isCloseTo(22, within(0.01f));
        assertBoneAt(corpseIn(Bench.asset(corpses(": doll animation fall frame 1"))), 10, 7.07f, 12.07f, 0);
        Corpse placed = corpseIn(
                Bench.asset(corpses(": ONCCother body doll animation fall frame 0 at (100, 20, 0) facing 90")));
        assertBoneAt(placed, 0, 100, 29, 0);
        assertBoneAt(placed, 18, 100, 29, -18);
    }

    @Test
    void everyFormOfTheAnimationGivesTheSameBytes() {
        Bench bench = new Bench(folder);
        String statement = "corpses dead { fixed corpse a : doll animation fall frame 1 }";
        List<Asset> together = Bench.input(bench.write("one/all.modw", statement + BODY + FALL))
                .assets();
        for (Form form : List.of(Form.ONI, Form.XML, Form.MODW)) {
            together.stream()
                    .skip(1)
                    .forEach(asset -> bench.write(form + "/" + asset.name() + "." + form, asset.encode(form)));
            assertThat(Bench.asset(bench.write(form + "/dead.modw", statement)).encode(Form.ONI))
                    .isEqualTo(together.get(0).encode(Form.ONI));
        }
    }

    @Test
    void eachMistakeIsNamed() {
        Bench bench = new Bench(folder);
        bench.write(
                "doll.modw",
                BODY + FALL + "asset ONCC ghost {} asset ONCC far { BodySet @TRBSaway } asset TRBS hollow {}");
        bench.write("aim.modw", FALL.replace("fall {", "aim { Flags overlay"));
        bench.write("broken.modw", FALL.replace("fall", "broken").replace("9, 5, 1", "9"));
        bench.write("knot.modw", BODY.replace("doll", "knot").replace("Child 7", "Child 2"));
        Map.ofEntries(
                        Map.entry(": doll animation fall frame 3", "'fall' has the frames 0 to 2, and no frame 3"),
                        Map.entry(": doll animation fall frame -1", "and no frame -1"),
                        Map.entry(": doll animation TRAMgone", "needs the content of 'TRAMgone'"),
                        Map.entry(": doll animation broken", "'TRAMbroken', which cannot be read"),
                        Map.entry(": doll animation aim", "'aim' is an overlay"),
                        Map.entry(": doll animation OBANfall", "needs TRAM here"),
                        Map.entry(": ONCCgone animation fall", "needs the content of 'ONCCgone'"),
                        Map.entry(": far animation fall", "needs the content of 'TRBSaway'"),
                        Map.entry(": ghost animation fall", "'ghost' has no body"),
                        Map.entry(": doll body hollow animation fall", "'hollow' leads to no TRCM"),
                        Map.entry(": knot animation fall", "does not lead from the pelvis to each bone once"),
                        Map.entry("animation fall", "the corpse has no class"),
                        Map.entry(": doll frame 1", "the corpse names none"))
                .forEach((statement, message) -> assertThat(Bench.check(corpses(statement)))
                        .as(statement)
                        .singleElement()
                        .extracting(Finding::message)
                        .asString()
                        .contains(message));
    }

    @Test
    void anEditOfTheAnimationMovesTheCorpse() {
        Bench bench = new Bench(folder);
        bench.write("doll.modw", BODY);
        Path fall = bench.write("fall.modw", FALL);
        Path dead = corpses(": doll animation fall");
        LiveMod mod = new LiveMod(folder, true);
        Supplier<Corpse> corpse = () -> corpseIn(mod.members().stream()
                .filter(member -> member.file().equals(dead))
                .findFirst()
                .orElseThrow()
                .assets()
                .get(0));
        assertBoneAt(corpse.get(), 0, 0, 1, 0);
        mod.edit(fall, FALL.replace("5, 1]", "5, 2]"));
        assertBoneAt(corpse.get(), 0, 0, 2, 0);
    }

    /** The game's own tools worked out the extents from a posed body, so they are a witness to the conventions. */
    @Test
    void theLimbsOfRealAttacksAreWhereTheirExtentsSay() throws IOException {
        Path compiled = TestData.shared("oni-public/michelePerilli+oni-mods/compiled");
        Files.copy(TestData.find(compiled, "TRBS.*").get(0), folder.resolve("TRBSagent.oni"));
        for (String name : List.of("TRAMTCSCOMcomb_p", "TRAMTCSCOMcomb_k_k", "TRAMTCSCOMkick_fw")) {
            Path file = Files.copy(compiled.resolve(name + ".oni"), folder.resolve(name + ".oni"));
            MoveAttack attack = ((CharacterAnimation) Bench.rootOf(Bench.asset(file)))
                    .getAttacks()
                    .get(0);
            int frame = (attack.getStart() + attack.getEnd()) / 2;
            AttackExtent extent = attack.getExtents().get(frame - attack.getStart());
            Corpse corpse = corpseIn(Bench.asset(corpses(": ONCCa body agent animation " + name + " frame " + frame)));
            Vector tip = Corpses.bonePositions(corpse)
                    .get(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(attack.getBones()));
            assertThat(tip.y()).as(name).isBetween(extent.getMinY() - 1.0, extent.getMaxY() + 1.0);
            assertThat(tip.z()).as(name).isCloseTo(extent.getLength(), within(3.0));
        }
    }
}
