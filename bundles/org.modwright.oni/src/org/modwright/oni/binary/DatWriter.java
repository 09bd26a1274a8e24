package org.modwright.oni.binary;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.forms.SpecialForms;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.DatRules;
import org.modwright.schema.binary.StructWriter;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Packs .oni files into a level file. The same files give the same bytes, in whatever order they come. */
public final class DatWriter {
    /** A link has 24 bits for the index of a descriptor. */
    private static final int MOST_DESCRIPTORS = 1 << 24;

    private static final int LARGEST_FILE = Integer.MAX_VALUE - Container.HEADER_SIZE;

    private final Platform platform;
    private final List<Descriptor> descriptors = new ArrayList<>();
    private final Map<String, Integer> named = new HashMap<>();
    private final Map<Instance, Integer> indices = new HashMap<>();
    private final Map<Integer, Instance> stored = new LinkedHashMap<>();
    private final Map<ByteBuffer, Integer> pool = new HashMap<>();
    private final ByteArrayOutputStream names = new ByteArrayOutputStream();
    private final PartWriter raw = new PartWriter();
    private final PartWriter sep = new PartWriter();
    private long dataSize;

    private DatWriter(Platform platform) {
        this.platform = platform;
    }

    /** Reports the sounds of a file that a platform cannot play. Nothing else depends on the platform. */
    public static void checkPlatform(Sourced<OniFile> file, Platform platform, Findings findings) {
        for (Instance instance : file.model().getInstances()) {
            StructLayout layout = StructLayout.of(instance);
            if (layout.tag().equals("SNDD") && !platform.layoutOf(layout.tag()).equals(Optional.of(layout))) {
                boolean forMac = platform == Platform.MAC;
                findings.report(
                                DatRules.WRONG_PLATFORM,
                                file.origins().placeOf(instance),
                                Wording.quote(file.model().getName()) + " holds a sound for "
                                        + (forMac ? "Windows" : "the Mac") + ", but the level file is for "
                                        + (forMac ? "the Mac" : "Windows"))
                        .withFix("Pack a sound that was made for that, or pack " + (forMac ? "without" : "with")
                                + " --sep");
            }
        }
    }

    /**
     * The content of the .raw, for the Mac of the .sep, and last of the .dat, by their extensions. The files must have
     * different names, and there must be at least one.
     */
    public static Map<String, byte[]> write(Collection<OniFile> files, LevelFileName name, Platform platform)
            throws IOException {
        DatWriter writer = new DatWriter(platform);
        files.stream()
                .map(SpecialForms::plain)
                .sorted(Comparator.comparing(OniFile::getName, Container::compareNames))
                .forEach(writer::describe);
        writer.describePlaceholders();
        byte[] dat = writer.bytes(name.fileId());
        Map<String, byte[]> contents = new LinkedHashMap<>();
        contents.put("raw", bytesOf(writer.raw));
        if (platform == Platform.MAC) {
            contents.put("sep", bytesOf(writer.sep));
        }
        contents.put("dat", dat);
        return contents;
    }

    /** Writes all the files of a level, or none, and gives them. */
    public static List<Path> write(Collection<OniFile> files, Path dat, LevelFileName name, Platform platform)
            throws IOException {
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        write(files, name, platform)
                .forEach((extension, bytes) ->
                        contents.put(extension.equals("dat") ? dat : LevelFileName.beside(dat, extension), bytes));
        SafeFiles.writeAll(contents);
        return List.copyOf(contents.keySet());
    }

    private void describe(OniFile file) {
        for (Instance instance : file.getInstances()) {
            StructLayout layout = StructLayout.of(instance);
            boolean isRoot = instance.equals(OniFiles.root(file));
            Integer equal =
                    !isRoot && layout.isPooled() ? pool.putIfAbsent(contentOf(instance), descriptors.size()) : null;
            indices.put(instance, equal == null ? descriptors.size() : equal);
            if (equal == null) {
                int size = StructWriter.sizeOf(instance) + platform.growthOf(layout);
                stored.put(descriptors.size(), instance);
                descriptors.add(new Descriptor(
                        layout.tag(),
                        (int) dataSize + Container.PREAMBLE_SIZE,
                        isRoot ? addName(file.getName()) : 0,
                        size,
                        isRoot ? 0 : Container.UNNAMED));
                dataSize += Container.align(size);
            }
        }
    }

    /** The bytes of an instance that has no links, with its tag in the place of its id. */
    private static ByteBuffer contentOf(Instance instance) {
        return ByteBuffer.wrap(StructWriter.bytesOf(instance)).putInt(0, Container.bitsOf(OniNames.tagOf(instance)));
    }

    private void describePlaceholders() {
        for (Instance instance : stored.values()) {
            for (Slot slot : Slot.links(instance)) {
                if (slot.link() instanceof Link.Named link && !named.containsKey(link.name())) {
                    descriptors.add(Descriptor.ofPlaceholder(link.tag(), addName(link.name())));
                }
            }
        }
    }

    /** For the descriptor that is added next. */
    private int addName(String name) {
        named.put(name, descriptors.size());
        int offset = names.size();
        names.writeBytes(ByteText.encode(name + '\0'));
        return offset;
    }

    private byte[] bytes(int fileId) throws IOException {
        Map<String, Integer> templates = new TreeMap<>();
        descriptors.forEach(descriptor -> templates.merge(descriptor.tag(), 1, Integer::sum));
        long dataTable = Container.align(Container.HEADER_SIZE
                + (long) descriptors.size() * Container.DESCRIPTOR_SIZE
                + (long) named.size() * Container.NAME_DESCRIPTOR_SIZE
                + (long) templates.size() * Container.TEMPLATE_DESCRIPTOR_SIZE);
        if (descriptors.size() > MOST_DESCRIPTORS) {
            throw new IOException(
                    "it would have " + descriptors.size() + " instances, but there is room for " + MOST_DESCRIPTORS);
        }
        ByteBuffer out =
                ByteBuffer.wrap(allocate(dataTable + dataSize + names.size())).order(ByteOrder.LITTLE_ENDIAN);
        int nameTable = (int) (dataTable + dataSize);
        Container.startHeader(out, platform, Container.DAT_VERSION);
        out.putInt(descriptors.size()).putInt(named.size()).putInt(templates.size());
        out.putInt((int) dataTable).putInt((int) dataSize).putInt(nameTable).putInt(names.size());
        out.put(nameTable, names.toByteArray()).position(Container.HEADER_SIZE);
        descriptors.forEach(descriptor -> descriptor.writeTo(out));
        named.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Container::compareNames))
                .forEach(name -> out.putLong(name.getValue()));
        templates.forEach((tag, count) -> out.putLong(
                        platform.checksumOf(platform.layoutOf(tag).orElseThrow()))
                .putInt(Container.bitsOf(tag))
                .putInt(count));
        StructWriter structs = new StructWriter(out, this::idOf);
        stored.forEach((index, instance) -> {
            int start = (int) descriptors.get(index).start(dataTable);
            structs.write(instance, start);
            out.putInt(start, Container.idOf(index)).putInt(start + Integer.BYTES, fileId);
            StructLayout layout = StructLayout.of(instance);
            PartWriter store = platform.usesSep(layout) ? sep : raw;
            int shift = platform.growthOf(layout);
            Slot.eachPart(instance, (part, at) -> {
                if (shift > 0) {
                    System.arraycopy(out.array(), start + at, out.array(), start + at + shift, layout.size() - at);
                }
                out.putInt(start + at, 0).putInt(start + at + shift, (int) store.add(part));
            });
        });
        return out.array();
    }

    /** A dangling link, which only --force lets through, is written as no link. */
    private int idOf(Link link) {
        Integer index = link instanceof Link.Named outside
                ? named.get(outside.name())
                : link.target(Instance.class).map(indices::get).orElse(null);
        return index == null ? 0 : Container.idOf(index);
    }

    private static byte[] bytesOf(PartWriter store) throws IOException {
        byte[] bytes = allocate(store.size());
        store.writeTo(bytes, 0);
        return bytes;
    }

    private static byte[] allocate(long size) throws IOException {
        if (size > LARGEST_FILE) {
            throw new IOException("it would have " + size + " bytes, but a level file can have 2 GB");
        }
        return new byte[(int) size];
    }
}
