package org.modwright.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Asset;
import org.modwright.project.Form;
import org.modwright.project.Inspection;
import org.modwright.project.LevelFile;

/** The assets of the binary that was last asked for, though it is no part of a mod. It is read again when it changes. */
final class LastBinary {
    private record Version(Path file, FileTime modified, long size) {}

    private Optional<Version> version = Optional.empty();
    private List<Asset> assets = List.of();

    List<Asset> assetsOf(Path file) {
        if (Form.of(file).filter(Form::isBinary).isEmpty() && !LevelFile.isOne(file)) {
            return List.of();
        }
        try {
            Optional<Version> current =
                    Optional.of(new Version(file, Files.getLastModifiedTime(file), Files.size(file)));
            if (!current.equals(version)) {
                Inspection read = Inspection.of(file, SafeFiles.read(file));
                assets = read.findings().stream()
                                .anyMatch(finding -> finding.rule().fatal())
                        ? List.of()
                        : read.assets();
                version = current;
            }
            return assets;
        } catch (IOException unreadable) {
            return List.of();
        }
    }
}
