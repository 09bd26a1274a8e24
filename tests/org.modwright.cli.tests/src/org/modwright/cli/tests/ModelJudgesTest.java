package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.io.FileNames;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.gmod.Faces;
import org.modwright.gmod.model.Model;
import org.modwright.oni.derive.Meshes;
import org.modwright.oni.derive.Strips;
import org.modwright.oni.model.mesh.IndexArray;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.oni.model.mesh.PointArray;
import org.modwright.testing.Programs;
import org.modwright.testing.TestData;

/** Assimp and the Khronos validator on our export of every GMOD of the corpus and every M3GM of the cases. */
class ModelJudgesTest {
    private static final String VALIDATE = """
            const fs = require('fs'), path = require('path'), validator = require('gltf-validator');
            (async () => {
              const folder = process.argv[1];
              for (const name of fs.readdirSync(folder).filter(name => /[.]gl(b|tf)$/.test(name))) {
                const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path.join(folder, name))), {
                  maxIssues: 0,
                  externalResourceFunction: async uri => fs.readFileSync(path.join(folder, decodeURIComponent(uri)))
                });
                console.log(name, report.issues.messages.filter(issue => issue.severity < 2).map(issue => issue.code).join() || 'sound');
              }
            })();""";

    /** What a file must show, taken from the game's file and not from a scene. */
    private record Shape(int triangles, Bounds bounds, double metresPerUnit) {}

    /** Assimp is started for each file, so as a rule it gets only every tenth GMOD. */
    private static final boolean IS_THOROUGH = TestData.isThorough();

    private static final Map<String, Shape> SHAPES = new TreeMap<>();
    private static final Map<String, Run> RUNS = new TreeMap<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void gather() throws IOException {
        Path inputs = Files.createDirectory(folder.resolve("in"));
        for (Path file : TestData.find(TestData.shared("gmod/corpus"), "(?!.*santa1).*\\.gmod")) {
            String name = SHAPES.size() + "_" + FileNames.baseName(file);
            SHAPES.put(name, shapeOf(Models.gmod(Files.copy(file, inputs.resolve(name + ".gmod")))));
        }
        for (Path file : TestData.find(TestData.shared("oni/cases"), ".*/expected/oni/M3GM.*\\.oni")) {
            String name = FileNames.baseName(file) + "_" + SHAPES.size();
            SHAPES.put(name, shapeOf(Models.root(Files.copy(file, inputs.resolve(name + ".oni")), Mesh.class)));
        }
    }

    private static Shape shapeOf(Model model) {
        List<Vector> rest = Faces.restPositions(model);
        List<Vector> corners = new ArrayList<>();
        model.getFaces().forEach(face -> corners.addAll(Faces.cornerPositions(face, rest)));
        List<Vector> upright =
                corners.stream().map(at -> new Vector(at.x(), at.z(), -at.y())).toList();
        return new Shape(corners.size() - 2 * model.getFaces().size(), Bounds.around(upright), 1);
    }

    private static Shape shapeOf(Mesh mesh) {
        List<Vector> points = Meshes.points(
                mesh.getPoints().target(PointArray.class).orElseThrow().getPositions());
        int[] strips =
                mesh.getTriangleStrips().target(IndexArray.class).orElseThrow().getIndices();
        return new Shape(
                mesh.getFaceNormalIndices()
                        .target(IndexArray.class)
                        .orElseThrow()
                        .getIndices()
                        .length,
                Bounds.around(Arrays.stream(strips)
                        .mapToObj(index -> points.get(index & ~Strips.START))
                        .toList()),
                0.1);
    }

    private static Run export(String format) {
        return RUNS.computeIfAbsent(
                format, to -> Run.of("convert", folder.resolve("in"), "--to", to, "-o", folder.resolve(to)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "dae", "obj"})
    void assimpFindsTheRightTrianglesAndBounds(String format) {
        Programs.require("Assimp", "assimp", "version");
        assertThat(export(format).err()).isEmpty();
        SHAPES.entrySet().parallelStream()
                .filter(entry -> IS_THOROUGH || entry.getKey().matches("M3GM.*|\\d*0_.*"))
                .forEach(entry -> {
                    Path file = folder.resolve(format).resolve(entry.getKey() + "." + format);
                    String info = Programs.run("assimp", "info", file, "--raw");
                    Shape shape = entry.getValue();
                    Bounds bounds = shape.bounds;
                    double unit = format.equals("obj") ? 1 : shape.metresPerUnit;
                    double reach = Math.max(bounds.min().length(), bounds.max().length()) * unit;
                    // Read raw, a polygon stays one face and has vertices of its own.
                    float faces = numbers(info, "Faces:")[0];
                    assertThat(format.equals("glb") ? faces : numbers(info, "Vertices:")[0] - 2 * faces)
                            .as(file.toString())
                            .isEqualTo(shape.triangles);
                    assertThat(Vector.of(numbers(info, "Minimum point"))
                                    .minus(bounds.min().times(unit))
                                    .length())
                            .as(file.toString())
                            .isCloseTo(0, within(1e-5 * (1 + reach)));
                    assertThat(Vector.of(numbers(info, "Maximum point"))
                                    .minus(bounds.max().times(unit))
                                    .length())
                            .as(file.toString())
                            .isCloseTo(0, within(1e-5 * (1 + reach)));
                });
    }

    private static float[] numbers(String info, String label) {
        Matcher line = Pattern.compile(label + "\\s*\\(?([-\\d. ]+)").matcher(info);
        assertThat(line.find()).as(info).isTrue();
        String[] words = line.group(1).strip().split(" +");
        float[] numbers = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = Float.parseFloat(words[i]);
        }
        return numbers;
    }

    @ParameterizedTest
    @ValueSource(strings = {"gltf", "glb"})
    void theValidatorFindsNoErrorAndNoWarning(String format) throws IOException {
        Programs.require("npm's gltf-validator, on NODE_PATH,", "node", "-e", "require('gltf-validator')");
        export(format);
        Path cases = TestData.shared("oni/cases");
        Path frames = Files.writeString(folder.resolve("frames.modw"), ModelCommandsTest.FLAG);
        Path body = cases.resolve("trbs-from-dae/expected/oni/TRBSdummy.oni");
        List<Path> moving = Stream.concat(
                        TestData.find(cases, "(oban-keys|tram-keys|trbs-from-dae|m3ga-embedded)/expected/oni/.*")
                                .stream(),
                        Stream.of(frames))
                .toList();
        moving.forEach(file -> Models.convert(file, format, folder.resolve(format), "--body", body));
        assertThat(Programs.run("node", "-e", VALIDATE, folder.resolve(format)).lines())
                .hasSize(SHAPES.size() + moving.size())
                .allMatch(line -> line.endsWith(" sound"));
    }

    @Test
    void theModelsWithNanUvsAreWarnedOf() {
        assertThat(export("glb")
                        .out()
                        .lines()
                        .filter(line -> line.matches(".*warning: replaced \\d+ UV.*\\[model-number-replaced]")))
                .hasSize(22);
    }
}
