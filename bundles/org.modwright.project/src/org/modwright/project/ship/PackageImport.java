package org.modwright.project.ship;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.modwright.core.finding.Findings;
import org.modwright.core.io.FolderLock;
import org.modwright.core.io.PortablePaths;
import org.modwright.core.io.ProjectFolder;
import org.modwright.core.io.SafeFiles;
import org.modwright.core.io.Trees;
import org.modwright.project.Asset;
import org.modwright.project.AssetReader;
import org.modwright.project.Form;

/** Makes a project of a package, which packages to the same again. */
public final class PackageImport {
    private PackageImport() {}

    /**
     * Gives the files that it wrote, the Mod_Info.cfg first. It replaces none that has other content.
     *
     * @param form of the assets; one that cannot be read stays as it is
     */
    public static List<Path> run(Path path, Form form, Path output, Consumer<Findings> report) throws IOException {
        Findings findings = new Findings();
        try (OpenPackage source = OpenPackage.of(path, findings)) {
            report.accept(findings);
            PortablePaths paths = new PortablePaths();
            Map<Path, byte[]> files = new LinkedHashMap<>();
            List<Path> executables = new ArrayList<>();
            files.put(
                    output.resolve(paths.claim(ModInfo.FILE_NAME)),
                    SafeFiles.read(Trees.child(source.root(), ModInfo.FILE_NAME)));
            files.put(output.resolve(paths.claim(ProjectFolder.SETTINGS)), PackageSettings.textOf(source.number()));
            for (Path file : Trees.filesIn(source.top())) {
                String own = file.startsWith(source.root())
                        ? Trees.pathIn(source.root(), file)
                        : "noimport/" + Trees.pathIn(source.top(), file);
                if (own.equalsIgnoreCase(ModInfo.FILE_NAME)
                        || OpenPackage.LITTER.matcher(own).matches()) {
                    continue;
                }
                if (Files.isSymbolicLink(file)) {
                    throw new IOException(own + " in it is a symbolic link");
                }
                byte[] content = SafeFiles.read(file);
                if (form != Form.ONI && own.matches("(?is)oni/.*\\.oni")) {
                    Findings reading = new Findings();
                    Optional<Asset> asset = AssetReader.read(file, content, reading, linked -> {})
                            .filter(read -> !reading.hasFatal());
                    report.accept(source.shown(reading));
                    own = asset.isPresent() ? own.substring(0, own.lastIndexOf('.') + 1) + form : own;
                    content = asset.isPresent() ? asset.get().encode(form) : content;
                }
                Path target = SafeFiles.inside(output, paths.claim(own));
                files.put(target, content);
                if (Executables.isOne(file)) {
                    executables.add(target);
                }
            }
            FolderLock.during(output, () -> SafeFiles.writeAll(missingAmong(files)));
            executables.forEach(Executables::mark);
            return List.copyOf(files.keySet());
        }
    }

    private static Map<Path, byte[]> missingAmong(Map<Path, byte[]> files) throws IOException {
        Map<Path, byte[]> missing = new LinkedHashMap<>();
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            if (!Files.exists(file.getKey(), NOFOLLOW_LINKS)) {
                missing.put(file.getKey(), file.getValue());
            } else if (!Arrays.equals(SafeFiles.read(file.getKey()), file.getValue())) {
                throw new IOException(file.getKey() + " is there already, with other content; choose another folder");
            }
        }
        return missing;
    }
}
