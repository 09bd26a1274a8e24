package org.modwright.level.master;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Matrix;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.NodeId;
import org.modwright.geometry.scene.Selection;
import org.modwright.geometry.scene.UnfitSceneException;
import org.modwright.level.assembly.AssemblyRules;
import org.modwright.level.assembly.Memory;
import org.modwright.level.assembly.SameScene;
import org.modwright.level.assembly.Workshop;
import org.modwright.level.plan.NamedFile;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.scene.MeshImport;
import org.modwright.oni.scene.OniScenes;
import org.modwright.schema.check.Sourced;

/** Makes a master's moving objects and cameras, with their meshes and animations. */
final class Props {
    private final Memory memory;
    private final SharedFolder shared;
    private final Workshop workshop;
    private final Findings findings;
    private final List<Made> objects = new ArrayList<>();
    private final Map<String, Sourced<OniFile>> files = new TreeMap<>();

    /**
     * An object, with all that it is made from.
     *
     * @param offset is added to the script id
     * @param rest where a node stands that has no animation
     */
    record Made(
            Prop prop,
            String name,
            int offset,
            String sourceFile,
            List<String> meshes,
            Optional<OniFile> animation,
            Optional<Matrix> rest) {}

    /** What a prop's model gives. */
    private record Modelled(List<Made> objects, List<Sourced<OniFile>> files) {}

    Props(Memory memory, SharedFolder shared, Workshop workshop, Findings findings) {
        this.memory = memory;
        this.shared = shared;
        this.workshop = workshop;
        this.findings = findings;
    }

    List<Made> objects() {
        return objects;
    }

    Collection<Sourced<OniFile>> files() {
        return files.values();
    }

    void add(Prop prop) {
        if (prop.model.isPresent()) {
            memory.model(prop.model.get(), findings).ifPresent(model -> {
                Modelled made = memory.get(
                        List.of("prop", prop, new SameScene(model.scene())),
                        prop.place,
                        findings,
                        making -> ofModel(prop, model, making.findings()));
                objects.addAll(made.objects);
                made.files.forEach(this::keep);
            });
            return;
        }
        Optional<String> mesh = prop.geometry.map(named -> shared.nameFor("M3GM", named));
        mesh.ifPresent(this::copy);
        Optional<OniFile> animation =
                prop.animation.flatMap(named -> animationOf(shared.nameFor("OBAN", named), named.place()));
        String name = mesh.map(full -> full.substring(Math.min(full.length(), Templates.TAG_LENGTH)))
                .orElse("");
        objects.add(new Made(
                prop,
                prop.object.getName().isEmpty() ? name : prop.object.getName(),
                0,
                fileNameOf(prop.geometry),
                mesh.stream().toList(),
                animation,
                Optional.empty()));
    }

    private Optional<OniFile> animationOf(String name, Place place) {
        copy(name);
        Optional<OniFile> file = shared.find(name).or(() -> workshop.library().find(name));
        if (file.isEmpty()) {
            findings.report(
                            AssemblyRules.MISSING_CLASS,
                            place,
                            "the animation " + Wording.quote(name) + " is not found")
                    .withFix("Put it into the shared folder, or name the game with --game");
        }
        return file;
    }

    /** What the shared folder has goes into the output. */
    private void copy(String name) {
        shared.find(name).ifPresent(file -> {
            if (!workshop.builds(name)) {
                keep(shared.asOutput(file));
            }
        });
    }

    private void keep(Sourced<OniFile> file) {
        Sourced<OniFile> earlier = files.putIfAbsent(file.model().getName(), file);
        if (earlier != null
                && !earlier.equals(file)
                && !OniFiles.differences(earlier.model(), file.model()).isEmpty()) {
            findings.report(
                            InputRules.REPEATED_FIELD,
                            placeOf(file),
                            "the level makes " + Wording.quote(file.model().getName())
                                    + " twice, with different content")
                    .withNote("the other is here", placeOf(earlier))
                    .withFix("Rename one of the nodes or clips");
        }
    }

    private static Place placeOf(Sourced<OniFile> file) {
        return file.origins().placeOf(OniFiles.root(file.model()));
    }

    /** Each node with a mesh is an object. Those under a node of the scenery share its script id; those of a whole model count on. */
    private static Modelled ofModel(Prop prop, Selection model, Findings findings) {
        Optional<Selection> top = prop.node.isEmpty() ? Optional.of(model) : nodeCalled(prop.node.get(), model);
        List<Selection> nodes =
                top
                        .map(found -> found.inOwnClip()
                                .inUnit(OniScenes.METRES_PER_UNIT)
                                .each())
                        .orElse(List.of())
                        .stream()
                        .filter(node -> node.node().mesh() != null)
                        .toList();
        Modelled made = new Modelled(new ArrayList<>(), new ArrayList<>());
        for (Selection node : nodes) {
            String name = node.node().name();
            boolean isFirst = made.objects.isEmpty();
            Optional<OniFile> animation = Optional.empty();
            for (Clip clip : prop.clips) {
                boolean starts = Clip.first(prop.clips).equals(Optional.of(clip));
                String clipName =
                        isFirst && !clip.name().isEmpty() ? clip.name() : name + "_" + (starts ? "anim" : clip.name());
                Optional<Sourced<OniFile>> file = clip.of(node, clipName, findings);
                file.ifPresent(made.files::add);
                animation = starts ? file.map(Sourced::model) : animation;
            }
            List<Sourced<OniFile>> meshes = meshesOf(node.node(), prop.place, findings);
            made.files.addAll(meshes);
            made.objects.add(new Made(
                    prop,
                    prop.object.getName().isEmpty() ? name : prop.object.getName(),
                    prop.node.isEmpty() ? made.objects.size() : 0,
                    fileNameOf(prop.model),
                    meshes.stream().map(mesh -> mesh.model().getName()).toList(),
                    animation,
                    Optional.of(node.worldAt(0))));
        }
        return made;
    }

    private static Optional<Selection> nodeCalled(String id, Selection model) {
        List<Selection> all = model.each();
        return all.stream()
                .filter(node -> NodeId.of(node.node()).equals(id))
                .findFirst()
                .or(() -> all.stream()
                        .filter(node -> node.node().name().equals(id))
                        .findFirst());
    }

    private static List<Sourced<OniFile>> meshesOf(Node node, Place place, Findings findings) {
        List<Sourced<OniFile>> files = new ArrayList<>();
        try {
            for (Instance mesh :
                    MeshImport.several(Stream.ofNullable(node.mesh()).toList())) {
                files.add(MasterLevel.fileOf(
                        node.name() + (files.isEmpty() ? "" : "_" + (files.size() + 1)), mesh, place));
            }
        } catch (UnfitSceneException e) {
            e.report(findings, place, Wording.quote(node.name()));
        }
        return files;
    }

    private static String fileNameOf(Optional<NamedFile> file) {
        return file.map(named -> named.path().replaceFirst("(?s).*[/\\\\]", "")).orElse("");
    }

    void add(MasterFile.Camera camera) {
        memory.model(camera.model(), findings)
                .ifPresent(model -> memory.get(
                                List.of("camera", camera, new SameScene(model.scene())),
                                camera.model().place(),
                                findings,
                                making -> clipsOf(camera, model, making.findings()))
                        .forEach(this::keep));
    }

    /** OniSplit names every clip after its node, and scripts may rely on that; so the last clip has that name as well as its own. */
    private static List<Sourced<OniFile>> clipsOf(MasterFile.Camera camera, Selection model, Findings findings) {
        List<Selection> nodes = model.inUnit(OniScenes.METRES_PER_UNIT).each().stream()
                .map(Selection::inOwnClip)
                .toList();
        Optional<Selection> lens = nodes.stream()
                .max(Comparator.comparing((Selection node) -> node.moves())
                        .thenComparing(node -> node.node().isEquipment()));
        Map<String, Sourced<OniFile>> files = new TreeMap<>();
        for (Clip clip : camera.clips()) {
            nodes.forEach(node -> clip.of(node, node.node().name() + "_anim", findings)
                    .ifPresent(file -> files.put(file.model().getName(), file)));
        }
        for (Clip clip : camera.clips()) {
            lens.filter(node -> !clip.name().isEmpty())
                    .flatMap(node -> clip.of(node, clip.name(), findings))
                    .ifPresent(file -> files.put(file.model().getName(), file));
        }
        return List.copyOf(files.values());
    }
}
