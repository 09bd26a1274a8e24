package org.modwright.oni.forms;

import static org.modwright.oni.model.action.ActionPackage.Literals.PARTICLE_ACTION;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_CLASS;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_CLASS__INNER_SIZE_EXCESS;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_EMITTER;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_EVENTS;
import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_VARIABLE;

import java.util.Map;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.ByteText;
import org.modwright.oni.model.action.ParticleAction;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.effect.ParticleClass;
import org.modwright.oni.model.effect.ParticleEmitter;
import org.modwright.oni.model.effect.ParticleVariable;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;
import org.modwright.schema.xml.XmlModelWriter;

/** PAR3: a fixed part, and then the variables, one table of actions that the events share, and the emitters. */
final class ParticleForm extends DataForm<ParticleClass> {
    private static final int VERSION = 18;
    private static final int VERSION_AT = 10;
    private static final int VARIABLE_COUNT_AT = 24;
    private static final int ACTION_COUNT_AT = 26;
    private static final int EMITTER_COUNT_AT = 28;

    /** For each event, the index of its first action and of the one after its last. */
    private static final int RANGES_AT = 32;

    ParticleForm() {
        super("ParticleClass", "BINA3RAP", "3RAP", "Particle");
    }

    @Override
    public EClass type() {
        return PARTICLE_CLASS;
    }

    @Override
    ParticleClass read(PartInput in) throws UnreadablePartException {
        in.need(VERSION_AT + Short.BYTES, "the header");
        checkVersion(in.numberAt(DiskType.U16, VERSION_AT), VERSION, VERSION_AT);
        ParticleClass particle = in.struct(type(), ParticleClass.class);
        ParticleFlags.read(particle, in);
        particle.getVariables()
                .addAll(in.structs(
                        in.numberAt(DiskType.U16, VARIABLE_COUNT_AT), PARTICLE_VARIABLE, ParticleVariable.class));
        Shares<ParticleAction> actions = new Shares<>(
                in.structs(in.numberAt(DiskType.U16, ACTION_COUNT_AT), PARTICLE_ACTION, ParticleAction.class),
                "action");
        particle.getEmitters()
                .addAll(in.structs(
                        in.numberAt(DiskType.U16, EMITTER_COUNT_AT), PARTICLE_EMITTER, ParticleEmitter.class));
        int at = RANGES_AT;
        for (FieldLayout event : StructLayout.of(PARTICLE_EVENTS).fields()) {
            long first = in.numberAt(DiskType.U16, at);
            long end = in.numberAt(DiskType.U16, at + Short.BYTES);
            if (end < first) {
                throw PartInput.unusual(at, "the actions of " + event.name() + " end before they start");
            }
            event.set(particle.getEvents(), actions.take(first, end - first, at));
            in.liesAt(particle.getEvents(), event.feature(), at, Integer.BYTES);
            at += Integer.BYTES;
        }
        actions.checkAllTaken(ACTION_COUNT_AT);
        particle.setInnerSizeExcess((short) (in.numberAt(DiskType.U16, HEADER_SIZE) - (in.position() - HEADER_SIZE)));
        in.liesAt(particle, PARTICLE_CLASS__INNER_SIZE_EXCESS, HEADER_SIZE, Short.BYTES);
        return particle;
    }

    @Override
    void write(ParticleClass particle, PartOutput out) {
        out.add(particle);
        ParticleFlags.write(particle, out);
        particle.getVariables().forEach(out::add);
        int at = RANGES_AT;
        int actions = 0;
        for (FieldLayout event : StructLayout.of(PARTICLE_EVENTS).fields()) {
            out.put(DiskType.U16, at, actions);
            for (int i = 0; i < event.length(particle.getEvents()); i++, actions++) {
                out.add((EObject) event.item(particle.getEvents(), i));
            }
            out.put(DiskType.U16, at + Short.BYTES, actions);
            at += Integer.BYTES;
        }
        particle.getEmitters().forEach(out::add);
        out.put(DiskType.U16, VARIABLE_COUNT_AT, particle.getVariables().size());
        out.put(DiskType.U16, ACTION_COUNT_AT, actions);
        out.put(DiskType.U16, EMITTER_COUNT_AT, particle.getEmitters().size());
        out.put(DiskType.U16, HEADER_SIZE, out.size() - HEADER_SIZE + particle.getInnerSizeExcess());
    }

    @Override
    public Instance readXml(XmlElement element, XmlModelReader structs) throws MalformedXmlException {
        return ParticleXml.read(element, structs);
    }

    @Override
    public void writeXml(String fullName, Instance model, XmlModelWriter out) {
        out.struct("Particle", Map.of("Name", ByteText.printable(heading().shortName(fullName))), model);
    }
}
