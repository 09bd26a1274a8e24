package org.modwright.geometry.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.core.finding.Findings;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Scene;

/** Lists of numbers are read by a fast path of their own, which must give what the JDK gives. */
class ColladaNumbersTest {
    @TempDir
    Path folder;

    private Mesh read(String positions, String indices) {
        String text = """
                <COLLADA><library_geometries><geometry id="g"><mesh>
                  <source id="s"><float_array>%s</float_array></source>
                  <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
                  <triangles><input semantic="VERTEX" source="#v"/><p>%s</p></triangles>
                </mesh></geometry></library_geometries>
                <library_visual_scenes><visual_scene><node><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
                </COLLADA>""".formatted(positions, indices);
        Findings findings = new Findings();
        Optional<Scene> scene = ModelReader.read(folder.resolve("a.dae"), text.getBytes(UTF_8), findings);
        assertThat(findings.all()).isEmpty();
        return scene.orElseThrow().roots().get(0).mesh();
    }

    @Test
    void everyNumberBecomesTheNearestFloat() {
        Random random = new Random(1);
        List<String> words = new ArrayList<>(
                List.of("5.", ".5", "+5", "-.5", "1e3", "1.5E-2", "007", "16777217", "0.1234567890123456789"));
        while (words.size() < 9000) {
            float value = (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-3, 9)));
            // About halfway between two floats, where rounding twice goes wrong.
            BigDecimal halfway = new BigDecimal(value + Math.ulp(value) / 2.0);
            words.add(halfway.round(new MathContext(random.nextBoolean() ? 15 : random.nextInt(1, 20)))
                    .toPlainString());
        }
        Mesh mesh = read(
                String.join(" ", words),
                IntStream.range(0, 3000).mapToObj(Integer::toString).collect(Collectors.joining("\n")));
        for (int at = 0; at < words.size(); at++) {
            assertThat(mesh.positions()[at]).as(words.get(at)).isEqualTo(Float.parseFloat(words.get(at)));
        }
    }

    @Test
    void aListMayBeBrokenUpByAnythingThatXmlAllows() {
        Mesh mesh = read("\r\n\t1<!-- a -->0 2 <![CDATA[3 4]]> &#53; 6\t7 8 9 ", " 0\t+1 <!-- b -->0x2");
        assertThat(mesh.positions()).containsExactly(10, 2, 3, 4, 5, 6, 7, 8, 9);
    }
}
