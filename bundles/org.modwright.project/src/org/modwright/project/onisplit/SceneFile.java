package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Numbers;
import org.modwright.core.text.Source;
import org.modwright.core.text.TextDecoder;
import org.modwright.core.text.Wording;
import org.modwright.geometry.Rotation;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.scene.Motion;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Placement;
import org.modwright.oni.Library;
import org.modwright.oni.OniFiles;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.mesh.ObjectAnimation;
import org.modwright.oni.model.motion.CharacterAnimation;
import org.modwright.oni.motion.Timeline;
import org.modwright.oni.scene.AnimationScenes;
import org.modwright.oni.scene.MoveScenes;
import org.modwright.oni.scene.OniScenes;
import org.modwright.project.Folders;
import org.modwright.schema.xml.MalformedXmlException;
import org.modwright.schema.xml.XmlCursor;
import org.modwright.schema.xml.XmlElement;

/** A {@code <Scene>}: meshes, bodies and cameras from .oni files, each with the animations that it plays in turn. */
final class SceneFile {
    private static final List<String> PARTS = List.of("Geometry", "Body", "Camera", "Animation", "Node");
    private static final int DEEPEST = 64;
    private static final int MOST_FRAMES = 1 << 16;

    private final Job job;
    private final Binaries binaries;
    private final Path file;
    private final Findings findings;
    private final Library library;

    /** A node as far as it has been read. */
    private static final class Draft {
        Node node;
        Optional<Node> body = Optional.empty();
        final List<Node> meshes = new ArrayList<>();
        final List<Node> children = new ArrayList<>();
        int frames;

        Draft(String name) {
            node = Node.named(name);
        }
    }

    SceneFile(Job job, Binaries binaries, Path file, Findings findings) {
        this.job = job;
        this.binaries = binaries;
        this.file = file;
        this.findings = findings;
        library = binaries.around(file);
    }

    void write(ModelFormat format) throws IOException {
        Source source = TextDecoder.decode(file.toString(), SafeFiles.read(file), findings);
        try {
            XmlCursor cursor = new XmlCursor(source, findings);
            XmlElement root = cursor.nextChild();
            if (root == null || !root.name().equals("Scene")) {
                findings.report(
                        InputRules.UNKNOWN_FORMAT,
                        root == null ? Place.startOf(source) : root.place(),
                        "the root element must be <Scene>");
                return;
            }
            Node scene = node(cursor, root, 0);
            if (!findings.hasFatal()) {
                new ModelFiles(job, library, root.place(), findings)
                        .write(FileNames.baseName(file), format, scene.children());
            }
        } catch (MalformedXmlException reported) {
            // The findings say why.
        }
    }

    private Node node(XmlCursor cursor, XmlElement element, int depth) throws MalformedXmlException {
        Draft draft = new Draft(element.attributes().getOrDefault("Name", "node"));
        List<String> allowed = depth == 0 ? List.of("Node") : PARTS;
        for (XmlElement child = cursor.nextChild(); child != null; child = cursor.nextChild()) {
            if (!allowed.contains(child.name())) {
                findings.report(InputRules.UNKNOWN_FIELD, child.place(), element + " has no element " + child)
                        .withChoices(child.name(), allowed);
                cursor.skip();
            } else if (depth > DEEPEST) {
                findings.report(InputRules.BAD_VALUE, child.place(), "nodes may nest only " + DEEPEST + " deep");
                cursor.skip();
            } else if (child.name().equals("Node")) {
                draft.children.add(node(cursor, child, depth + 1));
            } else {
                add(draft, child, Objects.requireNonNullElse(cursor.text(), "").strip());
            }
        }
        boolean holdsItsMesh = draft.meshes.size() == 1 && draft.body.isEmpty();
        List<Node> children = new ArrayList<>(draft.node.children());
        children.addAll(holdsItsMesh ? List.of() : draft.meshes);
        draft.children.forEach(child -> children.add(under(draft.node, child)));
        return (holdsItsMesh ? draft.node.withMesh(draft.meshes.get(0).mesh()) : draft.node).withChildren(children);
    }

    private void add(Draft draft, XmlElement part, String written) {
        String path = written.startsWith("/") ? written : Folders.parentOf(file) + "/" + written;
        try {
            switch (part.name()) {
                case "Camera" -> draft.node = draft.node.asCamera();
                case "Geometry" ->
                    new OniScenes(library)
                            .of(binaries.named(part.toString(), path, "M3GM"))
                            .ifPresent(scene -> draft.meshes.addAll(scene.roots()));
                case "Body" -> {
                    draft.node = new OniScenes(binaries.around(BatchPaths.path(path)))
                            .body(OniFiles.root(binaries.named(part.toString(), path, "ONCC", "TRBS")))
                            .orElseThrow(() ->
                                    new BadCallException("the body of " + Wording.quote(written) + " was not found"));
                    draft.body = Optional.of(draft.node);
                }
                default ->
                    animate(
                            draft,
                            part,
                            OniFiles.root(
                                    binaries.named(part.toString(), path, draft.body.isPresent() ? "TRAM" : "OBAN")));
            }
        } catch (BadCallException e) {
            findings.report(InputRules.MISSING_FILE, part.place(), String.valueOf(e.getMessage()));
        } catch (BadValueException e) {
            e.report(findings, part.place(), "Start");
        }
    }

    /** Start counts from the end of the animation before, and below 0 cuts that short. */
    private static void animate(Draft draft, XmlElement part, Instance animation) throws BadValueException {
        int start = draft.frames
                + (int) Numbers.parseInteger(
                        part.attributes().getOrDefault("Start", "0").strip(),
                        -draft.frames,
                        MOST_FRAMES - draft.frames);
        if (animation instanceof CharacterAnimation move) {
            draft.node = Clips.append(
                    draft.node, MoveScenes.animate(draft.body.orElseThrow(), Clips.NAME, move), start, Vector.ZERO);
            draft.frames = start + Timeline.frameCount(move);
        } else if (animation instanceof ObjectAnimation keys) {
            boolean turns = !"true".equals(part.attributes().get("NoRotation"));
            Rotation first = "Max".equals(part.attributes().get("Type")) ? Rotation.about(Vector.X, 90) : Rotation.NONE;
            Motion motion = Clips.motionOf(AnimationScenes.animate(Node.named(""), Clips.NAME, keys))
                    .map(pose -> new Placement(
                            pose.position(), turns ? first.then(pose.rotation()) : Rotation.NONE, pose.scale()));
            draft.node = Clips.append(draft.node, Node.named("").withMotions(List.of(motion)), start, Vector.ZERO);
            draft.frames = start + Motion.frameOf(motion.duration()) + 1;
        }
    }

    /** An animation says where its node is in the world, but a model file places a node against its parent. */
    private static Node under(Node parent, Node child) {
        if (parent.motions().isEmpty() || child.motions().isEmpty()) {
            return child;
        }
        Motion above = Clips.motionOf(parent);
        Motion own = Clips.motionOf(child);
        List<Motion.Key> keys = IntStream.rangeClosed(0, Motion.frameOf(Math.max(own.duration(), above.duration())))
                .mapToDouble(Motion::secondsOf)
                .mapToObj(time -> new Motion.Key(
                        time,
                        Placement.of(own.at(time)
                                .toMatrix()
                                .then(above.at(time).toMatrix().inverse()))))
                .toList();
        return child.withMotions(List.of(new Motion(Clips.NAME, keys)));
    }
}
