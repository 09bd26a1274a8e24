package org.modwright.project.picture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.finding.Place;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.Layer;
import org.modwright.geometry.render.Markers;
import org.modwright.geometry.render.MeshShapes;
import org.modwright.geometry.render.Paint;
import org.modwright.geometry.render.Sampler;
import org.modwright.geometry.render.Shape;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Scene;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gtx;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.gmod.scene.GmodScenes;
import org.modwright.project.GmodAsset;

/** A model of Golgotha's. Each face is an item, so that a click leads to its line. */
final class GmodStaging {
    private static final int TICKS_PER_SECOND = 10;
    private static final int LONGEST_TEXTURE_CYCLE = 600;
    private static final int MOUNT = 0xFFFFD040;

    private final GmodAsset asset;
    private final Model model;
    private final List<Path> folders;
    private final Memo memo;
    private final Map<String, Paint> paints = new HashMap<>();
    private final SortedSet<String> missing = new TreeSet<>();
    private final SortedSet<String> unconverted = new TreeSet<>();
    private final List<Prop> props = new ArrayList<>();

    GmodStaging(GmodAsset asset, List<Path> folders, Memo memo) {
        this.asset = asset;
        this.folders = folders;
        this.memo = memo;
        model = asset.file().model();
    }

    Picture picture() {
        Scene scene = GmodScenes.of(asset.name(), model);
        Bounds box = scene.bounds();
        double size = box.max().minus(box.min()).length();
        scene.visit((node, world) -> {
            Mesh mesh = node.mesh();
            if (mesh != null) {
                addFaces(mesh, world);
            }
            if (node.source() instanceof Mount mount) {
                Item item = new Item(
                        "mount " + mount.getName(),
                        Layer.MOUNTS,
                        placeOf(mount),
                        mount,
                        world,
                        Matrix.of(1, Scene.FROM_Z_UP, Vector.ZERO),
                        true);
                props.add(Prop.still(
                        item, Optional.empty(), List.of(Markers.diamond(world, size > 0 ? size / 60 : 1, MOUNT))));
            }
        });
        return new Picture(props, TICKS_PER_SECOND, missing, unconverted);
    }

    private void addFaces(Mesh mesh, Matrix world) {
        Map<Face, Integer> numbers = new HashMap<>();
        model.getFaces().forEach(face -> numbers.put(face, numbers.size()));
        Map<Integer, TextureAnimation> animations = new HashMap<>();
        model.getTextureAnimations().forEach(animation -> animations.put(animation.getFace(), animation));
        List<Face> faces = GmodScenes.drawnFaces(model);
        List<Vector> rest = Faces.restPositions(model);
        // The game draws only the first animation, whose first frame is the mesh itself.
        int poses = model.getAnimations().get(0).getFrames().size();
        for (int index = 0; index < faces.size(); index++) {
            Face face = faces.get(index);
            int number = numbers.getOrDefault(face, 0);
            // The game shows the side to which the stored normal points, however the corners run.
            boolean isReversed =
                    Faces.areaNormal(Faces.cornerPositions(face, rest)).dot(Vector.of(face.getNormal())) < 0;
            Mesh alone = faceOf(mesh, index, isReversed);
            Paint paint = paints.computeIfAbsent(mesh.material(index).texture(), this::paintOf);
            Optional<TextureAnimation> animation = Optional.ofNullable(animations.get(number));
            IntFunction<List<Shape>> shapes =
                    tick -> MeshShapes.of(at(alone, tick % poses, animation, tick), world, material -> paint);
            Item item = Item.fixed("face " + number, Layer.WORLD, placeOf(face), face);
            int frames = poses * animation.map(GmodStaging::cycleOf).orElse(1);
            props.add(
                    frames == 1
                            ? Prop.still(item, Optional.empty(), shapes.apply(0))
                            : new Prop(item, Optional.empty(), frames, shapes));
        }
    }

    private static Mesh faceOf(Mesh mesh, int face, boolean isReversed) {
        int corners = mesh.cornerCount(face);
        int[] vertices = new int[Mesh.FACE_WIDTH];
        Arrays.setAll(vertices, i -> mesh.vertex(face, isReversed && i > 0 && i < corners ? corners - i : i));
        return Mesh.of(mesh.name(), mesh.positions(), mesh.normals(), mesh.uvs(), vertices, mesh.material(face))
                .withVertices(mesh.positions(), mesh.normals(), mesh.uvs(), mesh.morphs());
    }

    private static Mesh at(Mesh mesh, int pose, Optional<TextureAnimation> animation, int tick) {
        Mesh.Morph frame = pose == 0
                ? new Mesh.Morph("", mesh.positions(), mesh.normals())
                : mesh.morphs().get(pose - 1);
        float[] uvs = animation.map(moving -> shifted(mesh.uvs(), moving, tick)).orElse(mesh.uvs());
        return mesh.withVertices(frame.positions(), frame.normals(), uvs, List.of());
    }

    private static float[] shifted(float[] uvs, TextureAnimation animation, int tick) {
        double time = tick * (double) animation.getSpeed();
        double[] steps = {time % 1, time % 1};
        if (animation.getFrameCount() > 0) {
            int cell = Math.floorMod((long) time, animation.getFrameCount());
            int columns = Math.max(1, animation.getColumns());
            steps = new double[] {cell % columns, Math.floorDiv(cell, columns)};
        }
        float[] shifted = uvs.clone();
        for (int i = 0; i < shifted.length; i++) {
            shifted[i] += (float) (steps[i % 2] * animation.getStep()[i % 2]);
        }
        return shifted;
    }

    /** In ticks. */
    private static int cycleOf(TextureAnimation animation) {
        double ticks = Math.max(1, animation.getFrameCount()) / Math.abs((double) animation.getSpeed());
        return Double.isFinite(ticks) ? (int) Math.max(1, Math.min(LONGEST_TEXTURE_CYCLE, Math.rint(ticks))) : 1;
    }

    private Paint paintOf(String stem) {
        Optional<Sampler> found =
                stem.isEmpty() ? Optional.empty() : Gtx.find(folders, stem).flatMap(file -> Samplers.of(file, memo));
        if (found.isEmpty() && !stem.isEmpty()) {
            missing.add(stem);
        } else if (found.isPresent() && !Gtx.isIn(folders.get(0), stem)) {
            unconverted.add(stem);
        }
        Sampler sampler = found.orElseGet(() -> Samplers.standIn(stem, memo));
        return new Paint(sampler, sampler.blend(), false);
    }

    private Place placeOf(EObject part) {
        return Stage.placeOf(part, asset.file().origins());
    }
}
