package org.modwright.workbench.wizards;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.modwright.core.io.SafeFiles;
import org.osgi.framework.FrameworkUtil;

/** Copies one of the examples, which the build packs into this bundle. */
public final class ExampleWizard extends ProjectWizard {
    private record Example(String folder, String firstFile, String description) {}

    private static final List<Example> EXAMPLES = List.of(
            new Example(
                    "pump-house",
                    "pump_house.modw",
                    "&Pump house: an Oni level with its own world, a door, objects and corpses"),
            new Example("windmill", "windmill.modw", "&Windmill: an animated Golgotha model"));

    private Example chosen = EXAMPLES.get(0);
    private final FolderPage page =
            new FolderPage("Open an Example", "You get a copy of your own to change.", chosen.folder(), false) {
                @Override
                protected void createRows(Composite parent) {
                    for (Example example : EXAMPLES) {
                        Button choice = radio(parent, example.description(), () -> {
                            chosen = example;
                            suggest(example.folder());
                        });
                        choice.setSelection(example.equals(chosen));
                        GridDataFactory.fillDefaults().span(COLUMNS, 1).applyTo(choice);
                    }
                    super.createRows(parent);
                }
            };

    public ExampleWizard() {
        super("Open an Example");
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path folder = page.folder();
        return create(folder, monitor -> copy(chosen, folder));
    }

    private static Path copy(Example example, Path folder) throws IOException {
        String prefix = "/examples/" + example.folder() + "/";
        for (URL entry :
                Collections.list(FrameworkUtil.getBundle(ExampleWizard.class).findEntries(prefix, "*", true))) {
            if (!entry.getPath().endsWith("/")) {
                try (InputStream in = entry.openStream()) {
                    SafeFiles.write(folder.resolve(entry.getPath().substring(prefix.length())), in.readAllBytes());
                }
            }
        }
        return folder.resolve(example.firstFile());
    }
}
