package org.modwright.oni.binary;

import java.util.Optional;
import org.modwright.oni.Templates;
import org.modwright.schema.layout.StructLayout;

/** The two families of Oni's files. They differ only in BINA, OSBD, SNDD and TXMP. */
public enum Platform {
    /** The Windows game, which keeps all parts in the .raw. */
    WINDOWS(0x0003BCDF33DC271FL, "Windows"),
    /** The Mac game and the Windows demo, which keep some parts in the .sep. */
    MAC(0x0003BCDF23C13061L, "Mac");

    private final long checksum;
    private final String title;

    Platform(long checksum, String title) {
        this.checksum = checksum;
        this.title = title;
    }

    static Optional<Platform> of(long checksum) {
        for (Platform platform : values()) {
            if (platform.checksum == checksum) {
                return Optional.of(platform);
            }
        }
        return Optional.empty();
    }

    long checksum() {
        return checksum;
    }

    /** The layout that instances with a tag have here. */
    Optional<StructLayout> layoutOf(String tag) {
        return Templates.find(this == MAC && tag.equals("SNDD") ? Templates.MAC_SOUND : tag);
    }

    long checksumOf(StructLayout layout) {
        return usesSep(layout) ? layout.sepChecksum() : layout.checksum();
    }

    boolean usesSep(StructLayout layout) {
        return this == MAC && layout.sepChecksum() != 0;
    }

    /**
     * How many bytes longer an instance is here than in its layout. The Mac's texture has an offset into the .raw, which
     * is 0, before that into the .sep, and all that follows lies so much later.
     */
    int growthOf(StructLayout layout) {
        return this == MAC && layout.tag().equals("TXMP") ? Integer.BYTES : 0;
    }

    @Override
    public String toString() {
        return title;
    }
}
