package org.modwright.cli.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.modwright.core.io.FileNames;
import org.modwright.oni.Templates;
import org.modwright.schema.layout.DiskType;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;
import org.modwright.testing.TestData;

/** A level file's bytes, read with no help from the product's container code. */
record DatBytes(Path file, ByteBuffer bytes) {
    private static final int DUPLICATE = 4;
    private static final int SHARED = 8;

    static DatBytes of(Path file) throws IOException {
        return new DatBytes(file, ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN));
    }

    int count() {
        return bytes.getInt(20);
    }

    /** One of the five numbers of a descriptor. */
    int field(int index, int position) {
        return bytes.getInt(64 + 20 * index + 4 * position);
    }

    void setField(int index, int position, int value) {
        bytes.putInt(64 + 20 * index + 4 * position, value);
    }

    String tag(int index) {
        return tagOf(field(index, 0));
    }

    static String tagOf(int bits) {
        return new String(ByteBuffer.allocate(4).putInt(bits).array(), ISO_8859_1);
    }

    boolean isNamed(int index) {
        return (field(index, 4) & 1) == 0;
    }

    int[] withData() {
        return IntStream.range(0, count())
                .filter(index -> (field(index, 4) & 2) == 0)
                .toArray();
    }

    int start(int index) {
        return bytes.getInt(32) + field(index, 1) - 8;
    }

    String name(int index) {
        StringBuilder name = new StringBuilder();
        for (int at = bytes.getInt(40) + field(index, 2); bytes.get(at) != 0; at++) {
            name.append((char) (bytes.get(at) & 0xFF));
        }
        return name.toString();
    }

    int indexOf(String name) {
        return IntStream.range(0, count())
                .filter(index -> isNamed(index) && name(index).equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** Points one descriptor at another's bytes, as Bungie's tools do with equal instances. */
    void share(int duplicate, int original) {
        setField(duplicate, 1, field(original, 1));
        setField(duplicate, 4, field(duplicate, 4) | DUPLICATE);
        setField(original, 4, field(original, 4) | SHARED);
    }

    /** Shares all instances that are equal but for their ids. Gives the number of duplicates. */
    int shareEqualInstances() {
        Map<List<Object>, Integer> firsts = new HashMap<>();
        int duplicates = 0;
        for (int index : withData()) {
            Integer first =
                    firsts.putIfAbsent(List.of(tag(index), bytes.slice(start(index) + 8, field(index, 3) - 8)), index);
            if (first != null) {
                share(index, first);
                duplicates++;
            }
        }
        return duplicates;
    }

    /** Puts AD DE into all padding and rubbish after every text, as in Bungie's files. */
    void dirty() {
        boolean forMac = bytes.getLong(0) == 0x0003BCDF23C13061L;
        for (int index : withData()) {
            String tag = tag(index);
            StructLayout layout = Templates.find(forMac && tag.equals("SNDD") ? Templates.MAC_SOUND : tag)
                    .orElseThrow();
            int sepOffset = bytes.getInt(Math.min(start(index) + 160, bytes.limit() - 4));
            dirty(layout, start(index));
            if (forMac && tag.equals("TXMP")) {
                bytes.putInt(start(index) + 160, sepOffset);
            }
        }
    }

    private void dirty(StructLayout layout, int start) {
        layout.unusedBytes()
                .padding()
                .forEach(gap -> IntStream.range(start + gap.start(), start + gap.end())
                        .forEach(at -> bytes.put(at, (byte) (at % 2 == 0 ? 0xAD : 0xDE))));
        for (FieldLayout field : layout.fields()) {
            for (int i = 0; field.isPlaced() && i < field.lengthIn(bytes, start); i++) {
                int at = start + layout.offsetOf(field, i);
                if (field.type() == DiskType.STRUCT) {
                    dirty(field.struct(), at);
                } else if (field.type() == DiskType.STR) {
                    int end = at + field.valueSize();
                    int zero = IntStream.range(at, end)
                            .filter(place -> bytes.get(place) == 0)
                            .findFirst()
                            .orElse(end);
                    IntStream.range(zero + 1, end).forEach(place -> bytes.put(place, (byte) (place * 37)));
                }
            }
        }
    }

    /** Writes it into a folder, with its .raw and .sep. */
    Path saveIn(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path store : TestData.find(file.getParent(), FileNames.baseName(file) + "\\.(raw|sep)")) {
            Files.write(folder.resolve(store.getFileName()), Files.readAllBytes(store));
        }
        return Files.write(folder.resolve(file.getFileName()), bytes.array());
    }
}
