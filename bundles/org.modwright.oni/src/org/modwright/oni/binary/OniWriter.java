package org.modwright.oni.binary;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.modwright.core.io.SafeFiles;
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
        return SafeFiles.bytesOf(out -> write(model, out));
    }

    public static void write(OniFile model, OutputStream out) throws IOException {
        OniFile file = SpecialForms.plain(model);
        OniWriter writer = new OniWriter();
        // Descriptors are numbered as they are first mentioned.
        for (Instance instance : file.getInstances()) {
            writer.describe(new Link.Local(instance), file);
            Slot.links(instance).forEach(slot -> writer.describe(slot.link(), file));
        }
        OutputStream buffered = new BufferedOutputStream(out);
        writer.writeTo(buffered);
        buffered.flush();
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

    private void writeTo(OutputStream file) throws IOException {
        int nameTable = Container.align(Container.HEADER_SIZE + descriptors.size() * Container.DESCRIPTOR_SIZE);
        int dataTable = Container.align(nameTable + names.size());
        int rawTable = dataTable + dataSize;
        ByteBuffer out = InstanceBytes.wrap(new byte[dataTable]);
        Container.startHeader(out, forMac ? Platform.MAC : Platform.WINDOWS, Container.ONI_VERSION);
        out.putInt(descriptors.size()).position(Container.DATA_TABLE_AT);
        out.putInt(dataTable).putInt(dataSize).putInt(nameTable).putInt(names.size());
        if (!parts.isEmpty()) {
            out.putInt(rawTable).putInt((int) parts.size());
        }
        out.put(nameTable, names.toByteArray()).position(Container.HEADER_SIZE);
        descriptors.values().forEach(descriptor -> descriptor.writeTo(out));
        file.write(InstanceBytes.unwrap(out));
        for (Map.Entry<Link, Descriptor> described : descriptors.entrySet()) {
            if (described.getKey() instanceof Link.Local local) {
                writeInstance(local, described.getValue(), file);
            }
        }
        if (!parts.isEmpty()) {
            parts.writeTo(file);
        }
    }

    private void writeInstance(Link.Local link, Descriptor descriptor, OutputStream file) throws IOException {
        Instance instance = (Instance) link.instance();
        int start = descriptor.dataOffset() - Container.PREAMBLE_SIZE;
        ByteBuffer head = InstanceBytes.headOf(instance, 0, this::idOf);
        head.putLong(0, Integer.toUnsignedLong(idOf(link)));
        Slot.eachPart(
                instance,
                (part, at) -> head.putInt(
                        at, Objects.requireNonNull(partOffsets.get(start + at)).intValue()));
        boolean endsFile = parts.isEmpty() && start + descriptor.size() == dataEnd;
        InstanceBytes.write(instance, head, endsFile ? descriptor.size() : Container.align(descriptor.size()), file);
    }

    /** A dangling link, which only --force lets through, is written as no link. */
    private int idOf(Link link) {
        Integer index = indices.get(link);
        return index == null ? 0 : Container.idOf(index);
    }
}
