package org.modwright.project.tests;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.eclipse.emf.ecore.EObject;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.gmod.Sections;
import org.modwright.gmod.model.Frame;
import org.modwright.gmod.model.GmodPackage;
import org.modwright.gmod.model.Model;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.binary.PartLengths;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.mesh.Mesh;
import org.modwright.project.Asset;
import org.modwright.project.GmodAsset;
import org.modwright.project.OniAsset;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Makes files from the metamodels alone, so every field is covered, with values both ordinary and awkward. */
final class RandomAssets {
    private static final int[] FLOAT_BITS = {
        0, 0, 0x3f800000, 0xbf800000, 0x80000000, 0x7fc00000, 0xffc00000, 0x7f800000, 0x7fc00123, 1
    };
    private static final int[] INTEGERS = {0, 0, 0, 1, 2, 3, 512, 4097, 4608, 65535, -1, 0x03000008};
    private static final String[] TEXTS = {
        "",
        "a",
        "level",
        "door_1",
        " two words ",
        "<&\"'>",
        "a\\x41\\",
        "\t\r\n",
        "caf\u00e9",
        "#1",
        "b.xml",
        "ONLVa",
        "M3GM",
        "]]>",
        "7"
    };
    private static final int MOST_INSTANCES = 40;
    private static final int LONGEST_PART = 5000;

    private final Random random;
    private final List<Instance> instances = new ArrayList<>();

    RandomAssets(long seed) {
        random = new Random(seed);
    }

    Asset oni() {
        List<String> tags = Templates.supportedTags();
        return oni(random.nextBoolean() ? "ONLV" : tags.get(random.nextInt(tags.size())));
    }

    Asset oni(String tag) {
        List<String> tags = Templates.supportedTags();
        instance(tag);
        if (oneIn(5)) {
            String other = tags.get(random.nextInt(tags.size()));
            instance(other.startsWith("SNDD") ? tag : other);
        }
        return new OniAsset(new Sourced<>(
                OniFiles.of(Templates.tagIn(tag) + "sample", instances), new Origins(Source.ofBinary("random"))));
    }

    Asset gmod() {
        Model model = (Model) fill(StructLayout.of(GmodPackage.Literals.MODEL).create());
        model.setDirectory(
                oneIn(4)
                                && model.getMounts().isEmpty()
                                && model.getTextureAnimations().isEmpty()
                        ? 1
                        : 0);
        model.setVertexCount(random.nextInt(6));
        model.setFaceCountError(oneIn(5) ? 2 : 0);
        model.getAnimations().stream()
                .flatMap(animation -> animation.getFrames().stream())
                .forEach(this::resize);
        model.getSections().forEach(section -> section.setSectionId(section.getSectionId() & 0xFFFF));
        if (!model.getSections().isEmpty()) {
            List<Integer> ids = new ArrayList<>(Sections.REQUIRED);
            Collections.shuffle(ids, random);
            ids.forEach(id -> model.getSections().add(Sections.create(id)));
        }
        Sections.complete(model);
        return new GmodAsset("sample", new Sourced<>(model, new Origins(Source.ofBinary("random"))));
    }

    /** A source as a person would write it, with angles and with much left out. */
    String source() {
        StringBuilder text = new StringBuilder("level sample { environment AKEVa\n");
        for (int i = random.nextInt(5); i > 0; i--) {
            text.append(oneIn(3) ? "door " + i + (oneIn(2) ? " second" : "") : "object o" + i + " ")
                    .append("{ geometry part, M3GMb ")
                    .append(placement())
                    .append(oneIn(2) ? " script " + i : " animation motion")
                    .append(oneIn(2) ? " particle p : q " + placement() : "")
                    .append(" }\n");
        }
        text.append("}\nembedded animation motion { key 0 at ")
                .append(point())
                .append(" key 9 facing ")
                .append(random.nextInt(720) - 360);
        text.append(" }\nembedded mesh part {");
        for (int i = 0; i < 6; i++) {
            text.append(" vertex ").append(point());
        }
        for (int i = random.nextInt(8); i > 0; i--) {
            String shape = List.of("triangle", "quad", "strip").get(random.nextInt(3));
            text.append(' ').append(shape);
            random.ints(shape.equals("triangle") ? 3 : 4, 0, 6)
                    .forEach(corner -> text.append(' ').append(corner));
            text.append(oneIn(4) ? " normal (0, 1, 0)" : "");
        }
        return text.append(" }").toString();
    }

    private String placement() {
        String turn = List.of("", " facing " + random.nextInt(3600) / 10.0, " turned " + point())
                .get(random.nextInt(3));
        return "at " + point() + turn + (oneIn(3) ? " scale " + random.nextInt(30) / 4.0 : "");
    }

    private String point() {
        return "(" + random.nextInt(2000) / 8.0 + ", " + random.nextInt(90) + ", " + -random.nextFloat() + ")";
    }

    private void resize(Frame frame) {
        frame.setVertices(floats(6 * ((Model) frame.eContainer().eContainer()).getVertexCount()));
    }

    private Instance instance(String tag) {
        Instance instance = (Instance) Templates.find(tag).orElseThrow().create();
        instances.add(instance);
        fill(instance);
        Slot.eachPart(instance, (part, at) -> fillPart(part));
        if (instance instanceof Mesh mesh && !oneIn(3)) {
            makeConsistent(mesh);
        }
        return instance;
    }

    /** A part is left out unless the fields, which are random, happen to give it a modest length. */
    private void fillPart(Slot part) {
        byte[] content = new byte[LONGEST_PART];
        random.nextBytes(content);
        long length = part.item() instanceof byte[] ? PartLengths.of(part, ByteBuffer.wrap(content)) : -1;
        if (length > 0 && length <= LONGEST_PART) {
            part.set(Arrays.copyOf(content, (int) length));
        }
    }

    /** Random arrays would hardly ever have lengths that fit each other, as those of most real meshes do. */
    private void makeConsistent(Mesh mesh) {
        int vertices = random.nextInt(5);
        mesh.setPoints(array("PNTA", floats(3 * vertices)));
        mesh.setVertexNormals(array("VCRA", floats(3 * vertices)));
        mesh.setFaceNormals(oneIn(4) ? mesh.getVertexNormals() : array("VCRA", floats(3 * random.nextInt(4))));
        mesh.setTextureCoordinates(array("TXCA", floats(2 * vertices)));
        int[] strips = random.ints(7, 0, 5).toArray();
        strips[0] |= 0x80000000;
        strips[3] |= 0x80000000;
        mesh.setTriangleStrips(array("IDXA", strips));
        mesh.setFaceNormalIndices(array(
                "IDXA", oneIn(2) ? new int[] {0, 1, 2} : random.ints(3, -1, 3).toArray()));
    }

    private Link array(String tag, Object items) {
        StructLayout layout = Templates.find(tag).orElseThrow();
        Instance array = (Instance) layout.create();
        array.eSet(layout.tail().orElseThrow().feature(), items);
        instances.add(array);
        return new Link.Local(array);
    }

    private EObject fill(EObject object) {
        StructLayout layout = StructLayout.of(object);
        for (FieldLayout field : layout.fields()) {
            List<Object> items = new ArrayList<>();
            for (int left = field.count().isVariable()
                            ? random.nextInt(4)
                            : field.count().fixed();
                    left > 0;
                    left--) {
                items.add(item(field));
            }
            field.set(object, items);
        }
        if (oneIn(8)) {
            byte[] image = layout.unusedBytes().usualImage();
            layout.unusedBytes()
                    .padding()
                    .forEach(gap ->
                            image[gap.start() + random.nextInt(gap.end() - gap.start())] = (byte) random.nextInt());
            layout.fields().stream()
                    .filter(field -> field.type() == DiskType.STR)
                    .forEach(field -> image[field.offset() + field.valueSize() - 1] = 'x');
            layout.unusedBytes().keep(object, image);
        }
        return object;
    }

    private Object item(FieldLayout field) {
        return switch (field.kind()) {
            case INTEGER ->
                (int) field.type().valueOf(oneIn(4) ? random.nextInt() : INTEGERS[random.nextInt(INTEGERS.length)]);
            case LONG -> oneIn(3) ? random.nextLong() : 1L << random.nextInt(Long.SIZE);
            case FLOATS -> oneIn(4) ? field.blankItem() : floats(field.type().width());
            case TEXT -> text();
            case BYTES -> !field.type().isPart() && oneIn(3) ? bytes() : field.blankItem();
            case LINK -> link(field.linkTag());
            case STRUCT -> oneIn(6) ? field.blankItem() : fill(field.struct().create());
        };
    }

    private Link link(String tag) {
        if (oneIn(20)) {
            return new Link.Local(instances.get(random.nextInt(instances.size())));
        }
        List<Instance> sharable = instances.stream()
                .filter(instance -> StructLayout.of(instance).tag().equals(tag))
                .toList();
        if (!sharable.isEmpty() && oneIn(6)) {
            return new Link.Local(sharable.get(random.nextInt(sharable.size())));
        }
        if (Templates.find(tag).isPresent() && instances.size() < MOST_INSTANCES && !oneIn(4)) {
            return new Link.Local(instance(tag));
        }
        return oneIn(3) ? Link.NONE : new Link.Named(oneIn(20) ? "TXMP" : tag, text());
    }

    private String text() {
        if (!oneIn(6)) {
            return TEXTS[random.nextInt(TEXTS.length)];
        }
        return ByteText.decode(bytes()).replace('\0', '0');
    }

    private byte[] bytes() {
        byte[] bytes = new byte[1 + random.nextInt(6)];
        random.nextBytes(bytes);
        return bytes;
    }

    private float[] floats(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] =
                    Float.intBitsToFloat(oneIn(3) ? random.nextInt() : FLOAT_BITS[random.nextInt(FLOAT_BITS.length)]);
        }
        return values;
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }
}
