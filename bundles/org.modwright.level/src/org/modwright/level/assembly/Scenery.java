package org.modwright.level.assembly;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.Namesakes;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.NodeId;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.level.akev.Gunk;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.level.plan.TexturePlan;
import org.modwright.level.plan.WorldPlan;
import org.modwright.level.world.Surface;
import org.modwright.oni.Templates;
import org.modwright.oni.environment.Quads;
import org.modwright.oni.model.terms.GunkFlag;
import org.modwright.oni.scene.OniScenes;

/** The models of a level as pieces of its world, and the textures that they need. */
public final class Scenery {
    /** The custom property of a node that is the shape to bake for a class, which it names, and no part of the world. */
    public static final String SHAPE_PROPERTY = "shape_of";

    /** Blender tells copies of a material apart so. */
    private static final Pattern COPY_NUMBER = Pattern.compile("\\.\\d{3}$");

    private final WorldPlan plan;
    private final Findings findings;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, TextureUse> textures = new TreeMap<>();
    private final Map<String, StandIn> shapes = new TreeMap<>();
    private final Set<Node> roomNodes = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<Material, SurfaceSettings> ofMaterials = new IdentityHashMap<>();
    private final Map<Place, Set<String>> unmapped = new LinkedHashMap<>();
    private final Map<Place, Set<String>> untextured = new LinkedHashMap<>();
    private final Set<Material> compared = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Namesakes namesakes;
    private final Set<String> names = new TreeSet<>();

    private Scenery(WorldPlan plan, Findings findings) {
        this.plan = plan;
        this.findings = findings;
        namesakes = Namesakes.acrossModels(findings);
    }

    /** It is the same object for as long as the plan and its models are. */
    public static Scenery of(WorldPlan plan, Memory memory, Findings findings) {
        Stream.concat(plan.scenery().stream(), plan.rooms().stream())
                .map(ModelUse::model)
                .forEach(memory::expectModel);
        List<Optional<Selection>> models = Stream.concat(plan.rooms().stream(), plan.scenery().stream())
                .map(use -> memory.model(use.model(), findings))
                .toList();
        List<?> scenes = models.stream()
                .map(model -> model.map(found -> new SameScene(found.scene())))
                .toList();
        return memory.get(List.of("scenery", plan, scenes), plan.place(), findings, making -> {
            Scenery scenery = new Scenery(plan, making.findings());
            Iterator<Optional<Selection>> next = models.iterator();
            for (ModelUse use : plan.rooms()) {
                next.next()
                        .ifPresent(model -> scenery.addRooms(
                                model.node(), toWorld(model), use.model().place()));
            }
            for (ModelUse use : plan.scenery()) {
                next.next().ifPresent(model -> scenery.addModel(model, use));
            }
            scenery.report(scenery.untextured, "faces without a texture", "Give them a material with an image");
            scenery.report(
                    scenery.unmapped,
                    "an image but no UVs, so it shows one flat colour",
                    "Unwrap it, and export the model with its UVs");
            if (models.stream().allMatch(Optional::isPresent)) {
                scenery.checkNames(
                        plan.surfaces(), scenery.names, "the level's models have no node, material or texture called ");
                scenery.checkNotEmpty();
            }
            return scenery;
        });
    }

    public List<Piece> pieces() {
        return pieces;
    }

    /** By their names, without the tag. */
    public Map<String, TextureUse> textures() {
        return textures;
    }

    /** By the full names of the classes. */
    Map<String, StandIn> shapes() {
        return shapes;
    }

    /** From the coordinates of the selected node's parent. */
    private static Matrix toWorld(Selection model) {
        double metres = model.scene().metresPerUnit();
        Matrix world =
                Matrix.of(metres == Scene.NO_UNIT ? 1 : metres / OniScenes.METRES_PER_UNIT, Rotation.NONE, Vector.ZERO);
        for (Node above : model.path().subList(0, Math.max(0, model.path().size() - 1))) {
            world = above.transform().then(world);
        }
        return world;
    }

    private void addRooms(Node node, Matrix parent, Place place) {
        Matrix world = node.transform().then(parent);
        Mesh mesh = node.mesh();
        roomNodes.add(node);
        if (mesh != null) {
            pieces.add(new Piece(
                    Piece.Role.ROOMS,
                    mesh,
                    world,
                    Collections.nCopies(mesh.materials().size(), Optional.of(Surface.of("", 0, node.name(), place)))));
        }
        node.children().forEach(child -> addRooms(child, world, place));
    }

    private void addModel(Selection model, ModelUse use) {
        if (use.apart().contains(ModelUse.ALL)) {
            addApart(model.node(), use);
            return;
        }
        for (Node node : model.isAll() ? model.scene().roots() : List.of(model.node())) {
            addNode(node, toWorld(model), use.whole(), use);
        }
        if (!use.nodes().isEmpty()) {
            checkNames(
                    use.nodes(),
                    model.scene()
                            .nodes()
                            .flatMap(node -> Stream.of(NodeId.of(node), node.name()))
                            .collect(Collectors.toCollection(TreeSet::new)),
                    Wording.quote(use.model().path()) + " has no node ");
        }
    }

    private void addNode(Node node, Matrix parent, SurfaceSettings inherited, ModelUse use) {
        // OniSplit lets one model be both the scenery and the rooms.
        if (plan.dialect() == WorldPlan.Dialect.LANGUAGE && roomNodes.contains(node)) {
            return;
        }
        String id = NodeId.of(node);
        // OniSplit knows a node by its id alone, so the name counts only if nothing is said of the id.
        String key = use.nodes().containsKey(id) || use.apart().contains(id) ? id : node.name();
        names.add(node.name());
        if (!key.isEmpty() && use.apart().contains(key)) {
            addApart(node, use);
            return;
        }
        String type = node.properties().get(SHAPE_PROPERTY);
        if (type != null) {
            shapes.put(
                    type.strip(),
                    new StandIn(node, parent.x().length(), use.model().place()));
            addApart(node, use);
            return;
        }
        Matrix world = node.transform().then(parent);
        SurfaceSettings settings = inherited
                .then(CustomProperties.of(node, use.model().place(), findings))
                .then(use.nodes().get(key))
                .then(plan.surfaces().get(node.name()));
        Mesh mesh = node.mesh();
        if (mesh != null) {
            addMesh(node.name(), mesh, world, settings, use.model());
        }
        node.children().forEach(child -> addNode(child, world, settings, use));
    }

    private void addMesh(String name, Mesh mesh, Matrix world, SurfaceSettings settings, NamedFile model) {
        List<Optional<Surface>> seen = new ArrayList<>();
        List<Optional<Surface>> floors = new ArrayList<>();
        for (Material material : mesh.materials()) {
            boolean isFloor = MarkerTextures.isRoomFloor(material.texture());
            floors.add(isFloor ? Optional.of(Surface.of("", 0, name, model.place())) : Optional.empty());
            seen.add(isFloor ? Optional.empty() : Optional.of(surfaceOf(name, material, settings, model)));
        }
        checkMapping(name, mesh, seen, model.place());
        pieces.add(new Piece(
                plan.dialect() == WorldPlan.Dialect.LANGUAGE ? Piece.Role.PAIRED : Piece.Role.SCENERY,
                mesh,
                world,
                seen));
        if (floors.stream().anyMatch(Optional::isPresent)) {
            pieces.add(new Piece(Piece.Role.ROOMS, mesh, world, floors));
        }
    }

    private void checkMapping(String node, Mesh mesh, List<Optional<Surface>> seen, Place place) {
        boolean showsImage = mesh.uvs().length == 0
                && IntStream.range(0, seen.size())
                        .anyMatch(index -> mesh.materials().get(index).image() != null
                                && seen.get(index)
                                        .filter(surface -> (surface.flags() & Gunk.UNDRAWN) == 0
                                                && !MarkerTextures.isMarker(surface.texture()))
                                        .isPresent());
        if (showsImage) {
            unmapped.computeIfAbsent(place, first -> new LinkedHashSet<>()).add(node);
        }
    }

    /** One finding for all such nodes of a model, as the cause is usually a setting of its export. */
    private void report(Map<Place, Set<String>> nodesByModel, String lack, String fix) {
        nodesByModel.forEach((place, nodes) -> findings.report(
                        AssemblyRules.MISSING_TEXTURE,
                        place,
                        (nodes.size() == 1 ? "the node " : "each of the nodes ") + Wording.some(nodes) + " has " + lack)
                .withFix(fix));
    }

    private Surface surfaceOf(String node, Material material, SurfaceSettings ofNode, NamedFile model) {
        String name = COPY_NUMBER.matcher(material.name()).replaceFirst("");
        String texture = MarkerTextures.isMarker(name) ? name : textureOf(material);
        if (texture.equals(MarkerTextures.NOT_FOUND) && material.texture().isEmpty()) {
            untextured
                    .computeIfAbsent(model.place(), first -> new LinkedHashSet<>())
                    .add(node);
        }
        names.add(material.name());
        names.add(texture);
        SurfaceSettings settings = ofNode.then(ofMaterials.computeIfAbsent(material, first -> {
                    checkMarker(name, material, model.place());
                    return CustomProperties.of(material, model.place(), findings);
                }))
                .then(plan.surfaces().get(material.name()))
                .then(plan.surfaces().get(texture));
        int flags = settings.flags()
                | MarkerTextures.flagsOf(texture)
                | plan.textures()
                        .settingsOf(texture)
                        .map(TexturePlan.Settings::gunkFlags)
                        .orElse(0);
        // Where flags say how a surface is seen, its material only shows that in the modelling program.
        boolean isSaid = plan.dialect() == WorldPlan.Dialect.LANGUAGE && (flags & GunkFlag.TRANSPARENT_VALUE) != 0;
        // For OniSplit only an image makes a material blended.
        boolean isBlended =
                material.transparent() && (plan.dialect() == WorldPlan.Dialect.LANGUAGE || material.opacity() == 1);
        if (isBlended && !isSaid && !MarkerTextures.isMarker(texture)) {
            flags |= MarkerTextures.SEE_THROUGH;
        }
        addTexture(texture, new TextureUse(model, material, flags));
        return new Surface(
                texture, flags, settings.scriptId().orElse(Surface.NO_SCRIPT), Quads.NO_OBJECT, node, model.place());
    }

    private void checkMarker(String name, Material material, Place place) {
        MarkerTextures.meantBy(name)
                .ifPresent(marker -> findings.report(
                                AssemblyRules.BAD_PROPERTY,
                                place,
                                "the material " + Wording.quote(material.name()) + " is no marker")
                        .withFix("Rename it to " + marker));
    }

    private String textureOf(Material material) {
        if (!material.texture().isEmpty()) {
            return withoutTag(material.texture());
        }
        return plan.dialect() == WorldPlan.Dialect.ONISPLIT || material.equals(Material.PLAIN)
                ? MarkerTextures.NOT_FOUND
                : withoutTag(material.name());
    }

    private static String withoutTag(String texture) {
        return texture.startsWith("TXMP") ? texture.substring(Templates.TAG_LENGTH) : texture;
    }

    /** An object's mesh is made elsewhere, but its textures are the level's. It is blended if they have alpha. */
    private void addApart(Node node, ModelUse use) {
        node.andDescendants()
                .flatMap(part -> Stream.ofNullable(part.mesh()))
                .flatMap(mesh -> mesh.materials().stream())
                .filter(material -> !material.texture().isEmpty())
                .forEach(material -> addTexture(
                        withoutTag(material.texture()),
                        new TextureUse(use.model(), material, GunkFlag.TWO_SIDED_VALUE)));
    }

    private void addTexture(String name, TextureUse use) {
        textures.merge(name, use, TextureUse::and);
        if (compared.add(use.material())) {
            use.addTo(namesakes);
        }
    }

    private void checkNotEmpty() {
        if (!plan.scenery().isEmpty() && pieces.stream().allMatch(piece -> piece.role() == Piece.Role.ROOMS)) {
            findings.report(
                            AssemblyRules.NO_SCENERY,
                            plan.scenery().get(0).model().place(),
                            "the level has no scenery"
                                    + (pieces.isEmpty() ? "" : ", since all its faces are taken as rooms"))
                    .withFix(
                            pieces.isEmpty()
                                    ? "Export the model again with its meshes"
                                    : "Put the rooms under a node of their own, and name that as FILE#node");
        }
    }

    private void checkNames(Map<String, SurfaceSettings> settings, Set<String> known, String complaint) {
        settings.forEach((name, said) -> {
            if (!known.contains(name)) {
                findings.report(AssemblyRules.UNKNOWN_NODE, said.place(), complaint + Wording.quote(name))
                        .withChoices(name, known);
            }
        });
    }
}
