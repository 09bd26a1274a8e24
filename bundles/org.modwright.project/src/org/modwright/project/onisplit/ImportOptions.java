package org.modwright.project.onisplit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.modwright.core.finding.BadValueException;
import org.modwright.geometry.Vector;
import org.modwright.geometry.format.ImportSettings;
import org.modwright.geometry.scene.Material;
import org.modwright.geometry.scene.Mesh;
import org.modwright.geometry.scene.MeshBuilder;
import org.modwright.geometry.scene.MeshBuilder.Corner;
import org.modwright.geometry.scene.Normals;
import org.modwright.oni.model.texture.TextureFlag;
import org.modwright.oni.scene.MeshImport;
import org.modwright.oni.scene.OniScenes;
import org.modwright.oni.texture.PixelFormats;
import org.modwright.oni.texture.TextureMaker;

/** What the options of a call ask of the images and the models that it reads. */
final class ImportOptions {
    private static final double USUAL_OUTLINE = 0.07;

    private ImportOptions() {}

    static TextureMaker.Options ofImages(Call call) throws BadCallException {
        try {
            return new TextureMaker.Options(
                    call.has("-format:")
                            ? Optional.of(PixelFormats.parse(
                                    call.required("-format:"), name -> name.toLowerCase(Locale.ROOT)))
                            : Optional.empty(),
                    (call.has("-nomipmaps") ? 0 : TextureFlag.HAS_MIP_MAPS_VALUE)
                            | (call.has("-nouwrap") ? TextureFlag.DISABLE_UWRAP_VALUE : 0)
                            | (call.has("-novwrap") ? TextureFlag.DISABLE_VWRAP_VALUE : 0),
                    call.value("-envmap:").orElse(""),
                    call.has("-large"));
        } catch (BadValueException e) {
            throw new BadCallException(
                    "-format: " + e.getMessage() + "; use bgr, rgba, bgr555, bgra5551, bgra4444 or dxt1");
        }
    }

    static ImportSettings ofModels(Call call) throws BadCallException {
        double scale = call.number("-dae-scale:", 1);
        if (scale <= 0) {
            throw new BadCallException("-dae-scale: must be above 0");
        }
        double outline = call.number("-cel:", call.has("-cel") ? USUAL_OUTLINE : 0);
        boolean changesMeshes = call.command() == Command.CREATE
                && (outline != 0 || call.has("-normals") || call.has("-flat") || call.has("-tex:"));
        return new ImportSettings(
                call.has("-blender"),
                scale,
                true,
                scene -> changesMeshes
                        ? scene.inUnit(OniScenes.METRES_PER_UNIT).mapMeshes(mesh -> changed(mesh, call, outline))
                        : scene);
    }

    private static Mesh changed(Mesh given, Call call, double outline) {
        Mesh mesh = call.value("-tex:")
                .map(name -> MeshImport.withTexture(List.of(given), name).get(0))
                .orElse(given);
        Mesh bare = mesh.withVertices(mesh.positions(), new float[0], mesh.uvs(), List.of());
        Mesh smooth = Normals.completed(bare);
        boolean needsNormals = call.has("-normals") || mesh.normals().length == 0;
        MeshBuilder builder = new MeshBuilder();
        for (int face = 0; face < mesh.faceCount(); face++) {
            List<Corner> corners = cornersOf(needsNormals ? smooth : mesh, face);
            builder.add(needsNormals && call.has("-flat") ? flat(corners) : corners, mesh.material(face));
        }
        for (int face = 0; outline != 0 && face < mesh.faceCount(); face++) {
            builder.add(shell(cornersOf(smooth, face), outline), mesh.material(face));
        }
        return builder.build(mesh.name());
    }

    private static List<Corner> cornersOf(Mesh mesh, int face) {
        return IntStream.range(0, mesh.cornerCount(face))
                .mapToObj(i -> Corner.of(mesh, mesh.vertex(face, i)))
                .toList();
    }

    private static List<Corner> flat(List<Corner> corners) {
        Vector front = Vector.normalOf(
                        corners.get(0).position(),
                        corners.get(1).position(),
                        corners.get(2).position())
                .unitOr(Vector.Y);
        return corners.stream()
                .map(corner -> new Corner(corner.position(), front, corner.u(), corner.v(), corner.colour()))
                .toList();
    }

    /** A face moved outwards and turned inside out, so that it shows only around the edge, in the texture's first pixel. */
    private static List<Corner> shell(List<Corner> corners, double distance) {
        List<Corner> shell = new ArrayList<>();
        for (Corner corner : corners) {
            shell.add(
                    0,
                    new Corner(
                            corner.position().plus(corner.normal().times(distance)),
                            corner.normal().times(-1),
                            0,
                            0,
                            Material.WHITE));
        }
        return shell;
    }
}
