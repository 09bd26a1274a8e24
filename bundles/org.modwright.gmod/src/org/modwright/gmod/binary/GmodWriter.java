package org.modwright.gmod.binary;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.ByteText;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Animation;
import org.modwright.gmod.model.Model;
import org.modwright.gmod.model.Mount;
import org.modwright.gmod.model.Section;
import org.modwright.schema.binary.StructWriter;

/** Writes a model whose list of sections is complete. */
public final class GmodWriter {
    private final Model model;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();

    private GmodWriter(Model model) {
        this.model = model;
    }

    public static byte[] write(Model model) {
        return new GmodWriter(model).bytes();
    }

    private byte[] bytes() {
        DirectoryFormat format = Sections.hasOldDirectory(model) ? DirectoryFormat.OLD : DirectoryFormat.CURRENT;
        List<Section> sections = model.getSections();
        Map<Integer, Section> firstOfId = new HashMap<>();
        sections.forEach(section -> firstOfId.putIfAbsent(section.getSectionId(), section));
        Map<Section, Integer> offsets = new HashMap<>();
        boolean hasNamesAndFaces = Sections.hasNamesAndFaces(model);
        body.writeBytes(model.getGap());
        for (Section section : sections.stream()
                .sorted(Comparator.comparingInt(Section::getDiskOrder))
                .toList()) {
            offsets.put(section, body.size());
            int id = section.getSectionId();
            if (section.equals(firstOfId.get(id)) && Sections.hasContent(id, hasNamesAndFaces)) {
                content(id);
            }
            body.writeBytes(section.getData());
        }
        int bodyStart = DirectoryFormat.HEADER_SIZE + sections.size() * format.entrySize();
        byte[] bytes = new byte[bodyStart + body.size()];
        ByteBuffer file = littleEndian(bytes).putInt(format.magic).putInt(sections.size());
        for (Section section : sections) {
            if (format == DirectoryFormat.OLD) {
                file.putShort((short) section.getSectionId());
            } else {
                file.putInt(section.getSectionId());
            }
            file.putInt(bodyStart + offsets.getOrDefault(section, 0));
        }
        file.put(body.toByteArray());
        return bytes;
    }

    private void content(int id) {
        if (id == Sections.TEXTURE_NAMES) {
            count(model.getFaces().size());
            model.getFaces().forEach(face -> text(face.getTexture()));
        } else if (id == Sections.FACES) {
            count(model.getFaces().size() + model.getFaceCountError());
            model.getFaces().forEach(this::struct);
        } else if (id == Sections.VERTICES) {
            count(model.getVertexCount());
            count(model.getAnimations().size());
            for (Animation animation : model.getAnimations()) {
                text(animation.getName());
                count(animation.getFrames().size());
                animation.getFrames().forEach(frame -> floats(frame.getVertices()));
            }
        } else if (id == Sections.MOUNTS) {
            count(model.getMounts().size());
            for (Mount mount : model.getMounts()) {
                text(mount.getName());
                floats(mount.getPosition());
            }
        } else if (id == Sections.TEXTURE_ANIMATIONS) {
            count(model.getTextureAnimations().size());
            model.getTextureAnimations().forEach(this::struct);
        }
    }

    private void count(int count) {
        body.write(count);
        body.write(count >> Byte.SIZE);
    }

    private void text(String text) {
        byte[] bytes = ByteText.encode(text);
        count(bytes.length);
        body.writeBytes(bytes);
    }

    private void floats(float[] values) {
        byte[] bytes = new byte[values.length * Float.BYTES];
        littleEndian(bytes).asFloatBuffer().put(values);
        body.writeBytes(bytes);
    }

    private void struct(EObject object) {
        body.writeBytes(StructWriter.bytesOf(object));
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
