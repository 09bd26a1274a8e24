package org.modwright.level.master;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.level.assembly.AssemblyRules;
import org.modwright.level.assembly.Memory;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.OniNames;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlElement;

/** What a master file says. It is not changed once it has been read. */
final class MasterFile {
    /** A model whose moving nodes are cameras. */
    record Camera(NamedFile model, List<Clip> clips) {}

    final Origins origins;
    final List<ModelUse> scenery = new ArrayList<>();
    final List<ModelUse> rooms = new ArrayList<>();
    final List<Prop> props = new ArrayList<>();
    final List<Camera> cameras = new ArrayList<>();
    final List<NamedFile> objectFiles = new ArrayList<>();
    final List<NamedFile> films = new ArrayList<>();
    final TextureList textures;
    private final Memory.Making making;
    String name;
    Place place;
    NamedFile sharedFolder;
    Link sky = Link.NONE;
    Place skyPlace;
    Optional<NamedFile> characters = Optional.empty();

    MasterFile(Source source, Memory.Making making) {
        this.making = making;
        origins = new Origins(source);
        textures = new TextureList(making);
        Path file = Path.of(source.name());
        name = FileNames.unescape(FileNames.baseName(file));
        place = Place.startOf(source);
        skyPlace = place;
        sharedFolder = new NamedFile(file, "classes", place);
        Elements.readFile(
                origins,
                making.findings(),
                (xml, element) ->
                        xml.dispatch("a master file", element, Map.of("Level", level -> readLevel(xml, level))));
        Stream.concat(scenery.stream(), rooms.stream()).map(ModelUse::model).forEach(making::expectModel);
    }

    private void readLevel(Elements xml, XmlElement level) throws MalformedXmlException {
        place = level.place();
        name = xml.attribute(level, "Name", text -> text)
                .filter(text -> !text.isEmpty())
                .orElse(name);
        sharedFolder = xml.named(
                xml.attribute(level, "SharedPath", text -> text)
                        .filter(text -> !text.isEmpty())
                        .orElse(sharedFolder.path()),
                level);
        xml.children(
                level,
                Map.of(
                        "Environment", child -> readEnvironment(xml, child),
                        "Sky", child -> readSky(xml, child),
                        "AISACharacters",
                                child -> characters = Optional.of(xml.text())
                                        .filter(path -> !path.isEmpty())
                                        .map(path -> xml.named(path, child)),
                        "Objects", child -> readImports(xml, child, objectFiles::add),
                        "Films", child -> readImports(xml, child, films::add),
                        "Cameras", child -> xml.children(child, Map.of("Camera", camera -> readCamera(xml, camera)))));
        if (scenery.isEmpty() && !xml.findings().hasFatal()) {
            xml.findings()
                    .report(InputRules.MISSING_FIELD, place, level + " has no model")
                    .withFix("Add <Environment><Model><Import Path=\"…\" />");
        }
    }

    private void readEnvironment(Elements xml, XmlElement environment) throws MalformedXmlException {
        xml.children(
                environment,
                Map.of(
                        "Model", child -> readModel(xml, child),
                        "Rooms", child -> readImports(xml, child, file -> rooms.add(ModelUse.of(file, Set.of()))),
                        "Textures", child -> textures.readList(xml, child)));
    }

    private void readModel(Elements xml, XmlElement model) throws MalformedXmlException {
        List<SceneryImport> imports = new ArrayList<>();
        List<Prop> objects = new ArrayList<>();
        Map<String, Elements.Handler> handlers = new HashMap<>();
        Elements.Handler importer = child -> {
            // The largest file of all is read while the rest is, and while the classes of the objects load.
            making.expectModel(
                    xml.named(child.attributes().getOrDefault("Path", "").strip(), child));
            SceneryImport latest = new SceneryImport(xml, child);
            imports.add(latest);
            handlers.putAll(latest.handlers(xml));
        };
        handlers.put("Import", importer);
        handlers.put("Scene", importer);
        handlers.put("Camera", child -> readCamera(xml, child));
        handlers.put("Texture", child -> textures.readTexture(xml, child));
        handlers.put("Object", child -> objects.add(Prop.read(xml, child)));
        xml.children(model, handlers);
        for (SceneryImport each : imports) {
            each.use().ifPresent(scenery::add);
            props.addAll(each.props());
        }
        props.addAll(objects);
    }

    private static void readImports(Elements xml, XmlElement list, Consumer<NamedFile> files)
            throws MalformedXmlException {
        xml.children(list, Map.of("Import", child -> xml.path(child).ifPresent(files)));
    }

    private void readCamera(Elements xml, XmlElement element) throws MalformedXmlException {
        List<Clip> clips = new ArrayList<>();
        xml.path(element, Map.of("Animation", child -> clips.add(new Clip(xml, child))))
                .ifPresent(model -> cameras.add(new Camera(model, clips)));
    }

    private void readSky(Elements xml, XmlElement element) throws MalformedXmlException {
        String text = xml.text();
        if (text.isEmpty()) {
            xml.findings()
                    .report(AssemblyRules.IGNORED, element.place(), element + " is empty, so the level gets ONSKnight")
                    .withFix("Name a sky, or leave the element out for none");
        }
        sky = OniNames.link("ONSK", text.isEmpty() ? "night" : text);
        skyPlace = element.place();
    }
}
