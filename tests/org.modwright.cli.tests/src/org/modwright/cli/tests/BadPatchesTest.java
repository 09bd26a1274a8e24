package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.modwright.cli.tests.Workshop.HEADER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Patches that are well written, but ask for what cannot be done. */
class BadPatchesTest {
    private static final String XML = "<Oni><A id=\"1\"><V>1</V></A></Oni>";

    @TempDir
    Path folder;

    static Stream<Arguments> patches() {
        return Stream.of(
                Arguments.of(removal("//*[count(1)]"), 2, "is no XPath 1.0 path to nodes"),
                Arguments.of(removal("//V[sum('a')]"), 2, "is no XPath 1.0 path to nodes"),
                Arguments.of(removal("//namespace::*"), 2, "would remove a namespace"),
                Arguments.of(nesting(98) + nesting(1), 6, "would nest elements over 100 deep"),
                Arguments.of(addition("//*", "<a/>".repeat(1000)).repeat(3), 6, "a patch may add 4 MB"),
                Arguments.of(
                        ("@COMMAND Options \"--replace-value -c 1 -n '" + "1 ".repeat(3000) + "' -e V\"\n").repeat(3),
                        3,
                        "a patch may add 4 MB"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("patches")
    void theCommandAtFaultIsNamed(String commands, int line, String reason) throws IOException {
        Run run = apply(commands, XML);
        assertThat(run.out() + run.err()).contains("a.oni-patch:" + line + ":1: error", reason, "[bad-patch]");
        assertThat(run.status()).isEqualTo(1);
        assertThat(folder.resolve("out/a.xml")).doesNotExist();
    }

    @Test
    void theDeepestResultCanBePatchedAgain() throws IOException {
        assertThat(apply(nesting(98), XML).status()).isZero();
        assertThat(apply(removal("//@id"), Files.readString(folder.resolve("out/a.xml")))
                        .status())
                .isZero();
        assertThat(folder.resolve("out/a.xml")).content().contains("<A>", "<a/>");
    }

    @Test
    void aLargeAssetMayGrowByMore() throws IOException {
        String large = "<Oni>" + ("<A>" + "x".repeat(1000) + "</A>").repeat(1000) + "</Oni>";
        assertThat(apply(addition("//A", "y".repeat(5000)), large).status()).isZero();
        assertThat(Files.size(folder.resolve("out/a.xml"))).isGreaterThan(6_000_000);
    }

    private Run apply(String commands, String xml) throws IOException {
        Path patch = Files.writeString(folder.resolve("a.oni-patch"), HEADER + commands);
        Path base = Files.writeString(folder.resolve("a.xml"), xml);
        return Run.of("patch", "apply", patch, "--base", base, "-o", folder.resolve("out"), "--force");
    }

    private static String removal(String xpath) {
        return "@REMOVE_NODES XPathExpression \"" + xpath + "\"\n";
    }

    private static String addition(String xpath, String xml) {
        return "@ADD_INSIDE_NODES XPathExpression \"" + xpath + "\"\n<xml>\n" + xml + "\n</xml>\n";
    }

    private static String nesting(int levels) {
        return addition("//*[not(*)]", "<a>".repeat(levels) + "</a>".repeat(levels));
    }
}
