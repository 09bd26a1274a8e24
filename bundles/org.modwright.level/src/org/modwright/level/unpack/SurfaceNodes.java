package org.modwright.level.unpack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.level.akev.Gunk;
import org.modwright.level.assembly.MarkerTextures;
import org.modwright.level.plan.SurfaceSettings;
import org.modwright.level.world.PolygonList;
import org.modwright.level.world.Surface;
import org.modwright.oni.environment.Quads;
import org.modwright.schema.layout.Vocabulary;

/** Sorts polygons into nodes, whose custom properties say what all of theirs have in common. */
final class SurfaceNodes {
    /** What a source can say: the flags that have names and do not follow from the shape. */
    private static final int SAYABLE = SurfaceSettings.FLAGS.terms().stream()
                    .mapToInt(Vocabulary.Term::value)
                    .reduce(0, (a, b) -> a | b)
            & ~Gunk.DERIVED;

    private record Group(String name, int flags, int scriptId) {}

    private final Map<Group, MeshBuilder> groups = new LinkedHashMap<>();

    /** @param texture without its tag; or empty */
    void add(String name, List<MeshBuilder.Corner> corners, String texture, int flags, int scriptId) {
        Material material = texture.isEmpty() ? Material.PLAIN : Quads.withSides(Material.textured(texture), flags);
        groups.computeIfAbsent(
                        new Group(name, flags & SAYABLE & ~MarkerTextures.flagsOf(texture), scriptId),
                        first -> new MeshBuilder())
                .add(corners, material);
    }

    /** It can be called once. */
    List<Node> nodes() {
        Map<String, Integer> uses = new HashMap<>();
        List<Node> nodes = new ArrayList<>();
        groups.forEach((group, builder) -> {
            int use = uses.merge(group.name, 1, Integer::sum);
            String name = use == 1 ? group.name : String.format(Locale.ROOT, "%s.%03d", group.name, use - 1);
            Node node = Node.named(name).withMesh(lit(builder.build(name)));
            if (group.flags != 0) {
                node = node.withProperty(SurfaceSettings.FLAGS_PROPERTY, String.join(", ", wordsOf(group.flags)));
            }
            nodes.add(
                    group.scriptId == Surface.NO_SCRIPT
                            ? node
                            : node.withProperty(SurfaceSettings.SCRIPT_PROPERTY, Integer.toString(group.scriptId)));
        });
        return nodes;
    }

    private static List<String> wordsOf(int flags) {
        return SurfaceSettings.FLAGS.termsOf(flags).stream()
                .map(Vocabulary.Term::word)
                .toList();
    }

    /** To a builder no colours mean white, but to the compiler they mean the default light. */
    private static Mesh lit(Mesh mesh) {
        if (mesh.colours().length == 0) {
            int[] white = new int[mesh.vertexCount()];
            Arrays.fill(white, Material.WHITE);
            return mesh.withColours(white);
        }
        return IntStream.of(mesh.colours()).allMatch(colour -> colour == PolygonList.DEFAULT_LIGHT)
                ? mesh.withColours(new int[0])
                : mesh;
    }
}
