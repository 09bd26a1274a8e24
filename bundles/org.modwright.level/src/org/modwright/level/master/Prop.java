package org.modwright.level.master;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__PHYSICS_TYPE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__POSITION;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCALE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** What is said of a moving object, as a node of the scenery or in a list of its own. It has no mesh yet. */
final class Prop {
    final LevelObject object;
    final Origins origins;
    final Place place;
    final List<Clip> clips = new ArrayList<>();

    /** The model whose nodes are the objects, and the one node that is meant, if not all. */
    Optional<NamedFile> model = Optional.empty();

    Optional<String> node = Optional.empty();

    /** In place of a model: names of files, or their paths. */
    Optional<NamedFile> geometry = Optional.empty();

    Optional<NamedFile> animation = Optional.empty();

    private Prop(Elements xml, XmlElement element) {
        object = xml.make(LevelFactory.eINSTANCE.createLevelObject(), element);
        object.setScale(1);
        object.setRotation(Quaternions.stored(Rotation.NONE));
        origins = xml.parts().structs().origins();
        place = element.place();
    }

    /** Adds handlers for the elements that make a node a moving object. */
    static Prop ofNode(Elements xml, XmlElement element, Map<String, Elements.Handler> handlers) {
        Prop prop = new Prop(xml, element);
        handlers.put("ObjectFlags", xml.into(prop.object, LEVEL_OBJECT__FLAGS));
        handlers.put("Physics", xml.into(prop.object, LEVEL_OBJECT__PHYSICS_TYPE));
        handlers.put("Particles", child -> prop.readParticles(xml, child));
        handlers.put("Animation", child -> prop.clips.add(new Clip(xml, child)));
        return prop;
    }

    static Prop read(Elements xml, XmlElement element) throws MalformedXmlException {
        Prop prop = new Prop(xml, element);
        LevelObject object = prop.object;
        object.setName(element.attributes().getOrDefault("Name", ""));
        object.setScriptId(-1);
        Map<String, Elements.Handler> handlers = new HashMap<>();
        handlers.put("Name", xml.into(object, LEVEL_OBJECT__NAME));
        handlers.put("ScriptId", xml.into(object, LEVEL_OBJECT__SCRIPT_ID));
        handlers.put("Flags", xml.into(object, LEVEL_OBJECT__FLAGS));
        handlers.put("Physics", xml.into(object, LEVEL_OBJECT__PHYSICS_TYPE));
        handlers.put("Position", xml.into(object, LEVEL_OBJECT__POSITION));
        handlers.put("Scale", xml.into(object, LEVEL_OBJECT__SCALE));
        handlers.put(
                "Rotation",
                child -> object.setRotation(Quaternions.stored(Rotation.euler(Vector.of(xml.floats(child, 3))))));
        handlers.put("Particles", child -> prop.readParticles(xml, child));
        handlers.put("Geometry", child -> prop.geometry = nameIn(xml, child));
        handlers.put("Animation", child -> prop.animation = nameIn(xml, child));
        handlers.put(
                "Import",
                child ->
                        prop.model = xml.path(child, Map.of("Animation", clip -> prop.clips.add(new Clip(xml, clip)))));
        xml.children(element, handlers);
        if (prop.model.isPresent() && (prop.geometry.isPresent() || prop.animation.isPresent())) {
            xml.findings()
                    .report(
                            InputRules.REPEATED_FIELD,
                            element.place(),
                            element + " has <Import>, and so no <Geometry> or <Animation>");
        }
        return prop;
    }

    private static Optional<NamedFile> nameIn(Elements xml, XmlElement element) throws MalformedXmlException {
        return Optional.of(xml.text()).filter(name -> !name.isEmpty()).map(name -> xml.named(name, element));
    }

    /** Whether anything of a node's says that it moves. */
    boolean isStated() {
        return !clips.isEmpty()
                || !object.getParticle().isNone()
                || origins.isStated(object, LEVEL_OBJECT__FLAGS)
                || hasPhysics();
    }

    boolean hasPhysics() {
        return origins.isStated(object, LEVEL_OBJECT__PHYSICS_TYPE);
    }

    private void readParticles(Elements xml, XmlElement element) throws MalformedXmlException {
        ParticleArray array = object.getParticle()
                .target(ParticleArray.class)
                .orElseGet(() -> xml.make(LevelFactory.eINSTANCE.createParticleArray(), element));
        array.getParticles().addAll(ObjectFile.particles(xml, element));
        object.setParticle(array.getParticles().isEmpty() ? Link.NONE : new Link.Local(array));
    }
}
