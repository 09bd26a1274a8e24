package org.modwright.dsl.decompile;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__ANIMATION;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__DOOR_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__FLAGS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__GEOMETRY;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__NAME;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__PARTICLE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__PHYSICS_TYPE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__POSITION;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__ROTATION;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCALE;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__SCRIPT_ID;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL_OBJECT__TRANSFORM;
import static org.modwright.oni.model.level.LevelPackage.Literals.OBJECT_ARRAY__OBJECTS;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE_ARRAY__PARTICLES;
import static org.modwright.oni.model.level.LevelPackage.Literals.PARTICLE__FLAGS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.defaults.Pose;
import org.modwright.dsl.syntax.Literals;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.Particle;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.schema.layout.Items;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Objects, door leaves and particles. */
record ObjectText(Lines out, Parts parts, FieldText fields) {
    void writeAll(ObjectArray array) {
        List<LevelObject> objects = array.getObjects();
        int used = objects.size();
        while (used > 0 && StructLayout.of(objects.get(used - 1)).isBlank(objects.get(used - 1))) {
            used--;
        }
        objects.subList(0, used).forEach(this::write);
        out.gap();
        if (objects.size() - used != LevelObjects.USUAL_SPARES) {
            out.line("spare_objects", Integer.toString(objects.size() - used));
        }
        fields.residue(array, List.of(OBJECT_ARRAY__OBJECTS));
    }

    void writeAll(ParticleArray array) {
        array.getParticles().forEach(this::write);
        fields.residue(array, List.of(PARTICLE_ARRAY__PARTICLES));
    }

    private void write(LevelObject object) {
        int doorId = object.getDoorId();
        boolean isLeaf = LevelObjects.isValidDoorId(doorId);
        String head = isLeaf
                ? "door " + LevelObjects.doorOf(doorId) + (doorId == LevelObjects.doorOf(doorId) ? "" : " second")
                : "object " + Literals.name(object.getName());
        out.gap();
        out.block(head, () -> writeBody(object, isLeaf));
    }

    private void writeBody(LevelObject object, boolean isLeaf) {
        List<EAttribute> said = new ArrayList<>(List.of(
                LEVEL_OBJECT__NAME,
                LEVEL_OBJECT__SCRIPT_ID,
                LEVEL_OBJECT__ANIMATION,
                LEVEL_OBJECT__PHYSICS_TYPE,
                LEVEL_OBJECT__FLAGS,
                LEVEL_OBJECT__POSITION,
                LEVEL_OBJECT__ROTATION,
                LEVEL_OBJECT__SCALE,
                LEVEL_OBJECT__TRANSFORM));
        if (object.getScriptId() != LevelObjects.UNUSED_SCRIPT_ID) {
            out.line("script", Integer.toString(object.getScriptId()));
        }
        parts.inline(object.getGeometry(), MeshArray.class)
                .map(MeshArray::getGeometries)
                .filter(meshes -> !meshes.isEmpty() && !meshes.contains(Link.NONE))
                .ifPresent(meshes -> {
                    said.add(LEVEL_OBJECT__GEOMETRY);
                    out.line(
                            "geometry",
                            String.join(
                                    ", ",
                                    meshes.stream()
                                            .map(mesh -> parts.reference(mesh, "M3GM", object.getName()))
                                            .toList()));
                });
        if (!object.getAnimation().isNone()) {
            out.line("animation", parts.reference(object.getAnimation(), "OBAN", object.getName()));
        }
        writeBehaviour(object);
        writePose(object, isLeaf);
        if (isLeaf) {
            said.add(LEVEL_OBJECT__DOOR_ID);
        }
        if (isLeaf && !object.getName().equals(LevelObjects.doorLeafName(object.getDoorId()))) {
            fields.set(object, LEVEL_OBJECT__NAME);
        }
        Optional<ParticleArray> particles = parts.inline(object.getParticle(), ParticleArray.class)
                .filter(array -> !array.getParticles().isEmpty());
        particles.ifPresent(array -> said.add(LEVEL_OBJECT__PARTICLE));
        fields.residue(object, said);
        particles.ifPresent(this::writeAll);
    }

    private void writeBehaviour(LevelObject object) {
        if (object.getPhysicsType() != OniDefaults.physics(object)) {
            out.line("physics", FieldText.words(object, LEVEL_OBJECT__PHYSICS_TYPE, object.getPhysicsType()));
        }
        int flags = object.getFlags() & ~ObjectFlag.IN_USE_VALUE;
        if (!LevelObjects.has(object, ObjectFlag.IN_USE)) {
            fields.set(object, LEVEL_OBJECT__FLAGS);
        } else if (flags != OniDefaults.objectFlags(object)) {
            out.line("flags", FieldText.words(object, LEVEL_OBJECT__FLAGS, flags));
        }
    }

    /** The matrix follows the position wherever it can, so that moving the object stays one edit. */
    private void writePose(LevelObject object, boolean isLeaf) {
        Pose pose = OniDefaults.pose(object).at(object.getPosition()).scaled(object.getScale());
        String position = PoseText.position(object.getPosition());
        String placement =
                Lines.words(position, PoseText.turn(object.getRotation(), pose), PoseText.scale(object.getScale()));
        float[] matrix = object.getTransform();
        if (Items.same(matrix, pose.matrix())) {
            out.line(placement);
            return;
        }
        boolean isAtPosition = Items.same(PoseText.originOf(matrix), object.getPosition());
        String stated = isAtPosition ? PoseText.axes(matrix) : "transform " + PoseText.inBraces(matrix);
        if (!isLeaf) {
            out.line(placement);
            out.line(stated);
            return;
        }
        // Only the matrix places a leaf, so the other fields must not look as if they did.
        out.line(isAtPosition ? position : "", stated);
        if (!isAtPosition && !position.isEmpty()) {
            fields.set(object, LEVEL_OBJECT__POSITION);
        }
        if (!Items.same(object.getRotation(), OniDefaults.pose(object).quaternion())) {
            fields.set(object, LEVEL_OBJECT__ROTATION);
        }
        if (object.getScale() != 1) {
            fields.set(object, LEVEL_OBJECT__SCALE);
        }
    }

    private void write(Particle particle) {
        String head = Lines.words(
                "particle",
                particle.getTag().isEmpty() ? "" : Literals.name(particle.getTag()),
                ":",
                Literals.name(particle.getParticleClass()));
        String properties = Lines.words(
                PoseText.matrix(particle.getTransform()),
                Items.same(particle.getDecalScale(), OniDefaults.decalScale())
                        ? ""
                        : "decal_scale " + Literals.tuple(particle.getDecalScale()),
                particle.getFlags() == 0
                        ? ""
                        : "flags " + FieldText.words(particle, PARTICLE__FLAGS, particle.getFlags()));
        if (StructLayout.of(particle).unusedBytes().areUnusual(particle)) {
            out.block(head, () -> {
                out.line(properties);
                fields.residue(particle, particle.eClass().getEAllAttributes());
            });
        } else {
            out.line(head, properties);
        }
    }
}
