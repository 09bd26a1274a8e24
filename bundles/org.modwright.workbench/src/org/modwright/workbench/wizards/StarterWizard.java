package org.modwright.workbench.wizards;

import java.nio.file.Path;
import org.modwright.project.start.Starter;

/** Makes what {@code modwright new} makes. */
public abstract class StarterWizard extends ProjectWizard {
    private final Starter starter;
    private final FolderPage page;

    private StarterWizard(Starter starter, String title, String description) {
        super(title);
        this.starter = starter;
        page = new FolderPage(title, description, "my_" + starter, false);
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path folder = page.folder();
        return create(folder, monitor -> starter.createIn(folder).get(0));
    }

    /** For Oni. */
    public static final class Level extends StarterWizard {
        public Level() {
            super(
                    Starter.LEVEL,
                    "New Oni Level",
                    "A project with a small level, named after it, to change into your own.");
        }
    }

    /** For Golgotha. */
    public static final class Model extends StarterWizard {
        public Model() {
            super(
                    Starter.MODEL,
                    "New Golgotha Model",
                    "A project with a small model, named after it, to change into your own.");
        }
    }

    /** For Oni, with what a package needs. */
    public static final class OniMod extends StarterWizard {
        public OniMod() {
            super(
                    Starter.MOD,
                    "New Oni Mod",
                    "A project that can be played and packaged as it is, to put your own assets into.");
        }
    }
}
