package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** The header and the tables of a level file, which are held against its size before anything is allocated. */
final class DatTables {
    final Store file;
    final Source source;
    final Platform platform;
    final long dataTable;

    private final ByteBuffer header;
    private final Descriptor[] descriptors;
    private final @Nullable String[] names;

    DatTables(Store file, Source source, Findings findings) throws Refusal {
        this.file = file;
        this.source = source;
        header = readHeader(file, source, findings);
        platform = Container.platformOf(header, source, findings);
        dataTable = unsigned(Container.DATA_TABLE_AT);
        if (endOfTables() > file.size()) {
            throw Refusal.report(
                    findings,
                    FileRules.DAMAGED,
                    source,
                    Container.COUNT_AT,
                    "the header counts " + Wording.count(unsigned(Container.COUNT_AT), "instance")
                            + ", whose tables end at byte " + endOfTables() + ", but the file has " + file.size());
        }
        descriptors = new Descriptor[header.getInt(Container.COUNT_AT)];
        ByteBuffer table = file.piece(Container.HEADER_SIZE, descriptors.length * Container.DESCRIPTOR_SIZE);
        Arrays.setAll(descriptors, index -> Descriptor.at(table, index * Container.DESCRIPTOR_SIZE));
        names = new String[descriptors.length];
        readNames(findings);
    }

    private static ByteBuffer readHeader(Store file, Source source, Findings findings) throws Refusal {
        if (file.size() < Container.HEADER_SIZE || file.size() > Integer.MAX_VALUE) {
            throw Refusal.report(
                    findings,
                    FileRules.DAMAGED,
                    source,
                    0,
                    "a level file has from 64 bytes to 2 GB, but this has " + Wording.count(file.size(), "byte"));
        }
        ByteBuffer header = file.piece(0, Container.HEADER_SIZE);
        int bits = header.getInt(Container.VERSION_AT);
        String version = Container.tagOf(bits);
        if (version.equals(Container.DAT_VERSION)) {
            return header;
        }
        Place place = new Place(source, Container.VERSION_AT, Container.SIZES_AT);
        if (Container.tagOf(Integer.reverseBytes(bits)).equals(Container.DAT_VERSION)) {
            findings.report(InputRules.UNSUPPORTED, place, "this level file is big-endian, which is not supported");
        } else if (version.equals("VR33")) {
            findings.report(InputRules.UNSUPPORTED, place, "this is a level file of OniX, which is not supported");
        } else if (version.equals(Container.ONI_VERSION)) {
            findings.report(FileRules.DAMAGED, place, "this is no level file; its name must end in .oni");
        } else {
            findings.report(
                            FileRules.DAMAGED,
                            place,
                            "this is no level file: its version is " + Wording.quote(version) + ", not 'VR31'")
                    .withFix("If it came from make_corpse, name it in the pose of a corpse");
        }
        throw new Refusal();
    }

    private void readNames(Findings findings) throws Refusal {
        long start = unsigned(Container.NAME_TABLE_AT);
        if (start > file.size()) {
            throw Refusal.report(
                    findings,
                    FileRules.DAMAGED,
                    source,
                    Container.NAME_TABLE_AT,
                    "the file is cut short: its names start at byte " + start + ", but it has " + file.size());
        }
        byte[] table = file.copy(start, (int) Math.min(unsigned(Container.NAME_TABLE_AT + 4), file.size() - start));
        for (int index = 0; index < descriptors.length; index++) {
            Descriptor descriptor = descriptors[index];
            if (!descriptor.isNamed()) {
                continue;
            }
            int first = (int) Math.min(Integer.toUnsignedLong(descriptor.nameOffset()), table.length);
            int end = first;
            while (end < table.length && table[end] != 0 && end - first <= Container.LONGEST_NAME) {
                end++;
            }
            if (end == table.length || table[end] != 0) {
                throw Refusal.report(
                        findings,
                        FileRules.DAMAGED,
                        source,
                        descriptorAt(index) + 8,
                        "the name of " + describe(index) + " lies outside the table of names, or has no end");
            }
            names[index] = ByteText.decode(table, first, end - first);
        }
    }

    long unsigned(int atInHeader) {
        return Integer.toUnsignedLong(header.getInt(atInHeader));
    }

    int count() {
        return descriptors.length;
    }

    Descriptor descriptor(int index) {
        return descriptors[index];
    }

    /** As it is stored; null if the instance has none. */
    @Nullable
    String storedName(int index) {
        return names[index];
    }

    /** The descriptor that a link leads to; -1 if it is no link or leads nowhere. */
    int indexOf(int id) {
        int index = Container.indexOf(id);
        boolean exists = index < descriptors.length && Container.idOf(index) == id;
        return exists && (descriptors[index].isNamed() || descriptors[index].hasData()) ? index : -1;
    }

    /** For a message. */
    String describe(int index) {
        String name = names[index];
        return name == null ? ByteText.printable(descriptors[index].tag()) + " #" + index : Wording.quote(name);
    }

    static int descriptorAt(int index) {
        return Container.HEADER_SIZE + index * Container.DESCRIPTOR_SIZE;
    }

    long nameDescriptorsAt() {
        return Container.HEADER_SIZE + unsigned(Container.COUNT_AT) * Container.DESCRIPTOR_SIZE;
    }

    long templateDescriptorsAt() {
        return nameDescriptorsAt() + unsigned(Container.NAME_COUNT_AT) * Container.NAME_DESCRIPTOR_SIZE;
    }

    long endOfTables() {
        return templateDescriptorsAt() + unsigned(Container.TEMPLATE_COUNT_AT) * Container.TEMPLATE_DESCRIPTOR_SIZE;
    }

    /** Visits the descriptors that an instance links to, without making a model of it. */
    void eachTarget(int index, IntConsumer visitor) {
        StructLayout layout = platform.layoutOf(descriptor(index).tag()).orElse(null);
        if (layout == null || !layout.hasLinks()) {
            return;
        }
        try {
            byte[] bytes = headOf(index, layout, new Findings()).array();
            eachTarget(layout, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN), 0, visitor);
        } catch (Refusal damaged) {
            // It is reported when the instance is read.
        }
    }

    private void eachTarget(StructLayout layout, ByteBuffer bytes, int start, IntConsumer visitor) {
        for (FieldLayout field : layout.fields()) {
            boolean leadsOn = field.type() == DiskType.LINK
                    || (field.type() == DiskType.STRUCT && field.struct().hasLinks());
            for (int i = 0; leadsOn && i < field.lengthIn(bytes, start); i++) {
                int at = start + layout.offsetOf(field, i);
                if (field.type() == DiskType.STRUCT) {
                    eachTarget(field.struct(), bytes, at, visitor);
                } else if (indexOf(bytes.getInt(at)) >= 0) {
                    visitor.accept(Container.indexOf(bytes.getInt(at)));
                }
            }
        }
    }

    /** The head of an instance, if all of that is there. */
    ByteBuffer headOf(int index, StructLayout layout, Findings findings) throws Refusal {
        long start = descriptors[index].start(dataTable);
        long room = descriptors[index].room(dataTable, file.size());
        if (layout.size() > room) {
            throw Refusal.report(
                    findings,
                    FileRules.DAMAGED,
                    source,
                    descriptorAt(index),
                    describe(index) + " needs " + layout.size() + " bytes at offset " + start + ", but has " + room);
        }
        // OniSplit leaves out the last bytes of the Mac's texture.
        int size = layout.size() + platform.growthOf(layout);
        byte[] fixed = Arrays.copyOf(file.copy(start, (int) Math.min(size, room)), size);
        FieldLayout list = layout.tail().orElse(null);
        long items = list == null ? 0 : list.lengthIn(ByteBuffer.wrap(fixed).order(ByteOrder.LITTLE_ENDIAN), 0);
        if (list != null && layout.size() + items * list.valueSize() > room) {
            throw Refusal.report(
                    findings,
                    FileRules.DAMAGED,
                    source,
                    (int) start + list.offset(),
                    Container.overrun(layout, describe(index), items, room));
        }
        return InstanceBytes.head(layout, fixed, file, start);
    }
}
