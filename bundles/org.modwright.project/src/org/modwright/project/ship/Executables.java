package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The permission to run a file, which a package's tools need on the Mac and on Linux. Windows has none. */
final class Executables {
    private static final int CENTRAL_HEADER = 0x02014B50;
    private static final int CENTRAL_HEADER_SIZE = 46;
    private static final int AT_SYSTEM = 5;
    private static final int AT_NAME_LENGTH = 28;
    private static final int AT_EXTRA_LENGTH = 30;
    private static final int AT_MODE = 40;
    private static final byte UNIX = 3;

    /** An ordinary file with rwxr-xr-x. */
    private static final short EXECUTABLE_MODE = (short) 0x81ED;

    private Executables() {}

    static boolean isOne(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view != null && view.readAttributes().permissions().contains(OWNER_EXECUTE);
    }

    /** Some disks have no permissions, which is no reason not to write there. */
    static void mark(Path file) {
        file.toFile().setExecutable(true, false);
    }

    /** Those of these names that a zip marks. Only the JDK's zip file system can tell, and it refuses odd names. */
    static Set<String> among(Set<String> names, Path zip) {
        Set<String> marked = new HashSet<>();
        try (FileSystem inside = FileSystems.newFileSystem(
                zip, Map.of("enablePosixFileAttributes", true, "defaultPermissions", "rw-------"))) {
            for (String name : names) {
                if (Files.isRegularFile(inside.getPath(name)) && isOne(inside.getPath(name))) {
                    marked.add(name);
                }
            }
            return marked;
        } catch (IOException | IllegalArgumentException refused) {
            return marked;
        }
    }

    /** Marks entries in the central directory of a zip from ZipOutputStream, which cannot. They have no comments. */
    static void mark(byte[] zip, int directoryStart, Predicate<String> isExecutable) {
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int at = directoryStart;
        while (bytes.getInt(at) == CENTRAL_HEADER) {
            int nameLength = bytes.getChar(at + AT_NAME_LENGTH);
            if (isExecutable.test(new String(zip, at + CENTRAL_HEADER_SIZE, nameLength, UTF_8))) {
                bytes.put(at + AT_SYSTEM, UNIX).putShort(at + AT_MODE, EXECUTABLE_MODE);
            }
            at += CENTRAL_HEADER_SIZE + nameLength + bytes.getChar(at + AT_EXTRA_LENGTH);
        }
    }
}
