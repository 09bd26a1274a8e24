package org.modwright.oni.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import org.modwright.core.finding.Findings;
import org.modwright.core.text.ByteText;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.oni.rules.FileRules;
import org.modwright.schema.layout.FieldLayout;
import org.modwright.schema.layout.StructLayout;

/** The constants of .oni and .dat files; docs/formats.md gives the whole layout. */
final class Container {
    static final String ONI_VERSION = "VR32";
    static final String DAT_VERSION = "VR31";

    static final int HEADER_SIZE = 64;
    static final int VERSION_AT = 0x08;
    static final int SIZES_AT = 0x0C;
    static final int COUNT_AT = 0x14;
    static final int NAME_COUNT_AT = 0x18;
    static final int TEMPLATE_COUNT_AT = 0x1C;
    static final int DATA_TABLE_AT = 0x20;
    static final int NAME_TABLE_AT = 0x28;
    static final int RAW_TABLE_AT = 0x30;

    static final int DESCRIPTOR_SIZE = 20;
    static final int TEMPLATE_DESCRIPTOR_SIZE = 16;
    static final int NAME_DESCRIPTOR_SIZE = 8;
    static final int UNNAMED = 1;
    static final int PLACEHOLDER = 2;
    static final int DUPLICATE = 4;

    /** Far above the game's 63, so that a name that is too long can still be read and mended. */
    static final int LONGEST_NAME = 1024;

    /** Descriptors may share bytes, so a file holds more than its size; but a few bytes must not claim gigabytes. */
    static final long SHARED_BYTES_ALLOWED = 16 << 20;

    /** An instance's own id and its file's, which come before the byte that its descriptor points at. */
    static final int PREAMBLE_SIZE = 8;

    static final int ALIGNMENT = 32;

    private Container() {}

    /** The game compares names byte by byte. */
    static int compareNames(String first, String second) {
        return Arrays.compareUnsigned(ByteText.encode(first), ByteText.encode(second));
    }

    static int align(int size) {
        return (int) align((long) size);
    }

    static long align(long size) {
        return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    }

    /** Writes a header up to the number of descriptors. */
    static void startHeader(ByteBuffer out, Platform platform, String version) {
        out.putLong(platform.checksum()).putInt(bitsOf(version));
        out.putShort((short) HEADER_SIZE).putShort((short) DESCRIPTOR_SIZE);
        out.putShort((short) TEMPLATE_DESCRIPTOR_SIZE).putShort((short) NAME_DESCRIPTOR_SIZE);
    }

    static Platform platformOf(ByteBuffer header, Source source, Findings findings) throws Refusal {
        long checksum = header.getLong(0);
        return Platform.of(checksum)
                .orElseThrow(() -> Refusal.report(
                        findings,
                        FileRules.WRONG_CHECKSUM,
                        source,
                        0,
                        String.format(
                                Locale.ROOT,
                                "the checksum 0x%016x is neither that of Windows nor that of the Mac",
                                checksum)));
    }

    /** Why the list of an instance does not fit the room that the instance has. */
    static String overrun(StructLayout layout, String subject, long items, long room) {
        FieldLayout list = layout.tail().orElseThrow();
        return list.name() + " of " + subject + " needs " + items * list.valueSize() + " bytes for "
                + Wording.count(items, "item") + ", but " + (room - layout.size()) + " remain";
    }

    static int idOf(int index) {
        return index << Byte.SIZE | 1;
    }

    static int indexOf(int id) {
        return id >>> Byte.SIZE;
    }

    static String tagOf(int bits) {
        return new String(ByteBuffer.allocate(Integer.BYTES).putInt(bits).array(), ISO_8859_1);
    }

    static int bitsOf(String tag) {
        return ByteBuffer.wrap(tag.getBytes(ISO_8859_1)).getInt();
    }
}
