package org.modwright.gmod.binary;

import static org.modwright.gmod.model.GmodPackage.Literals.ANIMATION__NAME;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE;
import static org.modwright.gmod.model.GmodPackage.Literals.FACE__TEXTURE;
import static org.modwright.gmod.model.GmodPackage.Literals.FRAME__VERTICES;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__ANIMATIONS;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__FACES;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__FACE_COUNT_ERROR;
import static org.modwright.gmod.model.GmodPackage.Literals.MODEL__VERTEX_COUNT;
import static org.modwright.gmod.model.GmodPackage.Literals.MOUNT__NAME;
import static org.modwright.gmod.model.GmodPackage.Literals.MOUNT__POSITION;
import static org.modwright.gmod.model.GmodPackage.Literals.SECTION__DATA;
import static org.modwright.gmod.model.GmodPackage.Literals.TEXTURE_ANIMATION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.gmod.Gmods;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Face;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.GmodFactory;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.gmod.model.Section;
import org.modwright.gmod.model.TextureAnimation;
import org.modwright.gmod.rules.SectionRules;
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.check.Origins;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.StructLayout;

/** Reads the content of sections. Each count is held against what is left of its section before it is acted on. */
final class SectionReader {
    /** The bytes that the directory leaves for a section. */
    record Extent(Section section, int start, int end) {}

    private record Text(String value, int start, int end) {}

    private static final class Truncated extends Exception {
        Truncated(String message) {
            super(message, null, false, false);
        }
    }

    private static final int VERTEX_SIZE = Gmods.VERTEX_WIDTH * Float.BYTES;

    /** Frames without vertices take no bytes, so the size of the file does not limit them. */
    private static final int MOST_EMPTY_FRAMES = 0xFFFF;

    private final byte[] content;
    private final Model model;
    private final Origins origins;
    private final Findings findings;
    private final StructReader structs;
    private @Nullable List<Text> textures;
    private int position;
    private int end;
    private int lastCountAt;

    SectionReader(byte[] content, Model model, Origins origins, Findings findings) {
        this.content = content;
        this.model = model;
        this.origins = origins;
        this.findings = findings;
        structs = new StructReader(content, origins, id -> Link.NONE);
    }

    /** Whether every section was whole. */
    boolean read(List<Extent> extents) {
        int before = findings.fatalCount();
        Comparator<Extent> namesFirst =
                Comparator.comparing(extent -> extent.section().getSectionId() != Sections.TEXTURE_NAMES);
        for (Extent extent : extents.stream().sorted(namesFirst).toList()) {
            int id = extent.section().getSectionId();
            position = extent.start();
            lastCountAt = position;
            end = extent.end();
            try {
                readContent(id);
                extent.section().setData(Arrays.copyOfRange(content, position, end));
                remember(extent.section(), SECTION__DATA, position, end);
            } catch (Truncated e) {
                findings.report(
                        SectionRules.TRUNCATED,
                        new Place(origins.source(), lastCountAt, lastCountAt + Short.BYTES),
                        "in " + Sections.describe(id) + ", " + e.getMessage());
            }
        }
        return findings.fatalCount() == before;
    }

    private void readContent(int id) throws Truncated {
        if (id == Sections.VERTICES) {
            readVertices();
        } else if (id == Sections.MOUNTS) {
            readMounts();
        } else if (id == Sections.TEXTURE_ANIMATIONS) {
            readTextureAnimations();
        } else if (id == Sections.TEXTURE_NAMES) {
            readTextureNames();
        } else {
            readFaces();
        }
    }

    private void readTextureNames() throws Truncated {
        List<Text> names = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            names.add(text("the texture name of face " + names.size()));
        }
        textures = names;
    }

    private void readFaces() throws Truncated {
        int stored = count();
        int faces = textures == null ? stored : textures.size();
        model.setFaceCountError(stored - faces);
        remember(model, MODEL__FACES, lastCountAt, position);
        remember(model, MODEL__FACE_COUNT_ERROR, lastCountAt, position);
        StructLayout layout = StructLayout.of(FACE);
        int start = take((long) faces * layout.size(), Wording.count(faces, "face"));
        for (int i = 0; textures != null && i < faces; i++) {
            Face face = (Face) structs.read(layout, start + i * layout.size());
            store(face, FACE__TEXTURE, textures.get(i));
            model.getFaces().add(face);
        }
    }

    private void readVertices() throws Truncated {
        int vertices = count();
        model.setVertexCount(vertices);
        remember(model, MODEL__VERTEX_COUNT, lastCountAt, position);
        int animations = count();
        remember(model, MODEL__ANIMATIONS, lastCountAt, position);
        int emptyFrames = 0;
        for (int index = 0; index < animations; index++) {
            Animation animation = GmodFactory.eINSTANCE.createAnimation();
            origins.startsAt(animation, position);
            store(animation, ANIMATION__NAME, text("the name of animation " + index));
            int frames = count();
            emptyFrames += vertices == 0 ? frames : 0;
            if (emptyFrames > MOST_EMPTY_FRAMES) {
                throw new Truncated("there are over " + MOST_EMPTY_FRAMES + " frames but no vertices");
            }
            int start = take(
                    (long) frames * vertices * VERTEX_SIZE,
                    Wording.count(frames, "frame") + " of " + Wording.count(vertices, "vertex", "vertices"));
            for (int i = 0; i < frames; i++) {
                animation.getFrames().add(frame(start + i * vertices * VERTEX_SIZE, vertices));
            }
            model.getAnimations().add(animation);
        }
    }

    private Frame frame(int start, int vertices) {
        Frame frame = GmodFactory.eINSTANCE.createFrame();
        frame.setVertices(structs.floats(start, vertices * Gmods.VERTEX_WIDTH));
        origins.put(frame, FRAME__VERTICES, index -> {
            int at = start + Math.max(index, 0) * VERTEX_SIZE;
            return new Place(origins.source(), at, at + VERTEX_SIZE);
        });
        return frame;
    }

    private void readMounts() throws Truncated {
        for (int left = count(); left > 0; left--) {
            Mount mount = GmodFactory.eINSTANCE.createMount();
            origins.startsAt(mount, position);
            store(
                    mount,
                    MOUNT__NAME,
                    text("the name of mount " + model.getMounts().size()));
            int start = take(
                    3L * Float.BYTES,
                    "the position of mount " + model.getMounts().size());
            mount.setPosition(structs.floats(start, 3));
            remember(mount, MOUNT__POSITION, start, position);
            model.getMounts().add(mount);
        }
    }

    private void readTextureAnimations() throws Truncated {
        StructLayout layout = StructLayout.of(TEXTURE_ANIMATION);
        int count = count();
        int start = take((long) count * layout.size(), Wording.count(count, "record"));
        for (int i = 0; i < count; i++) {
            model.getTextureAnimations().add((TextureAnimation) structs.read(layout, start + i * layout.size()));
        }
    }

    private int count() throws Truncated {
        lastCountAt = position;
        int at = take(Short.BYTES, "a count");
        return Byte.toUnsignedInt(content[at]) | Byte.toUnsignedInt(content[at + 1]) << Byte.SIZE;
    }

    private Text text(String what) throws Truncated {
        int length = count();
        int start = take(length, what);
        return new Text(ByteText.decode(content, start, length), lastCountAt, position);
    }

    /** Moves past so many bytes, and gives the offset of the first. */
    private int take(long size, String what) throws Truncated {
        if (size > end - position) {
            throw new Truncated(
                    what + " would take " + Wording.count(size, "byte") + ", with only " + (end - position) + " left");
        }
        int start = position;
        position += (int) size;
        return start;
    }

    private void store(EObject owner, EStructuralFeature feature, Text text) {
        owner.eSet(feature, text.value());
        remember(owner, feature, text.start(), text.end());
    }

    private void remember(EObject owner, EStructuralFeature feature, int from, int to) {
        origins.put(owner, feature, index -> new Place(origins.source(), from, to));
    }
}
