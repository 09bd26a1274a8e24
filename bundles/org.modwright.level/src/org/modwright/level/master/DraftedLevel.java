package org.modwright.level.master;

import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__CHARACTERS;
import static org.modwright.oni.model.level.LevelPackage.Literals.LEVEL__SKY_BOX;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.scene.Placement;
import org.modwright.level.assembly.AssemblyRules;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.Copies;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.derive.LevelObjects;
import org.modwright.oni.derive.Quaternions;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.level.CharacterArray;
import org.modwright.oni.model.level.CorpseArray;
import org.modwright.oni.model.level.Level;
import org.modwright.oni.model.level.LevelFactory;
import org.modwright.oni.model.level.LevelObject;
import org.modwright.oni.model.level.ObjectArray;
import org.modwright.oni.model.level.ObjectFlag;
import org.modwright.oni.model.level.ParticleArray;
import org.modwright.oni.model.level.Physics;
import org.modwright.oni.model.mesh.AnimationFlag;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.xml.CorpseList;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Makes the ONLV of a master file, as far as it does not depend on the world. */
final class DraftedLevel {
    private static final LevelFactory FACTORY = LevelFactory.eINSTANCE;
    private static final int LONGEST_FILE_NAME = 63;

    private final MasterFile master;
    private final Origins origins;

    private DraftedLevel(MasterFile master) {
        this.master = master;
        origins = new Origins(master.origins.source());
    }

    static Sourced<OniFile> of(MasterFile master, List<ObjectFile> files, List<Props.Made> props, Findings findings) {
        DraftedLevel draft = new DraftedLevel(master);
        Level level = draft.make(FACTORY.createLevel());
        level.setName(master.name);
        level.setEnvironment(new Link.Named("AKEV", master.name));
        level.setSkyBox(master.sky);
        draft.origins.put(level, LEVEL__SKY_BOX, index -> master.skyPlace);
        level.setObjects(new Link.Local(draft.objects(props)));
        level.setObjectQuadMap(new Link.Local(draft.make(FACTORY.createQuadMap())));
        ParticleArray particles = draft.make(FACTORY.createParticleArray());
        particles.getParticles().addAll(draft.gathered(files, file -> file.particles));
        level.setParticles(new Link.Local(particles));
        level.setCorpses(new Link.Local(draft.corpses(files)));
        draft.addCharacters(level, files, findings);
        return new Sourced<>(OniFiles.of("ONLV" + master.name, OniFiles.reachableFrom(List.of(level))), draft.origins);
    }

    private <T extends EObject> List<T> gathered(List<ObjectFile> files, Function<ObjectFile, List<T>> parts) {
        return files.stream()
                .flatMap(file -> Copies.of(parts.apply(file), file.origins, origins).stream())
                .toList();
    }

    private CorpseArray corpses(List<ObjectFile> files) {
        return placed(new CorpseList(
                        gathered(
                                files,
                                file -> file.corpses.stream()
                                        .flatMap(list -> list.fixed().stream())
                                        .toList()),
                        gathered(
                                files,
                                file -> file.corpses.stream()
                                        .flatMap(list -> list.deletable().stream())
                                        .toList()),
                        files.stream()
                                .flatMap(file -> file.corpses.stream())
                                .mapToInt(CorpseList::entries)
                                .sum())
                .toArray());
    }

    private void addCharacters(Level level, List<ObjectFile> files, Findings findings) {
        CharacterArray listed = make(FACTORY.createCharacterArray());
        listed.getCharacters().addAll(gathered(files, file -> file.characters));
        master.characters.ifPresentOrElse(
                file -> {
                    level.setCharacters(OniNames.link(
                            "AISA",
                            file.resolve()
                                    .map(path -> OniNames.ofFile(path, "AISA"))
                                    .orElse("")));
                    origins.put(level, LEVEL__CHARACTERS, index -> file.place());
                    listed.getCharacters().stream()
                            .findFirst()
                            .ifPresent(first -> findings.report(
                                            AssemblyRules.IGNORED,
                                            origins.placeOf(first),
                                            "the level links a list of characters, so it cannot have these too")
                                    .withNote("the list", file.place())
                                    .withFix("Move them into that list"));
                },
                () -> level.setCharacters(listed.getCharacters().isEmpty() ? Link.NONE : new Link.Local(listed)));
    }

    private ObjectArray objects(List<Props.Made> props) {
        ObjectArray array = make(FACTORY.createObjectArray());
        props.forEach(made -> array.getObjects().add(objectOf(made)));
        for (int spare = 0; spare < LevelObjects.USUAL_SPARES; spare++) {
            array.getObjects().add(StructLayout.blank(FACTORY.createLevelObject()));
        }
        return array;
    }

    private LevelObject objectOf(Props.Made made) {
        Prop prop = made.prop();
        LevelObject object =
                Copies.of(List.of(prop.object), prop.origins, origins).get(0);
        object.setName(made.name());
        object.setSourceFile(ByteText.cut(made.sourceFile(), LONGEST_FILE_NAME));
        object.setScriptId(object.getScriptId() + (LevelObjects.hasScriptId(object) ? made.offset() : 0));
        object.setFlags(object.getFlags() | ObjectFlag.IN_USE_VALUE);
        if (!made.meshes().isEmpty()) {
            MeshArray meshes = make(MeshFactory.eINSTANCE.createMeshArray());
            origins.put(
                    meshes, null, index -> prop.geometry.map(NamedFile::place).orElse(prop.place));
            made.meshes().forEach(name -> meshes.getGeometries().add(OniNames.link("M3GM", name)));
            object.setGeometry(new Link.Local(meshes));
        }
        Matrix stated = Matrix.of(
                object.getScale(), Quaternions.rotationOf(object.getRotation()), Vector.of(object.getPosition()));
        object.setTransform(stated.toFloats());
        Optional<ObjectAnimation> animation = made.animation()
                .map(OniFiles::root)
                .filter(ObjectAnimation.class::isInstance)
                .map(ObjectAnimation.class::cast);
        made.animation().ifPresent(file -> object.setAnimation(OniNames.link("OBAN", file.getName())));
        boolean starts = animation
                .filter(found -> (found.getFlags() & AnimationFlag.AUTOSTART_VALUE) != 0)
                .isPresent();
        if (starts || (prop.node.isPresent() && !prop.hasPhysics())) {
            object.setPhysicsType(Physics.ANIMATED_VALUE);
        }
        if (animation.isPresent()) {
            animation.get().getKeyFrames().stream().findFirst().ifPresent(key -> {
                object.setPosition(key.getTranslation());
                object.setRotation(key.getRotation());
                object.setScale((float)
                        Matrix.at(animation.get().getBaseTransform(), 0).x().length());
            });
        } else {
            made.rest().ifPresent(rest -> stand(object, rest.then(stated)));
        }
        return object;
    }

    private static void stand(LevelObject object, Matrix where) {
        Placement pose = Placement.of(where);
        object.setPosition(pose.position().toFloats());
        object.setRotation(Quaternions.stored(pose.rotation()));
        object.setScale((float) Math.abs(pose.scale().x()));
        object.setTransform(where.toFloats());
    }

    private <T extends Instance> T make(T fresh) {
        return placed(StructLayout.blank(fresh));
    }

    private <T extends Instance> T placed(T instance) {
        instance.setLabel("<Level>");
        origins.put(instance, null, index -> master.place);
        return instance;
    }
}
