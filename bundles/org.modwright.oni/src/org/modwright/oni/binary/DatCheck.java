package org.modwright.oni.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.text.Wording;
import org.modwright.oni.rules.DatRules;
import org.modwright.schema.layout.StructLayout;

/** Holds the name and the tables of a level file against what the game takes for granted when it loads one. */
final class DatCheck {
    private final Path path;
    private final DatTables tables;
    private final Findings findings;

    DatCheck(Path path, DatTables tables, Findings findings) {
        this.path = path;
        this.tables = tables;
        this.findings = findings;
    }

    void check() {
        checkHeader();
        checkTemplates();
        checkNames();
        checkInstances();
        GameFolder.check(path, Place.startOf(tables.source), findings);
    }

    private void checkHeader() {
        ByteBuffer usual = ByteBuffer.allocate(Container.COUNT_AT).order(ByteOrder.LITTLE_ENDIAN);
        Container.startHeader(usual, tables.platform, Container.DAT_VERSION);
        if (!Arrays.equals(usual.array(), tables.file.copy(0, Container.COUNT_AT))) {
            report(Container.SIZES_AT, "the sizes of the header and of the descriptors are not 64, 20, 16 and 8");
        }
        long endOfData = tables.dataTable + tables.unsigned(Container.DATA_TABLE_AT + 4);
        if (tables.dataTable < tables.endOfTables() || tables.unsigned(Container.NAME_TABLE_AT) < endOfData) {
            report(Container.DATA_TABLE_AT, "the descriptors, the instances and the names do not follow in that order");
        }
    }

    private void checkTemplates() {
        if (tables.unsigned(Container.TEMPLATE_COUNT_AT) == 0) {
            report(Container.TEMPLATE_COUNT_AT, "the file lists no template");
        }
        for (long at = tables.templateDescriptorsAt();
                at < tables.endOfTables();
                at += Container.TEMPLATE_DESCRIPTOR_SIZE) {
            ByteBuffer template = tables.file.piece(at, Container.TEMPLATE_DESCRIPTOR_SIZE);
            String tag = Container.tagOf(template.getInt(Long.BYTES));
            Optional<Long> checksum = tables.platform.layoutOf(tag).map(tables.platform::checksumOf);
            if (checksum.isEmpty()) {
                report(at, "the file lists the template " + Wording.quote(tag) + ", which Oni does not have");
            } else if (checksum.get() != template.getLong(0)) {
                report(
                        at,
                        String.format(
                                Locale.ROOT,
                                "the checksum of %s is 0x%x, but that of the %s game is 0x%x",
                                tag,
                                template.getLong(0),
                                tables.platform,
                                checksum.get()));
            }
        }
    }

    /** The game finds a name by halving the table, so one out of order hides others too. */
    private void checkNames() {
        long first = tables.nameDescriptorsAt();
        ByteBuffer table = tables.file.piece(first, (int) (tables.templateDescriptorsAt() - first));
        BitSet listed = new BitSet();
        String last = null;
        for (int at = 0; at < table.limit(); at += Container.NAME_DESCRIPTOR_SIZE) {
            int index = table.getInt(at);
            String name = index >= 0 && index < tables.count() ? tables.storedName(index) : null;
            if (name == null) {
                report(
                        first + at,
                        "the sorted names list instance " + Integer.toUnsignedString(index) + ", which has no name");
                continue;
            }
            if (last != null && Container.compareNames(last, name) >= 0) {
                report(
                        first + at,
                        Wording.quote(name)
                                + (name.equals(last) ? " is there twice" : " is sorted after " + Wording.quote(last)));
            }
            listed.set(index);
            last = name;
        }
        for (int index = 0; index < tables.count(); index++) {
            String name = tables.storedName(index);
            String tag = tables.descriptor(index).tag();
            if (name != null && !(listed.get(index) && name.startsWith(tag))) {
                report(
                        DatTables.descriptorAt(index),
                        Wording.quote(name)
                                + (listed.get(index)
                                        ? " does not start with its tag, " + tag
                                        : " is not among the sorted names"));
            }
        }
    }

    private void checkInstances() {
        Optional<LevelFileName> name = LevelFileName.find(path);
        Map<Long, Integer> owners = new HashMap<>();
        for (int index = 0; index < tables.count(); index++) {
            Descriptor descriptor = tables.descriptor(index);
            if (!descriptor.hasData()
                    || (descriptor.flags() & Container.DUPLICATE) != 0
                    || descriptor.room(tables.dataTable, tables.file.size()) < Container.PREAMBLE_SIZE) {
                continue;
            }
            long start = descriptor.start(tables.dataTable);
            Integer owner = owners.putIfAbsent(start, index);
            if (owner != null
                    && tables.platform
                            .layoutOf(descriptor.tag())
                            .filter(StructLayout::hasLinks)
                            .isPresent()) {
                report(
                        DatTables.descriptorAt(index),
                        tables.describe(index) + " has the bytes of " + tables.describe(owner)
                                + " without being marked as a duplicate");
            }
            ByteBuffer preamble = tables.file.piece(start, Container.PREAMBLE_SIZE);
            int stamp = preamble.getInt(Integer.BYTES);
            if (owner == null && !leadsTo(preamble.getInt(0), start)) {
                report(
                        start,
                        tables.describe(index) + " has the id 0x" + Integer.toHexString(preamble.getInt(0)) + ", not 0x"
                                + Integer.toHexString(Container.idOf(index)));
            }
            if (name.isPresent() && stamp != name.get().fileId()) {
                findings.report(
                                DatRules.WRONG_FILE_ID,
                                place(start + Integer.BYTES),
                                String.format(
                                        Locale.ROOT,
                                        "the file was packed with the id 0x%08x, for level %d, but its name gives 0x%08x",
                                        stamp,
                                        stamp >>> 25,
                                        name.get().fileId()))
                        .withFix("Pack it again under the name that it should have; renaming is not enough");
                name = Optional.empty();
            }
        }
    }

    /** Bytes that several descriptors share can hold the id of only one. */
    private boolean leadsTo(int id, long start) {
        int index = tables.indexOf(id);
        return index >= 0 && tables.descriptor(index).start(tables.dataTable) == start;
    }

    private void report(long at, String message) {
        findings.report(DatRules.BAD_TABLES, place(at), message);
    }

    private Place place(long at) {
        return new Place(tables.source, (int) at, (int) at + Integer.BYTES);
    }
}
