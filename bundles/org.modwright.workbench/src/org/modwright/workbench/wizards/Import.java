package org.modwright.workbench.wizards;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.modwright.core.finding.Severity;
import org.modwright.core.io.SafeFiles;
import org.modwright.project.Form;
import org.modwright.project.Input;
import org.modwright.project.Mod;
import org.modwright.project.Outputs;
import org.modwright.project.ship.OpenPackage;
import org.modwright.project.ship.PackageImport;

/** One import, as {@code modwright convert} would do it, except that it replaces no file at all. */
final class Import {
    private final List<Path> files;
    private final Form form;
    private final Path folder;
    private final List<String> complaints = new ArrayList<>();

    Import(List<Path> files, Form form, Path folder) {
        this.files = files;
        this.form = form;
        this.folder = folder;
    }

    /** A line for each file that was left out. */
    List<String> complaints() {
        return complaints;
    }

    /** Gives the sources that it wrote. */
    List<Path> run(IProgressMonitor monitor) {
        SubMonitor progress = SubMonitor.convert(monitor);
        Outputs outputs = new Outputs(
                folder,
                false,
                Files::exists,
                (file, failure) -> complain(
                        file, Files.exists(file) ? "the project has this file already" : SafeFiles.reason(failure)));
        Mod mod = new Mod(Mod.Purpose.INSPECT, Optional.empty(), new Mod.Listener() {
            @Override
            public void read(Input input) {
                int before = outputs.count();
                outputs.convert(input, form);
                input.findings().all().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR && outputs.count() == before)
                        .findFirst()
                        .ifPresent(finding -> complain(input.file(), finding.message()));
            }

            @Override
            public void unreadable(Path file, IOException failure) {
                complain(file, SafeFiles.reason(failure));
            }

            @Override
            public void progress(Path file, int done, int total) {
                progress.subTask(String.valueOf(file.getFileName()));
                progress.setWorkRemaining(total - done).split(1);
            }
        });
        List<Path> written = new ArrayList<>();
        for (Path file : files) {
            if (OpenPackage.isOne(file)) {
                written.addAll(importPackage(file));
            } else {
                mod.add(file, Optional.of(folder));
            }
        }
        mod.readAll();
        written.addAll(outputs.written());
        if (written.isEmpty() && complaints.isEmpty()) {
            complaints.add("There is no .oni, .gmod or XML file there");
        }
        return written;
    }

    private List<Path> importPackage(Path file) {
        try {
            return PackageImport.run(
                    file,
                    form,
                    folder,
                    findings -> findings.all().stream()
                            .filter(finding -> finding.severity() == Severity.ERROR)
                            .forEach(finding -> complaints.add(finding.toString())));
        } catch (IOException failure) {
            complain(file, SafeFiles.reason(failure));
            return List.of();
        }
    }

    private void complain(Path file, String reason) {
        complaints.add(file.getFileName() + ": " + reason);
    }
}
