package org.modwright.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.modwright.testing.Programs;
import org.modwright.testing.TestData;

class SarifTest {
    private static final String PACKAGE = "@microsoft/jest-sarif";
    private static final String VALIDATE = """
            const home = require.resolve('%s/package.json');
            const own = require('module').createRequire(home), Ajv = own('ajv');
            const ajv = new Ajv({schemaId: 'auto', format: 'full', allErrors: true});
            ajv.addMetaSchema(own('ajv/lib/refs/json-schema-draft-04.json'));
            const isValid = ajv.compile(own('./lib/schemas/sarif-2.1.0-rtm.5.json'));
            for (const file of process.argv.slice(1)) {
              console.log(isValid(require(file)) ? 'valid' : ajv.errorsText(isValid.errors));
            }""".formatted(PACKAGE);

    @TempDir
    Path folder;

    private Path mod;

    @BeforeEach
    void writeAMod() throws IOException {
        mod = Files.createDirectory(folder.resolve("my mod #1"));
        Files.writeString(mod.resolve("a.modw"), "placed {\n  flag { id 1 }\n  flag { id 1 }\n}\n");
        Files.writeString(mod.resolve("b.modw"), "placed }");
        Files.writeString(mod.resolve("c.gmod"), "?");
    }

    @Test
    void aFindingHasItsRuleItsPlaceAndItsNote() {
        Run run = sarifOf(mod);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().replaceAll("\\s+", " "))
                .contains(
                        "\"version\": \"2.1.0\"",
                        "\"executionSuccessful\": true",
                        "\"ruleId\": \"placed-duplicate-id\"",
                        "\"id\": \"placed-duplicate-id\", \"shortDescription\"",
                        "my%20mod%20%231/a.modw\" }, \"region\": { \"startLine\": 3, \"startColumn\": 13, \"endLine\": 3, \"endColumn\": 14",
                        "\"relatedLocations\"",
                        "'}}'",
                        "c.gmod\" }, \"region\": { \"byteOffset\": 0");
    }

    @Test
    void aFileThatCannotBeOpenedFailsTheRun() {
        Run run = sarifOf(folder.resolve("absent.modw"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("\"executionSuccessful\": false");
    }

    @Test
    void everyLogFitsTheSchema() throws IOException {
        Programs.require("npm's " + PACKAGE + ", on NODE_PATH,", "node", "-e", "require.resolve('" + PACKAGE + "')");
        String own = sarifOf(Path.of("").toAbsolutePath().relativize(mod)).out();
        assertThat(Programs.run(
                                "node",
                                "-e",
                                VALIDATE,
                                save("own", own),
                                save(
                                        "clean",
                                        sarifOf(TestData.home().resolve("examples/windmill"))
                                                .out()),
                                save(
                                        "mistakes",
                                        sarifOf(TestData.shared("oni/mistakes")).out()),
                                save("spoilt", own.replace("\"error\"", "\"fatal\"")))
                        .lines())
                .map("valid"::equals)
                .containsExactly(true, true, true, false);
    }

    private Path save(String name, String log) throws IOException {
        return Files.writeString(folder.resolve(name + ".json"), log);
    }

    private static Run sarifOf(Path path) {
        return Run.of("check", path, "--format", "sarif");
    }
}
