package org.modwright.project.onisplit;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Node;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.MotionImport;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.model.texture.Texture;
import org.modwright.oni.motion.Timeline;
import org.modwright.oni.scene.MoveScenes;
import org.modwright.oni.scene.OniScenes;
import org.modwright.oni.xml.OniXmlWriter;
import org.modwright.oni.xml.TextureWriter;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;

/** -extract:xml. As in OniSplit, pixels, meshes and, on a body, motion go into files of their own. */
final class XmlExtraction {
    /**
     * A named instance to write.
     *
     * @param body what a TRAM is shown on
     */
    private record Task(Sourced<OniFile> file, Optional<Node> body) {}

    private final Job job;
    private final Binaries binaries;
    private final Deque<Task> waiting = new ArrayDeque<>();
    private final Set<String> reached = new HashSet<>();
    private final boolean recurses;

    /** With -anim-merge: all moves so far on one body, and the file for that. */
    private @Nullable Node merged;

    private String mergedName = "";
    private int mergedFrames;

    XmlExtraction(Job job, Binaries binaries) {
        this.job = job;
        this.binaries = binaries;
        recurses = job.call().has("-recurse");
    }

    void run() throws BadCallException {
        Optional<Node> body = namedBody();
        if (body.isEmpty() && !recurses && job.call().has("-anim-merge")) {
            job.log().warn("-anim-merge has no effect without -anim-body:");
        }
        binaries.each(
                job.outputAndFiles(),
                name -> !recurses || reached.add(name),
                SpecialForms::opened,
                (file, home, findings) -> {
                    waiting.add(new Task(file, body));
                    while (!waiting.isEmpty()) {
                        write(waiting.remove(), home, findings);
                    }
                });
        if (merged != null) {
            Findings findings = new Findings();
            new ModelFiles(job, name -> Optional.empty(), Place.startOf(Source.ofBinary(mergedName + ".dae")), findings)
                    .writeMotion(mergedName, merged);
            job.warnOf(findings);
        }
    }

    private Optional<Node> namedBody() throws BadCallException {
        String option = "-anim-body:";
        if (!job.call().has(option)) {
            return Optional.empty();
        }
        String path = job.call().required(option);
        OniFile file = binaries.named(option, path, "ONCC", "TRBS");
        return Optional.of(bodyOf(file, binaries.around(BatchPaths.path(path)))
                .orElseThrow(() -> new BadCallException(option + " names " + Wording.quote(file.getName())
                        + ", whose body was not found; name the folder of its TRBS with -search")));
    }

    private static Optional<Node> bodyOf(OniFile file, Library library) {
        return new OniScenes(library).body(OniFiles.root(file));
    }

    private void write(Task task, Path home, Findings findings) {
        OniAsset asset = new OniAsset(task.file());
        OniFile file = asset.file().model();
        Instance root = OniFiles.root(file);
        String baseName = job.fileNameOf(file.getName());
        if (file.getName().startsWith("TXMP") && TextureWriter.canWrite((Texture) root)) {
            TextureWriter.write((Texture) root, baseName).forEach(job::write);
        } else if (task.body().isPresent() && root instanceof CharacterAnimation move) {
            writeMove(
                    move,
                    baseName,
                    task.body().get(),
                    new ModelFiles(job, binaries.around(home), asset.place(), findings));
        } else if (SpecialForms.of(root).isPresent()) {
            job.write(baseName + ".xml", out -> OniXmlWriter.write(file, out));
        } else {
            Library library = binaries.around(home);
            Optional<Node> body =
                    recurses && task.body().isEmpty() && file.getName().startsWith("ONCC")
                            ? bodyOf(file, library)
                            : task.body();
            new Document(file.getName(), home, body, library, new ModelFiles(job, library, asset.place(), findings))
                    .write(root);
        }
    }

    private void writeMove(CharacterAnimation move, String baseName, Node body, ModelFiles models) {
        if (!job.call().has("-anim-merge")) {
            models.writeMotion(baseName, MoveScenes.animate(body, Clips.NAME, move));
            job.write(baseName + ".xml", out -> MotionImport.write(move, baseName + ".dae", 0, 0, out));
            return;
        }
        int start = mergedFrames;
        mergedName = merged == null ? baseName : mergedName;
        merged = Clips.append(merged == null ? body : merged, body, move, start);
        mergedFrames += Timeline.frameCount(move);
        job.write(baseName + ".xml", out -> MotionImport.write(move, mergedName + ".dae", start, mergedFrames, out));
    }

    /** One XML file of instances. They are in the order of their first mention, under the numbers that they had. */
    private final class Document {
        private final String name;
        private final Path home;
        private final Optional<Node> body;
        private final Library library;
        private final ModelFiles models;
        private final Map<EObject, Integer> ids = new LinkedHashMap<>();
        private final Map<Link, String> paths = new HashMap<>();

        Document(String name, Path home, Optional<Node> body, Library library, ModelFiles models) {
            this.name = name;
            this.home = home;
            this.body = body;
            this.library = library;
            this.models = models;
        }

        void write(Instance root) {
            Deque<Instance> unvisited = new ArrayDeque<>(List.of(root));
            Set<Link> seen = new HashSet<>(Set.of(new Link.Local(root)));
            while (!unvisited.isEmpty()) {
                Instance instance = unvisited.remove();
                ids.put(instance, numberOf(instance));
                for (Slot slot : Slot.links(instance)) {
                    Link link = slot.link();
                    if (seen.add(link)) {
                        Optional<Instance> local = link.target(Instance.class);
                        Optional<String> path =
                                link instanceof Link.Named named ? follow(named) : local.flatMap(this::split);
                        path.ifPresentOrElse(found -> paths.put(link, found), () -> local.ifPresent(unvisited::add));
                    }
                }
            }
            job.write(job.fileNameOf(name) + ".xml", out -> OniXmlWriter.write(name, ids, paths, out));
        }

        /** A binary's reader labels each instance with # and the index of its descriptor. */
        private static int numberOf(Instance instance) {
            return Integer.parseInt(instance.getLabel().substring(1));
        }

        /** Writes an unnamed instance to a file of its own if OniSplit does, and gives what then links to it. */
        private Optional<String> split(Instance instance) {
            String shortName = name.substring(Templates.TAG_LENGTH);
            String tag = OniNames.tagOf(instance);
            if (tag.equals("M3GM")) {
                return model(FileNames.escape(shortName + "_" + numberOf(instance)), instance);
            }
            if (tag.equals("TRCM") && name.startsWith("TRBS")) {
                return model(FileNames.escape(name + "_TRCM" + numberOf(instance)), instance);
            }
            if (tag.equals("AGDB") && name.startsWith("AKEV")) {
                new Document(tag + shortName, home, body, library, models).write(instance);
                return Optional.of(tag + shortName);
            }
            return Optional.empty();
        }

        private Optional<String> follow(Link.Named link) {
            if (link.tag().equals("M3GM") && (recurses || binaries.holds(home, link.name()))) {
                return library.find(link, Instance.class).flatMap(mesh -> model(job.fileNameOf(link.name()), mesh));
            }
            if (!recurses || link.name().equals(name)) {
                return Optional.empty();
            }
            if (!reached.contains(link.name())) {
                binaries.find(link.name(), home).ifPresent(file -> {
                    reached.add(link.name());
                    waiting.add(new Task(file, body));
                });
            }
            return Optional.of(link.name()).filter(reached::contains).map(found -> job.fileNameOf(found) + ".xml");
        }

        /** Nothing if it has no face, and so has to stay in the XML. */
        private Optional<String> model(String baseName, Instance instance) {
            return new OniScenes(library)
                    .node(FileNames.unescape(baseName), instance)
                    .filter(node -> node.mesh() != null)
                    .map(node -> {
                        models.write(baseName, ModelFormat.DAE, List.of(node));
                        return baseName + ".dae";
                    });
        }
    }
}
