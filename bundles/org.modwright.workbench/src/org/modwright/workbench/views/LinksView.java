package org.modwright.workbench.views;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.modwright.ide.Links;
import org.modwright.ide.ModwrightServer;
import org.modwright.workbench.Background;
import org.modwright.workbench.Icon;
import org.modwright.workbench.Resources;
import org.modwright.workbench.language.Opener;
import org.modwright.workbench.language.Server;

/** For each asset of the active editor's file: what it refers to, and what refers to it. */
public final class LinksView extends PlaceTree {

    @Override
    public void createPartControl(Composite parent) {
        super.createPartControl(parent);
        new ActiveFileQuery<>(this, tree().getControl(), ModwrightServer::linksOf, links -> {
                    setContentDescription(links.isEmpty() ? "Open a file to see its links" : "");
                    show(links.stream().map(LinksView::rowOf).toList());
                })
                .start();
    }

    /** What the game has is copied out only when it is asked for. */
    @Override
    void open(Row row) {
        if (row.location().isEmpty() && row.icon() == Icon.FIELD) {
            Resources.activeFileIn(getSite().getPage())
                    .ifPresent(file -> Background.deliver(
                            Server.get().ask(server -> server.definitionOf(file, row.name())),
                            tree().getControl(),
                            "Cannot open " + row.name(),
                            place -> place.ifPresent(Opener::open)));
        }
        super.open(row);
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
}
