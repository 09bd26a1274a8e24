package org.modwright.oni.rules;

import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__PARTICLE_CLASS;
import static org.modwright.oni.model.placed.PlacedPackage.Literals.FURNITURE_DATA__PARTICLE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Rule;
import org.modwright.core.finding.RuleBook;
import org.modwright.core.finding.Severity;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.oni.derive.Frames;
import org.modwright.oni.environment.QuadTable;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.effect.DisplayType;
import org.modwright.oni.model.effect.ParticleClass;
import org.modwright.oni.model.fixture.FurnitureClass;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.placed.FurnitureData;
import org.modwright.oni.model.placed.ParticleData;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.schema.layout.Link;

/** A level's particles, with their classes and the walls around them. */
final class EffectRules {
    static final RuleBook BOOK = new RuleBook("Oni: particles of a level");

    static final Rule NO_WALL = BOOK.warning(
            "envp-decal-without-wall",
            "A decal has no solid quad within 10 units along its negative y axis.",
            "No decal appears.",
            "Move it up to the wall, and turn its y axis away from the wall.");
    static final Rule CANNOT_FOLLOW = BOOK.warning(
            "envp-class-cannot-follow",
            "A particle on a moving object has a class without HasAttachmentMatrix.",
            "Its offset from the object is taken as a place in the world, and it stays there.",
            "Set HasAttachmentMatrix in the class, or use another class.");

    private static final double DECAL_REACH = 10;

    /** A decal may lie in its wall, or on the edge between two quads. */
    private static final double TOLERANCE = 0.05;

    private record Decal(EObject subject, Vector from, Vector direction) {}

    private EffectRules() {}

    static void check(WholeLevel level) {
        List<Decal> decals = new ArrayList<>();
        for (Particle particle :
                particlesOf(level, level.level().map(Level::getParticles).orElse(Link.NONE))) {
            addIfDecal(level, particle.getParticleClass(), particle, Matrix.at(particle.getTransform(), 0), decals);
        }
        for (ParticleData particle : level.data(ObjectKind.PART, ParticleData.class)) {
            PlacedObject object = WholeLevel.ownerOf(particle);
            addIfDecal(level, particle.getClassName(), object, Frames.of(object), decals);
        }
        if (!decals.isEmpty()) {
            level.environment().ifPresent(world -> checkWalls(level, new QuadTable(world, level), decals));
        }
        for (LevelObject object : level.movingObjects()) {
            for (Particle particle : particlesOf(level, object.getParticle())) {
                classOf(level, particle.getParticleClass())
                        .filter(type -> type.getProperties().getHasAttachmentMatrix() == 0)
                        .ifPresent(type -> level.report(
                                        CANNOT_FOLLOW,
                                        particle,
                                        PARTICLE__PARTICLE_CLASS,
                                        "the class " + Wording.quote(particle.getParticleClass())
                                                + " cannot follow an object")
                                .withNote("the class", level.placeOf(type))
                                .withFix("Set HasAttachmentMatrix in the class"));
            }
        }
        level.data(ObjectKind.FURN, FurnitureData.class).forEach(piece -> checkTags(level, piece));
    }

    private static void checkTags(WholeLevel level, FurnitureData piece) {
        Link particles = piece.getParticle().isEmpty()
                ? Link.NONE
                : level.named("OFGA" + piece.getClassName(), FurnitureClass.class)
                        .map(FurnitureClass::getParticles)
                        .orElse(Link.NONE);
        particlesOf(level, particles).stream()
                .filter(particle -> !particle.getTag().isEmpty())
                .map(particle -> piece.getParticle() + "_" + particle.getTag())
                .filter(tag -> ByteText.length(tag) > ParticleRules.LONGEST_TAG)
                .findFirst()
                .ifPresent(tag -> level.report(
                                ParticleRules.TAG_TOO_LONG,
                                piece,
                                FURNITURE_DATA__PARTICLE,
                                "scripts know a particle of this furniture as " + Wording.quote(tag)
                                        + ", which the game cuts to " + ParticleRules.LONGEST_TAG + " bytes")
                        .as(Severity.WARNING)
                        .withFix("Shorten the furniture's tag"));
    }

    private static List<Particle> particlesOf(WholeLevel level, Link link) {
        return level.find(link, ParticleArray.class)
                .<List<Particle>>map(ParticleArray::getParticles)
                .orElse(List.of());
    }

    private static Optional<ParticleClass> classOf(WholeLevel level, String name) {
        return level.named(ParticleRules.CLASS_PREFIX + name, ParticleClass.class);
    }

    private static void addIfDecal(
            WholeLevel level, String className, EObject subject, Matrix frame, List<Decal> decals) {
        if (classOf(level, className)
                .filter(type -> type.getAppearance().getDisplayType() == DisplayType.DECAL_VALUE)
                .isPresent()) {
            decals.add(new Decal(
                    subject, frame.origin(), frame.y().unitOr(Vector.Y).times(-1)));
        }
    }

    private static void checkWalls(WholeLevel level, QuadTable quads, List<Decal> decals) {
        Vector reach = new Vector(1, 1, 1).times(DECAL_REACH + TOLERANCE);
        for (int quad = 0; quad < quads.count() && !decals.isEmpty(); quad++) {
            List<Vector> corners = quads.has(quad, GunkFlag.NO_COLLISION) ? List.of() : quads.corners(quad);
            if (!corners.isEmpty()) {
                Bounds near = Bounds.around(corners).grownBy(reach);
                decals.removeIf(decal -> near.overshoot(decal.from()) <= 0 && hits(decal, corners));
            }
        }
        for (Decal decal : decals) {
            level.report(
                    NO_WALL,
                    decal.subject(),
                    "this decal has no wall within 10 units along its negative y axis, so it does not appear");
        }
    }

    private static boolean hits(Decal decal, List<Vector> corners) {
        Vector normal = corners.get(2)
                .minus(corners.get(0))
                .cross(corners.get(corners.size() - 1).minus(corners.get(1)))
                .unitOr(Vector.ZERO);
        double distance = normal.dot(corners.get(0).minus(decal.from())) / normal.dot(decal.direction());
        if (!(distance >= -TOLERANCE && distance <= DECAL_REACH)) {
            return false;
        }
        Vector point = decal.from().plus(decal.direction().times(distance));
        return IntStream.range(0, corners.size()).allMatch(i -> {
            Vector edge =
                    corners.get((i + 1) % corners.size()).minus(corners.get(i)).unitOr(Vector.ZERO);
            return edge.cross(point.minus(corners.get(i))).dot(normal) >= -TOLERANCE;
        });
    }
}
