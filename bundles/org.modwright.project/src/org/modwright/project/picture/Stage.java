package org.modwright.project.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.MeshShapes;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.rules.WholeLevel;
import org.modwright.oni.scene.LinkTargets;
import org.modwright.oni.scene.OniScenes;
import org.modwright.oni.texture.Textures;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;

/** Collects the props of one picture of Oni's, and finds what they are made of. */
final class Stage {
    /** The colour of a marker for geometry that was not found. */
    private static final int MISSING = 0xFFE040C0;

    private final Sourced<OniFile> subject;
    private final Surroundings surroundings;
    private final Memo memo;
    private final List<Prop> props = new ArrayList<>();
    private final Map<String, Optional<Sourced<OniFile>>> files = new HashMap<>();
    private final Map<Material, Paint> paints = new HashMap<>();
    private final SortedSet<String> missing = new TreeSet<>();

    /** The subject stands in for any other file of its name. */
    Stage(Sourced<OniFile> subject, Surroundings surroundings, Memo memo) {
        this.subject = subject;
        this.surroundings = surroundings;
        this.memo = memo;
    }

    List<Prop> props() {
        return props;
    }

    SortedSet<String> missing() {
        return missing;
    }

    Memo memo() {
        return memo;
    }

    Sourced<OniFile> subject() {
        return subject;
    }

    /** A file that need not be there. */
    Optional<Sourced<OniFile>> file(String name) {
        return name.equals(subject.model().getName())
                ? Optional.of(subject)
                : files.computeIfAbsent(name, surroundings::find);
    }

    /** The level as the rules see it, made of the files that are drawn. */
    WholeLevel levelCalled(String mainName) {
        return new WholeLevel(this::file, mainName);
    }

    /** Notes the names that lead nowhere. */
    LinkTargets targets() {
        return name -> {
            Optional<Instance> found = file(name).map(file -> OniFiles.root(file.model()));
            if (found.isEmpty()) {
                missing.add(name);
            }
            return found;
        };
    }

    /** What a link leads to, with the origins of the file that it lies in. */
    <T extends Instance> Optional<Sourced<T>> follow(Link link, Class<T> type, Origins here) {
        Origins origins = link instanceof Link.Named named
                ? file(named.name()).map(Sourced::origins).orElse(here)
                : here;
        return targets().find(link, type).map(target -> new Sourced<>(target, origins));
    }

    /** The geometry that a link leads to, if any of it can be drawn. */
    Optional<Node> model(Link link) {
        return memo.get(List.of("model", link), targets(), targets -> new OniScenes(targets).node("mesh", link))
                .filter(node -> node.andDescendants().anyMatch(part -> part.mesh() != null));
    }

    /** The whole of an object's text. In XML its origin is only the start tag. */
    static Place placeOf(EObject object, Origins origins) {
        Place place = origins.placeOf(object);
        String text = place.source().isText() ? place.source().text() : "";
        if (place.end() - place.start() < 3 || !text.startsWith("<", place.start())) {
            return place;
        }
        String endTag = "</" + text.substring(place.start() + 1, place.end() - 1) + ">";
        int end = text.startsWith("/>", text.indexOf('>', place.start()) - 1) ? -1 : text.indexOf(endTag, place.end());
        return end < 0 ? place : new Place(place.source(), place.start(), end + endTag.length());
    }

    Prop add(Prop prop) {
        props.add(prop);
        return prop;
    }

    /** Something with no geometry. */
    Prop addMarker(Item item, List<Shape> marker) {
        return add(Prop.still(item, Optional.of(Node.named(item.label()).withTransform(item.frame())), marker));
    }

    /** The node is in the picture's coordinates. It plays its first animation, and a marker moves with each empty end of it. */
    Prop addModel(Item item, Node node, Function<Matrix, List<Shape>> marker) {
        Scene scene = new Scene(item.label(), OniScenes.METRES_PER_UNIT, List.of(node));
        boolean hasMesh = scene.nodes().anyMatch(part -> part.mesh() != null);
        Optional<String> clip = scene.clips().stream().findFirst();
        Map<Material, Paint> own =
                scene.materials().stream().collect(Collectors.toMap(material -> material, this::paintOf));
        IntFunction<List<Shape>> shapes = frame -> {
            List<Shape> all = new ArrayList<>();
            scene.visit(clip.orElse(""), Motion.secondsOf(frame), (part, world) -> {
                Mesh mesh = part.mesh();
                if (mesh != null) {
                    all.addAll(
                            clip.isEmpty()
                                    ? shapesOf(mesh, world, this::paintOf)
                                    : MeshShapes.of(mesh, world, material -> own.getOrDefault(material, Paint.SOLID)));
                } else if (!hasMesh && part.children().isEmpty()) {
                    all.addAll(marker.apply(world));
                }
            });
            return all;
        };
        return add(clip.map(name -> new Prop(item, Optional.of(node), Motion.frameOf(scene.duration(name)) + 1, shapes))
                .orElseGet(() -> Prop.still(item, Optional.of(node), shapes.apply(0))));
    }

    Prop addModel(Item item, Node node) {
        return addModel(item, node, Stage::missingMarker);
    }

    private static List<Shape> missingMarker(Matrix frame) {
        Bounds box = new Bounds(new Vector(-2, 0, -2), new Vector(2, 4, 2));
        return List.of(Markers.block(frame, box, MISSING), Markers.arrowhead(frame, 6, MISSING));
    }

    /** The same objects as for the last picture, unless the mesh, its place or its textures have changed. */
    List<Shape> shapesOf(Mesh mesh, Matrix world, Function<Material, Paint> painter) {
        List<Shape> plain =
                memo.get(List.of("shapes", mesh, world), () -> MeshShapes.of(mesh, world, material -> Paint.SOLID));
        List<Shape> painted = new ArrayList<>();
        for (int i = 0; i < plain.size(); i++) {
            Shape shape = plain.get(i);
            Paint paint = painter.apply(mesh.materials().get(i));
            painted.add(memo.get(List.of("painted", shape, paint), () -> shape.withPaint(paint)));
        }
        return painted;
    }

    /** As the game draws an object: alpha lets the background through, unless it says how much the surface reflects. */
    Paint paintOf(Material material) {
        return paints.computeIfAbsent(material, unknown -> {
            String name = "TXMP" + material.texture();
            Optional<Texture> texture = material.texture().isEmpty()
                    ? Optional.empty()
                    : targets().named(name).filter(Texture.class::isInstance).map(Texture.class::cast);
            Optional<Sampler> sampler = texture.flatMap(found -> Samplers.of(found, memo));
            if (sampler.isEmpty()) {
                texture.ifPresent(unreadable -> missing.add(name));
                return new Paint(Samplers.standIn(material.texture(), memo), Paint.Blend.OPAQUE, material.twoSided());
            }
            Paint.Blend blend = Textures.has(texture.get(), TextureFlag.ADDITIVE_BLEND)
                    ? Paint.Blend.ADD
                    : Textures.has(texture.get(), TextureFlag.HAS_ENV_MAP) && !material.transparent()
                            ? Paint.Blend.OPAQUE
                            : sampler.get().blend();
            return new Paint(sampler.get(), blend, material.twoSided());
        });
    }
}
