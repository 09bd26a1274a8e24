package org.modwright.project.picture;

import java.util.List;
import java.util.Optional;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.fixture.ConsoleClass;
import org.modwright.oni.model.fixture.DoorClass;
import org.modwright.oni.model.fixture.TriggerClass;
import org.modwright.oni.model.weapon.TurretClass;
import org.modwright.oni.model.weapon.WeaponClass;
import org.modwright.schema.layout.Link;

/** The geometry of the classes that placed objects name. */
final class ClassModels {
    private ClassModels() {}

    /** The parts that stand at the object's position and do not move. */
    static Optional<List<Link>> partsOf(Instance type) {
        if (type instanceof ConsoleClass console) {
            return Optional.of(List.of(console.getConsoleGeometry(), console.getScreenGeometry()));
        }
        if (type instanceof TriggerClass trigger) {
            return Optional.of(List.of(trigger.getBaseGeometry()));
        }
        if (type instanceof TurretClass turret) {
            return Optional.of(List.of(turret.getBaseGeometry()));
        }
        if (type instanceof DoorClass door) {
            return Optional.of(door.getGeometries().stream().limit(1).toList());
        }
        return type instanceof WeaponClass weapon ? Optional.of(List.of(weapon.getGeometry())) : Optional.empty();
    }

    static Node join(List<Link> parts, Stage stage) {
        return Node.named("parts")
                .withChildren(parts.stream()
                        .flatMap(part -> stage.model(part).stream())
                        .toList());
    }

    /** Nothing if the class is not named, not found, or has nothing to draw. */
    static Optional<Node> of(String tag, String name, Stage stage) {
        Link link = name.isEmpty() ? Link.NONE : new Link.Named(tag, name);
        return stage.targets()
                .find(link, Instance.class)
                .map(type -> join(partsOf(type).orElse(List.of(link)), stage))
                .filter(node -> !node.children().isEmpty());
    }
}
