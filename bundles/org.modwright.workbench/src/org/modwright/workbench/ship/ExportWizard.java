package org.modwright.workbench.ship;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.modwright.core.finding.Findings;
import org.modwright.project.Mod;
import org.modwright.project.game.Game;
import org.modwright.project.ship.ModInfo;
import org.modwright.project.ship.PackageSettings;
import org.modwright.project.ship.Publication;
import org.modwright.project.ship.Shipment;
import org.modwright.project.ship.ShipmentReader;
import org.modwright.workbench.Background;
import org.modwright.workbench.Failures;
import org.modwright.workbench.Resources;
import org.modwright.workbench.build.Projects;
import org.modwright.workbench.game.InstalledGame;
import org.modwright.workbench.wizards.Wizards;

/** Does what {@code modwright package} does, and keeps the answers in the project, where that command finds them. */
public final class ExportWizard extends Wizard implements IWorkbenchWizard {
    private static final String FAILURE = "Cannot export";

    private final Path mod;
    private final ModInfo info;
    private final ExportPage page;

    private ExportWizard(Path mod) throws IOException {
        this.mod = mod;
        info = ModInfo.in(mod, new Findings());
        page = new ExportPage(mod, info, PackageSettings.in(mod));
        setWindowTitle("Export Mod");
        setNeedsProgressMonitor(true);
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {}

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Map<String, String> answers = page.answers();
        Publication publication = page.publication();
        Path output = page.output();
        Optional<List<Path>> written = Background.showing(getContainer(), FAILURE, monitor -> {
            try {
                remember(answers, publication.number());
                return export(publication, output, new ShipReport(mod, monitor));
            } finally {
                Projects.open(mod, new NullProgressMonitor());
            }
        });
        written.flatMap(files -> Resources.fileAt(files.get(files.size() - 1))).ifPresent(Wizards::reveal);
        return written.isPresent();
    }

    private void remember(Map<String, String> answers, OptionalInt number) throws IOException {
        List<String> changed = answers.keySet().stream()
                .filter(key -> !info.get(key).equals(answers.get(key)))
                .toList();
        answers.forEach(info::set);
        // The settings come first, since without them a folder with a Mod_Info.cfg is taken for a package.
        PackageSettings.save(mod, number);
        info.save(changed);
    }

    private List<Path> export(Publication publication, Path output, ShipReport report) throws IOException {
        Game game = InstalledGame.get();
        Shipment shipment = ShipmentReader.read(mod, Mod.Purpose.BUILD, game, Optional.of(output), report);
        List<Path> written = publication.write(shipment, game, output);
        shipment.findings().forEach(report::found);
        if (written.isEmpty()) {
            throw report.refusal();
        }
        report.said("Packaged " + shipment.summary() + ":");
        written.forEach(file -> report.said("  " + file));
        return written;
    }

    /** File > Export Mod. */
    public static final class Open extends AbstractHandler {
        @Override
        public @Nullable Object execute(ExecutionEvent event) {
            IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
            Optional<Path> mod = ChosenMod.savedIn(window, FAILURE);
            try {
                if (mod.isPresent()) {
                    Wizards.open(window, new ExportWizard(mod.get()));
                }
            } catch (IOException failure) {
                Failures.show(FAILURE, failure);
            }
            return null;
        }
    }
}
