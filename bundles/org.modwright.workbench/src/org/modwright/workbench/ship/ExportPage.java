package org.modwright.workbench.ship;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.modwright.oni.binary.Platform;
import org.modwright.project.IncrementalBuild;
import org.modwright.project.ship.ModInfo;
import org.modwright.project.ship.PackageSettings;
import org.modwright.project.ship.Publication;
import org.modwright.workbench.wizards.FormPage;

/** Asks what to make of a mod, what players are to read about it, and where it goes. */
final class ExportPage extends FormPage {
    private final Map<String, String> answers = new LinkedHashMap<>();
    private final List<Control> forPackage = new ArrayList<>();
    private Optional<Platform> plugInFor = Optional.empty();
    private boolean asPatches;
    private String number;
    private String output;

    ExportPage(Path mod, ModInfo info, PackageSettings settings) {
        super(
                "Export " + mod.getFileName(),
                "Build the mod for its players. What you fill in is kept in Mod_Info.cfg and modwright.toml.");
        Stream.of(ModInfo.NAME, ModInfo.CREATOR, ModInfo.VERSION, ModInfo.README)
                .forEach(key -> answers.put(key, info.get(key)));
        answers.replace(ModInfo.NAME, "", settings.name().orElse(String.valueOf(mod.getFileName())));
        number = settings.number().stream().mapToObj(String::valueOf).collect(Collectors.joining());
        output = mod.resolve(IncrementalBuild.OUTPUT_FOLDER).resolve("release").toString();
    }

    /** By their keys in Mod_Info.cfg. */
    Map<String, String> answers() {
        return new LinkedHashMap<>(answers);
    }

    Publication publication() {
        return new Publication(plugInFor, number(), asPatches && plugInFor.isEmpty(), false);
    }

    Path output() {
        return Path.of(output.strip());
    }

    private OptionalInt number() {
        return number.strip().matches("\\d{5}")
                ? OptionalInt.of(Integer.parseInt(number.strip()))
                : OptionalInt.empty();
    }

    @Override
    protected void createRows(Composite page) {
        Composite kinds = choices(page, "Make:", 3);
        kind(kinds, "An AE &package", Optional.empty()).setSelection(true);
        kind(kinds, "Plug-ins for &Windows", Optional.of(Platform.WINDOWS));
        kind(kinds, "Plug-ins for the &Mac", Optional.of(Platform.MAC));

        answer(page, "&Name:", ModInfo.NAME, SWT.SINGLE);
        Text numberText = field(page, "N&umber:", number, SWT.SINGLE, typed -> number = typed);
        numberText.setMessage("Five digits, free on the Mod Depot; the higher number wins");
        forPackage.add(numberText);
        forPackage.add(answer(page, "&Creator:", ModInfo.CREATOR, SWT.SINGLE));
        forPackage.add(answer(page, "&Version:", ModInfo.VERSION, SWT.SINGLE));
        Text description = answer(page, "&Description:", ModInfo.README, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(300, 80).applyTo(description);
        forPackage.add(description);
        new Label(page, SWT.NONE).setText("");
        forPackage.add(WidgetFactory.button(SWT.CHECK)
                .text("&Ship changed assets of the game as patches, so that mods stack")
                .layoutData(GridDataFactory.fillDefaults().span(2, 1).create())
                .onSelect(event -> asPatches = ((Button) event.widget).getSelection())
                .create(page));

        folderField(page, "&To folder:", output, typed -> output = typed);
    }

    private Button kind(Composite parent, String label, Optional<Platform> platform) {
        return radio(parent, label, () -> {
            plugInFor = platform;
            forPackage.forEach(control -> control.setEnabled(platform.isEmpty()));
        });
    }

    private Text answer(Composite page, String label, String key, int style) {
        return field(page, label, answers.getOrDefault(key, ""), style, typed -> answers.put(key, typed));
    }

    @Override
    protected Optional<String> mistake() {
        if (answers.getOrDefault(ModInfo.NAME, "").isBlank()) {
            return Optional.of("Give the mod a name.");
        }
        if (plugInFor.isEmpty() && number().isEmpty()) {
            return Optional.of("A package needs a number of five digits.");
        }
        return mistakeInPath(this::output);
    }
}
