package org.modwright.oni.forms;

import static org.modwright.oni.model.melee.MeleePackage.Literals.MELEE_MOVE;
import static org.modwright.oni.model.melee.MeleePackage.Literals.MELEE_TECHNIQUE;

import java.util.ArrayList;
import java.util.List;
import org.modwright.oni.model.melee.MeleeData;
import org.modwright.oni.model.melee.MeleeMove;
import org.modwright.oni.model.melee.MeleeTechnique;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** The lists of a melee profile: four counts end its fixed part, and the techniques share one table of moves. */
final class MeleeTechniques {
    private static final int COUNTS_SIZE = 16;
    private static final int MOVE_COUNT_AT = 80;
    private static final int FIRST_MOVE_AT = 84;

    private MeleeTechniques() {}

    private static List<List<MeleeTechnique>> listsOf(MeleeData profile) {
        return List.of(profile.getAttacks(), profile.getEvades(), profile.getManeuvers());
    }

    static void read(MeleeData profile, PartInput in) throws UnreadablePartException {
        int at = in.position();
        int countAt = at - COUNTS_SIZE;
        for (List<MeleeTechnique> list : listsOf(profile)) {
            list.addAll(in.structs(in.numberAt(DiskType.U32, countAt), MELEE_TECHNIQUE, MeleeTechnique.class));
            countAt += Integer.BYTES;
        }
        Shares<MeleeMove> moves =
                new Shares<>(in.structs(in.numberAt(DiskType.U32, countAt), MELEE_MOVE, MeleeMove.class), "move");
        for (List<MeleeTechnique> list : listsOf(profile)) {
            for (MeleeTechnique technique : list) {
                long first = in.numberAt(DiskType.U32, at + FIRST_MOVE_AT);
                technique
                        .getMoves()
                        .addAll(moves.take(first, in.numberAt(DiskType.U32, at + MOVE_COUNT_AT), at + MOVE_COUNT_AT));
                at += StructLayout.of(technique).size();
            }
        }
        moves.checkAllTaken(countAt);
    }

    static void write(MeleeData profile, PartOutput out) {
        int countAt = out.size() - COUNTS_SIZE;
        List<MeleeMove> moves = new ArrayList<>();
        for (List<MeleeTechnique> list : listsOf(profile)) {
            out.put(DiskType.U32, countAt, list.size());
            countAt += Integer.BYTES;
            for (MeleeTechnique technique : list) {
                int at = out.add(technique);
                out.put(DiskType.U32, at + MOVE_COUNT_AT, technique.getMoves().size());
                out.put(DiskType.U32, at + FIRST_MOVE_AT, moves.size());
                moves.addAll(technique.getMoves());
            }
        }
        out.put(DiskType.U32, countAt, moves.size());
        moves.forEach(out::add);
    }
}
