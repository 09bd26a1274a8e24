package org.modwright.level.assembly;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Placement;
import org.modwright.oni.Library;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.fixture.ConsoleClass;
import org.modwright.oni.model.fixture.DoorClass;
import org.modwright.oni.model.fixture.FurnitureClass;
import org.modwright.oni.model.fixture.FurniturePart;
import org.modwright.oni.model.fixture.TriggerClass;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.weapon.TurretClass;
import org.modwright.oni.scene.MeshScenes;
import org.modwright.schema.layout.Link;

/** The fixed shapes of the classes of placed objects. */
final class ClassShapes {
    /**
     * One mesh of a class.
     *
     * @param flags of GunkFlag
     */
    record Part(org.modwright.oni.model.mesh.Mesh stored, Mesh mesh, int flags) {}

    /** @param scale is not in the meshes, since the game applies it to a door's leaves */
    record Shape(List<Part> parts, List<Particle> particles, Vector scale) {}

    /** A class needs something that is not there. */
    static final class MissingPartException extends Exception {
        MissingPartException(String name) {
            super(name, null, false, false);
        }
    }

    private final Library library;
    private final Map<String, Shape> known = new HashMap<>();

    /** @param given by the full names of classes, which then are not looked for */
    ClassShapes(Library library, Map<String, Shape> given) {
        this.library = library;
        known.putAll(given);
    }

    /** The message of a failure is the full name of what is missing. */
    Shape of(Link.Named type) throws MissingPartException {
        Shape shape = known.get(type.name());
        if (shape == null) {
            shape = of(follow(type, Instance.class).orElseThrow());
            known.put(type.name(), shape);
        }
        return shape;
    }

    private Shape of(Instance type) throws MissingPartException {
        if (type instanceof FurnitureClass furniture) {
            List<Part> parts = new ArrayList<>();
            for (FurniturePart part : furniture.getParts()) {
                parts.addAll(single(part.getGeometry(), part.getGunkFlags()).parts);
            }
            List<Particle> particles = follow(furniture.getParticles(), ParticleArray.class)
                    .<List<Particle>>map(ParticleArray::getParticles)
                    .orElse(List.of());
            return new Shape(parts, particles, Placement.UNSCALED);
        }
        if (type instanceof DoorClass door) {
            Vector scale = follow(door.getAnimation(), ObjectAnimation.class)
                    .map(animation -> Placement.of(Matrix.at(animation.getBaseTransform(), 0))
                            .scale())
                    .orElse(Placement.UNSCALED);
            return new Shape(partsOf(door.getGeometries().get(0)), List.of(), scale);
        }
        if (type instanceof ConsoleClass console) {
            return new Shape(partsOf(console.getConsoleGeometry()), List.of(), Placement.UNSCALED);
        }
        if (type instanceof TriggerClass trigger) {
            return single(trigger.getBaseGeometry(), trigger.getBaseGunkFlags());
        }
        return type instanceof TurretClass turret
                ? single(turret.getBaseGeometry(), turret.getBaseGunkFlags())
                : single(Link.NONE, 0);
    }

    private List<Part> partsOf(Link geometry) throws MissingPartException {
        Optional<FurnitureClass> furniture = follow(geometry, FurnitureClass.class);
        return furniture.isPresent() ? of(furniture.get()).parts : List.of();
    }

    private Shape single(Link geometry, int flags) throws MissingPartException {
        List<Part> parts = follow(geometry, org.modwright.oni.model.mesh.Mesh.class)
                .flatMap(stored -> MeshScenes.of("", stored, library).map(mesh -> new Part(stored, mesh, flags)))
                .stream()
                .toList();
        return new Shape(parts, List.of(), Placement.UNSCALED);
    }

    private <T extends Instance> Optional<T> follow(Link link, Class<T> type) throws MissingPartException {
        Optional<T> target = library.find(link, type);
        if (target.isEmpty() && link instanceof Link.Named named) {
            throw new MissingPartException(named.name());
        }
        return target;
    }
}
