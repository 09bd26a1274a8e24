package org.modwright.workbench.views;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.modwright.ide.Links;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Server;

/** For each asset of the active editor's file: what it refers to, and what refers to it. */
public final class LinksView extends PlaceTree implements IPartListener2 {
    private static final int PAUSE_MILLIS = 400;

    private final Runnable update = this::update;
    private final Runnable afterCheck = this::updateAfterAPause;

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        getSite().getPage().addPartListener(this);
        Server.get().markerListeners().add(afterCheck);
        afterCheck.run();
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    @Override
    public void partActivated(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    @Override
    public void partClosed(IWorkbenchPartReference part) {
        Background.onUi(update);
    }

    private void updateAfterAPause() {
        Display.getCurrent().timerExec(PAUSE_MILLIS, update);
    }

    private void update() {
        if (tree().getControl().isDisposed() || !getSite().getPage().isPartVisible(this)) {
            return;
        }
        Optional<Path> file = activeFile();
        CompletableFuture<List<Links>> answer = file.map(path -> Server.get().ask(server -> server.linksOf(path)))
                .orElseGet(() -> CompletableFuture.completedFuture(List.of()));
        Background.deliverQuietly(answer, tree().getControl(), links -> {
            setContentDescription(links.isEmpty() ? "Open a file to see its links" : "");
            show(links.stream().map(LinksView::rowOf).toList());
        });
    }

    /** What the game has is copied out only when it is asked for. */
    @Override
    void open(Row row) {
        if (row.location().isEmpty() && row.icon() == Icon.FIELD) {
            activeFile()
                    .ifPresent(file -> Background.deliver(
                            Server.get().ask(server -> server.definitionOf(file, row.name())),
                            tree().getControl(),
                            "Cannot open " + row.name(),
                            place -> place.ifPresent(Opener::open)));
        }
        super.open(row);
    }

    private Optional<Path> activeFile() {
        return Optional.ofNullable(getSite().getPage().getActiveEditor())
                .flatMap(editor -> Resources.pathOf(editor.getEditorInput()));
    }

    private static Row rowOf(Links links) {
        return new Row(
                Icon.STRUCT,
                links.asset().name(),
                "",
                links.asset().location(),
                List.of(
                        group(Icon.LINK, "Refers to", links.outgoing()),
                        group(Icon.INCOMING, "Referred to by", links.incoming())));
    }

    private static Row group(Icon icon, String title, List<Links.End> ends) {
        List<Row> rows = ends.stream()
                .map(end -> new Row(
                        Icon.FIELD,
                        end.name(),
                        end.location()
                                .map(place -> String.valueOf(
                                        Resources.pathOf(place.getUri()).getFileName()))
                                .or(() -> end.inGame().map(shelf -> "the game's " + shelf))
                                .orElse("not in this mod"),
                        end.location(),
                        List.of()))
                .toList();
        return new Row(icon, title, ends.isEmpty() ? "nothing" : "", Optional.empty(), rows);
    }

    @Override
    public void dispose() {
        getSite().getPage().removePartListener(this);
        Server.get().markerListeners().remove(afterCheck);
        super.dispose();
    }
}
