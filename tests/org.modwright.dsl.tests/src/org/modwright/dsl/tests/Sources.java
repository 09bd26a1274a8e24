package org.modwright.dsl.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.Source;
import org.modwright.dsl.SourceSet;
import org.modwright.dsl.Unit;
import org.modwright.oni.model.base.OniFile;

/** Compiles texts that are on no disk. */
final class Sources {
    private Sources() {}

    /** The first text is compiled; the others are there to be referred to. */
    static List<Unit> compile(Findings findings, String... texts) {
        SourceSet sources = new SourceSet();
        var first = sources.add(Path.of("a.modw"), Source.ofText("a", texts[0]), findings);
        for (int i = 1; i < texts.length; i++) {
            sources.add(Path.of("b.modw"), Source.ofText("b", texts[i]), findings);
        }
        return first.map(parsed -> parsed.compile(Set::of, findings)).orElse(List.of());
    }

    static Unit unit(String... texts) {
        Findings findings = new Findings();
        List<Unit> units = compile(findings, texts);
        assertThat(findings.all()).isEmpty();
        return units.get(0);
    }

    static OniFile oni(String... texts) {
        return (OniFile) unit(texts).model();
    }

    /** The instances of one class, in the order of the file. */
    static <T> List<T> parts(OniFile file, Class<T> type) {
        return file.getInstances().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** Each as {@code LINE:COLUMN message}, and its fix after an arrow. */
    static List<String> findings(String text) {
        Findings findings = new Findings();
        compile(findings, text);
        return findings.all().stream().map(Sources::describe).toList();
    }

    static String format(String text) {
        return new SourceSet()
                .add(Path.of("a.modw"), Source.ofText("a", text), new Findings())
                .orElseThrow()
                .formatted()
                .orElseThrow();
    }

    private static String describe(Finding finding) {
        return finding.place().line() + ":" + finding.place().column() + " " + finding.message()
                + (finding.fix() == null ? "" : " -> " + finding.fix());
    }
}
