package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.modwright.core.io.FolderLock;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;

/**
 * The files of a package, to be written as a folder and as a zip.
 *
 * @param contents by their paths in the package's folder
 * @param executables some of those paths
 */
record PackageFiles(String name, SortedMap<String, byte[]> contents, Set<String> executables) {
    /** Any fixed time makes the zip the same on every run. */
    private static final LocalDateTime TIME = LocalDateTime.of(2001, 1, 29, 12, 0);

    /** Gives the folder and the zip. Without force, it replaces only what an earlier run has left and nobody has changed. */
    List<Path> writeTo(Path output, boolean force) throws IOException {
        Path folder = output.resolve(name);
        Path zip = output.resolve(name + ".zip");
        byte[] zipped = zipped();
        FolderLock.during(output, () -> {
            if (Files.isDirectory(zip)) {
                throw new IOException("a folder there has the name " + zip.getFileName());
            }
            if (!force) {
                requireReplaceable(folder, zip);
            }
            replace(folder, zip, zipped);
        });
        return List.of(folder, zip);
    }

    /** The zip tells what the folder should hold, so the folder comes last: it is never beside another run's zip. */
    private void replace(Path folder, Path zip, byte[] zipped) throws IOException {
        Path drafts = folder.resolveSibling("." + name + ".new");
        Path folderDraft = drafts.resolve("folder");
        Map<Path, Path> filesByDraft = new LinkedHashMap<>();
        filesByDraft.put(drafts.resolve("zip"), zip);
        filesByDraft.put(folderDraft, folder);
        try {
            Trees.delete(drafts);
            SafeFiles.write(drafts.resolve("zip"), zipped);
            for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                SafeFiles.write(SafeFiles.inside(folderDraft, file.getKey()), file.getValue());
            }
            executables.forEach(path -> Executables.mark(folderDraft.resolve(path)));
            SafeFiles.exchange(filesByDraft);
        } finally {
            Trees.delete(drafts);
        }
    }

    private void requireReplaceable(Path folder, Path zip) throws IOException {
        SortedMap<String, Long> made = new TreeMap<>();
        if (Files.exists(zip)) {
            try (ZipFile earlier = OpenPackage.zipOf(zip)) {
                earlier.stream()
                        .filter(entry -> !entry.isDirectory())
                        .forEach(entry -> made.put(entry.getName(), entry.getCrc()));
                if (!sealOf(made).equals(earlier.getComment())) {
                    throw new ZipException();
                }
            } catch (ZipException foreign) {
                throw new IOException(
                        "there is a " + name
                                + ".zip that Modwright did not make, or that has been changed since; use --force to replace it",
                        foreign);
            }
        }
        for (Path file : Trees.filesIn(folder)) {
            String path = Trees.pathIn(folder, file);
            byte[] content = SafeFiles.read(file);
            if (!Objects.equals(made.get(name + "/" + path), OpenPackage.checksumOf(content))
                    && !Arrays.equals(content, contents.get(path))
                    && !String.valueOf(file.getFileName()).equals(".DS_Store")) {
                throw new IOException("the file " + name + "/" + path
                        + " has been changed or added there; use --force to replace it");
            }
        }
    }

    private byte[] zipped() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int directoryStart;
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            SortedMap<String, Long> checksums = new TreeMap<>();
            contents.forEach((path, content) -> checksums.put(name + "/" + path, OpenPackage.checksumOf(content)));
            zip.setComment(sealOf(checksums));
            Set<String> folders = new HashSet<>();
            for (Map.Entry<String, byte[]> file : contents.entrySet()) {
                String path = name + "/" + file.getKey();
                // Some unpackers make only the folders that have entries.
                for (int at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
                    if (folders.add(path.substring(0, at))) {
                        start(zip, path.substring(0, at + 1));
                    }
                }
                start(zip, path);
                zip.write(file.getValue());
            }
            zip.closeEntry();
            directoryStart = bytes.size();
        }
        byte[] zipped = bytes.toByteArray();
        Executables.mark(zipped, directoryStart, path -> executables.contains(path.substring(name.length() + 1)));
        return zipped;
    }

    /** The zip's comment. Archivers keep that when a file is added, so it must tell what was in there. */
    private static String sealOf(SortedMap<String, Long> checksums) {
        return "Made with Modwright, "
                + Long.toHexString(OpenPackage.checksumOf(checksums.toString().getBytes(UTF_8)));
    }

    private static void start(ZipOutputStream zip, String path) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
    }
}
