package org.modwright.project.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Source;
import org.modwright.geometry.Vector;
import org.modwright.level.Phases;
import org.modwright.level.world.CompiledWorld;
import org.modwright.level.world.Surface;
import org.modwright.level.world.WorldCompiler;
import org.modwright.level.world.WorldInput;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.OniWriter;
import org.modwright.oni.derive.BakedKind;
import org.modwright.oni.environment.Quads;

/** A small level that breaks no rule, in several files. */
final class Yard {
    static final String LEVEL = """
            level yard {
              environment AKEVyard
              door 1 { geometry M3GMleaf }
              door 1 second { geometry M3GMleaf }
              quads door 8 { 1 }
              object fan { script 12 geometry M3GMfan particle dust : dust }
              particle stain : stain at (10, 4, 10)
              character clerk : ONCCclerk { script 2 flag 7 }
            }
            """;

    static final String PLACED = """
            placed {
              character hero : ONCChero { at (10, 0, 10) flags is_player }
              character guard : ONCCguard { at (20, 0, 20) patrol 3 combat 2 flags random_costume }
              flag { id 7 at (30, 0, 30) }
              flag { id 9 at (80, 0, 30) }
              patrol_path round { id 3 loop { move_to_flag 7 move_to_flag 9 } }
              door : DOORgate { id 1 object_id 8 at (20, 0, 1) flags double_door texture TXMPPAINT }
              console : CONSpanel { id 4 unlock_door 1 lock_door 65535 activate_alarm 255 }
              trigger : TRIGbeam {}
              trigger_volume porch { id 1 size (10, 10, 10) }
              trigger_volume step { id 2 size (10, 10, 10) parent 1 }
              furniture : OFGAlamp { particle_prefix lamp }
              combat_profile { id 2 }
            }
            """;

    static final String CLASSES = """
            asset DOOR gate { Geometries [@OFGAgate, none] Animation @OBANgate }
            asset TRIG beam { Animation @OBANbeam }
            asset OFGA lamp { Particles @glow }
            embedded particles glow { particle bulb : dust }
            asset ONCC guard { Variant @ONCVguard }
            asset ParticleClass dust { Properties { HasAttachmentMatrix true } }
            asset ParticleClass stain { Appearance { DisplayType decal } }
            asset TXMP PAINT { Width 1 Height 1 Pixels "0000" }
            asset ONLD yard { LevelNumber 30 }
            """;

    private static final byte[] WORLD = compileWorld();

    private Yard() {}

    /** Quad 0 is the floor, which scripts know as 1, and quad 1 the shut door. */
    private static byte[] compileWorld() {
        WorldInput input = new WorldInput(Place.startOf(Source.ofBinary("yard")));
        List<Vector> floor = List.of(Vector.ZERO, new Vector(0, 0, 50), new Vector(100, 0, 50), new Vector(100, 0, 0));
        List<Vector> door =
                List.of(new Vector(10, 0, 1), new Vector(30, 0, 1), new Vector(30, 20, 1), new Vector(10, 20, 1));
        Surface ground = new Surface("ground", 0, 1, Quads.NO_OBJECT, "floor", input.place());
        input.scenery().add(floor, ground);
        input.scenery()
                .add(
                        door,
                        new Surface(
                                "ground",
                                0,
                                Surface.NO_SCRIPT,
                                BakedKind.pack(BakedKind.DOOR.number(), 8),
                                "door",
                                input.place()));
        input.rooms().add(floor, ground);
        CompiledWorld world =
                WorldCompiler.compile(input, new Findings(), Phases.NONE).orElseThrow();
        return OniWriter.write(OniFiles.of("AKEVyard", OniFiles.reachableFrom(List.of(world.environment()))));
    }

    /** Writes it with one text replaced by another, wherever that stands. */
    static Path write(Bench bench, String folder, String from, String to) {
        assertThat(LEVEL + PLACED + CLASSES).contains(from);
        bench.write(folder + "/AKEVyard.oni", WORLD);
        bench.write(folder + "/level.modw", LEVEL.replace(from, to));
        bench.write(folder + "/classes.modw", CLASSES.replace(from, to));
        return bench.write(folder + "/placed.modw", PLACED.replace(from, to)).getParent();
    }
}
