package org.modwright.project.onisplit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Source;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.format.ModelFormat;
import org.modwright.geometry.format.ModelReader;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.Node;
import org.modwright.level.akev.Gunk;
import org.modwright.oni.scene.OniScenes;

/** -room:extract: a node for each polygon that faces up, from which a modder makes a model of rooms. */
final class RoomDraft {
    private final Job job;
    private final List<Node> floors = new ArrayList<>();

    RoomDraft(Job job) {
        this.job = job;
    }

    void run() throws BadCallException {
        Path output = BatchPaths.path(job.call().required("-out:"));
        ModelFormat format = ModelFormat.ofExtension(FileNames.extension(output))
                .orElseThrow(() -> new BadCallException("-out: needs the name of a .dae file, but has " + output));
        ImportSettings settings = ImportOptions.ofModels(job.call());
        job.each(job.files(job.call().operands(1, Integer.MAX_VALUE)), (file, findings) -> {
            if (ModelFormat.of(file).isEmpty()) {
                job.fail(file + " is no kind of model that Modwright reads; export it as .dae");
                return;
            }
            byte[] bytes = SafeFiles.read(file);
            settings.during(() -> ModelReader.read(file, bytes, findings))
                    .ifPresent(scene -> scene.inUnit(OniScenes.METRES_PER_UNIT)
                            .placedMeshes()
                            .forEach(this::collect));
        });
        if (job.hasFailed()) {
            return;
        }
        if (floors.isEmpty()) {
            throw new BadCallException("the models have no polygon that faces up");
        }
        job.writeInto(output.resolveSibling(""));
        Findings findings = new Findings();
        new ModelFiles(job, name -> Optional.empty(), Place.startOf(Source.ofBinary(output.toString())), findings)
                .write(FileNames.baseName(output), format, floors);
        job.warnOf(findings);
    }

    private void collect(Mesh mesh) {
        for (int face = 0; face < mesh.faceCount(); face++) {
            List<Vector> corners = cornersOf(mesh, face);
            if (Vector.normalOf(corners.get(0), corners.get(1), corners.get(2))
                            .unitOr(Vector.X)
                            .y()
                    > Gunk.FLOOR_SLOPE) {
                String name = "room_" + floors.size();
                MeshBuilder floor = new MeshBuilder();
                floor.add(corners.stream().map(MeshBuilder.Corner::at).toList(), Material.PLAIN);
                floors.add(Node.named(name).withMesh(floor.build(name)));
            }
        }
    }

    private static List<Vector> cornersOf(Mesh mesh, int face) {
        return IntStream.range(0, mesh.cornerCount(face))
                .mapToObj(corner -> mesh.position(mesh.vertex(face, corner)))
                .toList();
    }
}
