package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.OBJECTS_DECL__OBJECTS;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECTS_DECL__SPARE_OBJECTS;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__ANIMATION;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__DOOR;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__GEOMETRY;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__PARTICLES;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__PHYSICS;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__SCRIPT;
import static org.modwright.dsl.ast.AstPackage.Literals.OBJECT_DECL__TRANSFORM;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__AXES;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__POSITION;
import static org.modwright.dsl.ast.AstPackage.Literals.PLACED__SCALE;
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

import java.util.List;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.modwright.dsl.ast.ObjectDecl;
import org.modwright.dsl.ast.ObjectsDecl;
import org.modwright.dsl.defaults.OniDefaults;
import org.modwright.dsl.defaults.Pose;
import org.modwright.dsl.placed.PlacedName;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.MeshPackage;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Objects and door leaves. */
final class ObjectLowering {
    private final OniLowering unit;
    private final Statements statements;
    private final Values values;

    ObjectLowering(OniLowering unit) {
        this.unit = unit;
        statements = unit.statements();
        values = unit.values();
    }

    void fill(ObjectArray array, ObjectsDecl syntax) {
        addAll(array, syntax.getObjects(), syntax, OBJECTS_DECL__SPARE_OBJECTS);
        statements.from(array, OBJECT_ARRAY__OBJECTS, syntax, OBJECTS_DECL__OBJECTS);
        unit.apply(syntax.getSettings(), array);
    }

    /** Adds the objects, and then as many spare ones as the block says. */
    void addAll(ObjectArray array, List<ObjectDecl> objects, EObject block, EAttribute spareCount) {
        objects.forEach(object -> array.getObjects().add(lower(object)));
        int spares =
                block.eIsSet(spareCount) ? values.integer(block, spareCount, 0, 0xFFFF) : LevelObjects.USUAL_SPARES;
        for (int i = 0; i < spares; i++) {
            array.getObjects().add(StructLayout.blank(LevelFactory.eINSTANCE.createLevelObject()));
        }
    }

    private LevelObject lower(ObjectDecl syntax) {
        LevelObject object = unit.make(LevelFactory.eINSTANCE.createLevelObject(), syntax);
        values.copy(syntax, OBJECT_DECL__NAME, object, LEVEL_OBJECT__NAME);
        if (syntax.getDoor() != null) {
            int door = unit.ids().number(syntax.getDoor(), PlacedName::id, 1, LevelObjects.SECOND_LEAF - 1);
            object.setDoorId(syntax.isSecond() ? door + LevelObjects.SECOND_LEAF : door);
            object.setName(LevelObjects.doorLeafName(object.getDoorId()));
            statements.from(object, LEVEL_OBJECT__DOOR_ID, syntax, OBJECT_DECL__DOOR);
        }
        object.setScriptId(LevelObjects.UNUSED_SCRIPT_ID);
        values.copy(syntax, OBJECT_DECL__SCRIPT, object, LEVEL_OBJECT__SCRIPT_ID);
        unit.copyLink(syntax, OBJECT_DECL__ANIMATION, object, LEVEL_OBJECT__ANIMATION);
        object.setPhysicsType(OniDefaults.physics(object));
        values.copy(syntax, OBJECT_DECL__PHYSICS, object, LEVEL_OBJECT__PHYSICS_TYPE);
        object.setFlags(OniDefaults.objectFlags(object));
        values.copy(syntax, OBJECT_DECL__FLAGS, object, LEVEL_OBJECT__FLAGS);
        object.setFlags(object.getFlags() | ObjectFlag.IN_USE_VALUE);
        addParts(object, syntax);
        place(object, syntax);
        unit.apply(syntax.getSettings(), object);
        return object;
    }

    private void addParts(LevelObject object, ObjectDecl syntax) {
        if (!syntax.getGeometry().isEmpty()) {
            MeshArray meshes = unit.make(MeshFactory.eINSTANCE.createMeshArray(), syntax);
            syntax.getGeometry().forEach(mesh -> meshes.getGeometries().add(unit.link(mesh)));
            statements.from(meshes, MeshPackage.Literals.MESH_ARRAY__GEOMETRIES, syntax, OBJECT_DECL__GEOMETRY);
            object.setGeometry(new Link.Local(meshes));
            statements.from(object, LEVEL_OBJECT__GEOMETRY, syntax, OBJECT_DECL__GEOMETRY);
        }
        ModelLowering.of(syntax, unit.file(), statements).ifPresent(model -> model.giveMeshes(object, syntax));
        if (!syntax.getParticles().isEmpty()) {
            ParticleArray particles = unit.make(LevelFactory.eINSTANCE.createParticleArray(), syntax);
            new ParticleLowering(unit).addAll(particles, syntax.getParticles());
            object.setParticle(new Link.Local(particles));
            statements.from(object, LEVEL_OBJECT__PARTICLE, syntax, OBJECT_DECL__PARTICLES);
        }
    }

    private void place(LevelObject object, ObjectDecl syntax) {
        Pose pose = Placements.poseOf(syntax, OniDefaults.pose(object), values);
        object.setPosition(pose.position());
        object.setRotation(pose.quaternion());
        object.setScale(pose.scale());
        object.setTransform(
                syntax.getTransform() == null
                        ? pose.matrix()
                        : Placements.poseOf(syntax.getTransform(), values).matrix());

        statements.from(object, LEVEL_OBJECT__POSITION, syntax, PLACED__POSITION);
        Placements.TURNS.forEach(turn -> statements.from(object, LEVEL_OBJECT__ROTATION, syntax, turn));
        statements.from(object, LEVEL_OBJECT__SCALE, syntax, PLACED__SCALE);
        statements.from(object, LEVEL_OBJECT__TRANSFORM, syntax, PLACED__AXES);
        statements.from(object, LEVEL_OBJECT__TRANSFORM, syntax, OBJECT_DECL__TRANSFORM);
    }
}
