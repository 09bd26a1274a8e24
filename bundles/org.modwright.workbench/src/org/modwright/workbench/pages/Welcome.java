package org.modwright.workbench.pages;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.keys.IBindingService;
import org.eclipse.ui.texteditor.ITextEditorActionDefinitionIds;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Ids;
import org.modwright.workbench.wizards.ExampleWizard;
import org.modwright.workbench.wizards.ImportWizard;
import org.modwright.workbench.wizards.OpenFolder;
import org.modwright.workbench.wizards.StarterWizard;
import org.modwright.workbench.wizards.Wizards;

/** The page that a new user sees first: the ways to start, and the keys worth knowing. */
public final class Welcome extends PageEditor {
    private static final int GAP = 8;
    private static final Map<String, String> KEYS = new LinkedHashMap<>();

    static {
        KEYS.put(ITextEditorActionDefinitionIds.CONTENT_ASSIST_PROPOSALS, "Complete a link, a field or a value");
        KEYS.put(ITextEditorActionDefinitionIds.QUICK_ASSIST, "Fix the mistake on this line");
        KEYS.put("org.eclipse.ui.edit.text.open.hyperlink", "Go to where a link leads");
        KEYS.put(Ids.BUNDLE + ".rename", "Rename in every file");
        KEYS.put(IWorkbenchCommandConstants.FILE_SAVE, "Save, and build into the project's build folder");
    }

    private Optional<Composite> content = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
        Composite page = new Composite(scroller, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(5 * GAP, 3 * GAP)
                .spacing(6 * GAP, 3 * GAP)
                .applyTo(page);
        createHeader(page);
        createStarts(section(page, "Start"));
        createKeys(section(page, "While you type"));
        content = Optional.of(page);
        scroller.setContent(page);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setMinSize(page.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    }

    private static void createHeader(Composite page) {
        Composite header = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(header);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(2 * GAP, 0).applyTo(header);
        Label logo = new Label(header, SWT.NONE);
        logo.setImage(Icon.LOGO.image());
        GridDataFactory.swtDefaults().span(1, 2).applyTo(logo);
        heading(header, "Modwright", 14);
        new Label(header, SWT.NONE)
                .setText("Oni's levels and Golgotha's models, written as text and checked as you type.");
    }

    private void createStarts(Composite section) {
        start(
                section,
                Icon.EXAMPLE,
                "Open an example",
                "A small level or model that builds",
                () -> Wizards.open(getSite().getWorkbenchWindow(), new ExampleWizard()));
        start(
                section,
                Icon.LEVEL,
                "New Oni level",
                "With an object, a mesh and an animation",
                () -> Wizards.open(getSite().getWorkbenchWindow(), new StarterWizard.Level()));
        start(
                section,
                Icon.MODEL,
                "New Golgotha model",
                "With a texture and a few faces",
                () -> Wizards.open(getSite().getWorkbenchWindow(), new StarterWizard.Model()));
        start(
                section,
                Icon.IMPORT,
                "Import files",
                "Turn .oni, .gmod or XML into text to edit",
                () -> Wizards.open(getSite().getWorkbenchWindow(), new ImportWizard()));
        start(
                section,
                Icon.FOLDER,
                "Open a folder",
                "Work on a mod where it lies",
                () -> OpenFolder.choose(getSite().getWorkbenchWindow()));
        start(
                section,
                Icon.GAME,
                "Browse the game",
                "Say where Oni is, and use all that is in it",
                () -> Page.GAME.openIn(getSite().getPage()));
    }

    private static void start(Composite section, Icon icon, String title, String remark, Runnable action) {
        Label picture = new Label(section, SWT.NONE);
        picture.setImage(icon.image());
        GridDataFactory.swtDefaults()
                .align(SWT.BEGINNING, SWT.BEGINNING)
                .indent(0, 2)
                .applyTo(picture);
        Link link = new Link(section, SWT.NONE);
        link.setText("<a>" + title + "</a>\n" + remark);
        link.addListener(SWT.Selection, event -> action.run());
    }

    /** Most of the keys are bound only while a text editor is active, so the active bindings will not do. */
    private void createKeys(Composite section) {
        IBindingService bindings = getSite().getService(IBindingService.class);
        KEYS.forEach((command, meaning) -> Arrays.stream(bindings.getBindings())
                .filter(binding -> binding.getParameterizedCommand() != null
                        && binding.getParameterizedCommand().getId().equals(command))
                .filter(binding ->
                        binding.getSchemeId().equals(bindings.getActiveScheme().getId()) && binding.getLocale() == null)
                .filter(binding ->
                        binding.getPlatform() == null || binding.getPlatform().equals(bindings.getPlatform()))
                .max(Comparator.comparing(binding -> binding.getPlatform() != null))
                .ifPresent(binding -> {
                    heading(section, binding.getTriggerSequence().format(), 0);
                    new Label(section, SWT.NONE).setText(meaning);
                }));
        Link schema = new Link(section, SWT.NONE);
        schema.setText("The <a>schema</a> has every template's fields, with their help.");
        schema.addListener(SWT.Selection, event -> Page.SCHEMA.openIn(getSite().getPage()));
        GridDataFactory.fillDefaults().span(2, 1).indent(0, GAP).applyTo(schema);
    }

    private static Composite section(Composite page, String title) {
        Composite section = new Composite(page, SWT.NONE);
        GridDataFactory.fillDefaults().applyTo(section);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .spacing(GAP + GAP / 2, GAP + GAP / 2)
                .applyTo(section);
        GridDataFactory.fillDefaults().span(2, 1).applyTo(heading(section, title, 3));
        return section;
    }

    private static Label heading(Composite parent, String text, int extraPoints) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(text);
        label.setFont(JFaceResources.managerFor(label)
                .create(JFaceResources.getDialogFontDescriptor()
                        .increaseHeight(extraPoints)
                        .setStyle(SWT.BOLD)));
        return label;
    }

    @Override
    public void setFocus() {
        content.ifPresent(Composite::forceFocus);
    }
}
