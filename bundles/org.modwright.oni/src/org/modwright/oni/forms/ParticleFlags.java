package org.modwright.oni.forms;

import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_APPEARANCE__DISPLAY_TYPE;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_CLASS__OTHER_FLAGS1;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_CLASS__OTHER_FLAGS2;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_OPTIONS__DISABLE_DETAIL_LEVEL;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.oni.model.effect.DisplayType;
import org.modwright.oni.model.effect.ParticleClass;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** The two words of flags of a particle class, taken as 64 bits, which the model spreads over its sections. */
final class ParticleFlags {
    private static final int AT = 12;
    private static final int SPRITE_SHIFT = 5;
    private static final long SPRITE = 7L << SPRITE_SHIFT;
    private static final int DETAIL_SHIFT = 37;
    private static final long DETAIL = 3L << DETAIL_SHIFT;

    /** The bits of Geometry, Vector and Decal. The first that is set counts; with none, the bits of a sprite do. */
    private static final List<Long> DISPLAYS = List.of(1L << 8, 1L << 59, 1L << 55);

    private ParticleFlags() {}

    /** The fields that are one bit each. */
    static List<Slot> switchesOf(ParticleClass particle) {
        return Stream.of(particle.getOptions(), particle.getProperties(), particle.getAppearance())
                .flatMap(
                        section -> StructLayout.of(section).fields().stream().map(field -> new Slot(section, field, 0)))
                .filter(slot -> !slot.field().annotation("bit").isEmpty())
                .toList();
    }

    private static void eachSwitch(ParticleClass particle, BiConsumer<Slot, Integer> visitor) {
        switchesOf(particle)
                .forEach(slot ->
                        visitor.accept(slot, Integer.valueOf(slot.field().annotation("bit"))));
    }

    /** The bits that a display type settles. */
    private static long maskOf(int display) {
        int rank = display - DisplayType.GEOMETRY_VALUE;
        return DISPLAYS.stream()
                .limit(rank < 0 ? DISPLAYS.size() : rank + 1)
                .reduce(rank < 0 ? SPRITE : 0, (a, b) -> a | b);
    }

    static void read(ParticleClass particle, PartInput in) {
        long flags = in.numberAt(DiskType.U32, AT) | in.numberAt(DiskType.U32, AT + Integer.BYTES) << Integer.SIZE;
        int display = IntStream.range(0, DISPLAYS.size())
                .filter(rank -> (flags & DISPLAYS.get(rank)) != 0)
                .map(rank -> DisplayType.GEOMETRY_VALUE + rank)
                .findFirst()
                .orElse((int) ((flags & SPRITE) >> SPRITE_SHIFT));
        particle.getAppearance().setDisplayType(display);
        particle.getOptions().setDisableDetailLevel((int) ((flags & DETAIL) >> DETAIL_SHIFT));
        BitSet others = BitSet.valueOf(new long[] {flags & ~DETAIL & ~maskOf(display)});
        eachSwitch(particle, (slot, bit) -> {
            slot.set(others.get(bit) ? 1 : 0);
            others.clear(bit);
            in.liesAt(slot.owner(), slot.field().feature(), AT + bit / Byte.SIZE, 1);
        });
        long rest = others.isEmpty() ? 0 : others.toLongArray()[0];
        particle.setOtherFlags1((int) rest);
        particle.setOtherFlags2((int) (rest >>> Integer.SIZE));
        in.liesAt(particle.getAppearance(), PARTICLE_APPEARANCE__DISPLAY_TYPE, AT, Long.BYTES);
        in.liesAt(particle.getOptions(), PARTICLE_OPTIONS__DISABLE_DETAIL_LEVEL, AT + Integer.BYTES, 1);
        in.liesAt(particle, PARTICLE_CLASS__OTHER_FLAGS1, AT, Integer.BYTES);
        in.liesAt(particle, PARTICLE_CLASS__OTHER_FLAGS2, AT + Integer.BYTES, Integer.BYTES);
    }

    static void write(ParticleClass particle, PartOutput out) {
        int display = particle.getAppearance().getDisplayType();
        int rank = Math.min(display - DisplayType.GEOMETRY_VALUE, DISPLAYS.size() - 1);
        long others =
                Integer.toUnsignedLong(particle.getOtherFlags1()) | (long) particle.getOtherFlags2() << Integer.SIZE;
        BitSet flags = BitSet.valueOf(new long[] {
            (others & ~DETAIL & ~maskOf(display))
                    | (rank < 0 ? (long) display << SPRITE_SHIFT : DISPLAYS.get(rank))
                    | ((long) particle.getOptions().getDisableDetailLevel() << DETAIL_SHIFT & DETAIL)
        });
        eachSwitch(particle, (slot, bit) -> flags.set(bit, !slot.item().equals(0)));
        out.put(DiskType.U64, AT, flags.isEmpty() ? 0 : flags.toLongArray()[0]);
    }
}
