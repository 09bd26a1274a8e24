package org.modwright.level.master;

import static org.modwright.oni.model.level.LevelPackage.Literals.CHARACTER_SETUP;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__DECAL_SCALE;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__PARTICLE_CLASS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__TAG;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.geometry.Matrix;
import org.modwright.level.assembly.Memory;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.forms.CollectionXml;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.level.CharacterSetup;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleFlag;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.xml.CorpseList;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.StructLayout;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/**
 * What one of the files under a master's {@code <Objects>} holds. Once it has been read, nothing changes but that a
 * collection takes its objects in and numbers them.
 */
final class ObjectFile {
    private static final int LONGEST_CORPSE_NAME = 31;

    final Origins origins;
    final List<PlacedObject> placed = new ArrayList<>();
    final Set<ObjectKind> kinds = EnumSet.noneOf(ObjectKind.class);
    final List<NamedFile> classFiles = new ArrayList<>();
    final List<Particle> particles = new ArrayList<>();
    final List<Prop> props = new ArrayList<>();
    final List<CorpseList> corpses = new ArrayList<>();
    final List<CharacterSetup> characters = new ArrayList<>();

    ObjectFile(Source source, Memory.Making making) {
        origins = new Origins(source);
        Elements.readFile(
                origins,
                making.findings(),
                (xml, element) -> xml.dispatch(
                        "an object file",
                        element,
                        Map.of(
                                "Objects", list -> readPlaced(xml, list),
                                "ObjectCollection", list -> readPlaced(xml, list),
                                "Particles", list -> particles.addAll(particles(xml, list)),
                                "Physics",
                                        list -> xml.children(
                                                list, Map.of("Object", child -> props.add(Prop.read(xml, child)))),
                                "Corpses",
                                        list -> addCorpses(xml.parts()
                                                .corpses(
                                                        list,
                                                        path -> xml.named(path, list)
                                                                .resolve()
                                                                .ifPresent(making::uses))),
                                "CRSA", list -> addCorpses(xml.parts().corpsesOfInstance(list)),
                                "Characters",
                                        list -> xml.children(
                                                list,
                                                Map.of(
                                                        "Character",
                                                        child -> characters.add((CharacterSetup) xml.parts()
                                                                .structs()
                                                                .struct(
                                                                        child,
                                                                        StructLayout.of(CHARACTER_SETUP),
                                                                        Set.of())))))));
    }

    /** Whether anything of it goes into the ONLV. */
    boolean addsToLevel() {
        return !(particles.isEmpty() && props.isEmpty() && corpses.isEmpty() && characters.isEmpty());
    }

    private void readPlaced(Elements xml, XmlElement list) throws MalformedXmlException {
        List<PlacedObject> read = CollectionXml.read(
                        list, xml.parts().structs(), path -> classFiles.add(xml.named(path, list)))
                .getObjects();
        placed.addAll(read);
        read.forEach(object -> kinds.add(ObjectKind.of(object)));
        read.clear();
    }

    private void addCorpses(CorpseList list) {
        String name =
                ByteText.cut(String.valueOf(Path.of(origins.source().name()).getFileName()), LONGEST_CORPSE_NAME);
        Stream.concat(list.fixed().stream(), list.deletable().stream())
                .filter(corpse -> corpse.getName().isEmpty())
                .forEach(corpse -> corpse.setName(name));
        corpses.add(list);
    }

    static List<Particle> particles(Elements xml, XmlElement list) throws MalformedXmlException {
        List<Particle> found = new ArrayList<>();
        Elements.Handler reader = element -> {
            Particle particle = xml.make(LevelFactory.eINSTANCE.createParticle(), element);
            particle.setTransform(Matrix.IDENTITY.toFloats());
            particle.setDecalScale(new float[] {1, 1});
            xml.children(
                    element,
                    Map.of(
                            "Class", xml.into(particle, PARTICLE__PARTICLE_CLASS),
                            "Tag", xml.into(particle, PARTICLE__TAG),
                            "Transform",
                                    child -> particle.setTransform(xml.parts().matrix(child)),
                            "DecalScale", xml.into(particle, PARTICLE__DECAL_SCALE),
                            "Flags", xml.into(particle, PARTICLE__FLAGS)));
            // The other flags are the game's state, which an extracted level may well have.
            particle.setFlags(particle.getFlags() & ParticleFlag.NOT_INITIALLY_CREATED_VALUE);
            found.add(particle);
        };
        xml.children(list, Map.of("Particle", reader, "ENVPParticle", reader));
        return found;
    }
}
