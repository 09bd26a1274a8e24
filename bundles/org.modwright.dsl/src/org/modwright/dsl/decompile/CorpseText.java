package org.modwright.dsl.decompile;

import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__BOUNDING_BOX;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__CHARACTER_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.CORPSE__TRANSFORMS;

import java.util.Arrays;
import java.util.List;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.Matrix;
import org.modwright.oni.derive.Corpses;
import org.modwright.oni.model.base.Box;
import org.modwright.oni.model.level.Corpse;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.schema.check.ModelDiff;
import org.modwright.schema.layout.StructLayout;

/** A list of corpses. The empty slots at its end are left out, and the counts too where they follow from it. */
record CorpseText(Lines out, Parts parts, FieldText fields) {
    static String header(CorpseArray array) {
        int listed = listed(array);
        int capacity = array.getCorpses().size();
        return Lines.words(
                capacity == Corpses.usualCapacity(listed) ? "" : "capacity " + capacity,
                array.getFixedCount() == fixed(array) ? "" : "fixed " + array.getFixedCount(),
                array.getUsedCount() == listed ? "" : "used " + array.getUsedCount());
    }

    static int listed(CorpseArray array) {
        List<Corpse> slots = array.getCorpses();
        int listed = slots.size();
        while (listed > fixed(array) && isBlank(slots.get(listed - 1))) {
            listed--;
        }
        return listed;
    }

    static String bounds(Box box) {
        return Lines.words("bounds", Literals.tuple(box.getMin()), Literals.tuple(box.getMax()));
    }

    private static int fixed(CorpseArray array) {
        return array.getFixedCount() > array.getCorpses().size() ? 0 : Math.max(0, array.getFixedCount());
    }

    private static boolean isBlank(Corpse corpse) {
        return StructLayout.of(corpse).isBlank(corpse);
    }

    void writeAll(CorpseArray array) {
        int listed = listed(array);
        for (int slot = 0; slot < listed; slot++) {
            Corpse corpse = array.getCorpses().get(slot);
            String modifier = slot < fixed(array) ? "fixed" : "";
            out.gap();
            if (isBlank(corpse)) {
                out.line(modifier, "slot");
            } else if (corpse.getCharacterClass().isNone()) {
                out.block(Lines.words(modifier, "slot"), () -> fields.residue(corpse, List.of()));
            } else {
                String name = corpse.getName().isEmpty() ? "" : Literals.name(corpse.getName());
                String characterClass = parts.reference(corpse.getCharacterClass(), "ONCC");
                out.block(Lines.words(modifier, "corpse", name, ":", characterClass), () -> writeBody(corpse));
            }
        }
        fields.residue(array, array.eClass().getEAllStructuralFeatures());
    }

    private void writeBody(Corpse corpse) {
        List<String> bones = OniDefaults.BONES.words();
        for (int bone = 0; bone < bones.size(); bone++) {
            float[] matrix = Arrays.copyOfRange(corpse.getTransforms(), bone * Matrix.WIDTH, (bone + 1) * Matrix.WIDTH);
            out.line("bone", bones.get(bone), PoseText.inBraces(matrix));
        }
        if (!ModelDiff.same(corpse.getBoundingBox(), Corpses.boxAround(corpse))) {
            out.line(bounds(corpse.getBoundingBox()));
        }
        fields.residue(
                corpse, List.of(CORPSE__NAME, CORPSE__CHARACTER_CLASS, CORPSE__TRANSFORMS, CORPSE__BOUNDING_BOX));
    }
}
