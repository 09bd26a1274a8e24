package org.modwright.oni.binary;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.modwright.core.text.ByteText;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Writes a .oni file with the very bytes that OniSplit makes from the same XML. */
public final class OniWriter {
    private final Map<Link, Integer> indices = new LinkedHashMap<>();
    private final Map<Link, Descriptor> descriptors = new LinkedHashMap<>();
    private final ByteArrayOutputStream names = new ByteArrayOutputStream();
    private final PartWriter parts = new PartWriter();

    /** The offset of each part, by where its field lies in the data table. */
    private final Map<Integer, Long> partOffsets = new HashMap<>();

    private boolean forMac;
    private int dataSize;
    private int dataEnd;

    private OniWriter() {}

    public static byte[] write(OniFile model) {
        OniFile file = SpecialForms.plain(model);
        OniWriter writer = new OniWriter();
        // Descriptors are numbered as they are first mentioned.
        for (Instance instance : file.getInstances()) {
            writer.describe(new Link.Local(instance), file);
            Slot.links(instance).forEach(slot -> writer.describe(slot.link(), file));
        }
        return writer.bytes();
    }

    public static void write(OniFile model, OutputStream out) throws IOException {
        out.write(write(model));
    }

    private void describe(Link target, OniFile file) {
        if (target instanceof Link.Dangling || indices.putIfAbsent(target, indices.size()) != null) {
            return;
        }
        if (target instanceof Link.Named named) {
            descriptors.put(target, Descriptor.ofPlaceholder(named.tag(), addName(named.name())));
            return;
        }
        Instance instance = target.target(Instance.class).orElseThrow();
        boolean isRoot = instance.equals(OniFiles.root(file));
        int size = StructWriter.sizeOf(instance);
        descriptors.put(
                target,
                new Descriptor(
                        OniNames.tagOf(instance),
                        dataSize + Container.PREAMBLE_SIZE,
                        isRoot ? addName(file.getName()) : 0,
                        size,
                        isRoot ? 0 : Container.UNNAMED));
        Slot.eachPart(instance, (part, at) -> partOffsets.put(dataSize + at, parts.add(part)));
        forMac |= StructLayout.of(instance).name().equals(Templates.MAC_SOUND);
        dataEnd = dataSize + size;
        dataSize += Container.align(size);
    }

    private int addName(String name) {
        int offset = names.size();
        names.writeBytes(ByteText.encode(name + '\0'));
        return offset;
    }

    private byte[] bytes() {
        int nameTable = Container.align(Container.HEADER_SIZE + descriptors.size() * Container.DESCRIPTOR_SIZE);
        int dataTable = Container.align(nameTable + names.size());
        int rawTable = dataTable + dataSize;
        ByteBuffer out = ByteBuffer.allocate(
                        parts.isEmpty() ? dataTable + dataEnd : Math.toIntExact(rawTable + parts.size()))
                .order(ByteOrder.LITTLE_ENDIAN);
        Container.startHeader(out, forMac ? Platform.MAC : Platform.WINDOWS, Container.ONI_VERSION);
        out.putInt(descriptors.size()).position(Container.DATA_TABLE_AT);
        out.putInt(dataTable).putInt(dataSize).putInt(nameTable).putInt(names.size());
        if (!parts.isEmpty()) {
            out.putInt(rawTable).putInt((int) parts.size());
            parts.writeTo(out.array(), rawTable);
        }
        out.put(nameTable, names.toByteArray()).position(Container.HEADER_SIZE);
        StructWriter structs = new StructWriter(out, this::idOf);
        descriptors.forEach((target, descriptor) -> {
            descriptor.writeTo(out);
            if (target instanceof Link.Local local) {
                int start = dataTable + descriptor.dataOffset() - Container.PREAMBLE_SIZE;
                structs.write(local.instance(), start);
                out.putLong(start, Integer.toUnsignedLong(idOf(target)));
            }
        });
        partOffsets.forEach((at, offset) -> out.putInt(dataTable + at, offset.intValue()));
        return out.array();
    }

    /** A dangling link, which only --force lets through, is written as no link. */
    private int idOf(Link link) {
        Integer index = indices.get(link);
        return index == null ? 0 : Container.idOf(index);
    }
}
