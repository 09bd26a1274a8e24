package org.modwright.level.master;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.level.assembly.LevelCompiler;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.PlacedCollections;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.plan.LevelDraft;
import org.modwright.level.plan.ModelUse;
import org.modwright.level.plan.NamedFile;
import org.modwright.level.plan.WorldPlan;
import org.modwright.oni.Copies;
import org.modwright.oni.forms.ObjectKind;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.placed.PlacedObject;
import org.modwright.oni.scene.OniImport;
import org.modwright.oni.xml.OniXmlReader;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/**
 * A master file with all that it imports, ready to be compiled.
 *
 * @param files those that are complete already: collections, meshes, animations, films and characters
 */
public record MasterLevel(LevelDraft draft, List<Sourced<OniFile>> files) {
    /** Whether an XML text is a master file. Only its start is looked at. */
    public static boolean isOne(Source source) {
        try {
            XmlCursor cursor = new XmlCursor(source, new Findings());
            XmlElement root = cursor.nextChild();
            XmlElement first = root != null && root.name().equals("Oni") ? cursor.nextChild() : null;
            return first != null
                    && first.name().equals("Level")
                    && !first.attributes().containsKey("type");
        } catch (MalformedXmlException unclear) {
            return false;
        }
    }

    /** Reads again only what has changed since the memory was last used. The result is not sound after a fatal finding. */
    public static MasterLevel read(Source source, Memory memory, Workshop workshop, Findings findings) {
        memory.use(workshop);
        workshop.phases().reached("reading the objects", 0, 1);
        MasterFile master = memory.get(
                List.of("master", source), Place.startOf(source), findings, making -> new MasterFile(source, making));
        List<ObjectFile> objectFiles = master.objectFiles.stream()
                .flatMap(file -> memory
                        .get(
                                List.of("objects", file.source(), file.path()),
                                file.place(),
                                findings,
                                making -> making.text(file).map(text -> new ObjectFile(text, making)))
                        .stream())
                .toList();
        SharedFolder shared = new SharedFolder(master.sharedFolder, memory, findings);
        objectFiles.stream()
                .flatMap(file -> file.classFiles.stream())
                .distinct()
                .forEach(shared::add);

        List<Prop> stated = Stream.concat(
                        master.props.stream(), objectFiles.stream().flatMap(file -> file.props.stream()))
                .toList();
        Props props = new Props(memory, shared, workshop, findings);
        stated.forEach(props::add);
        master.cameras.forEach(props::add);
        List<ObjectFile> ofLevel =
                objectFiles.stream().filter(ObjectFile::addsToLevel).toList();
        Sourced<OniFile> level = memory.get(
                List.of("draft", master, ofLevel, props.objects()),
                master.place,
                findings,
                making -> DraftedLevel.of(master, ofLevel, props.objects(), making.findings()));

        List<Sourced<OniFile>> collections = collections(master, objectFiles, memory, findings);
        List<Sourced<OniFile>> files = new ArrayList<>(collections);
        files.addAll(props.files());
        Stream.concat(master.films.stream(), master.characters.stream())
                .distinct()
                .forEach(file -> imported(file, master.films.contains(file), shared, memory, findings)
                        .filter(found -> !isCompiled(file)
                                || !workshop.builds(found.model().getName()))
                        .ifPresent(files::add));
        return new MasterLevel(new LevelDraft(planOf(master, stated), level, collections, shared), files);
    }

    private static WorldPlan planOf(MasterFile master, List<Prop> props) {
        List<ModelUse> scenery = new ArrayList<>(master.scenery);
        props.stream()
                .filter(prop -> prop.node.isEmpty())
                .flatMap(prop -> prop.model.stream())
                .forEach(model -> scenery.add(ModelUse.of(model, Set.of(ModelUse.ALL))));
        return new WorldPlan(
                master.name,
                master.place,
                WorldPlan.Dialect.ONISPLIT,
                scenery,
                master.rooms,
                Map.of(),
                master.textures.plan());
    }

    /** A file's objects, and the id of the first. */
    private record Run(ObjectFile file, int firstId) {
        /** By their ids. */
        Map<Integer, PlacedObject> objectsOf(ObjectKind kind) {
            Map<Integer, PlacedObject> own = new LinkedHashMap<>();
            for (int index = 0; index < file.placed.size(); index++) {
                if (file.placed.get(index).eClass().equals(kind.layout().type())) {
                    own.put(firstId + index, file.placed.get(index));
                }
            }
            return own;
        }
    }

    /** Objects are numbered through all the files, as OniSplit does. */
    private static List<Sourced<OniFile>> collections(
            MasterFile master, List<ObjectFile> files, Memory memory, Findings findings) {
        Map<ObjectKind, List<Run>> runs = new EnumMap<>(ObjectKind.class);
        PlacedCollections.usualKinds().forEach(kind -> runs.put(kind, new ArrayList<>()));
        int next = 1;
        for (ObjectFile file : files) {
            Run run = new Run(file, next);
            file.kinds.forEach(kind ->
                    runs.computeIfAbsent(kind, first -> new ArrayList<>()).add(run));
            next += file.placed.size();
        }
        return runs.entrySet().stream()
                .map(kind -> memory.get(
                        List.of("collection", master, kind.getKey(), kind.getValue()),
                        master.place,
                        findings,
                        making -> collection(kind.getKey(), kind.getValue(), master.place)))
                .toList();
    }

    private static Sourced<OniFile> collection(ObjectKind kind, List<Run> runs, Place ofLevel) {
        // The usual case, a kind from one file, needs no copies the first time.
        boolean takesOriginals = runs.size() == 1
                && runs.get(0).objectsOf(kind).values().stream().allMatch(object -> object.eContainer() == null);
        Origins origins = takesOriginals ? runs.get(0).file.origins : new Origins(ofLevel.source());
        List<PlacedObject> objects = new ArrayList<>();
        for (Run run : runs) {
            Map<Integer, PlacedObject> own = run.objectsOf(kind);
            Iterator<PlacedObject> taken =
                    (takesOriginals ? own.values() : Copies.of(own.values(), run.file.origins, origins)).iterator();
            for (int id : own.keySet()) {
                PlacedObject object = taken.next();
                object.setObjectId(id);
                objects.add(object);
            }
        }
        return PlacedCollections.of(kind, objects, origins, ofLevel);
    }

    private static boolean isCompiled(NamedFile file) {
        return file.resolve().map(FileNames::extension).equals(Optional.of("oni"));
    }

    /** A film, or a list of characters. */
    private static Optional<Sourced<OniFile>> imported(
            NamedFile file, boolean isFilm, SharedFolder shared, Memory memory, Findings findings) {
        if (!isFilm && file.resolve().filter(Files::exists).isEmpty()) {
            // The name is linked all the same, and the game may have it.
            return Optional.empty();
        }
        if (isCompiled(file)) {
            return shared.read(file).map(shared::asOutput);
        }
        return memory.get(List.of("imported", file), file.place(), findings, making -> {
            if (isFilm && file.resolve().map(FileNames::extension).equals(Optional.of("dat"))) {
                return making.bytes(file).flatMap(bytes -> Films.ofRecording(file, bytes, making.findings()));
            }
            return making.text(file)
                    .flatMap(text ->
                            isFilm ? Films.ofXml(text, making.findings()) : instanceIn(text, making.findings()));
        });
    }

    private static Optional<Sourced<OniFile>> instanceIn(Source source, Findings findings) {
        try {
            XmlCursor cursor = new XmlCursor(source, findings);
            XmlElement root = cursor.nextChild();
            return root == null
                    ? Optional.empty()
                    : new OniXmlReader(Path.of(source.name()), cursor).read(root, linked -> {});
        } catch (MalformedXmlException reported) {
            return Optional.empty();
        }
    }

    /** A file of something that was made from a model. */
    static Sourced<OniFile> fileOf(String name, Instance root, Place place) {
        OniFile file = OniImport.fileOf(name, root);
        file.getInstances().forEach(instance -> instance.setLabel(Wording.quote(name)));
        return LevelCompiler.placeAll(new Sourced<>(file, new Origins(place.source())), place);
    }
}
