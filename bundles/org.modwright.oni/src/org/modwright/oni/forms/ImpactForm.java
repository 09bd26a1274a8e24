package org.modwright.oni.forms;

import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_EFFECTS;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_SOUND;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.emf.ecore.EClass;
import org.modwright.oni.model.surface.ImpactEffect;
import org.modwright.oni.model.surface.ImpactEffects;
import org.modwright.oni.model.surface.ImpactEntry;
import org.modwright.oni.model.surface.ImpactMaterial;
import org.modwright.oni.model.surface.ImpactParticle;
import org.modwright.oni.model.surface.ImpactSound;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/**
 * ONIE: two tables of names, a node for each impact, tables of particles, sounds and effects, and a node for each pair
 * of an impact and a material. The model is the tree that these spell out; the tables are written as OniSplit orders them.
 */
final class ImpactForm extends DataForm<ImpactEffects> {
    static final int COUNTS_AT = 12;
    static final int NODE_SIZE = 8;
    static final int PARTICLE_COUNT_AT = 8;
    static final int SOUND_AT = 12;
    static final int FIRST_PARTICLE_AT = 16;
    static final int NONE = -1;
    private static final int VERSION = 2;

    /** An effect with the indices that it is stored with. */
    private record Stored(ImpactEffect effect, int sound, int firstParticle) {}

    ImpactForm() {
        super("ImpactEffects", "BINAEINO", "EINO", "ImpactEffects");
    }

    @Override
    public EClass type() {
        return IMPACT_EFFECTS;
    }

    @Override
    ImpactEffects read(PartInput in) throws UnreadablePartException {
        ImpactEffects table = in.struct(type(), ImpactEffects.class);
        checkVersion(in.numberAt(DiskType.U32, HEADER_SIZE), VERSION, HEADER_SIZE);
        new ImpactTables(in).fill(table);
        return table;
    }

    @Override
    void write(ImpactEffects table, PartOutput out) {
        Map<String, Integer> indices = new HashMap<>();
        List<ImpactMaterial> materials = new ArrayList<>();
        List<ImpactParticle> particles = new ArrayList<>();
        List<ImpactSound> sounds = new ArrayList<>();
        List<Map<Integer, List<Stored>>> tree = new ArrayList<>();
        for (ImpactEntry impact : table.getImpacts()) {
            Map<Integer, List<Stored>> byMaterial = new TreeMap<>();
            tree.add(byMaterial);
            for (ImpactMaterial material : impact.getMaterials()) {
                int index = indices.computeIfAbsent(material.getName(), fresh -> materials.size());
                if (index == materials.size()) {
                    materials.add(material);
                }
                for (ImpactEffect effect : material.getEffects()) {
                    boolean silent = StructLayout.of(IMPACT_SOUND).isBlank(effect.getSound());
                    byMaterial
                            .computeIfAbsent(index, fresh -> new ArrayList<>())
                            .add(new Stored(
                                    effect,
                                    silent ? NONE : sounds.size(),
                                    effect.getParticles().isEmpty() ? NONE : particles.size()));
                    sounds.addAll(silent ? List.of() : List.of(effect.getSound()));
                    particles.addAll(effect.getParticles());
                }
            }
        }

        out.add(table);
        table.getImpacts().forEach(out::add);
        materials.forEach(out::add);
        int nodes = 0;
        for (int impact = 0; impact < tree.size(); impact++) {
            addNode(impact, tree.get(impact).size(), nodes, out);
            nodes += tree.get(impact).size();
        }
        particles.forEach(out::add);
        sounds.forEach(out::add);
        int effects = writeEffects(tree, out);
        int[] counts = {tree.size(), materials.size(), particles.size(), sounds.size(), effects, nodes};
        for (int i = 0; i < counts.length; i++) {
            out.put(DiskType.U32, COUNTS_AT + i * Integer.BYTES, counts[i]);
        }
    }

    /** Writes the effects and then the nodes that lead to them. Gives the number of effects. */
    private static int writeEffects(List<Map<Integer, List<Stored>>> tree, PartOutput out) {
        PartOutput nodes = new PartOutput();
        int count = 0;
        for (int impact = 0; impact < tree.size(); impact++) {
            for (Map.Entry<Integer, List<Stored>> material : tree.get(impact).entrySet()) {
                addNode(material.getKey(), material.getValue().size(), count, nodes);
                for (Stored stored : material.getValue()) {
                    int at = out.add(stored.effect());
                    out.put(DiskType.U16, at, impact);
                    out.put(DiskType.U16, at + Short.BYTES, material.getKey());
                    out.put(
                            DiskType.U16,
                            at + PARTICLE_COUNT_AT,
                            stored.effect().getParticles().size());
                    out.put(DiskType.I32, at + SOUND_AT, stored.sound());
                    out.put(DiskType.I32, at + FIRST_PARTICLE_AT, stored.firstParticle());
                    count++;
                }
            }
        }
        out.add(nodes.toBytes());
        return count;
    }

    private static void addNode(int index, int count, int first, PartOutput out) {
        out.add(DiskType.U16, index);
        out.add(DiskType.U16, count);
        out.add(DiskType.U32, first);
    }
}
