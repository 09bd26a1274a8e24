package org.modwright.oni.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.modwright.core.finding.BadValueException;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.InputRules;
import org.modwright.core.finding.Place;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.text.Wording;
import org.modwright.oni.OniFiles;
import org.modwright.oni.Templates;
import org.modwright.oni.model.base.Instance;
import org.modwright.oni.model.base.OniFile;
import org.modwright.oni.rules.DatRules;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.check.Origins;
import org.modwright.schema.check.Sourced;
import org.modwright.schema.layout.Link;
import org.modwright.schema.layout.Slot;
import org.modwright.schema.layout.StructLayout;

/** Takes one named instance out of a level file, with its own copy of each unnamed one that it leads to. */
final class DatReader {
    private final DatFile file;
    private final DatTables tables;
    private final Findings findings;
    private final Origins origins;
    private final Map<Integer, Instance> instances = new LinkedHashMap<>();
    private final Deque<Integer> unread = new ArrayDeque<>();
    private final Map<String, PartReader> stores = new HashMap<>();
    private int unknown = -1;
    private long claimedBytes;

    DatReader(DatFile file, DatTables tables, Findings findings) {
        this.file = file;
        this.tables = tables;
        this.findings = findings;
        origins = new Origins(tables.source);
    }

    Sourced<OniFile> read(DatFile.Entry entry) throws Refusal {
        include(entry.index());
        while (unknown < 0 && !unread.isEmpty()) {
            readInstance(unread.remove());
        }
        if (unknown >= 0) {
            throw Refusal.report(
                    findings,
                    DatRules.UNKNOWN_TEMPLATE,
                    tables.source,
                    DatTables.descriptorAt(unknown),
                    Wording.quote(entry.name()) + " cannot be read, as Oni has no template "
                            + Wording.quote(tables.descriptor(unknown).tag()));
        }
        return new Sourced<>(OniFiles.of(entry.name(), instances.values()), origins);
    }

    private Link include(int index) {
        Optional<StructLayout> layout =
                tables.platform.layoutOf(tables.descriptor(index).tag());
        if (layout.isEmpty()) {
            unknown = index;
            return Link.NONE;
        }
        Instance instance = (Instance) layout.get().create();
        instance.setLabel("#" + index);
        instances.put(index, instance);
        unread.add(index);
        return new Link.Local(instance);
    }

    private Link linkOf(int id) {
        int index = tables.indexOf(id);
        if (index < 0) {
            return id == 0 ? Link.NONE : new Link.Dangling("0x" + Integer.toHexString(id));
        }
        Instance known = instances.get(index);
        if (known != null) {
            return new Link.Local(known);
        }
        String name = file.nameOf(index);
        String tag = tables.descriptor(index).tag();
        return name == null || !Templates.isTag(tag)
                ? include(index)
                : new Link.Named(tag, name.substring(tag.length()));
    }

    private void readInstance(int index) throws Refusal {
        Instance instance = Objects.requireNonNull(instances.get(index));
        StructLayout layout = StructLayout.of(instance);
        ByteBuffer record = tables.headOf(index, layout, findings);
        byte[] bytes = InstanceBytes.unwrap(record);
        claimedBytes += layout.sizeIn(record, 0);
        if (claimedBytes > tables.file.size() + Container.SHARED_BYTES_ALLOWED) {
            throw damaged(
                    DatTables.descriptorAt(index),
                    "the instances overlap: with " + tables.describe(index)
                            + " they need more bytes than the file has");
        }

        int shift = tables.platform.growthOf(layout);
        int start = (int) tables.descriptor(index).start(tables.dataTable);
        if (shift > 0) {
            Slot.eachPart(instance, (part, at) -> {
                System.arraycopy(bytes, at + shift, bytes, at, layout.size() - at);
                Place place = new Place(tables.source, start + at + shift, start + at + shift + Integer.BYTES);
                origins.put(instance, part.field().feature(), item -> place);
            });
        }
        InstanceBytes.read(instance, record, tables.file, start, origins, this::linkOf);
        Map<Integer, Slot> parts = new LinkedHashMap<>();
        Slot.eachPart(instance, (part, at) -> parts.put(at, part));
        for (Map.Entry<Integer, Slot> part : parts.entrySet()) {
            long offset = Integer.toUnsignedLong(record.getInt(part.getKey()));
            try {
                if (offset != 0) {
                    store(tables.platform.usesSep(layout) ? "sep" : "raw").read(part.getValue(), offset);
                }
            } catch (BadValueException e) {
                throw damaged(
                        start + part.getKey() + shift,
                        part.getValue().field().name() + " of " + tables.describe(index) + " " + e.getMessage());
            }
        }
    }

    private PartReader store(String extension) throws Refusal {
        PartReader store = stores.get(extension);
        if (store == null) {
            String name = Wording.quote(
                    String.valueOf(LevelFileName.beside(file.path(), extension).getFileName()));
            try {
                store = new PartReader(file.store(extension), name);
            } catch (IOException e) {
                findings.report(
                                InputRules.MISSING_FILE,
                                Place.startOf(tables.source),
                                "cannot read " + name + ", which holds parts of this file's instances: "
                                        + SafeFiles.reason(e))
                        .withFix("Put it beside the .dat");
                throw new Refusal();
            }
            stores.put(extension, store);
        }
        return store;
    }

    private Refusal damaged(int at, String message) {
        return Refusal.report(findings, FileRules.DAMAGED, tables.source, at, message);
    }
}
