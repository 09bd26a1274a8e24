package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.Unit;
import org.modwright.dsl.syntax.Survey;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.OniFile;

class SourceSetTest {
    private static final int MEGABYTE = 1 << 20;

    private final SourceSet sources = new SourceSet();
    private final Findings findings = new Findings();

    @Test
    void eachModelOfABatchGetsItsOwnResultAndItsOwnSyntaxErrors() {
        List<SourceSet.Parsed> batch = IntStream.range(0, 50)
                .mapToObj(index -> add("gmod m" + index + (index == 40 ? " { ; }" : " {}")))
                .toList();
        assertThat(batch.stream()
                        .flatMap(source -> source.compile(Set::of, new Findings()).stream())
                        .map(Unit::name))
                .containsExactlyElementsOf(IntStream.range(0, 50)
                        .filter(index -> index != 40)
                        .mapToObj(index -> "m" + index)
                        .toList());
        assertThat(findings.all()).extracting(Finding::message).containsExactly("statements are not ended with ';'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gmod a {} mesh b {}",
                "mesh b {} gmod a {}",
                "gmod a {} mesh b from \"b.obj\"",
                "mesh b from \"b.obj\" gmod a {}",
                "gmod a {} // gmod c\nmesh b {}",
                "gmod a { texture t = \"{\" } mesh b {}"
            })
    void aDeclarationBesideAModelIsKnownAtOnce(String text) {
        add("gmod first {}");
        assertThat(add(text).names()).containsExactly("M3GMb");
    }

    @Test
    void aNameThatStartsLikeATagMeansTheSameWhenItsSourceIsNotInTheSet() {
        List<Unit> units =
                add("objects a { object b { geometry DOORframe } }").compile(() -> Set.of("M3GMDOORframe"), findings);
        assertThat(OniFiles.needs((OniFile) units.get(0).model())).containsExactly("M3GMDOORframe");
    }

    @Test
    void aSourceThatCannotFitInTheHeapIsRefusedBeforeItIsParsed() {
        Survey survey = new Survey(Source.ofText("a", "mesh a {" + " vertex (1, 2, 3)".repeat(100_000) + "}"));
        assertThat(survey.check(512 * MEGABYTE, findings)).isTrue();
        assertThat(survey.check(64 * MEGABYTE, findings)).isFalse();
        assertThat(findings.all())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .matches("reading this source takes more than 1\\d\\d MB, but Java has 64 MB");
    }

    private SourceSet.Parsed add(String text) {
        return sources.add(Path.of("a.modw"), Source.ofText("a", text), findings)
                .orElseThrow();
    }
}
