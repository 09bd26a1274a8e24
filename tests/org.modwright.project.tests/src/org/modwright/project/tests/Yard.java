package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;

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

    private Yard() {}

    /** A floor, and the shut door. */
    static byte[] world() {
        return """
                asset AKEV yard { Points @points Quads @quads }
                embedded asset PNTA points { BoundingBox { Max (100, 20, 50) } BoundingSphere { Radius 200 }
                  Positions [(0, 0, 0), (0, 0, 50), (100, 0, 50), (100, 0, 0), (10, 0, 1), (30, 0, 1), (30, 20, 1), (10, 20, 1)] }
                embedded asset AGQG quads { Quads [{ Points [0, 1, 2, 3] ObjectId -1 }, { Points [4, 5, 6, 7] ObjectId 50331656 }] }
                """.getBytes(UTF_8);
    }

    /** Writes it with one text replaced by another, wherever that stands. */
    static Path write(Bench bench, String folder, String from, String to) {
        assertThat(LEVEL + PLACED + CLASSES).contains(from);
        bench.write(folder + "/world.modw", world());
        bench.write(folder + "/level.modw", LEVEL.replace(from, to));
        bench.write(folder + "/classes.modw", CLASSES.replace(from, to));
        return bench.write(folder + "/placed.modw", PLACED.replace(from, to)).getParent();
    }
}
