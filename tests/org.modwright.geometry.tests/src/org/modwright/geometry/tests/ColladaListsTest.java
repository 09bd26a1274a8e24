package org.modwright.geometry.tests;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.geometry.format.ModelReader;

/** Lists are taken out of a file before it is parsed, which must not show. In UTF-16 they stay, so that is the judge. */
class ColladaListsTest {
    private static final String MODEL = """
            <COLLADA><!-- remark --><library_geometries><geometry id="g"><mesh>
            <source id="s"><float_array>0 0 0
            1 0 0
            0 1.5 0</float_array></source>
            <vertices id="v"><input semantic="POSITION" source="#s"/></vertices>
            <triangles><input semantic="VERTEX" source="#v"/><p>0
            1 2</p></triangles></mesh></geometry></library_geometries>
            <library_visual_scenes><visual_scene><node>
              <instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
            </COLLADA>""";
    private static final String DANGLING = MODEL.replace("#g", "#x");

    @TempDir
    Path folder;

    /** The corners, and then each finding. */
    private List<String> read(byte[] bytes) {
        Findings findings = new Findings();
        List<String> result = new ArrayList<>();
        ModelReader.read(folder.resolve("a.dae"), bytes, findings).stream()
                .flatMap(scene -> scene.placedMeshes().stream())
                .forEach(mesh -> {
                    for (int vertex : mesh.triangles()) {
                        result.add(mesh.position(vertex).toString());
                    }
                });
        findings.all()
                .forEach(finding -> result.add(describe(finding.place()) + " " + finding.message()
                        + (finding.note() == null
                                ? ""
                                : ", see " + describe(finding.note().place()))));
        return result;
    }

    private static String describe(Place place) {
        return place.line() + ":" + place.column();
    }

    private void assertReadAsByTheParser(String text) {
        assertThat(read(text.getBytes(UTF_8))).as(text).isEqualTo(read(text.getBytes(UTF_16)));
    }

    /** The bytes of the last three remarks hold those of a tag. */
    @ParameterizedTest
    @CsvSource({
        "UTF-8, '', é室😀",
        "UTF-8, '\uFEFF', é",
        "ISO-8859-1, '', éé",
        "ISO-8859-1, <?xml version='1.0' encoding='ISO-8859-1'?>, éé",
        "ISO-2022-JP, <?xml version='1.0' encoding='ISO-2022-JP'?>, 室実七",
        "UTF-16LE, '', 瀼ㄾ⼼",
        "UTF-16BE, '\uFEFF', 㱰㸱㰯"
    })
    void anEncodingChangesNeitherNumbersNorPlaces(Charset charset, String start, String remark) {
        assertThat(read((start + MODEL.replace("remark", remark)).getBytes(charset)))
                .hasSize(3)
                .isEqualTo(read(MODEL.getBytes(UTF_8)));
        assertThat(read((start + DANGLING.replace("remark", remark)).getBytes(charset)))
                .containsExactly("9:3 <instance_geometry> refers to '#x', but no <geometry> has that id");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1e2",
                "1e99",
                "NaN",
                "-0",
                "-",
                ".",
                "1.",
                "1,5",
                "1.2.3",
                "002",
                "4294967298",
                "&#49;",
                "&x;",
                "&",
                "<!-- a -->1",
                "<![CDATA[1]]>",
                "<a/>1",
                "1\u00A0",
                "\f1",
                "]]>"
            })
    void anOddWordInAList(String word) {
        assertReadAsByTheParser(MODEL.replace("1.5", word));
        assertReadAsByTheParser(MODEL.replace("1 2<", word + " 2<"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            remark        | <p>1 2</p>
            remark        | <float_array>1 2</float_array> <float_array
            <p>           | <p/><p>
            <p>           | <p></p><p>
            <p>           | <p xmlns:a="b">
            <p>           | <a:p>
            </p>          | </q>
            </p>          | </p a>
            </p>          | </>
            </p>          | <p>
            </p>          | </p>&
            <float_array> | <float_array a=">">
            <float_array> | <float_array a="1" a="2">
            <float_array> | <float_array b:a="1">
            <float_array> | <float_array a="1>
            </mesh>       | <![CDATA[<p>1 2</p>]]></mesh>
            </mesh>       | <a b="<p>1 2</p>"/></mesh>
            </COLLADA>    | </COLLADA><p>1 2</p>
            """)
    void oddMarkupAroundAList(String usual, String odd) {
        assertReadAsByTheParser(MODEL.replace(usual, odd));
        assertReadAsByTheParser(DANGLING.replace(usual, odd).replace("\n", "\r\n"));
    }

    @Test
    void aFileThatIsCutAnywhere() {
        for (int length = 0; length < MODEL.length(); length++) {
            assertReadAsByTheParser(MODEL.substring(0, length));
        }
    }
}
