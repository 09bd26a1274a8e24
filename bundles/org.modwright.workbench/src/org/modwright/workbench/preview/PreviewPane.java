package org.modwright.workbench.preview;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPart;
import org.modwright.core.finding.Finding;
import org.modwright.core.finding.Severity;
import org.modwright.geometry.Bounds;
import org.modwright.geometry.Vector;
import org.modwright.geometry.render.DisplayList;
import org.modwright.geometry.render.Layer;
import org.modwright.ide.Preview;
import org.modwright.project.picture.Item;
import org.modwright.project.picture.Picture;
import org.modwright.project.picture.TexturePreview;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;

/** Shows a preview, whichever kind it is, over a line that says what it is. */
final class PreviewPane implements Steering.Subject {
    private static final Map<Severity, Integer> TINTS =
            Map.of(Severity.ERROR, 0x90FF3030, Severity.WARNING, 0x70FFC020);
    private static final int MOST_MISSING_NAMED = 2;

    private final IWorkbenchPart part;
    private final Set<Layer> layers = Layer.usual();
    private final Composite stack;
    private final StackLayout shown = new StackLayout();
    private final Label hint;
    private final TextureCanvas texture;
    private final Playback playback;
    private final CLabel status;

    /** Made when first needed, since starting OpenGL takes a moment. */
    private Optional<Viewport> viewport = Optional.empty();

    private Preview preview = Preview.NONE;
    private Optional<Bounds> framed = Optional.empty();
    private boolean isCurrent;

    PreviewPane(Composite parent, IWorkbenchPart part) {
        this.part = part;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        stack = new Composite(parent, SWT.NONE);
        stack.setLayout(shown);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(stack);
        hint = new Label(stack, SWT.WRAP | SWT.CENTER);
        hint.setText("\n\nPut the caret in a level, a model or a texture to see it.");
        texture = new TextureCanvas(stack);
        playback = new Playback(parent, this::showFrame);
        status = new CLabel(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(status);
        bringUp(hint);
    }

    Optional<Viewport> viewport() {
        return viewport;
    }

    Set<Layer> layers() {
        return layers;
    }

    Control focus() {
        return shown.topControl;
    }

    int frame() {
        return playback.frame();
    }

    /** While a text cannot be read, its last picture stays. */
    void keepStale() {
        isCurrent = false;
        say(Optional.of(Icon.WARNING), "The text has an error; this is its last picture");
    }

    void show(Preview next, DisplayList moment) {
        boolean isOtherAsset = !next.name().equals(preview.name());
        preview = next;
        isCurrent = true;
        if (next.picture().isPresent()) {
            Picture picture = next.picture().get();
            playback.setLength(picture.frameCount(), picture.framesPerSecond());
            Viewport view = viewport.orElseGet(this::createViewport);
            bringUp(view.surface().control());
            view.replace(moment, tintsOf(picture, next.findings()));
            // The parts of one level have other names but the same picture, and the camera should stay.
            Optional<Bounds> bounds = Optional.of(moment)
                    .filter(list -> !list.batches().isEmpty())
                    .map(DisplayList::bounds);
            if ((isOtherAsset || framed.isEmpty()) && !bounds.equals(framed)) {
                view.frame(false);
            }
            framed = bounds;
        } else {
            playback.setLength(
                    next.texture().map(found -> found.frames().size()).orElse(1),
                    next.texture()
                            .map(found -> Math.max(1, 60 / found.ticksPerFrame()))
                            .orElse(1));
            showTexture(playback.frame());
            bringUp(next.texture().isPresent() ? texture.control() : hint);
        }
        describe();
    }

    void selectAt(Path file, int offset) {
        if (isCurrent) {
            // The only item of a picture would always be tinted as selected.
            OptionalInt item = preview.picture()
                    .filter(picture -> picture.items().size() > 1)
                    .map(picture -> picture.itemAt(file.toString(), offset))
                    .orElse(OptionalInt.empty());
            viewport.ifPresent(view -> view.select(item));
            describe();
        }
    }

    @Override
    public Optional<Item> movable(int item) {
        return itemOf(OptionalInt.of(item)).filter(found -> isCurrent && found.isMovable());
    }

    @Override
    public void clicked(OptionalInt item) {
        itemOf(item).filter(found -> isCurrent).ifPresent(found -> SourceLink.reveal(found, part));
        viewport.orElseThrow().select(item);
        describe();
    }

    @Override
    public void moved(Item item, Vector by, double degrees) {
        SourceLink.move(item, by, degrees, part).ifPresent(reason -> {
            viewport.orElseThrow().displaceSelected(Optional.empty());
            say(Optional.of(Icon.WARNING), reason);
        });
    }

    private Viewport createViewport() {
        Viewport view = new Viewport(stack, layers);
        new Steering(view, this).attach();
        viewport = Optional.of(view);
        return view;
    }

    private CompletableFuture<?> showFrame(int frame) {
        Preview asked = preview;
        showTexture(frame);
        CompletableFuture<Optional<DisplayList>> moment =
                CompletableFuture.supplyAsync(() -> asked.picture().map(picture -> picture.at(frame)));
        Background.deliverQuietly(
                moment,
                stack,
                list -> list.filter(same -> asked.equals(preview))
                        .ifPresent(current -> viewport.orElseThrow().show(current)));
        return moment;
    }

    private void showTexture(int frame) {
        preview.texture()
                .map(TexturePreview::frames)
                .ifPresent(frames -> texture.show(frames.get(frame % frames.size())));
    }

    private Optional<Item> itemOf(OptionalInt number) {
        return preview.picture()
                .map(Picture::items)
                .filter(items -> number.isPresent() && number.getAsInt() < items.size())
                .map(items -> items.get(number.getAsInt()));
    }

    private void describe() {
        Optional<Item> item = viewport.flatMap(view -> itemOf(view.selected()));
        List<String> missing = preview.picture().map(Picture::missing).orElse(List.of());
        if (item.isPresent()) {
            say(
                    Optional.empty(),
                    item.get().label()
                            + (item.get().isMovable()
                                    ? ": drag to move, Shift to lift, " + (Util.isMac() ? "Cmd" : "Ctrl") + " to turn"
                                    : ""));
        } else if (missing.isEmpty()) {
            say(
                    Optional.empty(),
                    preview.name()
                            + preview.texture()
                                    .map(found -> ": " + found.description())
                                    .orElse(""));
        } else {
            String more = missing.size() > MOST_MISSING_NAMED
                    ? " and " + (missing.size() - MOST_MISSING_NAMED) + " more"
                    : "";
            say(
                    Optional.of(Icon.INFO),
                    "Not found: " + missing.stream().limit(MOST_MISSING_NAMED).collect(Collectors.joining(", "))
                            + more);
            status.setToolTipText(
                    LegacyActionTools.escapeMnemonics(missing.stream().limit(40).collect(Collectors.joining("\n"))));
        }
    }

    private void say(Optional<Icon> icon, String text) {
        status.setImage(icon.map(Icon::image).orElse(null));
        status.setText(LegacyActionTools.escapeMnemonics(text));
        status.setToolTipText(null);
    }

    private void bringUp(Control control) {
        shown.topControl = control;
        stack.layout();
    }

    private static Map<Integer, Integer> tintsOf(Picture picture, List<Finding> findings) {
        Map<Integer, Integer> tints = new HashMap<>();
        findings.stream()
                .filter(finding -> TINTS.containsKey(finding.severity()))
                .sorted(Comparator.comparing(Finding::severity))
                .forEach(finding -> picture.itemAt(
                                finding.place().source().name(), finding.place().start())
                        .ifPresent(item -> tints.putIfAbsent(item, TINTS.get(finding.severity()))));
        return tints;
    }
}
