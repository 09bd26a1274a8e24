package org.modwright.project.onisplit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.Node;
import org.modwright.geometry.scene.Scene;
import org.modwright.geometry.scene.Selection;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.scene.OniImport;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;

/** The .oni files that OniSplit makes of a model file, under its names for them. */
final class ModelCreation {
    private final Path file;
    private final Findings findings;
    private final Log log;
    private final Origins origins;
    private final List<Sourced<OniFile>> made = new ArrayList<>();

    ModelCreation(Path file, Findings findings, Log log) {
        this.file = file;
        this.findings = findings;
        this.log = log;
        origins = new Origins(Source.ofBinary(file.toString()));
    }

    /** Without a tag, meshes. A model that XML links becomes the one file that the link names. */
    List<Sourced<OniFile>> make(String tag, boolean isLinked) throws IOException {
        ModelReader.read(file, SafeFiles.read(file), findings).ifPresent(scene -> {
            Selection all = Selection.all(scene);
            if (isLinked) {
                String linked = OniImport.tagOfLinked(file.toString());
                add(scene.name(), importOf(all).asLinked(linked).make(linked));
            } else if (tag.equals("TRBS")) {
                add(scene.name().replaceFirst("^ONCC", ""), importOf(all).make(tag));
            } else if (tag.equals("OBAN")) {
                addAnimations(all);
            } else {
                addMeshes(scene);
            }
        });
        return made;
    }

    private void addAnimations(Selection all) {
        List<Selection> movers = all.each().stream()
                .filter(part -> !part.node().motions().isEmpty())
                .toList();
        for (Selection mover : movers.isEmpty() ? List.of(all) : movers) {
            add(mover.node().name() + "_anim", importOf(mover.inOwnClip()).make("OBAN"));
        }
    }

    /** One for each topmost node, wherever that stands. OniSplit looks no deeper, but then it finds nothing in a group. */
    private void addMeshes(Scene scene) {
        List<Mesh> all =
                scene.nodes().flatMap(node -> Stream.ofNullable(node.mesh())).toList();
        List<Mesh> topmost = scene.roots().stream()
                .flatMap(node -> Stream.ofNullable(node.mesh()))
                .toList();
        List<Mesh> meshes = topmost.isEmpty() ? all : topmost;
        if (meshes.size() < all.size()) {
            log.warn(file + " has " + Wording.count(all.size() - meshes.size(), "mesh", "meshes")
                    + " under other nodes; as in OniSplit, only the topmost are taken");
        }
        if (meshes.isEmpty()) {
            add(scene.name(), importOf(Selection.all(scene)).make("M3GM"));
        }
        for (Mesh mesh : meshes) {
            Scene alone = scene.withRoots(List.of(Node.named(mesh.name()).withMesh(mesh)));
            add(
                    scene.name() + (meshes.size() > 1 ? mesh.name() : ""),
                    importOf(Selection.all(alone)).make("M3GM"));
        }
    }

    private OniImport importOf(Selection selection) {
        return OniImport.of(selection, Place.startOf(origins.source()), origins, findings);
    }

    private void add(String name, Optional<Instance> root) {
        root.ifPresent(found -> made.add(new Sourced<>(OniImport.fileOf(name, found), origins)));
    }
}
