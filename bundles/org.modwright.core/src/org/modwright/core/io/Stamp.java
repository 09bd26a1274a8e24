package org.modwright.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What tells, without reading a file, that it has changed. */
public record Stamp(long size, FileTime changed, @Nullable Object identity) {
    public static final Stamp ABSENT = new Stamp(-1, FileTime.fromMillis(0), null);

    public static Stamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
        } catch (IOException gone) {
            return ABSENT;
        }
    }
}
