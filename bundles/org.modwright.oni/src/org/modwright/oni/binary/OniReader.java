package org.modwright.oni.binary;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.OniNames;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Reads a .oni file. Every count and offset is held against the size of the file before anything is allocated. */
public final class OniReader {
    /** In bytes. A larger file is not read whole, but an instance at a time. */
    private static final int LARGEST_READ_AT_ONCE = 1 << 20;

    @SuppressWarnings("ArrayRecordComponent")
    private record Stored(Instance instance, int start, byte[] fixedPart) {}

    private final Store store;
    private final ByteBuffer header;
    private final int size;
    private final Findings findings;
    private final Origins origins;

    private final List<Link> targets = new ArrayList<>();
    private final List<Stored> stored = new ArrayList<>();
    private Platform platform = Platform.WINDOWS;
    private long claimedBytes;

    private OniReader(Path file, Store store, Findings findings) {
        this.findings = findings;
        this.store = store;
        size = (int) store.size();
        header = store.piece(0, Math.min(size, Container.HEADER_SIZE));
        origins = new Origins(Source.ofBinary(file.toString()));
    }

    public static Optional<Sourced<OniFile>> read(Path file, Findings findings) throws IOException {
        if (SafeFiles.sizeOfInput(file) <= LARGEST_READ_AT_ONCE) {
            return read(file, Files.readAllBytes(file), findings);
        }
        try (FileStore store = new FileStore(file)) {
            return read(file, store, findings);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    public static Optional<Sourced<OniFile>> read(Path file, byte[] content, Findings findings) {
        return read(file, Store.of(content), findings);
    }

    private static Optional<Sourced<OniFile>> read(Path file, Store store, Findings findings) {
        OniReader reader = new OniReader(file, store, findings);
        try {
            int count = reader.readHeader();
            for (int index = 0; index < count; index++) {
                reader.targets.add(reader.readDescriptor(index));
            }
            reader.readInstances();
        } catch (Refusal reported) {
            return Optional.empty();
        }
        List<Instance> instances = MentionOrder.of(reader.targets);
        String name = OniNames.ofFile(file, OniNames.tagOf(instances.get(0)));
        return Optional.of(new Sourced<>(OniFiles.of(name, instances), reader.origins));
    }

    private void readInstances() throws Refusal {
        int table = (int) Math.min(unsigned(Container.RAW_TABLE_AT), size);
        PartReader raw = new PartReader(store.from(table == 0 ? size : table), "the raw table");
        List<ByteBuffer> heads = new ArrayList<>();
        for (Stored one : stored) {
            ByteBuffer head = InstanceBytes.head(StructLayout.of(one.instance), one.fixedPart, store, one.start);
            InstanceBytes.read(one.instance, head, store, one.start, origins, this::linkOf);
            heads.add(head);
        }
        for (int i = 0; i < stored.size(); i++) {
            readParts(stored.get(i), heads.get(i), raw, table);
        }
    }

    private void readParts(Stored owner, ByteBuffer head, PartReader raw, int table) throws Refusal {
        Map<Integer, Slot> parts = new LinkedHashMap<>();
        Slot.eachPart(owner.instance, (part, at) -> parts.put(at, part));
        for (Map.Entry<Integer, Slot> entry : parts.entrySet()) {
            Slot part = entry.getValue();
            long offset = Integer.toUnsignedLong(head.getInt(entry.getKey()));
            try {
                int length = raw.read(part, offset);
                if (length > 0 && part.field().type() == DiskType.RAW) {
                    Place place = new Place(origins.source(), table + (int) offset, table + (int) offset + length);
                    origins.put(part.owner(), part.field().feature(), index -> place);
                }
            } catch (BadValueException e) {
                throw damaged(owner.start + entry.getKey(), part.field().name() + " " + e.getMessage());
            }
        }
    }

    private int readHeader() throws Refusal {
        if (size < Container.HEADER_SIZE) {
            throw damaged(0, "the header needs 64 bytes, but the file has " + size);
        }
        String version = Container.tagOf(header.getInt(Container.VERSION_AT));
        if (version.equals(Container.DAT_VERSION)) {
            throw damaged(Container.VERSION_AT, "this is a level file, so its name must end in .dat");
        }
        if (!version.equals(Container.ONI_VERSION)) {
            throw damaged(
                    Container.VERSION_AT,
                    "this is no .oni file: its version is " + Wording.quote(version) + ", not 'VR32'");
        }
        platform = Container.platformOf(header, origins.source(), findings);
        long count = unsigned(Container.COUNT_AT);
        int room = (size - Container.HEADER_SIZE) / Container.DESCRIPTOR_SIZE;
        if (count == 0 || count > room) {
            throw damaged(
                    Container.COUNT_AT,
                    "the header counts " + count + " instances, but the file has room for 1 to " + room);
        }
        return (int) count;
    }

    private Link readDescriptor(int index) throws Refusal {
        int at = Container.HEADER_SIZE + index * Container.DESCRIPTOR_SIZE;
        Descriptor descriptor = Descriptor.at(store.piece(at, Container.DESCRIPTOR_SIZE), 0);
        String tag = descriptor.tag();
        boolean named = descriptor.isNamed();
        boolean hasData = descriptor.hasData();
        if (!Templates.isTag(tag)) {
            throw damaged(at, "instance " + index + " has the tag " + Wording.quote(tag) + ", which Oni does not know");
        }
        String subject = tag + " #" + index;
        if (!hasData && named && index > 0) {
            String name = readName(descriptor, at + 8, subject);
            return new Link.Named(tag, OniNames.withTag(tag, name).substring(tag.length()));
        }
        if (!hasData) {
            throw damaged(at, subject + " has no data");
        }
        if (named && index > 0) {
            throw damaged(at, subject + " has both a name and data, as only the first instance of a .oni may");
        }
        StructLayout layout = platform.layoutOf(tag).orElseThrow();
        long dataTable = unsigned(Container.DATA_TABLE_AT);
        long start = descriptor.start(dataTable);
        byte[] fixedPart = claim(layout, start, descriptor.room(dataTable, size), at, subject);
        Instance instance = (Instance) layout.create();
        instance.setLabel("#" + index);
        stored.add(new Stored(instance, (int) start, fixedPart));
        return new Link.Local(instance);
    }

    /** Makes sure that an instance's bytes are there, and are not those of another instance over again. Gives its fixed part. */
    private byte[] claim(StructLayout layout, long start, long room, int descriptor, String subject) throws Refusal {
        if (layout.size() > room) {
            throw damaged(
                    descriptor,
                    subject + " needs " + layout.size() + " bytes at offset " + start + ", but has " + room);
        }
        ByteBuffer fixed = InstanceBytes.wrap(store.copy(start, layout.size()));
        long needed = layout.sizeIn(fixed, 0);
        if (needed > room) {
            FieldLayout list = layout.tail().orElseThrow();
            throw damaged(
                    (int) start + list.offset(), Container.overrun(layout, subject, list.lengthIn(fixed, 0), room));
        }
        claimedBytes += needed;
        if (claimedBytes > size) {
            throw damaged(
                    descriptor, "the instances overlap: with " + subject + " they need more bytes than the file has");
        }
        return InstanceBytes.unwrap(fixed);
    }

    private String readName(Descriptor descriptor, int offsetAt, String subject) throws Refusal {
        long start =
                Math.min(size, unsigned(Container.NAME_TABLE_AT) + Integer.toUnsignedLong(descriptor.nameOffset()));
        byte[] name = store.copy(start, (int) Math.min(size - start, Container.LONGEST_NAME));
        for (int end = 0; end < name.length; end++) {
            if (name[end] == 0) {
                claimedBytes += Math.max(0, end - Container.HEADER_SIZE);
                if (claimedBytes > size) {
                    break;
                }
                return ByteText.decode(name, 0, end);
            }
        }
        throw damaged(offsetAt, "the name of " + subject + " lies outside the file, or has no end");
    }

    private Link linkOf(int id) {
        if (id == 0) {
            return Link.NONE;
        }
        int index = Container.indexOf(id);
        return index < targets.size() && Container.idOf(index) == id
                ? targets.get(index)
                : new Link.Dangling("0x" + Integer.toHexString(id));
    }

    private long unsigned(int at) {
        return Integer.toUnsignedLong(header.getInt(at));
    }

    private Refusal damaged(int at, String message) {
        return Refusal.report(findings, FileRules.DAMAGED, origins.source(), at, message);
    }
}
