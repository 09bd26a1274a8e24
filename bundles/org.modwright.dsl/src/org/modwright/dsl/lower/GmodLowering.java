package org.modwright.dsl.lower;

import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__ANIMATIONS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__FACES;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__MOUNTS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__SECTIONS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__TEXTURE_ANIMATIONS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_DECL__TRANSLUCENCY;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__CORNERS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__FLAGS;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__NORMAL;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__SCALE;
import static org.modwright.dsl.ast.AstPackage.Literals.GMOD_FACE__TEXTURE;
import static org.modwright.dsl.ast.AstPackage.Literals.MOUNT_DECL__NAME;
import static org.modwright.dsl.ast.AstPackage.Literals.MOUNT_DECL__POSITION;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__COLUMNS;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__FACE;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__FACE_INDEX;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__FRAMES;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__SPEED;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_ANIMATION_DECL__STEP;
import static org.modwright.dsl.ast.AstPackage.Literals.TEXTURE_DECL__PATH;
import static org.modwright.dsl.ast.AstPackage.Literals.VERTEX_ANIMATION__NAME;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.modwright.core.finding.InputRules;
import org.modwright.core.text.Wording;
import org.modwright.dsl.SourceRules;
import org.modwright.dsl.ast.FrameDecl;
import org.modwright.dsl.ast.GmodDecl;
import org.modwright.dsl.ast.GmodFace;
import org.modwright.dsl.ast.MountDecl;
import org.modwright.dsl.ast.TextureAnimationDecl;
import org.modwright.dsl.ast.TextureDecl;
import org.modwright.dsl.ast.Tuple;
import org.modwright.dsl.ast.VertexAnimation;
import org.modwright.dsl.ast.Word;
import org.modwright.dsl.defaults.GmodDefaults;
import org.modwright.geometry.Vector;
import org.modwright.gmod.Faces;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Corner;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.GmodPackage.Literals;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** One Golgotha model: its normals, texture scales and sections follow from the rest unless they are stated. */
final class GmodLowering {
    private static final GmodFactory FACTORY = GmodFactory.eINSTANCE;
    private static final int MOST_VERTICES = 0xFFFF;
    private static final int MOST_CELLS = 0xFF;

    private final GmodDecl syntax;
    private final Values values;
    private final Statements statements;
    private final Model model;
    private final Map<GmodFace, Integer> faceIndices = new HashMap<>();

    GmodLowering(GmodDecl syntax, Values values) {
        this.syntax = syntax;
        this.values = values;
        statements = values.statements();
        model = make(FACTORY.createModel(), syntax);
    }

    static void checkName(GmodDecl syntax, Statements statements) {
        if (syntax.getName().isEmpty()) {
            statements.report(InputRules.BAD_VALUE, syntax, "a model needs a name, since its file is called after it");
        }
    }

    Model lower() {
        checkName(syntax, statements);
        statements.checkUnique(syntax.getTextures(), TextureDecl::getName);
        statements.checkUnique(syntax.getFaces(), GmodFace::getName);
        int translucency = syntax.getTranslucency() == null
                ? 0
                : values.integer(syntax, GMOD_DECL__TRANSLUCENCY, 0, Faces.TRANSLUCENCY);
        syntax.getFaces().forEach(face -> addFace(face, translucency));
        syntax.getAnimations().forEach(this::addAnimation);
        List<Vector> rest = Faces.restPositions(model);
        for (int i = 0; i < syntax.getFaces().size(); i++) {
            Face face = model.getFaces().get(i);
            face.setNormal(Faces.normal(face, rest));
            face.setTextureScale(Faces.textureScale(face, rest));
            values.copy(syntax.getFaces().get(i), GMOD_FACE__NORMAL, face, Literals.FACE__NORMAL);
            values.copy(syntax.getFaces().get(i), GMOD_FACE__SCALE, face, Literals.FACE__TEXTURE_SCALE);
        }
        syntax.getMounts().forEach(this::addMount);
        syntax.getTextureAnimations().forEach(this::addTextureAnimation);
        for (Word id : syntax.getSections() == null
                ? List.<Word>of()
                : syntax.getSections().getWords()) {
            model.getSections().add(statements.from(Sections.create(values.word(id, Sections.IDS, DiskType.U32)), id));
        }
        statements.from(model, Literals.MODEL__FACES, syntax, GMOD_DECL__FACES);
        statements.from(model, Literals.MODEL__ANIMATIONS, syntax, GMOD_DECL__ANIMATIONS);
        statements.from(model, Literals.MODEL__MOUNTS, syntax, GMOD_DECL__MOUNTS);
        statements.from(model, Literals.MODEL__TEXTURE_ANIMATIONS, syntax, GMOD_DECL__TEXTURE_ANIMATIONS);
        statements.from(model, Literals.MODEL__SECTIONS, syntax, GMOD_DECL__SECTIONS);
        model.setVertexCount(Math.min(MOST_VERTICES, GmodDefaults.vertexCount(model)));
        new Settings(values, reference -> Link.NONE).apply(syntax.getSettings(), model);
        Sections.complete(model);
        return model;
    }

    private void addFace(GmodFace source, int translucency) {
        Ownership.FACE_IN_MODEL.check(source, statements);
        Face face = make(FACTORY.createFace(), source);
        faceIndices.put(source, model.getFaces().size());
        model.getFaces().add(face);
        int corners = source.getCorners().size();
        if (Shapes.hasRightCorners(source, source.getShape(), corners, statements)) {
            addCorners(face, source, corners);
        }
        face.setFlags(translucency
                | (source.getFlags() == null ? 0 : values.flags(source.getFlags(), GmodDefaults.FLAGS, DiskType.U16)));
        statements.from(face, Literals.FACE__FLAGS, source, GMOD_FACE__FLAGS);
        statements.checkNotRepeated(source, GMOD_FACE__TEXTURE);
        TextureDecl texture = source.getTexture();
        if (texture != null && texture.eIsProxy()) {
            reportUnknown(
                    source,
                    GMOD_FACE__TEXTURE,
                    "texture",
                    syntax.getTextures().stream().map(TextureDecl::getName));
        } else if (texture != null) {
            face.setTexture(texture.getPath());
            statements.from(face, Literals.FACE__TEXTURE, texture, TEXTURE_DECL__PATH);
        }
    }

    private void addCorners(Face face, GmodFace source, int corners) {
        List<Tuple> uvs = source.getUvs();
        // A triangle may state the fourth UV that the file stores for it.
        if (!uvs.isEmpty() && uvs.size() != corners && uvs.size() != 4) {
            String message = "this " + source.getShape() + " has " + Wording.count(uvs.size(), "UV") + " for " + corners
                    + " corners";
            statements.report(InputRules.WRONG_ITEM_COUNT, uvs.get(0), message);
        }
        for (int i = 0; i < face.getCorners().size(); i++) {
            int position = i;
            Corner corner = face.getCorners().get(i);
            corner.setVertex(
                    i < corners ? values.integer(source, GMOD_FACE__CORNERS, i, 0, MOST_VERTICES) : Faces.NO_VERTEX);
            statements.origins().put(corner, null, index -> statements.placeOf(source, GMOD_FACE__CORNERS, position));
            corner.setUv(i < uvs.size() ? values.tuple(uvs.get(i), 2) : GmodDefaults.uv(i, corners == 3));
            if (i < uvs.size()) {
                statements.fromEach(corner, Literals.CORNER__UV, uvs.get(i), List.of());
            }
        }
    }

    private void addAnimation(VertexAnimation source) {
        Animation animation = make(FACTORY.createAnimation(), source);
        values.copy(source, VERTEX_ANIMATION__NAME, animation, Literals.ANIMATION__NAME);
        source.getFrames().forEach(frame -> animation.getFrames().add(frame(frame)));
        model.getAnimations().add(animation);
    }

    private Frame frame(FrameDecl source) {
        Frame frame = make(FACTORY.createFrame(), source);
        int count = source.getVertices().size();
        float[] vertices = new float[count * Gmods.VERTEX_WIDTH];
        frame.setVertices(vertices);
        for (int i = 0; i < count; i++) {
            System.arraycopy(
                    values.tuple(source.getVertices().get(i).getPosition(), 3), 0, vertices, i * Gmods.VERTEX_WIDTH, 3);
        }
        List<float[]> derived = Faces.vertexNormals(model.getFaces(), Faces.positions(frame));
        for (int i = 0; i < count; i++) {
            Tuple stated = source.getVertices().get(i).getNormal();
            System.arraycopy(
                    stated == null ? derived.get(i) : values.tuple(stated, 3),
                    0,
                    vertices,
                    i * Gmods.VERTEX_WIDTH + 3,
                    3);
        }
        statements.fromEach(frame, Literals.FRAME__VERTICES, source, source.getVertices());
        return frame;
    }

    private void addMount(MountDecl source) {
        Mount mount = make(FACTORY.createMount(), source);
        values.copy(source, MOUNT_DECL__NAME, mount, Literals.MOUNT__NAME);
        values.copy(source, MOUNT_DECL__POSITION, mount, Literals.MOUNT__POSITION);
        model.getMounts().add(mount);
    }

    private void addTextureAnimation(TextureAnimationDecl source) {
        TextureAnimation animation = make(FACTORY.createTextureAnimation(), source);
        values.copy(source, TEXTURE_ANIMATION_DECL__FACE_INDEX, animation, Literals.TEXTURE_ANIMATION__FACE);
        if (source.getFace() != null && source.getFace().eIsProxy()) {
            reportUnknown(
                    source,
                    TEXTURE_ANIMATION_DECL__FACE,
                    "face",
                    syntax.getFaces().stream().map(GmodFace::getName));
        } else if (source.getFace() != null) {
            animation.setFace(faceIndices.getOrDefault(source.getFace(), 0));
        }
        boolean isFlipBook = source.getKind().equals("flipbook");
        if (isFlipBook != (source.getFrames() != null)) {
            statements.report(
                    InputRules.BAD_VALUE,
                    source,
                    isFlipBook ? "a flipbook needs its number of frames" : "a pan has no frames");
        } else if (isFlipBook) {
            animation.setFrameCount(values.integer(source, TEXTURE_ANIMATION_DECL__FRAMES, 1, MOST_CELLS));
        }
        animation.setColumns(animation.getFrameCount());
        values.copy(source, TEXTURE_ANIMATION_DECL__COLUMNS, animation, Literals.TEXTURE_ANIMATION__COLUMNS);
        animation.setStep(GmodDefaults.step(animation));
        values.copy(source, TEXTURE_ANIMATION_DECL__STEP, animation, Literals.TEXTURE_ANIMATION__STEP);
        values.copy(source, TEXTURE_ANIMATION_DECL__SPEED, animation, Literals.TEXTURE_ANIMATION__SPEED);
        model.getTextureAnimations().add(animation);
    }

    private void reportUnknown(EObject source, EReference reference, String noun, Stream<String> known) {
        String name = Statements.nameAt(source, reference);
        statements
                .report(
                        SourceRules.UNKNOWN_NAME,
                        source,
                        reference,
                        "this model has no " + noun + " called " + Wording.quote(name))
                .withChoices(name, known.filter(Objects::nonNull).toList());
    }

    private <T extends EObject> T make(T fresh, EObject source) {
        return statements.from(StructLayout.blank(fresh), source);
    }
}
