package org.modwright.dsl.decompile;

import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__ANIMATIONS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__FACES;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__MOUNTS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__SECTIONS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__TEXTURE_ANIMATIONS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__VERTEX_COUNT;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.modwright.dsl.defaults.GmodDefaults;
import org.modwright.dsl.syntax.Literals;
import org.modwright.geometry.Vector;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.schema.layout.Items;

/** Writes a Golgotha model as a source. */
public final class GmodDecompiler {
    private final Model model;
    private final Lines out = new Lines();
    private final FieldText fields = new FieldText(out, (link, tag) -> "");
    private final Map<String, String> textureNames = new HashMap<>();
    private final List<Vector> rest;
    private final Set<Integer> animatedFaces;
    /** The bits of translucency that all faces have, which are said once. */
    private final int translucency;

    private GmodDecompiler(Model model) {
        this.model = model;
        rest = Faces.restPositions(model);
        animatedFaces = model.getTextureAnimations().stream()
                .map(TextureAnimation::getFace)
                .collect(Collectors.toSet());
        translucency = model.getFaces().stream()
                        .mapToInt(Face::getFlags)
                        .reduce((a, b) -> a & b)
                        .orElse(0)
                & Faces.TRANSLUCENCY;
    }

    public static String decompile(String name, Model model) {
        GmodDecompiler decompiler = new GmodDecompiler(model);
        decompiler.out.block("gmod " + Literals.name(name), decompiler::writeBody);
        return decompiler.out.toString();
    }

    private void writeBody() {
        UniqueNames names = new UniqueNames();
        for (Face face : model.getFaces()) {
            String path = face.getTexture();
            if (!path.isEmpty() && !textureNames.containsKey(path)) {
                String name = names.like(Gmods.stemOf(path));
                textureNames.put(path, name);
                out.line("texture", name, "=", Literals.text(path));
            }
        }
        for (Animation animation : model.getAnimations()) {
            out.gap();
            out.block(
                    "animation " + Literals.name(animation.getName()),
                    () -> animation.getFrames().forEach(frame -> out.block("frame", () -> writeVertices(frame))));
        }
        out.gap();
        for (int index = 0; index < model.getFaces().size(); index++) {
            writeFace(model.getFaces().get(index), index);
        }
        out.gap();
        model.getMounts()
                .forEach(mount ->
                        out.line("mount", Literals.name(mount.getName()), "at", Literals.tuple(mount.getPosition())));
        out.gap();
        model.getTextureAnimations().forEach(this::writeTextureAnimation);
        out.gap();
        writeFileDetails();
    }

    private void writeVertices(Frame frame) {
        List<float[]> derived = Faces.vertexNormals(model.getFaces(), Faces.positions(frame));
        for (int i = 0; i < derived.size(); i++) {
            int at = i * Gmods.VERTEX_WIDTH;
            float[] normal = Arrays.copyOfRange(frame.getVertices(), at + 3, at + Gmods.VERTEX_WIDTH);
            out.line(
                    PoseText.vectorAt(frame.getVertices(), at),
                    Items.same(normal, derived.get(i)) ? "" : "normal " + Literals.tuple(normal),
                    Lines.indexComment(i));
        }
    }

    private void writeFace(Face face, int index) {
        StringJoiner shape = new StringJoiner(" ").add(Faces.isTriangle(face) ? "triangle" : "quad");
        Faces.usedCorners(face).forEach(corner -> shape.add(Integer.toString(corner.getVertex())));
        int flags = face.getFlags() & ~translucency;
        out.line(
                shape.toString(),
                animatedFaces.contains(index) ? "as " + faceName(index) : "",
                face.getTexture().isEmpty() ? "" : "texture " + textureNames.get(face.getTexture()),
                uvs(face),
                flags == 0 ? "" : "flags " + FieldText.words(GmodDefaults.FLAGS, flags));
        float scale = face.getTextureScale();
        out.continuation(
                scale == Faces.textureScale(face, rest) ? "" : "scale " + Literals.number(scale),
                Items.same(face.getNormal(), Faces.normal(face, rest))
                        ? ""
                        : "normal " + Literals.tuple(face.getNormal()));
    }

    private static String uvs(Face face) {
        int unusual = face.getCorners().size();
        while (unusual > 0
                && Items.same(
                        face.getCorners().get(unusual - 1).getUv(),
                        GmodDefaults.uv(unusual - 1, Faces.isTriangle(face)))) {
            unusual--;
        }
        StringJoiner text = new StringJoiner(" ", "uv ", "");
        face.getCorners()
                .subList(0, Math.max(unusual, Faces.usedCorners(face).size()))
                .forEach(corner -> text.add(Literals.tuple(corner.getUv())));
        return unusual == 0 ? "" : text.toString();
    }

    private void writeTextureAnimation(TextureAnimation animation) {
        int face = animation.getFace();
        int frames = animation.getFrameCount();
        out.line(
                frames == 0 ? "pan" : "flipbook",
                face < model.getFaces().size() ? faceName(face) : Integer.toString(face),
                frames == 0 ? "" : "frames " + frames,
                animation.getColumns() == frames ? "" : "columns " + animation.getColumns(),
                "speed " + Literals.number(animation.getSpeed()),
                frames > 0 && Items.same(animation.getStep(), GmodDefaults.step(animation))
                        ? ""
                        : "step " + Literals.tuple(animation.getStep()));
    }

    private void writeFileDetails() {
        if (translucency != 0) {
            out.line("translucency", Integer.toString(translucency));
        }
        List<Integer> ids = Sections.ids(model);
        if (model.getSections().stream()
                .anyMatch(section -> section.getDiskOrder() != 0 || section.getData().length > 0)) {
            fields.set(model, MODEL__SECTIONS);
        } else if (!ids.isEmpty() && !ids.equals(Sections.usual(model))) {
            out.line(
                    "sections",
                    ids.stream().map(id -> FieldText.words(Sections.IDS, id)).collect(Collectors.joining(", ")));
        }
        if (model.getVertexCount() != GmodDefaults.vertexCount(model)) {
            fields.set(model, MODEL__VERTEX_COUNT);
        }
        fields.residue(
                model,
                List.of(
                        MODEL__SECTIONS,
                        MODEL__VERTEX_COUNT,
                        MODEL__FACES,
                        MODEL__ANIMATIONS,
                        MODEL__MOUNTS,
                        MODEL__TEXTURE_ANIMATIONS));
    }

    private static String faceName(int index) {
        return "face_" + index;
    }
}
