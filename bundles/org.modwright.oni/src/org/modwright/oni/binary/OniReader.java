package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.finding.Rule;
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
    /** Far above the game's 63, so that a name that is too long can still be read and mended. */
    private static final int LONGEST_NAME = 1024;

    /** Ends the reading, after the finding has been reported. */
    private static final class Refusal extends Exception {
        Refusal() {
            super(null, null, false, false);
        }
    }

    private final ByteBuffer bytes;
    private final Findings findings;
    private final Origins origins;
    private final StructReader structs;
    private final List<Link> targets = new ArrayList<>();
    private final Map<Instance, Integer> starts = new LinkedHashMap<>();
    private long claimedBytes;

    private OniReader(Path file, byte[] content, Findings findings) {
        this.findings = findings;
        bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        origins = new Origins(Source.ofBinary(file.toString()));
        structs = new StructReader(content, origins, this::linkOf);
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
            throw refuse(
                    InputRules.UNSUPPORTED,
                    Container.VERSION_AT,
                    "this is a level's .dat file, which is not supported yet");
        }
        if (!version.equals(Container.ONI_VERSION)) {
            throw damaged(
                    Container.VERSION_AT,
                    "this is no .oni file: its version is " + Wording.quote(version) + ", not 'VR32'");
        }
        long checksum = bytes.getLong(0);
        if (checksum != Container.WINDOWS_CHECKSUM && checksum != Container.MAC_CHECKSUM) {
            throw refuse(
                    FileRules.WRONG_CHECKSUM,
                    0,
                    String.format(
                            Locale.ROOT,
                            "the checksum 0x%016x is neither that of Windows nor that of the Mac",
                            checksum));
        }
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
        String tag = Container.tagOf(bytes.getInt(at));
        long dataOffset = unsigned(at + 4);
        long size = unsigned(at + 12);
        int flags = bytes.getInt(at + 16);
        boolean named = (flags & Container.UNNAMED) == 0;
        boolean hasData = (flags & Container.PLACEHOLDER) == 0 && dataOffset != 0 && size != 0;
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
        boolean isMacSound = tag.equals("SNDD") && bytes.getLong(0) == Container.MAC_CHECKSUM;
        StructLayout layout = Templates.find(isMacSound ? Templates.MAC_SOUND : tag)
                .orElseThrow(() -> refuse(InputRules.UNSUPPORTED, at, "the template " + tag + " is not supported yet"));
        long start = unsigned(Container.DATA_TABLE_AT) + dataOffset - Container.PREAMBLE_SIZE;
        claim(layout, start, size, at, subject);
        Instance instance = (Instance) layout.create();
        instance.setLabel("#" + index);
        starts.put(instance, (int) start);
        return new Link.Local(instance);
    }

    /** Makes sure that an instance's bytes are there, and are not those of another instance over again. */
    private void claim(StructLayout layout, long start, long size, int descriptor, String subject) throws Refusal {
        long remaining = start < Container.HEADER_SIZE ? 0 : Math.max(0, bytes.limit() - start);
        long room = Math.min(size, remaining);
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
                    list.name() + " of " + subject + " needs " + (needed - layout.size()) + " bytes for "
                            + Wording.count(structs.lengthAt(list, (int) start), "item") + ", but "
                            + (room - layout.size()) + " remain");
        }
        claimedBytes += needed;
        if (claimedBytes > bytes.limit()) {
            throw damaged(
                    descriptor, "the instances overlap: with " + subject + " they need more bytes than the file has");
        }
    }

    private String readName(int offsetAt, String subject) throws Refusal {
        long start = unsigned(Container.NAME_TABLE_AT) + unsigned(offsetAt);
        for (long end = start; end < Math.min(bytes.limit(), start + LONGEST_NAME); end++) {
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
        return refuse(FileRules.DAMAGED, at, message);
    }

    private Refusal refuse(Rule rule, int at, String message) {
        findings.report(rule, new Place(origins.source(), at, at + Integer.BYTES), message);
        return new Refusal();
    }
}
