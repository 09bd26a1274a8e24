package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.modwright.testing.TestData;

/** Tycho lets a bundle see only what its manifest requires, so the manifests are the architecture. */
class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "core",
            "schema",
            "geometry",
            "oni",
            "gmod",
            "level",
            "dsl",
            "bsl",
            "project",
            "ide",
            "cli",
            "packaging",
            "gl",
            "workbench");
    private static final Path BUNDLES = TestData.home().resolve("bundles");

    @Test
    void aBundleDependsOnlyOnThoseBeforeItAndOnlyTheWorkbenchHasAUserInterface() throws IOException {
        assertThat(TestData.find(BUNDLES, "org\\.modwright\\.\\w+")).hasSameSizeAs(LAYERS);
        for (String layer : LAYERS) {
            String required = manifest(layer).getValue("Require-Bundle");
            if (!layer.equals("workbench")) {
                assertThat(required).doesNotContain("swt", "org.eclipse.ui");
            }
            assertThat(Pattern.compile("org\\.modwright\\.(\\w+)")
                            .matcher(required)
                            .results()
                            .map(match -> match.group(1)))
                    .as(layer)
                    .allMatch(LAYERS.subList(0, LAYERS.indexOf(layer))::contains);
        }
        assertThat(manifest("gmod").getValue("Require-Bundle")).doesNotContain("org.modwright.oni");
    }

    @Test
    void everyPackageIsInternal() throws IOException {
        for (String layer : LAYERS) {
            assertThat(manifest(layer).getValue("Export-Package").split(","))
                    .allMatch(export -> export.endsWith(";x-internal:=true"));
        }
    }

    private static Attributes manifest(String layer) throws IOException {
        try (InputStream in =
                Files.newInputStream(BUNDLES.resolve("org.modwright." + layer + "/META-INF/MANIFEST.MF"))) {
            return new Manifest(in).getMainAttributes();
        }
    }
}
