package org.modwright.oni.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
import org.modwright.schema.binary.StructReader;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Reads a .oni file. Every count and offset is held against the size of the file before anything is allocated. */
public final class OniReader {
    private final ByteBuffer bytes;
    private final Findings findings;
    private final Origins origins;
    private final StructReader structs;
    private final List<Link> targets = new ArrayList<>();
    private final Map<Instance, Integer> starts = new LinkedHashMap<>();
    private Platform platform = Platform.WINDOWS;
    private long claimedBytes;

    private OniReader(Path file, byte[] content, Findings findings) {
        this.findings = findings;
        bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        origins = new Origins(Source.ofBinary(file.toString()));
        structs = new StructReader(content, origins, this::linkOf);
    }

    public static Optional<Sourced<OniFile>> read(Path file, Findings findings) throws IOException {
        return read(file, SafeFiles.read(file), findings);
    }

    public static Optional<Sourced<OniFile>> read(Path file, byte[] content, Findings findings) {
        OniReader reader = new OniReader(file, content, findings);
        try {
            int count = reader.readHeader();
            for (int index = 0; index < count; index++) {
                reader.targets.add(reader.readDescriptor(index));
            }
            reader.starts.forEach(reader.structs::readInto);
            reader.readParts();
        } catch (Refusal reported) {
            return Optional.empty();
        }
        List<Instance> instances = MentionOrder.of(reader.targets);
        String name = OniNames.ofFile(file, OniNames.tagOf(instances.get(0)));
        return Optional.of(new Sourced<>(OniFiles.of(name, instances), reader.origins));
    }

    private void readParts() throws Refusal {
        int table = (int) Math.min(unsigned(Container.RAW_TABLE_AT), bytes.limit());
        PartReader store =
                new PartReader(Store.of(bytes.array(), table, table == 0 ? 0 : bytes.limit()), "the raw table");
        Map<Integer, Slot> parts = new LinkedHashMap<>();
        starts.forEach((instance, start) -> Slot.eachPart(instance, (part, at) -> parts.put(start + at, part)));
        for (Map.Entry<Integer, Slot> entry : parts.entrySet()) {
            Slot part = entry.getValue();
            long offset = unsigned(entry.getKey());
            try {
                int length = store.read(part, offset);
                if (length > 0 && part.field().type() == DiskType.RAW) {
                    Place place = new Place(origins.source(), table + (int) offset, table + (int) offset + length);
                    origins.put(part.owner(), part.field().feature(), index -> place);
                }
            } catch (BadValueException e) {
                throw damaged(entry.getKey(), part.field().name() + " " + e.getMessage());
            }
        }
    }

    private int readHeader() throws Refusal {
        if (bytes.limit() < Container.HEADER_SIZE) {
            throw damaged(0, "the header needs 64 bytes, but the file has " + bytes.limit());
        }
        String version = Container.tagOf(bytes.getInt(Container.VERSION_AT));
        if (version.equals(Container.DAT_VERSION)) {
            throw damaged(Container.VERSION_AT, "this is a level file, so its name must end in .dat");
        }
        if (!version.equals(Container.ONI_VERSION)) {
            throw damaged(
                    Container.VERSION_AT,
                    "this is no .oni file: its version is " + Wording.quote(version) + ", not 'VR32'");
        }
        platform = Container.platformOf(bytes, origins.source(), findings);
        long count = unsigned(Container.COUNT_AT);
        int room = (bytes.limit() - Container.HEADER_SIZE) / Container.DESCRIPTOR_SIZE;
        if (count == 0 || count > room) {
            throw damaged(
                    Container.COUNT_AT,
                    "the header counts " + count + " instances, but the file has room for 1 to " + room);
        }
        return (int) count;
    }

    private Link readDescriptor(int index) throws Refusal {
        int at = Container.HEADER_SIZE + index * Container.DESCRIPTOR_SIZE;
        Descriptor descriptor = Descriptor.at(bytes, at);
        String tag = descriptor.tag();
        boolean named = descriptor.isNamed();
        boolean hasData = descriptor.hasData();
        if (!Templates.isTag(tag)) {
            throw damaged(at, "instance " + index + " has the tag " + Wording.quote(tag) + ", which Oni does not know");
        }
        String subject = tag + " #" + index;
        if (!hasData && named && index > 0) {
            String name = readName(at + 8, subject);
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
        claim(layout, start, descriptor.room(dataTable, bytes.limit()), at, subject);
        Instance instance = (Instance) layout.create();
        instance.setLabel("#" + index);
        starts.put(instance, (int) start);
        return new Link.Local(instance);
    }

    /** Makes sure that an instance's bytes are there, and are not those of another instance over again. */
    private void claim(StructLayout layout, long start, long room, int descriptor, String subject) throws Refusal {
        if (layout.size() > room) {
            throw damaged(
                    descriptor,
                    subject + " needs " + layout.size() + " bytes at offset " + start + ", but has " + room);
        }
        long needed = structs.sizeAt(layout, (int) start);
        if (needed > room) {
            FieldLayout list = layout.tail().orElseThrow();
            throw damaged(
                    (int) start + list.offset(),
                    Container.overrun(layout, subject, structs.lengthAt(list, (int) start), room));
        }
        claimedBytes += needed;
        if (claimedBytes > bytes.limit()) {
            throw damaged(
                    descriptor, "the instances overlap: with " + subject + " they need more bytes than the file has");
        }
    }

    private String readName(int offsetAt, String subject) throws Refusal {
        long start = unsigned(Container.NAME_TABLE_AT) + unsigned(offsetAt);
        for (long end = start; end < Math.min(bytes.limit(), start + Container.LONGEST_NAME); end++) {
            if (bytes.get((int) end) == 0) {
                claimedBytes += Math.max(0, end - start - Container.HEADER_SIZE);
                if (claimedBytes > bytes.limit()) {
                    break;
                }
                return ByteText.decode(bytes.array(), (int) start, (int) (end - start));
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
        return Integer.toUnsignedLong(bytes.getInt(at));
    }

    private Refusal damaged(int at, String message) {
        return Refusal.report(findings, FileRules.DAMAGED, origins.source(), at, message);
    }
}
