package org.modwright.oni.scene;

import static org.modwright.schema.layout.StructLayout.blank;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.format.ModelText;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.ModelRules;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.oni.Limits;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.fixture.FixtureFactory;
import org.modwright.oni.model.fixture.FurnitureClass;
import org.modwright.oni.model.fixture.FurniturePart;
import org.modwright.oni.model.mesh.MeshArray;
import org.modwright.oni.model.mesh.MeshFactory;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;

/** Makes Oni's instances of a model. All that is wrong is reported at the place that names the model. */
public final class OniImport {
    /** What {@link #make} can make. */
    private static final List<String> TAGS = List.of("M3GM", "M3GA", "OFGA", "OBAN", "TRBS", "TRCM");

    private final Selection selection;
    private final Optional<String> texture;
    private final Place place;
    private final Origins origins;
    private final Findings findings;

    private OniImport(Selection selection, Optional<String> texture, Place place, Origins origins, Findings findings) {
        this.selection = selection;
        this.texture = texture;
        this.place = place;
        this.origins = origins;
        this.findings = findings;
    }

    public static OniImport of(Selection selection, Place place, Origins origins, Findings findings) {
        return new OniImport(selection.inUnit(OniScenes.METRES_PER_UNIT), Optional.empty(), place, origins, findings);
    }

    /** Its meshes get this texture in place of their own, and so need not be split by those. */
    public OniImport withTexture(String name) {
        return new OniImport(selection, Optional.of(name), place, origins, findings);
    }

    /** As OniSplit reads a model that XML links: a file's only mesh is taken as it is, wherever its node stands. */
    public OniImport asLinked(String tag) {
        List<Node> withMeshes =
                selection.scene().nodes().filter(node -> node.mesh() != null).toList();
        return tag.equals("M3GM") && selection.isAll() && withMeshes.size() == 1
                ? with(Selection.all(
                        selection.scene().withRoots(List.of(withMeshes.get(0).withTransform(Matrix.IDENTITY)))))
                : this;
    }

    private OniImport with(Selection other) {
        return new OniImport(other, texture, place, origins, findings);
    }

    /** An instance with one of {@link #TAGS}, which links all its parts. Nothing after a finding. */
    public Optional<Instance> make(String tag) {
        return attempt(() -> switch (tag) {
            case "M3GM" -> MeshImport.single(meshes());
            case "M3GA" -> arrayOf(MeshImport.several(meshes()));
            case "OFGA" -> furnitureOf(MeshImport.several(meshes()));
            case "OBAN" -> AnimationImport.of(selection);
            case "TRBS" -> BodyImport.setOf(Rig.of(selection));
            case "TRCM" -> BodyImport.of(Rig.of(selection));
            default ->
                throw UnfitSceneException.wrongContent(
                        "is a model, of which no " + tag + " can be made",
                        "Make a CharacterAnimation, or one of " + Wording.either(TAGS));
        });
    }

    /** Gives a character's animation the motion of a body, from one frame up to another; or up to the last, if that is 0. */
    public void animate(CharacterAnimation move, int start, int end) {
        if (!move.getRotations().isEmpty()
                || !move.getPositions().isEmpty()
                || move.getHeights().length + move.getVelocities().length > 0) {
            findings.report(
                            InputRules.REPEATED_FIELD,
                            place,
                            "the motion comes from this model, but is written out as well")
                    .withFix("Remove Heights, Velocities, Rotations and Positions");
            return;
        }
        try {
            new MoveImport(Rig.of(selection), start, end).fill(move);
        } catch (UnfitSceneException e) {
            e.report(findings, place, subject());
        }
    }

    /** What a model becomes that XML links by its path: a mesh, unless its name starts with another tag. */
    public static String tagOfLinked(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return TAGS.stream().filter(name::startsWith).findFirst().orElse("M3GM");
    }

    /**
     * What a model is when nobody says: a body, if it has the parts of one; else one file of all that stands still, and
     * a mesh and an animation for each node that moves.
     */
    public List<OniFile> guess() {
        String name = OniNames.leadingTag(selection.scene().name())
                        .filter(TAGS::contains)
                        .isPresent()
                ? selection.scene().name().substring(Templates.TAG_LENGTH)
                : selection.scene().name();
        List<Selection> movers = AnimationImport.movers(selection);
        List<OniFile> files = new ArrayList<>();
        if (Rig.isBody(selection)) {
            make("TRBS").ifPresent(body -> files.add(fileOf(name, body)));
            if (!movers.isEmpty()) {
                findings.report(ModelRules.DETAIL_LOST, place, "a TRBS holds the body without its motion")
                        .withFix("For the motion, declare asset CharacterAnimation NAME from this file");
            }
            return files;
        }
        OniImport still = with(Selection.all(withoutMovers(selection.scene())));
        if (movers.isEmpty() || !still.meshes().isEmpty()) {
            still.attempt(() -> still.fitting(selection.scene().name()))
                    .ifPresent(meshes -> files.add(fileOf(name, meshes)));
        }
        ModelText names = new ModelText();
        files.forEach(file -> names.unique(name));
        for (Selection mover : movers) {
            String own = names.unique(
                    mover.node().name().isEmpty() ? name : mover.node().name());
            Scene alone = mover.alone();
            OniImport part = with(Selection.all(
                    withoutMovers(alone.withRoots(List.of(alone.roots().get(0).withMotions(List.of()))))));
            boolean hasMesh = !part.meshes().isEmpty();
            if (hasMesh) {
                part.attempt(() -> part.fitting("")).ifPresent(meshes -> files.add(fileOf(own, meshes)));
            }
            with(mover).make("OBAN").ifPresent(motion -> files.add(fileOf(hasMesh ? own + "_anim" : own, motion)));
        }
        return files;
    }

    public static OniFile fileOf(String name, Instance root) {
        return OniFiles.of(OniNames.withTag(OniNames.tagOf(root), name), OniFiles.reachableFrom(List.of(root)));
    }

    private static Scene withoutMovers(Scene scene) {
        return scene.mapNodes(
                node -> node.motions().isEmpty() ? node : node.withMesh(null).withChildren(List.of()));
    }

    /** What the name's tag asks for; without one, the plainest template that holds the meshes. */
    private Instance fitting(String name) throws UnfitSceneException {
        if (name.startsWith("M3GM")) {
            return MeshImport.single(meshes());
        }
        List<? extends Instance> pieces = MeshImport.several(meshes());
        if (name.startsWith("OFGA") || (pieces.size() > Limits.MESHES_OF_AN_OBJECT && !name.startsWith("M3GA"))) {
            return furnitureOf(pieces);
        }
        return pieces.size() == 1 && !name.startsWith("M3GA") ? pieces.get(0) : arrayOf(pieces);
    }

    private List<Mesh> meshes() {
        List<Mesh> meshes = selection.alone().placedMeshes();
        if (meshes.stream().anyMatch(mesh -> !mesh.morphs().isEmpty())) {
            findings.report(
                    ModelRules.DETAIL_LOST, place, subject() + " has further frames, which an M3GM cannot hold");
        }
        return texture.map(name -> MeshImport.withTexture(meshes, name)).orElse(meshes);
    }

    private MeshArray arrayOf(List<? extends Instance> pieces) throws UnfitSceneException {
        if (pieces.size() > Limits.MESHES_OF_AN_OBJECT) {
            throw UnfitSceneException.tooLarge(
                    "needs " + pieces.size() + " meshes for its textures and its size, but the game draws at most "
                            + Limits.MESHES_OF_AN_OBJECT + " of an M3GA",
                    "Use fewer textures, or make several objects or furniture of it");
        }
        MeshArray array = blank(MeshFactory.eINSTANCE.createMeshArray());
        pieces.forEach(piece -> array.getGeometries().add(new Link.Local(piece)));
        tellOfSplit(pieces.size(), "an M3GA");
        return array;
    }

    private FurnitureClass furnitureOf(List<? extends Instance> pieces) {
        FurnitureClass furniture = blank(FixtureFactory.eINSTANCE.createFurnitureClass());
        for (Instance piece : pieces) {
            FurniturePart part = blank(FixtureFactory.eINSTANCE.createFurniturePart());
            part.setGeometry(new Link.Local(piece));
            furniture.getParts().add(part);
        }
        tellOfSplit(pieces.size(), "an OFGA");
        return furniture;
    }

    private void tellOfSplit(int count, String holder) {
        if (count > 1) {
            findings.report(ModelRules.SPLIT, place, subject() + " became " + count + " meshes in " + holder);
        }
    }

    private interface Maker {
        Instance make() throws UnfitSceneException;
    }

    private Optional<Instance> attempt(Maker maker) {
        try {
            Instance made = maker.make();
            for (Instance part : OniFiles.reachableFrom(List.of(made))) {
                part.setLabel(subject());
                origins.put(part, null, index -> place);
            }
            return Optional.of(made);
        } catch (UnfitSceneException e) {
            e.report(findings, place, subject());
            return Optional.empty();
        }
    }

    private String subject() {
        return Wording.quote(selection.node().name());
    }
}
