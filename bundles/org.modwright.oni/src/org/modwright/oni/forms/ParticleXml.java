package org.modwright.oni.forms;

import static org.modwright.oni.model.effect.EffectPackage.Literals.PARTICLE_CLASS;

import java.util.List;
import java.util.Set;
import org.modwright.oni.model.effect.ParticleClass;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.Respelling;
import org.modwright.schema.xml.XmlElement;
import org.modwright.schema.xml.XmlModelReader;

/** Reads a particle class. OniSplit takes each of its switches in any of the three sections that have some. */
final class ParticleXml implements Respelling {
    private static final Set<String> LABEL = Set.of("Name");

    private final ParticleClass strays =
            (ParticleClass) StructLayout.of(PARTICLE_CLASS).create();

    private ParticleXml() {}

    /** The name in the element is only a label: the file's name counts. */
    static ParticleClass read(XmlElement element, XmlModelReader reader) throws MalformedXmlException {
        ParticleXml dialect = new ParticleXml();
        ParticleClass particle =
                (ParticleClass) reader.respelling(dialect).struct(element, StructLayout.of(PARTICLE_CLASS), LABEL);
        List<Slot> switches = ParticleFlags.switchesOf(particle);
        List<Slot> strays = ParticleFlags.switchesOf(dialect.strays);
        for (int i = 0; i < switches.size(); i++) {
            if (!strays.get(i).item().equals(0)) {
                switches.get(i).set(strays.get(i).item());
            }
        }
        return particle;
    }

    @Override
    public String of(XmlElement element, FieldLayout field, String text) {
        return text;
    }

    @Override
    public boolean takes(XmlElement stray, XmlModelReader reader) throws MalformedXmlException {
        for (Slot slot : ParticleFlags.switchesOf(strays)) {
            if (slot.field().xml().name().equals(stray.name())) {
                reader.field(stray, slot.owner(), slot.field());
                return true;
            }
        }
        return false;
    }
}
