package org.modwright.oni.forms;

import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_EFFECT;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_ENTRY;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_MATERIAL;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_PARTICLE;
import static org.modwright.oni.model.surface.SurfacePackage.Literals.IMPACT_SOUND;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.modwright.oni.model.surface.ImpactEffect;
import org.modwright.oni.model.surface.ImpactEffects;
import org.modwright.oni.model.surface.ImpactEntry;
import org.modwright.oni.model.surface.ImpactMaterial;
import org.modwright.oni.model.surface.ImpactParticle;
import org.modwright.oni.model.surface.ImpactSound;
import org.modwright.oni.model.surface.SurfaceFactory;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.StructLayout;

/** Reads the tables of an ONIE into a tree. Each effect names its own impact and material, so the nodes add nothing. */
final class ImpactTables {
    private final PartInput in;
    private final List<ImpactEntry> impacts;
    private final List<ImpactMaterial> materials;
    private final Shares<ImpactParticle> particles;
    private final Shares<ImpactSound> sounds;
    private final int effectsAt;
    private final List<ImpactEffect> effects;

    ImpactTables(PartInput in) throws UnreadablePartException {
        this.in = in;
        impacts = in.structs(count(0), IMPACT_ENTRY, ImpactEntry.class);
        materials = in.structs(count(1), IMPACT_MATERIAL, ImpactMaterial.class);
        in.skip(count(0) * ImpactForm.NODE_SIZE, "the nodes of the impacts");
        particles = new Shares<>(in.structs(count(2), IMPACT_PARTICLE, ImpactParticle.class), "particle");
        sounds = new Shares<>(in.structs(count(3), IMPACT_SOUND, ImpactSound.class), "sound");
        effectsAt = in.position();
        effects = in.structs(count(4), IMPACT_EFFECT, ImpactEffect.class);
        in.skip(count(5) * ImpactForm.NODE_SIZE, "the nodes of the materials");
    }

    private long count(int index) {
        return in.numberAt(DiskType.U32, ImpactForm.COUNTS_AT + index * Integer.BYTES);
    }

    void fill(ImpactEffects table) throws UnreadablePartException {
        if (materials.stream().map(ImpactMaterial::getName).distinct().count() < materials.size()
                || (impacts.isEmpty() && !materials.isEmpty())) {
            throw PartInput.unusual(ImpactForm.COUNTS_AT, "it lists a material twice, or materials but no impact");
        }
        List<Map<Integer, List<ImpactEffect>>> tree = new ArrayList<>();
        impacts.forEach(impact -> tree.add(new TreeMap<>()));
        int at = effectsAt;
        for (ImpactEffect effect : effects) {
            int impact = (int) in.numberAt(DiskType.U16, at);
            int material = (int) in.numberAt(DiskType.U16, at + Short.BYTES);
            if (impact >= impacts.size() || material >= materials.size()) {
                throw PartInput.damaged(at, "an effect is for an impact or a material that is not listed");
            }
            addParts(effect, at);
            tree.get(impact)
                    .computeIfAbsent(material, fresh -> new ArrayList<>())
                    .add(effect);
            at += StructLayout.of(effect).size();
        }
        particles.checkAllTaken(ImpactForm.COUNTS_AT);
        sounds.checkAllTaken(ImpactForm.COUNTS_AT);

        // Materials are numbered as they are first mentioned. If that is not their order, the first impact lists all.
        List<Integer> mentioned = tree.stream()
                .flatMap(byMaterial -> byMaterial.keySet().stream())
                .distinct()
                .toList();
        if (!mentioned.equals(IntStream.range(0, materials.size()).boxed().toList())) {
            IntStream.range(0, materials.size()).forEach(index -> tree.get(0).putIfAbsent(index, List.of()));
        }
        for (int index = 0; index < impacts.size(); index++) {
            ImpactEntry impact = impacts.get(index);
            tree.get(index)
                    .forEach((material, own) -> impact.getMaterials().add(mention(materials.get(material), own)));
        }
        table.getImpacts().addAll(impacts);
    }

    private void addParts(ImpactEffect effect, int at) throws UnreadablePartException {
        long sound = in.numberAt(DiskType.I32, at + ImpactForm.SOUND_AT);
        if (sound != ImpactForm.NONE) {
            effect.setSound(sounds.take(sound, 1, at + ImpactForm.SOUND_AT).get(0));
        }
        int firstAt = at + ImpactForm.FIRST_PARTICLE_AT;
        effect.getParticles()
                .addAll(particles.take(
                        in.numberAt(DiskType.I32, firstAt),
                        in.numberAt(DiskType.U16, at + ImpactForm.PARTICLE_COUNT_AT),
                        firstAt));
    }

    /** The first mention of a material is the entry of the table, with its unused bytes. */
    private static ImpactMaterial mention(ImpactMaterial listed, List<ImpactEffect> own) {
        ImpactMaterial material = listed.eContainer() == null
                ? listed
                : StructLayout.blank(SurfaceFactory.eINSTANCE.createImpactMaterial());
        material.setName(listed.getName());
        material.getEffects().addAll(own);
        return material;
    }
}
