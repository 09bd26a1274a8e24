package org.modwright.project.ship;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.modwright.core.finding.Findings;
import org.modwright.core.finding.Place;
import org.modwright.core.io.FileNames;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.core.text.Source;
import org.modwright.core.text.Wording;
import org.modwright.project.Folders;

/** A project or a package as a folder. A zip is unpacked into a temporary one, under safe names, until this is closed. */
public final class OpenPackage implements Closeable {
    private static final int LARGEST_FILE = 512 << 20;
    private static final long LARGEST_CONTENT = 4L << 30;
    private static final Pattern NUMBER = Pattern.compile("\\d{5}(?!\\d)");

    /** What the Mac and git leave in a folder. */
    static final Pattern LITTER = Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\.DS_Store|\\._[^/]*|\\.git(/.*)?)");

    private final Path path;
    private final Optional<Path> temporary;
    private Path root;

    private OpenPackage(Path path, Optional<Path> temporary) {
        this.path = path;
        this.temporary = temporary;
        root = path;
    }

    /** A zip, or a folder with a Mod_Info.cfg that is no project. */
    public static boolean isOne(Path path) {
        return Files.isDirectory(path)
                ? hasInfo(path) && !Files.exists(path.resolve(ProjectFolder.SETTINGS))
                : FileNames.extension(path).equals("zip");
    }

    public static boolean hasInfo(Path folder) {
        try {
            return Files.isRegularFile(Trees.child(folder, ModInfo.FILE_NAME));
        } catch (IOException unlisted) {
            return false;
        }
    }

    static OpenPackage of(Path path, Findings findings) throws IOException {
        if (Files.isDirectory(path)) {
            return new OpenPackage(path, Optional.empty());
        }
        SafeFiles.requireOrdinary(path);
        if (!isOne(path)) {
            throw new IOException("it is neither a folder nor a zip");
        }
        Path folder = Files.createTempDirectory("modwright-");
        OpenPackage opened = new OpenPackage(path, Optional.of(folder));
        boolean isUnpacked = false;
        try (ZipFile zip = zipOf(path)) {
            requireWithinLimits(zip);
            opened.unpack(zip, folder, findings);
            isUnpacked = true;
            return opened;
        } catch (ZipException | EOFException e) {
            throw new IOException("it is no sound zip file (" + e.getMessage() + ")", e);
        } finally {
            if (!isUnpacked) {
                opened.close();
            }
        }
    }

    /** By the sizes that the zip states, beyond which no entry is read. */
    private static void requireWithinLimits(ZipFile zip) throws IOException {
        long total = 0;
        for (Iterator<? extends ZipEntry> entries = zip.entries().asIterator(); entries.hasNext(); ) {
            ZipEntry entry = next(entries);
            if (entry.getSize() > LARGEST_FILE) {
                throw new IOException(Wording.quote(entry.getName()) + " in it is larger than 512 MB");
            }
            total += Math.max(0, entry.getSize());
        }
        if (total > LARGEST_CONTENT) {
            throw new IOException("it unpacks to more than 4 GB");
        }
    }

    /** Names are UTF-8 on the Mac and on Linux, and in the code page of DOS on Windows, and a zip need not say which. */
    static ZipFile zipOf(Path path) throws IOException {
        try {
            return new ZipFile(path.toFile(), UTF_8);
        } catch (ZipException otherNames) {
            return new ZipFile(path.toFile(), Charset.forName("IBM437"));
        }
    }

    private void unpack(ZipFile zip, Path folder, Findings findings) throws IOException {
        PortablePaths paths = new PortablePaths();
        List<Path> roots = new ArrayList<>();
        Map<String, Path> tools = new HashMap<>();
        // Two entries may have one name, and a ZipFile finds the right content only for the entry that it gave last.
        for (Iterator<? extends ZipEntry> entries = zip.entries().asIterator(); entries.hasNext(); ) {
            ZipEntry entry = next(entries);
            String name = entry.getName().replace('\\', '/');
            if (PortablePaths.leadsOutside(name)) {
                findings.report(
                        PackageRules.UNSAFE_NAME,
                        Place.startOf(Source.ofBinary(path.toString())),
                        Wording.quote(entry.getName()) + " leads out of the folder that the zip is unpacked to");
            }
            if (name.endsWith("/") || LITTER.matcher(name).matches()) {
                continue;
            }
            Path file = SafeFiles.inside(folder, paths.claim(name));
            extract(zip, entry, file);
            if (name.matches("(?is)(.*/)?" + ShipmentReader.PLAIN + "/.*")) {
                tools.put(entry.getName(), file);
            }
            if (String.valueOf(file.getFileName()).equalsIgnoreCase(ModInfo.FILE_NAME)) {
                roots.add(Folders.parentOf(file));
            }
        }
        root = roots.stream()
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseThrow(() -> new IOException("it is no package, for it has no " + ModInfo.FILE_NAME));
        if (roots.stream().anyMatch(other -> !other.startsWith(root))) {
            throw new IOException("it holds several packages; unzip it, and name one");
        }
        if (!tools.isEmpty()) {
            Executables.among(tools.keySet(), path).stream().map(tools::get).forEach(Executables::mark);
        }
    }

    private static ZipEntry next(Iterator<? extends ZipEntry> entries) throws ZipException {
        try {
            return entries.next();
        } catch (IllegalArgumentException undecodable) {
            throw new ZipException("a name or a comment is not in the encoding that it claims");
        }
    }

    private static void extract(ZipFile zip, ZipEntry entry, Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            SafeFiles.stream(file, out -> {
                for (long left = entry.getSize(); left > 0; left -= SafeFiles.SLICE) {
                    out.write(in.readNBytes((int) Math.min(left, SafeFiles.SLICE)));
                }
            });
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(Wording.quote(entry.getName()) + " has a wrong checksum");
            }
        } catch (ZipException | EOFException damaged) {
            throw damaged;
        } catch (IOException e) {
            throw new IOException(
                    "it cannot be unpacked into " + System.getProperty("java.io.tmpdir") + ": " + SafeFiles.reason(e),
                    e);
        }
    }

    static long checksumOf(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return checksum.getValue();
    }

    /** As it was named. */
    Path path() {
        return path;
    }

    /** The folder that has the Mod_Info.cfg. */
    Path root() {
        return root;
    }

    /** That, or the top of the zip, which may have a read-me beside the package. */
    Path top() {
        return temporary.orElse(root);
    }

    /** Whether it is a zip with no folder around the package. */
    boolean isBare() {
        return temporary.equals(Optional.of(root));
    }

    String folderName() {
        return isBare()
                ? FileNames.baseName(path)
                : String.valueOf(root.toAbsolutePath().normalize().getFileName());
    }

    /** The five digits that the folder's name starts with. */
    OptionalInt number() {
        Matcher digits = NUMBER.matcher(folderName());
        return digits.lookingAt() ? OptionalInt.of(Integer.parseInt(digits.group())) : OptionalInt.empty();
    }

    String nameWithoutNumber() {
        Matcher digits = NUMBER.matcher(folderName());
        return folderName().substring(digits.lookingAt() ? digits.end() : 0);
    }

    /** The findings, with the files of a zip named as lying in it. */
    Findings shown(Findings findings) {
        return temporary
                .map(folder -> findings.withFileNames(text -> text.replace(folder.toString(), path.toString())))
                .orElse(findings);
    }

    @Override
    public void close() throws IOException {
        if (temporary.isPresent()) {
            Trees.delete(temporary.get());
        }
    }
}
