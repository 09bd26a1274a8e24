package org.modwright.project.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FileNames;
import org.modwright.oni.OniFiles;
import org.modwright.oni.binary.DatWriter;
import org.modwright.oni.binary.LevelFileName;
import org.modwright.oni.binary.Platform;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Formatting;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.OniAsset;
import org.modwright.project.game.Game;
import org.modwright.project.reference.SchemaFiles;
import org.xml.sax.SAXException;

/** A folder in which files are written and read as a command would. */
record Bench(Path folder) {
    private static final Map<Form, Schema> SCHEMAS = Map.of(Form.ONI, schema("oni.xsd"), Form.GMOD, schema("gmod.xsd"));

    static List<Input> read(Mod.Purpose purpose, Optional<Path> textures, Path... paths) {
        return read(purpose, textures, Game.NONE, paths);
    }

    static List<Input> read(Mod.Purpose purpose, Optional<Path> textures, Game game, Path... paths) {
        List<Input> inputs = new ArrayList<>();
        Mod mod = new Mod(purpose, textures, game, new Mod.Listener() {
            @Override
            public void read(Input input) {
                inputs.add(input);
            }

            @Override
            public void unreadable(Path file, IOException failure) {
                throw new UncheckedIOException(failure);
            }

            @Override
            public void progress(Path file, int done, int total) {}
        });
        for (Path path : paths) {
            mod.add(path, Optional.empty());
        }
        mod.readAll();
        return inputs;
    }

    static List<Finding> check(Path... paths) {
        return check(Game.NONE, paths);
    }

    static List<Finding> check(Game game, Path... paths) {
        return read(Mod.Purpose.CHECK, Optional.empty(), game, paths).stream()
                .flatMap(input -> input.findings().all().stream())
                .toList();
    }

    /** Each expected finding is {@code severity rule}, with commas between. */
    static void assertKinds(List<Finding> found, String expected) {
        assertThat(found.stream()
                        .map(finding ->
                                finding.severity().word() + " " + finding.rule().id())
                        .distinct())
                .as(found::toString)
                .containsExactlyInAnyOrder(expected.isEmpty() ? new String[0] : expected.split(", "));
    }

    static List<Asset> assets(Mod.Purpose purpose, Path... paths) {
        return read(purpose, Optional.empty(), paths).stream()
                .flatMap(input -> input.assets().stream())
                .toList();
    }

    static Input input(Path file) {
        return read(Mod.Purpose.CONVERT, Optional.empty(), file).get(0);
    }

    static Asset asset(Path file) {
        Input input = input(file);
        assertThat(input.assets())
                .as(() -> file + ": "
                        + input.findings().all().stream()
                                .filter(finding -> finding.rule().fatal())
                                .toList())
                .isNotEmpty();
        return input.assets().get(0);
    }

    static Instance rootOf(Asset asset) {
        return OniFiles.root(((OniAsset) asset).file().model());
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Packs a source as level 1, and gives the .dat. */
    Path pack(String source, Platform platform) {
        return pack(input(write("packed.modw", source)).assets(), platform);
    }

    Path pack(List<Asset> assets, Platform platform) {
        try {
            List<OniFile> files = assets.stream()
                    .map(asset -> ((OniAsset) asset).file().model())
                    .toList();
            DatWriter.write(files, new LevelFileName(1, "Final"), platform)
                    .forEach((extension, bytes) -> write("level1_Final." + extension, bytes));
            return folder.resolve("level1_Final.dat");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes an asset in a form and reads it again. XML must be valid, and a source must be formatted. */
    Asset byWayOf(Form form, Asset asset) throws IOException, SAXException {
        Path file = write(nameFor(form, asset), asset.encode(form));
        if (form == Form.XML) {
            SCHEMAS.get(asset.binaryForm()).newValidator().validate(new StreamSource(file.toFile()));
        } else if (form == Form.MODW) {
            assertThat(Formatting.changed(file, new Findings())
                            .map(tidy -> new String(tidy, UTF_8))
                            .orElse(Files.readString(file)))
                    .isEqualTo(Files.readString(file));
        }
        return asset(file);
    }

    /** Each has a folder of its own, since a name that a source misses is looked for in all the files beside it. */
    static String nameFor(Form form, Asset asset) {
        String name = FileNames.escape(asset.name());
        return form + "/" + name + "/" + name + "." + form;
    }

    /** Both text forms lead back to a binary in which every field is equal. */
    void assertLossless(Asset asset) throws IOException, SAXException {
        for (Form form : List.of(Form.XML, Form.MODW)) {
            Asset again = byWayOf(asset.binaryForm(), byWayOf(form, asset));
            assertThat(asset.differencesFrom(again))
                    .as(asset.name() + " by way of " + form)
                    .isEmpty();
            if (asset.binaryForm() == Form.GMOD) {
                assertThat(again.encode(Form.GMOD)).isEqualTo(asset.encode(Form.GMOD));
            }
        }
    }

    /** A .oni that comes back from both text forms byte for byte. */
    void assertComesBack(Path binary) throws IOException, SAXException {
        for (Form form : List.of(Form.XML, Form.MODW)) {
            assertThat(binary).hasBinaryContent(byWayOf(form, asset(binary)).encode(Form.ONI));
        }
    }

    private static Schema schema(String name) {
        try {
            return SchemaFactory.newDefaultInstance()
                    .newSchema(new StreamSource(
                            new ByteArrayInputStream(SchemaFiles.XSD.generate().get(name))));
        } catch (SAXException e) {
            throw new AssertionError(e);
        }
    }
}
