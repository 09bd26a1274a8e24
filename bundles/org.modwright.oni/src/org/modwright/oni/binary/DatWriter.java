package org.modwright.oni.binary;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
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
    private final Map<Pooled, Integer> pool = new HashMap<>();
    private final ByteArrayOutputStream names = new ByteArrayOutputStream();
    private final PartWriter raw = new PartWriter();
    private final PartWriter sep = new PartWriter();

    /** The offset of each part, by where its field lies in the data table. */
    private final Map<Long, Long> partOffsets = new HashMap<>();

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
        Map<String, byte[]> contents = new LinkedHashMap<>();
        contentsOf(files, name, platform)
                .forEach((extension, content) -> contents.put(extension, SafeFiles.bytesOf(content)));
        return contents;
    }

    private static Map<String, SafeFiles.Content> contentsOf(
            Collection<OniFile> files, LevelFileName name, Platform platform) throws IOException {
        DatWriter writer = new DatWriter(platform);
        files.stream()
                .map(SpecialForms::plain)
                .sorted(Comparator.comparing(OniFile::getName, Container::compareNames))
                .forEach(writer::describe);
        writer.describePlaceholders();
        byte[] tables = writer.tables();
        Map<String, SafeFiles.Content> contents = new LinkedHashMap<>();
        contents.put("raw", buffered(writer.raw.size(), writer.raw::writeTo));
        if (platform == Platform.MAC) {
            contents.put("sep", buffered(writer.sep.size(), writer.sep::writeTo));
        }
        contents.put("dat", buffered(tables.length + writer.dataSize + writer.names.size(), out -> {
            out.write(tables);
            writer.writeInstances(name.fileId(), out);
            writer.names.writeTo(out);
        }));
        return contents;
    }

    /** Writes all the files of a level, or none, and gives them. */
    public static List<Path> write(Collection<OniFile> files, Path dat, LevelFileName name, Platform platform)
            throws IOException {
        Map<Path, SafeFiles.Content> contents = new LinkedHashMap<>();
        contentsOf(files, name, platform)
                .forEach((extension, content) ->
                        contents.put(extension.equals("dat") ? dat : LevelFileName.beside(dat, extension), content));
        SafeFiles.streamAll(contents);
        return List.copyOf(contents.keySet());
    }

    private void describe(OniFile file) {
        for (Instance instance : file.getInstances()) {
            StructLayout layout = StructLayout.of(instance);
            boolean isRoot = instance.equals(OniFiles.root(file));
            Integer equal =
                    !isRoot && layout.isPooled() ? pool.putIfAbsent(new Pooled(instance), descriptors.size()) : null;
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
                PartWriter store = platform.usesSep(layout) ? sep : raw;
                Slot.eachPart(instance, (part, at) -> partOffsets.put(dataSize + at, store.add(part)));
                dataSize += Container.align(size);
            }
        }
    }

    /** An instance that has no links, which equals another of the same template and content. */
    private record Pooled(Instance instance) {
        /** In bytes. Few instances are larger, so those are told apart by their sizes first. */
        private static final int LARGEST_HASHED = 1 << 17;

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Pooled pooled
                    && instance.eClass().equals(pooled.instance.eClass())
                    && Arrays.equals(StructWriter.bytesOf(instance), StructWriter.bytesOf(pooled.instance));
        }

        @Override
        public int hashCode() {
            int size = StructWriter.sizeOf(instance);
            return size > LARGEST_HASHED ? size : Arrays.hashCode(StructWriter.bytesOf(instance));
        }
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

    /** All that comes before the instances. */
    private byte[] tables() throws IOException {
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
        ByteBuffer out = InstanceBytes.wrap(new byte[(int) dataTable]);
        int nameTable = (int) (dataTable + dataSize);
        Container.startHeader(out, platform, Container.DAT_VERSION);
        out.putInt(descriptors.size()).putInt(named.size()).putInt(templates.size());
        out.putInt((int) dataTable).putInt((int) dataSize).putInt(nameTable).putInt(names.size());
        out.position(Container.HEADER_SIZE);
        descriptors.forEach(descriptor -> descriptor.writeTo(out));
        named.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Container::compareNames))
                .forEach(name -> out.putLong(name.getValue()));
        templates.forEach((tag, count) -> out.putLong(
                        platform.checksumOf(platform.layoutOf(tag).orElseThrow()))
                .putInt(Container.bitsOf(tag))
                .putInt(count));
        return InstanceBytes.unwrap(out);
    }

    private void writeInstances(int fileId, OutputStream out) throws IOException {
        for (Map.Entry<Integer, Instance> entry : stored.entrySet()) {
            Instance instance = entry.getValue();
            Descriptor descriptor = descriptors.get(entry.getKey());
            StructLayout layout = StructLayout.of(instance);
            int shift = platform.growthOf(layout);
            ByteBuffer head = InstanceBytes.headOf(instance, shift, this::idOf);
            head.putInt(0, Container.idOf(entry.getKey())).putInt(Integer.BYTES, fileId);
            Slot.eachPart(instance, (part, at) -> {
                if (shift > 0) {
                    System.arraycopy(
                            InstanceBytes.unwrap(head), at, InstanceBytes.unwrap(head), at + shift, layout.size() - at);
                }
                long offset = Objects.requireNonNull(partOffsets.get(descriptor.start(0) + at));
                head.putInt(at, 0).putInt(at + shift, (int) offset);
            });
            InstanceBytes.write(instance, head, Container.align(descriptor.size()), out);
        }
    }

    /** A dangling link, which only --force lets through, is written as no link. */
    private int idOf(Link link) {
        Integer index = link instanceof Link.Named outside
                ? named.get(outside.name())
                : link.target(Instance.class).map(indices::get).orElse(null);
        return index == null ? 0 : Container.idOf(index);
    }

    private static SafeFiles.Content buffered(long size, SafeFiles.Content content) throws IOException {
        if (size > LARGEST_FILE) {
            throw new IOException("it would have " + size + " bytes, but a level file can have 2 GB");
        }
        return out -> {
            OutputStream buffered = new BufferedOutputStream(out, SafeFiles.SLICE);
            content.writeTo(buffered);
            buffered.flush();
        };
    }
}
